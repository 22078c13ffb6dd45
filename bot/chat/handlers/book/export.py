"""/export: the chat's book as a file for Excel."""

import sqlite3
from collections.abc import Iterator
from functools import partial
from io import BytesIO
from itertools import chain
from zipfile import ZIP_DEFLATED, ZipFile

from bot.chat.handlers.book.background_reads import show_when_read
from bot.chat.handlers.book.book import Book, Data
from bot.chat.handlers.book.spreadsheet import as_csv, rows_of
from bot.chat.messages.content import Content, Document
from bot.core.errors import Refusal
from storage.book import entries
from storage.book.journal import Holder

LARGEST_FILE = 20 * 2**20
"""A larger one is zipped, which shrinks it tenfold. Telegram takes 50 MB from a bot."""


async def export(book: Book, _: Data) -> None:
    if not await entries.count(book.reader, book.id):
        raise Refusal("book-empty")
    await show_when_read(book, partial(_file, book))


def _file(book: Book, connection: sqlite3.Connection) -> Content:
    chat = book.request.chat
    holder = Holder(chat.id, chat.telegram_id, chat.title, chat.language, book.terms.zone)
    name = f"paizhuo-{book.time(book.request.now):%Y-%m-%d}"
    document = packed(name, as_csv(rows_of(connection, holder)), LARGEST_FILE)
    return Content(book.say.html("book-export-caption"), document=document)


def packed(name: str, chunks: Iterator[bytes], largest: int) -> Document:
    """A large file is zipped as it comes, so that it is never in memory whole."""
    start = bytearray()
    for chunk in chunks:
        start += chunk
        if len(start) > largest:
            zipped = BytesIO()
            with ZipFile(zipped, "w", ZIP_DEFLATED) as out, out.open(f"{name}.csv", "w") as file:
                file.writelines(chain([start], chunks))
            return Document(f"{name}.zip", zipped.getvalue())
    return Document(f"{name}.csv", bytes(start))
