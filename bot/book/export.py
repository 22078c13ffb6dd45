"""/export: the chat's book as a file for Excel."""

import sqlite3
from functools import partial
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

from bot.book.aside import show_when_read
from bot.book.book import Book, Data
from bot.book.spreadsheet import as_csv, rows_of
from bot.chat.content import Content, Document
from bot.chat.request import Refusal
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
    document = Document(f"{name}.csv", b"".join(as_csv(rows_of(connection, holder))))
    if len(document.data) > LARGEST_FILE:
        packed = BytesIO()
        with ZipFile(packed, "w", ZIP_DEFLATED) as archive:
            archive.writestr(document.name, document.data)
        document = Document(f"{name}.zip", packed.getvalue())
    return Content(book.say.html("book-export-caption"), document=document)
