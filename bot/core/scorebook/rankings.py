"""Ranks the players of a session or a period, and follows their totals for a chart."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from bot.core import catalog
from bot.core.scorebook.book import Book
from bot.core.scorebook.periods import Period, span_of
from storage import chats
from storage.book import entries, rankings
from storage.book.entry import Entry, Scale
from storage.book.rankings import Rankings, Score

CHARTED = 300
"""How many of the latest hands or sessions a chart shows. More could not be told apart."""


class Running(NamedTuple):
    """Some players' totals at the start, and after each hand or each session."""

    totals: dict[int, tuple[int, ...]]
    by_session: bool = False


def in_levels(scale: Scale) -> bool:
    """Whether players are ranked by the levels that they gained. Losing a deal takes none away."""
    return scale.game in catalog.GAMES and not scale.unit and catalog.game(scale.game).has_matches


def total(scale: Scale, score: Score) -> int:
    """What a player is ranked by."""
    return score.gained if in_levels(scale) else score.net


def rank(scale: Scale, ranked: Sequence[Score], score: Score) -> int:
    """A player's place, counted from 1. Equal totals share one."""
    return 1 + sum(total(scale, other) > total(scale, score) for other in ranked)


def leaders(scale: Scale, ranked: Sequence[Score]) -> list[int]:
    """Those who share the first place. Nobody does while nobody has gained anything."""
    best = max((total(scale, score) for score in ranked), default=0)
    return [score.person for score in ranked if total(scale, score) == best > 0]


async def games(book: Book) -> list[str]:
    """The games that the book has, the most played first. In a DM, then those of one's groups."""
    groups = await chats.groups_of(book.reader, book.me) if book.chat.private else []
    found = [await rankings.games(book.reader, chat.id) for chat in (book.chat, *groups)]
    return list(dict.fromkeys(game for of_chat in found for game in of_chat))


async def of_session(book: Book, session_id: int) -> Rankings:
    """A session's scores. The most played game comes first, and in each game the best player."""
    return _ordered(await rankings.of_session(book.reader, session_id))


async def of_period(book: Book, period: Period, game: str | None = None) -> Rankings:
    """A period's scores in one game or in all, ordered like a session's."""
    found = await rankings.of_span(book.reader, book.id, span_of(period, book.zone))
    return _ordered({scale: found[scale] for scale in found if game in (None, scale.game)})


async def session_totals(
    book: Book, session_id: int, scale: Scale, scores: Iterable[Score]
) -> Running:
    """These players' totals through a session's hands."""
    hands = await entries.of_session(book.reader, session_id, scale, CHARTED)
    return Running(_worked_back(scale, scores, [_added(book, scale, hand) for hand in hands]))


async def period_totals(
    book: Book, period: Period, scale: Scale, scores: Iterable[Score]
) -> Running:
    """These players' totals through a period's hands, or its sessions if the hands are too many."""
    span = span_of(period, book.zone)
    hands = await entries.of_span(book.reader, book.id, span, scale, CHARTED + 1)
    if len(hands) <= CHARTED:
        return Running(_worked_back(scale, scores, [_added(book, scale, hand) for hand in hands]))
    sessions = (await rankings.by_session(book.reader, book.id, span, scale))[-CHARTED:]
    steps = [{s.person: total(scale, s) for s in session} for session in reversed(sessions)]
    return Running(_worked_back(scale, scores, steps), by_session=True)


def _ordered(found: Rankings) -> Rankings:
    by_size = sorted(found, key=lambda scale: (-sum(s.hands for s in found[scale]), scale))
    return {
        scale: sorted(found[scale], key=lambda s: (-total(scale, s), -s.wins, s.person))
        for scale in by_size
    }


def _added(book: Book, scale: Scale, entry: Entry) -> dict[int, int]:
    """What one entry added to each player's total."""
    return {
        book.roster.owner(share.person): entry.gain(share) if in_levels(scale) else share.net
        for share in (entry.play.shares if entry.play else ())
    }


def _worked_back(
    scale: Scale, scores: Iterable[Score], steps: Sequence[Mapping[int, int]]
) -> dict[int, tuple[int, ...]]:
    """Running totals from the final ones and the last steps, so the rest need not be read."""
    backwards = {score.person: [total(scale, score)] for score in scores}
    for step in steps:
        for person, totals in backwards.items():
            totals.append(totals[-1] - step.get(person, 0))
    return {person: tuple(reversed(totals)) for person, totals in backwards.items()}
