"""The export's rows, with the computer players named in the chat's language."""

import sqlite3
from collections.abc import Iterator

from bot.core.scorebook.export import Cells, ledger_rows
from locales import voice
from storage.book.export import ExportedChat


def rows_of(connection: sqlite3.Connection, chat: ExportedChat) -> Iterator[Cells]:
    say = voice(chat.language)
    return ledger_rows(connection, chat, lambda number: say("name-computer", number=number))
