"""/export: the chat's book as a file for Excel."""

import sqlite3
from collections.abc import Iterator
from functools import partial
from io import BytesIO
from itertools import chain
from zipfile import ZIP_DEFLATED, ZipFile

from bot.chat.handlers.book.entries.spreadsheet import rows_of
from bot.chat.handlers.book.view import BookRequest, BookView
from bot.chat.messages.button_data import ButtonData
from bot.chat.messages.content import Content, Document
from bot.core.errors import Refusal
from bot.core.scorebook import history
from bot.core.scorebook.background_reads import read_in_background
from bot.core.scorebook.export import as_csv
from storage.book.export import ExportedChat

LARGEST_FILE = 20 * 2**20
"""A larger one is zipped, which shrinks it tenfold. Telegram takes 50 MB from a bot."""


async def export(ctx: BookRequest, _: ButtonData) -> None:
    if not await history.length(ctx.book):
        raise Refusal("book-empty")
    ctx.show_when_ready(read_in_background(ctx.book, partial(_file, ctx)))


def _file(view: BookView, connection: sqlite3.Connection) -> Content:
    book, chat = view.book, view.book.chat
    exported = ExportedChat(
        chat.id, chat.telegram_id, chat.title, chat.language, book.settings.zone
    )
    name = f"paizhuo-{view.time(book.now):%Y-%m-%d}"
    document = packed(name, as_csv(rows_of(connection, exported)), LARGEST_FILE)
    return Content(view.say.html("book-export-caption"), document=document)


def packed(name: str, chunks: Iterator[bytes], largest: int) -> Document:
    """Makes a CSV file, or a zip of one that is over `largest`, without holding it all unzipped."""
    start = bytearray()
    for chunk in chunks:
        start += chunk
        if len(start) > largest:
            zipped = BytesIO()
            with ZipFile(zipped, "w", ZIP_DEFLATED) as out, out.open(f"{name}.csv", "w") as file:
                file.writelines(chain([start], chunks))
            return Document(f"{name}.zip", zipped.getvalue())
    return Document(f"{name}.csv", bytes(start))
