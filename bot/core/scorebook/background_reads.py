"""Runs reads that walk a whole book on a thread, beside the chat's other requests."""

import asyncio
import sqlite3
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from bot.core.scorebook.book import Book
from storage.book.snapshot import path_of, snapshot

T = TypeVar("T")

_THREADS = ThreadPoolExecutor(2, "book")
"""Two, so that one long export holds up nobody's statistics, and many cannot fill the memory."""


async def read_in_background(book: Book, read: Callable[[sqlite3.Connection], T]) -> T:
    """Calls `read` with a snapshot of the database. The book need not stay open meanwhile."""
    path = await path_of(book.reader)

    def run() -> T:
        with snapshot(path) as connection:
            return read(connection)

    return await asyncio.get_running_loop().run_in_executor(_THREADS, run)
