"""Ends, reopens and sums up sessions. Anyone in the chat may. A session's first hand opens it."""

from collections.abc import Iterable
from typing import NamedTuple

from bot.core.errors import Refusal
from bot.core.scorebook import settling
from bot.core.scorebook.book import Book
from bot.core.scorebook.events import SessionEnded, SessionReopened
from storage.book import entries, plans, sessions, sums
from storage.book.entry import Entry
from storage.book.sessions import Session
from storage.book.sums import Score


class Summary(NamedTuple):
    """How a session went."""

    rankings: dict[str, list[Score]]
    """The scores by game, the best first."""
    biggest: dict[str, Entry]
    """The biggest win of each game that had one."""
    last_hand: int
    """The number of its last hand."""
    can_reopen: bool


async def get(book: Book, number: int) -> Session:
    session = await sessions.find(book.reader, book.id, number)
    if session is None:
        raise Refusal("button-unknown")
    return session


async def latest(book: Book) -> Session:
    """The latest session, open or not. A book without one is refused."""
    session = await sessions.latest(book.reader, book.id)
    if session is None:
        raise Refusal("book-empty")
    return session


async def end(book: Book, number: int, *, key: str) -> None:
    """Ends an open session, and makes the plan for settling up."""
    session = await get(book, number)
    if not session.is_open(book.now):
        raise Refusal("book-session-over")
    plan = await settling.work_out_plan(book)
    async with book.transaction(key) as tx:
        ended = await sessions.set_end(tx, session, book.now)
        await plans.save(tx, book.id, plan)
        await book.publish(tx, SessionEnded(ended, plan))


async def reopen(book: Book, number: int, *, key: str) -> None:
    """Reopens a session that was ended, until the next begins or it would have idled out."""
    session = await get(book, number)
    if not await _can_reopen(book, session):
        raise Refusal("book-session-stays")
    async with book.transaction(key) as tx:
        await book.publish(tx, SessionReopened(await sessions.set_end(tx, session, None)))


async def summary(book: Book, session: Session) -> Summary:
    rankings = await sums.rankings(book.reader, session.id)
    biggest = {}
    for game in rankings:
        best = await entries.biggest(book.reader, session.id, game)
        if best and best.hand and best.hand.score:
            biggest[game] = best
    last_hand = await entries.last_of_session(book.reader, session.id)
    return Summary(rankings, biggest, last_hand, await _can_reopen(book, session))


async def running_totals(
    book: Book, session: Session, game: str, scores: Iterable[Score], hands: int
) -> dict[int, tuple[int, ...]]:
    """These players' nets before and after each of a game's last `hands` hands in a session.

    It works back from their scores, so that a very long session need not be read whole.
    """
    backwards = {score.person: [score.net] for score in scores}
    for entry in await entries.of_session(book.reader, session.id, game, hands):
        shares = entry.play.shares if entry.play else ()
        nets = {book.roster.owner(share.person): share.net for share in shares}
        for person, totals in backwards.items():
            totals.append(totals[-1] - nets.get(person, 0))
    return {person: tuple(reversed(totals)) for person, totals in backwards.items()}


async def _can_reopen(book: Book, session: Session) -> bool:
    return (
        session.ended_at is not None
        and session._replace(ended_at=None).is_open(book.now)
        and await sessions.latest(book.reader, book.id) == session
    )
