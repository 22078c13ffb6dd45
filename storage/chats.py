"""Stores chats and their settings. A chat's own id is also the id of its score book."""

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
    """What a chat has chosen in /settings and /rules."""

    turn_seconds: int = 60
    """0 is no limit."""
    hints: bool = True
    computers: str = "strong"
    """The name of the computer player that fills empty seats."""
    rotation: bool = False
    """Whether, while people wait for a seat, one player gives way after each hand."""
    rules: dict[str, ChosenRules] = field(default_factory=dict)
    """By game. One that is missing is played by its default preset."""
    renumbered_at: int | msgspec.UnsetType = msgspec.UNSET
    """When another book was merged into this one. Older buttons have outdated entry numbers."""


@dataclass(frozen=True, slots=True)
class Chat:
    """A group or a private chat. `id` is ours, and stays when `telegram_id` changes."""

    id: int
    telegram_id: int
    title: str
    language: str
    """A group's language. A private chat uses its person's instead."""
    settings: Settings

    @property
    def private(self) -> bool:
        return self.telegram_id > 0


_SELECT = "SELECT id, telegram_id, title, language, settings FROM chats"


def _chat(row: Row) -> Chat:
    chat_id, telegram_id, title, language, settings = row
    return Chat(chat_id, telegram_id, title, language, msgspec.json.decode(settings, type=Settings))


async def get(queries: Queries, chat_id: int) -> Chat:
    """The chat with this id of ours, which must exist."""
    (row,) = await queries.all(f"{_SELECT} WHERE id = ?", chat_id)
    return _chat(row)


async def by_id(queries: Queries, chat_id: int) -> Chat | None:
    """The chat with this id of ours, if there is one."""
    row = await queries.one(f"{_SELECT} WHERE id = ?", chat_id)
    return _chat(row) if row else None


async def find(queries: Queries, telegram_id: int) -> Chat | None:
    """The chat that has this id at Telegram, or had it before it became a supergroup."""
    row = await queries.one(f"{_SELECT} WHERE telegram_id = ?1 OR former_id = ?1", telegram_id)
    return _chat(row) if row else None


async def groups_of(queries: Queries, person_id: int) -> list[Chat]:
    """The groups in which a person has been seen, and which they have not left."""
    rows = await queries.all(
        f"{_SELECT} WHERE telegram_id < 0"
        " AND id IN (SELECT chat_id FROM members WHERE person_id = ? AND present) ORDER BY id",
        person_id,
    )
    return [_chat(row) for row in rows]


async def upsert(tx: Transaction, telegram_id: int, title: str, language: str) -> Chat:
    """Adds a chat, or updates its title. `language` is used only for a new chat."""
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
    """Whether a chat may be served under the host's list.

    It may if it is listed, was listed before it became a supergroup, or is the DM of someone who is
    in such a chat.
    """
    row = await queries.one(
        "SELECT 1 FROM chats JOIN json_each(?2) ON value IN (chats.telegram_id, former_id)"
        " WHERE chats.telegram_id = ?1 OR EXISTS ("
        "   SELECT 1 FROM people JOIN members ON person_id = people.id"
        "   WHERE people.telegram_id = ?1 AND chat_id = chats.id AND present)",
        telegram_id,
        dump(sorted(listed)),
    )
    return telegram_id in listed or row is not None
