"""Reads that walk a whole book. They run beside the chat's other requests, on a thread."""

import asyncio
import sqlite3
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from bot.chat.handlers.book.book import Book
from bot.chat.messages.content import Content
from storage.book.snapshot import path_of, snapshot

_THREADS = ThreadPoolExecutor(2, "book")
"""Two, so that one long export holds up nobody's statistics, and many cannot fill the memory."""


async def show_when_read(book: Book, read: Callable[[sqlite3.Connection], Content]) -> None:
    """Returns at once. The page is shown when it is ready."""

    def page(path: Path) -> Content:
        with snapshot(path) as connection:
            return read(connection)

    async def show(path: Path) -> None:
        book.show(await asyncio.get_running_loop().run_in_executor(_THREADS, page, path))

    book.request.services.jobs.start(show(await path_of(book.reader)))
