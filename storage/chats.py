"""Chats and their settings. A chat's own id is also the id of its score book."""

from dataclasses import dataclass, field

import msgspec

from storage.database import Queries, Row, Transaction
from storage.values import StoredValues, dump


@dataclass(frozen=True, slots=True)
class ChosenRules:
    """A preset of one game, and the house rules that differ from it."""

    preset: str
    changes: StoredValues = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Settings:
    turn_seconds: int = 60
    """0 is no limit."""
    hints: bool = True
    computers: str = "strong"
    rules: dict[str, ChosenRules] = field(default_factory=dict)
    """By game. One that is missing is played by its default preset."""
    renumbered_at: int | msgspec.UnsetType = msgspec.UNSET
    """When two books were made one. The book's buttons from before then carry other numbers."""


@dataclass(frozen=True, slots=True)
class Chat:
    id: int
    telegram_id: int
    title: str
    language: str
    """Of a group. A private chat follows its person instead."""
    settings: Settings

    @property
    def private(self) -> bool:
        return self.telegram_id > 0


_SELECT = "SELECT id, telegram_id, title, language, settings FROM chats"


def _chat(row: Row) -> Chat:
    chat_id, telegram_id, title, language, settings = row
    return Chat(chat_id, telegram_id, title, language, msgspec.json.decode(settings, type=Settings))


async def get(queries: Queries, chat_id: int) -> Chat:
    (row,) = await queries.all(f"{_SELECT} WHERE id = ?", chat_id)
    return _chat(row)


async def find(queries: Queries, telegram_id: int) -> Chat | None:
    """The chat that has this id at Telegram, or had it before it became a supergroup."""
    row = await queries.one(f"{_SELECT} WHERE telegram_id = ?1 OR former_id = ?1", telegram_id)
    return _chat(row) if row else None


async def meet(tx: Transaction, telegram_id: int, title: str, language: str) -> Chat:
    """Adds a chat, or notes its new title. The language of its first user stays."""
    if known := await find(tx, telegram_id):
        await tx.run("UPDATE chats SET title = ? WHERE id = ?", title, known.id)
        return await get(tx, known.id)
    sql = "INSERT INTO chats (telegram_id, title, language) VALUES (?, ?, ?)"
    return await get(tx, await tx.insert(sql, telegram_id, title, language))


async def save(tx: Transaction, chat: Chat) -> None:
    """Stores a change of language or settings."""
    sql = "UPDATE chats SET language = ?, settings = ? WHERE id = ?"
    await tx.run(sql, chat.language, dump(chat.settings), chat.id)


async def is_listed(queries: Queries, telegram_id: int, listed: frozenset[int]) -> bool:
    """Whether a chat is a listed one, was before it moved, or is the DM of someone seen in one."""
    row = await queries.one(
        "SELECT 1 FROM chats JOIN json_each(?2) ON value IN (chats.telegram_id, former_id)"
        " WHERE chats.telegram_id = ?1 OR EXISTS ("
        "   SELECT 1 FROM people JOIN members ON person_id = people.id"
        "   WHERE people.telegram_id = ?1 AND chat_id = chats.id AND present)",
        telegram_id,
        dump(sorted(listed)),
    )
    return telegram_id in listed or row is not None
