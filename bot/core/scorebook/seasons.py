"""Starts, ends and changes seasons. One runs at a time, and they never overlap.

Anyone may start one. After that it is for whoever started it, or an admin.
"""

from dataclasses import dataclass, replace
from math import inf, nextafter

from bot.core.errors import Refusal
from bot.core.scorebook.book import Book
from bot.core.scorebook.events import Event
from bot.core.scorebook.refusals import PersonId
from storage.book import seasons
from storage.book.seasons import Season

LONGEST_NAME = 40
MOST_SEASONS = 500


@dataclass(frozen=True, slots=True)
class SeasonChanged(Event):
    """A season was started, ended, reopened, renamed or given another start."""

    before: Season | None
    season: Season


async def all_of(book: Book) -> list[Season]:
    """The book's seasons, the newest first."""
    return await seasons.of_chat(book.reader, book.id)


async def get(book: Book, number: int) -> Season:
    for season in await all_of(book):
        if season.number == number:
            return season
    raise Refusal("button-unknown")


async def start(book: Book, name: str, *, key: str) -> None:
    """Starts a season, which counts the play from now on."""
    earlier = await all_of(book)
    if earlier and earlier[0].ended_at is None:
        raise Refusal("book-season-running", name=earlier[0].name)
    if len(earlier) >= MOST_SEASONS:
        raise Refusal("book-season-too-many", most=MOST_SEASONS)
    season = Season(len(earlier) + 1, _checked(name, earlier), _just_after(book), None, book.me)
    await _save(book, None, season, key)


async def end(book: Book, number: int, *, key: str) -> None:
    season = await _changeable(book, number)
    if season.ended_at is not None:
        raise Refusal("book-season-over", name=season.name)
    await _save(book, season, replace(season, ended_at=_just_after(book)), key)


async def reopen(book: Book, number: int, *, key: str) -> None:
    """Lets the latest season run on, as if it had never been ended."""
    season = await _changeable(book, number)
    if season.ended_at is None or season != (await all_of(book))[0]:
        raise Refusal("book-changed")
    await _save(book, season, replace(season, ended_at=None), key)


async def rename(book: Book, number: int, name: str, *, key: str) -> None:
    season = await _changeable(book, number)
    others = [other for other in await all_of(book) if other != season]
    await _save(book, season, replace(season, name=_checked(name, others)), key)


async def count_from(book: Book, number: int, at: float, *, key: str) -> None:
    """Moves a running season's start to a time that has passed, but not into the season before."""
    season = await _changeable(book, number)
    if season.ended_at is not None:
        raise Refusal("book-season-over", name=season.name)
    if at > book.now:
        raise Refusal("book-season-future")
    at = max([at, *(other.ended_at or 0 for other in await all_of(book))])
    if at == season.started_at:
        raise Refusal("book-season-same-start")
    await _save(book, season, replace(season, started_at=at), key)


def _just_after(book: Book) -> float:
    """A time that is later than all that has been recorded, even in this instant."""
    return nextafter(book.now, inf)


def _checked(name: str, others: list[Season]) -> str:
    name = " ".join(name.split())
    if not 0 < len(name) <= LONGEST_NAME:
        raise Refusal("book-season-bad-name", most=LONGEST_NAME)
    if any(other.name.casefold() == name.casefold() for other in others):
        raise Refusal("book-season-name-taken", name=name)
    return name


async def _changeable(book: Book, number: int) -> Season:
    season = await get(book, number)
    if season.started_by != book.me and not await book.actor.is_admin():
        raise Refusal("book-season-not-yours", name=PersonId(season.started_by))
    return season


async def _save(book: Book, before: Season | None, season: Season, key: str) -> None:
    async with book.transaction(key) as tx:
        await seasons.save(tx, book.id, season)
        await book.publish(tx, SeasonChanged(before, season))
