"""/export: the chat's book as a file for Excel."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack
from functools import partial
from shutil import copyfileobj
from tempfile import TemporaryFile
from zipfile import ZIP_DEFLATED, ZipFile

from bot.chat.handlers.book.entries.spreadsheet import sheet_of
from bot.chat.handlers.book.view import BookRequest
from bot.chat.messages.button_data import ButtonData
from bot.chat.messages.content import Content, Document
from bot.core.errors import Refusal
from bot.core.scorebook import history
from bot.core.scorebook.background_reads import read_in_background
from bot.core.scorebook.export_files import as_csv
from bot.wording.book.view import BookView
from storage.book.export import ExportedChat

LARGEST_FILE = 20 * 2**20
"""A larger one is zipped, which shrinks it tenfold. Telegram takes 50 MB from a bot."""

_QUICKEST = 1


async def export(ctx: BookRequest, _: ButtonData) -> None:
    if ctx.request.text.strip() and not ctx.request.is_tap:
        raise Refusal("book-export-no-arguments", word=ctx.request.text[:24])
    if not await history.length(ctx.book):
        raise Refusal("book-empty")
    ctx.show_when_ready(read_in_background(ctx.book, partial(_file, ctx)))


def _file(view: BookView, connection: sqlite3.Connection) -> Content:
    book, chat = view.book, view.book.chat
    exported = ExportedChat(
        chat.id, chat.telegram_id, chat.title, chat.language, book.settings.zone
    )
    name = f"paizhuo-{view.time(book.now):%Y-%m-%d}"
    document = packed(name, as_csv([sheet_of(connection, exported)]), LARGEST_FILE)
    return Content(view.say.html("book-export-caption"), document=document)


def packed(name: str, chunks: Iterator[bytes], largest: int) -> Document:
    """Writes a temporary CSV file, or a zip of one that is over `largest`."""
    with ExitStack() as unless_written:
        file = plain = unless_written.enter_context(TemporaryFile())
        plain.writelines(chunks)
        if is_large := plain.tell() > largest:
            file = unless_written.enter_context(TemporaryFile())
            with (
                plain,
                ZipFile(file, "w", ZIP_DEFLATED, compresslevel=_QUICKEST) as archive,
                archive.open(f"{name}.csv", "w") as member,
            ):
                plain.seek(0)
                copyfileobj(plain, member)
        file.flush()
        unless_written.pop_all()
    return Document(f"{name}.zip" if is_large else f"{name}.csv", file)
