"""Stores people: Telegram's users, guests known only by name, and the computer players."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from storage.database import Queries, Row, Transaction
from storage.values import dump


@dataclass(frozen=True, slots=True)
class Person:
    """Anyone who can have a seat or a score."""

    id: int
    kind: Literal["user", "guest", "computer"]
    name: str
    telegram_id: int | None
    username: str | None
    spoken: str
    """The language of their Telegram app."""
    chosen: str | None
    """The language that they chose instead, if any."""
    pictures: bool
    """Whether they want their panel as a picture."""
    confirms: bool
    """Whether they want every discard or play to ask for a second tap."""
    reachable: bool
    """Whether the bot may write to them in private."""

    @property
    def language(self) -> str:
        return self.chosen or self.spoken


_COLUMNS = "id, kind, name, telegram_id, username, spoken, chosen, pictures, confirms, reachable"


def _person(row: Row) -> Person:
    fields: Row = (*row[:-3], *map(bool, row[-3:]))
    return Person(*fields)


async def computer_for(tx: Transaction, seat: int) -> Person:
    """The computer player of a seat, which all tables share. It is added when first needed."""
    (row,) = await tx.all(
        "INSERT INTO people (kind, name) VALUES ('computer', ?1)"
        f" ON CONFLICT (name) WHERE kind = 'computer' DO UPDATE SET name = ?1 RETURNING {_COLUMNS}",
        str(seat + 1),
    )
    return _person(row)


async def computer_ids(queries: Queries) -> list[int]:
    """The ids of all the computer players."""
    return [row[0] for row in await queries.all("SELECT id FROM people WHERE kind = 'computer'")]


async def by_id(queries: Queries, ids: Iterable[int]) -> dict[int, Person]:
    """The people with these ids of ours."""
    sql = f"SELECT {_COLUMNS} FROM people WHERE id IN (SELECT value FROM json_each(?))"
    return {row[0]: _person(row) for row in await queries.all(sql, dump(list(ids)))}


async def find(queries: Queries, telegram_id: int) -> Person | None:
    """The user with this id at Telegram, if the bot knows them."""
    row = await queries.one(f"SELECT {_COLUMNS} FROM people WHERE telegram_id = ?", telegram_id)
    return _person(row) if row else None


async def upsert(
    tx: Transaction, telegram_id: int, name: str, username: str | None, spoken: str
) -> Person:
    """Adds a user, or updates their name, username and app language."""
    (row,) = await tx.all(
        "INSERT INTO people (kind, telegram_id, name, username, spoken)"
        " VALUES ('user', ?1, ?2, ?3, ?4)"
        " ON CONFLICT (telegram_id) DO UPDATE SET name = ?2, username = ?3, spoken = ?4"
        f" RETURNING {_COLUMNS}",
        telegram_id,
        name,
        username,
        spoken,
    )
    return _person(row)


async def save(tx: Transaction, person: Person) -> None:
    """Stores a person's choice of language and display."""
    sql = "UPDATE people SET chosen = ?, pictures = ?, confirms = ? WHERE id = ?"
    await tx.run(sql, person.chosen, person.pictures, person.confirms, person.id)


async def set_reachable(tx: Transaction, person_id: int, reachable: bool) -> None:
    """Stores whether the bot may write to a person in private."""
    await tx.run("UPDATE people SET reachable = ? WHERE id = ?", reachable, person_id)


async def set_present(tx: Transaction, chat_id: int, person_id: int, present: bool) -> None:
    """Stores whether a person is in a chat."""
    await tx.run("REPLACE INTO members VALUES (?, ?, ?)", chat_id, person_id, present)


async def is_present(queries: Queries, chat_id: int, person_id: int) -> bool:
    """Whether a person has been seen in a chat, and has not left it since."""
    sql = "SELECT 1 FROM members WHERE chat_id = ? AND person_id = ? AND present"
    return await queries.one(sql, chat_id, person_id) is not None


async def seen_in(queries: Queries, chat_id: int, *, leavers: bool = False) -> list[Person]:
    """Those whom the bot has seen in a chat; with `leavers`, also those who have left it."""
    rows = await queries.all(
        f"SELECT {_COLUMNS} FROM people JOIN members ON person_id = id"
        " WHERE chat_id = ? AND (present OR ?) ORDER BY id",
        chat_id,
        leavers,
    )
    return [_person(row) for row in rows]
