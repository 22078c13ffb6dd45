"""Ends, reopens and sums up sessions. Anyone in the chat may. A session's first hand opens it."""

from typing import NamedTuple

from bot.core.errors import Refusal
from bot.core.scorebook import rankings, settling
from bot.core.scorebook.book import Book
from bot.core.scorebook.events import SessionEnded, SessionReopened
from storage.book import entries, plans, sessions
from storage.book.entry import Entry, Scale
from storage.book.rankings import Rankings
from storage.book.sessions import Session


class Summary(NamedTuple):
    """How a session went."""

    rankings: Rankings
    """The scores by game, the best first."""
    biggest: dict[Scale, Entry]
    """The biggest win of each game that had one."""
    last_hand: int
    """The number of its last hand."""
    can_reopen: bool


async def get(book: Book, number: int) -> Session:
    session = await sessions.find(book.reader, book.id, number)
    if session is None:
        raise Refusal("button-unknown")
    return session


async def last_played(book: Book) -> Session | None:
    """The latest session, open or not, leaving out any whose play has all been undone."""
    return await sessions.last_played(book.reader, book.id)


async def latest(book: Book) -> Session:
    """Like `last_played`, but a book without a session is refused."""
    session = await last_played(book)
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
    by_game = await rankings.of_session(book, session.id)
    biggest = {}
    for scale in by_game:
        best = await entries.biggest(book.reader, session.id, scale.game)
        if best and best.hand and best.hand.score and not scale.unit:
            biggest[scale] = best
    last_hand = await entries.last_of_session(book.reader, session.id)
    return Summary(by_game, biggest, last_hand, await _can_reopen(book, session))


async def _can_reopen(book: Book, session: Session) -> bool:
    return (
        session.ended_at is not None
        and session._replace(ended_at=None).is_open(book.now)
        and await sessions.latest(book.reader, book.id) == session
    )
