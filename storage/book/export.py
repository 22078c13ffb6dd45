"""Reads every line of the ledger from a snapshot, for the export."""

import sqlite3
from collections.abc import Iterator
from typing import NamedTuple, TypeAlias

import msgspec

from storage.book.entry import MatchTransition
from storage.book.sums import OWNER

StoredLine: TypeAlias = tuple[int | None, int | None, int | None, int, int, str | None]
"""The fields of a `LedgerLine`. A plain tuple is much quicker to make."""

StoredSeat: TypeAlias = tuple[int, int, int, int]
"""The seat, the person, their net, and whether they won."""

_TRANSITION = msgspec.json.Decoder(MatchTransition)


class ExportedChat(NamedTuple):
    """A chat that has a book."""

    id: int
    telegram_id: int
    title: str
    language: str
    zone: str


class ExportedPerson(NamedTuple):
    """Someone whom a book may name."""

    owner: int
    """Who this person counts as: the claimer, for a claimed guest."""
    kind: str
    name: str


class StoredEntry(NamedTuple):
    """An entry as the export needs it. `reverses` and `replaces` are ids, not numbers."""

    id: int
    number: int
    at: float
    played_at: float
    session: int | None
    game: str | None
    unit: str | None
    kind: str
    currency: str
    reverses: int | None
    replaces: int | None
    author: int | None
    deal: int | None
    score: int | None
    note: str
    details: str
    transition: MatchTransition | None
    seats: list[StoredSeat]
    lines: list[StoredLine]


def chats(connection: sqlite3.Connection, telegram_id: int | None = None) -> list[ExportedChat]:
    """All chats, or the one that has or had that id at Telegram. None that was merged away."""
    rows = connection.execute(
        "SELECT id, telegram_id, title, language, coalesce(zone, '')"
        " FROM chats LEFT JOIN books ON chat_id = id"
        " WHERE (?1 IS NULL OR ?1 IN (telegram_id, former_id))"
        " AND former_id IS NOT telegram_id ORDER BY id",
        (telegram_id,),
    )
    return [ExportedChat(*row) for row in rows]


def people(connection: sqlite3.Connection, chat_id: int) -> dict[int, ExportedPerson]:
    """Everyone whom a chat's entries may name, by id."""
    rows = connection.execute(
        f"SELECT person_id, {OWNER}, kind, name FROM ("
        " SELECT person_id FROM members WHERE chat_id = ?1"
        " UNION SELECT person_id FROM guests WHERE chat_id = ?1"
        " UNION SELECT claimed_by FROM guests WHERE chat_id = ?1"
        " UNION SELECT author_id FROM entries WHERE chat_id = ?1"
        " UNION SELECT id FROM people WHERE kind = 'computer'"
        ") s JOIN people ON id = person_id ORDER BY id",
        (chat_id,),
    )
    return {person: ExportedPerson(*rest) for person, *rest in rows}


def entries(connection: sqlite3.Connection, chat_id: int) -> Iterator[StoredEntry]:
    """Each entry of a chat, the oldest first."""
    rows = connection.execute(
        "SELECT e.id, e.number, e.at, coalesce(r.played_at, e.played_at), s.number,"
        " coalesce(e.game, r.game), e.unit, e.kind, e.currency, r.id,"
        " (SELECT id FROM entries WHERE chat_id = e.chat_id AND number = e.replaces),"
        " e.author_id, e.deal_id, e.score, e.note, e.details, e.course,"
        " (SELECT json_group_array(json_array(seat, person_id, net, won))"
        "  FROM entry_seats WHERE entry_id = e.id),"
        " (SELECT json_group_array(json_array(payer_id, payee_id, tai, amount, debt, l.currency))"
        "  FROM entry_lines l WHERE entry_id = e.id)"
        " FROM entries e LEFT JOIN sessions s ON s.id = e.session_id"
        " LEFT JOIN entries r ON r.chat_id = e.chat_id AND r.number = e.reverses"
        " WHERE e.chat_id = ? ORDER BY e.number",
        (chat_id,),
    )
    decode = msgspec.json.decode
    for *plain, course, seats, lines in rows:
        transition = _TRANSITION.decode(course) if course else None
        yield StoredEntry._make((*plain, transition, sorted(decode(seats)), decode(lines)))
