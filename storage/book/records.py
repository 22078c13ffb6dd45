"""Each player's record in a game, and two players' against each other, read from a snapshot."""

import sqlite3
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from storage.book.entries import NOT_UNDONE
from storage.book.entry import Scale, Share
from storage.book.span import Span
from storage.book.sums import OWNER

_PLAY = (
    "e.chat_id = ?1 AND kind != 'undo' AND played_at >= ?2 AND played_at < ?3"
    f" AND game IS NOT NULL AND {NOT_UNDONE}"
)
_HANDS = f"{_PLAY} AND kind != 'fine'"


class Wins(NamedTuple):
    """The sizes of one person's wins: a hand's score, or else the net that was entered."""

    total: int
    best: int


class Meetings(NamedTuple):
    """The hands that two people played as opponents, or as partners. Pairs are by person."""

    scale: Scale
    partners: bool
    hands: int
    wins: tuple[int, int]
    ahead: tuple[int, int]
    """How often each did better than the other: by a win, or else by their net."""
    nets: tuple[int, int]


def wins(connection: sqlite3.Connection, chat_id: int, span: Span, scale: Scale) -> dict[int, Wins]:
    """The wins of everyone who has one."""
    rows = connection.execute(
        f"SELECT {OWNER}, sum(total), max(best) FROM ("
        " SELECT person_id, sum(coalesce(score, net)) total, max(coalesce(score, net)) best"
        " FROM entries e CROSS JOIN entry_seats ON entry_id = e.id"
        f" WHERE {_HANDS} AND game = ?4 AND unit = ?5 AND won GROUP BY person_id"
        ") s GROUP BY 1",
        (chat_id, *span, *scale),
    )
    return {person: Wins(total, best) for person, total, best in rows}


def last_hands(
    connection: sqlite3.Connection, chat_id: int, span: Span, scale: Scale, limit: int
) -> list[tuple[Share, ...]]:
    """The latest hands, each by seat."""
    rows = connection.execute(
        f"SELECT id, {OWNER}, net, won, side FROM ("
        f" SELECT id FROM entries e WHERE {_HANDS} AND game = ?4 AND unit = ?5"
        " ORDER BY played_at DESC, number DESC LIMIT ?6"
        ") JOIN entry_seats s ON entry_id = id ORDER BY id, seat",
        (chat_id, *span, *scale, limit),
    )
    return [
        tuple(Share(person, net, bool(won), side) for _, person, net, won, side in seats)
        for _, seats in groupby(rows, itemgetter(0))
    ]


def meetings(
    connection: sqlite3.Connection, chat_id: int, span: Span, one: list[int], other: list[int]
) -> list[Meetings]:
    """How two people did in the hands that both played. Each is given with their claimed guests."""
    ones, others = (", ".join(f"{person:d}" for person in ids) for ids in (one, other))
    rows = connection.execute(
        "SELECT game, unit, a.side = b.side, count(*), sum(a.won), sum(b.won),"
        " sum((a.won, a.net) > (b.won, b.net)), sum((a.won, a.net) < (b.won, b.net)),"
        " sum(a.net), sum(b.net) FROM entries e"
        f" CROSS JOIN entry_seats a ON a.entry_id = e.id AND a.person_id IN ({ones})"
        f" CROSS JOIN entry_seats b ON b.entry_id = e.id AND b.person_id IN ({others})"
        f" WHERE {_HANDS} GROUP BY 1, 2, 3",
        (chat_id, *span),
    )
    return [
        Meetings(Scale(game, unit), bool(partners), hands, *zip(two[::2], two[1::2], strict=True))
        for game, unit, partners, hands, *two in rows
    ]
