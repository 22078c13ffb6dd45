"""Each player's record and rating in a game, over the book's whole life."""

import sqlite3
from functools import partial
from typing import NamedTuple

from bot.core.scorebook import ratings
from bot.core.scorebook.background_reads import read_in_background
from bot.core.scorebook.book import Book
from storage.book import records
from storage.book.records import Record


class Statistics(NamedTuple):
    """The players of one game, the best rated first. Computers are left out."""

    game: str
    records: list[Record]
    ratings: dict[int, float]
    """By person. Whoever has played none of the hands that count has no rating."""
    games: list[str]
    """Every game with a hand in the book, the most played first."""


async def of_game(book: Book, game: str = "") -> Statistics | None:
    """The statistics of a game, or else of the most played one. None for a book without a hand."""
    return await read_in_background(book, partial(_read, book, game))


def _read(book: Book, wanted: str, connection: sqlite3.Connection) -> Statistics | None:
    games = records.games(connection, book.id)
    if not games:
        return None
    game = wanted if wanted in games else games[0]
    rated = ratings.rate(records.last_hands(connection, book.id, game, ratings.HANDS))
    humans = [
        r for r in records.of_game(connection, book.id, game) if book.roster.is_human(r.person)
    ]
    humans.sort(key=lambda r: (r.person not in rated, -rated.get(r.person, 0), r.person))
    return Statistics(game, humans, rated, games)
