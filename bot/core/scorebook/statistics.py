"""Each player's record and rating in a game, and two players head to head."""

import sqlite3
from math import inf
from typing import NamedTuple

from bot.core.scorebook import ratings
from bot.core.scorebook.background_reads import read_in_background
from bot.core.scorebook.book import Book
from bot.core.scorebook.periods import Period, span_of
from storage.book import records
from storage.book.entry import Scale
from storage.book.rankings import Score
from storage.book.records import Meetings, Wins


class Record(NamedTuple):
    """How one person has done in one game."""

    score: Score
    wins: Wins | None
    rating: float | None
    """None for someone who has played none of the hands that count."""
    rank: int
    """By rating. Equal ratings share a rank."""


async def of_game(book: Book, period: Period, scale: Scale, scores: list[Score]) -> list[Record]:
    """The records behind a period's ranking, the best rated first. Computers are left out."""
    span = span_of(period, book.zone)

    def read(connection: sqlite3.Connection) -> list[Record]:
        rated = ratings.rate(records.last_hands(connection, book.id, span, scale, ratings.HANDS))
        wins = records.wins(connection, book.id, span, scale)
        humans = [score for score in scores if book.roster.is_human(score.person)]
        order = [-rated.get(score.person, -inf) for score in humans]
        found = [
            Record(s, wins.get(s.person), rated.get(s.person), 1 + sum(o < own for o in order))
            for s, own in zip(humans, order, strict=True)
        ]
        return sorted(found, key=lambda record: record.rank)

    return await read_in_background(book, read)


async def head_to_head(
    book: Book, period: Period, game: str | None, one: int, other: int
) -> list[Meetings]:
    """How two people did in the hands that both played, in one game or in each."""
    span = span_of(period, book.zone)
    ones, others = map(book.roster.identities, (one, other))
    found = await read_in_background(
        book, lambda connection: records.meetings(connection, book.id, span, ones, others)
    )
    return [meetings for meetings in found if game in (None, meetings.scale.game)]
