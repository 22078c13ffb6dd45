"""Each player's record over a book's whole life, read from a snapshot."""

import sqlite3
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from storage.book.entries import NOT_UNDONE
from storage.book.entry import Share
from storage.book.sums import OWNER

_HANDS = f"e.chat_id = ? AND e.game = ? AND {NOT_UNDONE}"


class Record(NamedTuple):
    """One person's totals in one game."""

    person: int
    hands: int
    wins: int
    won: int
    """The scores of their wins, added up."""
    best: int
    net: int


def games(connection: sqlite3.Connection, chat_id: int) -> list[str]:
    """The games with a hand in the book, the most played first."""
    rows = connection.execute(
        "SELECT game FROM sessions JOIN session_scores s ON session_id = id"
        " WHERE chat_id = ? AND s.hands GROUP BY game ORDER BY sum(s.hands) DESC, game",
        (chat_id,),
    )
    return [game for (game,) in rows]


def of_game(connection: sqlite3.Connection, chat_id: int, game: str) -> list[Record]:
    """The record of everyone who has played a game in this chat."""
    rows = connection.execute(
        f"SELECT {OWNER}, sum(hands), sum(wins), sum(scored), max(best), sum(net) FROM ("
        " SELECT person_id, count(*) hands, sum(won) wins, sum(won * score) scored,"
        "  max(won * score) best, sum(net) net"
        f" FROM entries e JOIN entry_seats ON entry_id = e.id WHERE {_HANDS} GROUP BY person_id"
        ") s GROUP BY 1",
        (chat_id, game),
    )
    return [Record(*row) for row in rows]


def last_hands(
    connection: sqlite3.Connection, chat_id: int, game: str, limit: int
) -> list[tuple[Share, ...]]:
    """The latest hands by seat, in the order of play."""
    rows = connection.execute(
        f"SELECT place, {OWNER}, net, won, side"
        f" FROM (SELECT id, place FROM entries e WHERE {_HANDS} ORDER BY number DESC LIMIT ?)"
        " JOIN entry_seats s ON entry_id = id ORDER BY place, seat",
        (chat_id, game, limit),
    )
    return [
        tuple(Share(person, net, bool(won), side) for _, person, net, won, side in seats)
        for _, seats in groupby(rows, itemgetter(0))
    ]
