"""A chat's export, with the computer players named in the chat's language."""

import sqlite3

from bot.core.scorebook.export import Sheet
from locales import voice
from storage.book.export import ExportedChat


def sheet_of(connection: sqlite3.Connection, chat: ExportedChat) -> Sheet:
    say = voice(chat.language)
    return Sheet(connection, chat, lambda number: say("name-computer", number=number))
