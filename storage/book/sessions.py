"""Sessions: the evenings of play in a chat."""

from math import inf, nextafter
from typing import NamedTuple

from storage.book.span import Span
from storage.database import Queries, Transaction

IDLE_SECONDS = 8 * 3600


class Session(NamedTuple):
    """A run of hands that ends when someone ends it, or after `IDLE_SECONDS` without a hand."""

    id: int
    number: int
    opened_at: float
    last_at: float
    ended_at: float | None
    hands: int

    @property
    def span(self) -> Span:
        """From its first hand to its last, with both."""
        return Span(self.opened_at, nextafter(self.last_at, inf))

    def is_open(self, now: float) -> bool:
        """Whether it still takes hands. Reading this off the clock saves a timer and a write."""
        return self.ended_at is None and now < self.last_at + IDLE_SECONDS


_SELECT = "SELECT id, number, opened_at, last_at, ended_at, hands FROM sessions WHERE chat_id = ?"
_PLAYED = "(hands OR EXISTS (SELECT 1 FROM session_scores WHERE session_id = id AND net))"


async def find(queries: Queries, chat_id: int, number: int) -> Session | None:
    row = await queries.one(f"{_SELECT} AND number = ?", chat_id, number)
    return Session(*row) if row else None


async def up_to(queries: Queries, chat_id: int, start: Session | None, limit: int) -> list[Session]:
    """The sessions whose play stands, back in time from `start` or from the latest."""
    sql = f"{_SELECT} AND (opened_at, id) <= (?, ?) AND {_PLAYED} ORDER BY opened_at DESC, id DESC"
    top = (start.opened_at, start.id) if start else (inf, 0)
    return [Session(*row) for row in await queries.all(f"{sql} LIMIT ?", chat_id, *top, limit)]


async def after(queries: Queries, chat_id: int, start: Session, limit: int) -> list[Session]:
    """The sessions whose play stands and that began after one, the earliest first."""
    sql = f"{_SELECT} AND (opened_at, id) > (?, ?) AND {_PLAYED} ORDER BY opened_at, id LIMIT ?"
    rows = await queries.all(sql, chat_id, start.opened_at, start.id, limit)
    return [Session(*row) for row in rows]


async def last_played(queries: Queries, chat_id: int) -> Session | None:
    """The session that began last, leaving out any whose play has all been undone."""
    return next(iter(await up_to(queries, chat_id, None, 1)), None)


async def count(queries: Queries, chat_id: int) -> int:
    """How many sessions a book has, which is also the highest number."""
    ((last,),) = await queries.all("SELECT max(number) FROM sessions WHERE chat_id = ?", chat_id)
    return last or 0


async def latest(queries: Queries, chat_id: int) -> Session | None:
    """The session that began last. One that was recorded late may have a higher number."""
    row = await queries.one(f"{_SELECT} ORDER BY opened_at DESC, id DESC LIMIT 1", chat_id)
    return Session(*row) if row else None


async def current(queries: Queries, chat_id: int, now: float) -> Session | None:
    """The session that is open, if any."""
    session = await latest(queries, chat_id)
    return session if session and session.is_open(now) else None


async def for_hand(tx: Transaction, chat_id: int, now: float) -> int:
    """The id of the session that a hand played now belongs to. The first hand opens it."""
    last = await latest(tx, chat_id)
    if last and last.is_open(now):
        await tx.run("UPDATE sessions SET last_at = max(last_at, ?) WHERE id = ?", now, last.id)
        return last.id
    sql = "INSERT INTO sessions VALUES (NULL, ?1, ?2, ?3, ?3, NULL, 0)"
    return await tx.insert(sql, chat_id, await count(tx, chat_id) + 1, now)


async def for_day(tx: Transaction, chat_id: int, start: float, end: float, at: float) -> Session:
    """The last session that began in a past day. If none did, adds one that is over, at `at`."""
    sql = f"{_SELECT} AND opened_at >= ? AND opened_at < ? ORDER BY opened_at DESC LIMIT 1"
    if row := await tx.one(sql, chat_id, start, end):
        return Session(*row)
    number = await count(tx, chat_id) + 1
    sql = "INSERT INTO sessions VALUES (NULL, ?1, ?2, ?3, ?3, ?3, 0)"
    return Session(await tx.insert(sql, chat_id, number, at), number, at, at, at, 0)


async def set_end(tx: Transaction, session: Session, ended_at: float | None) -> Session:
    """Ends a session at that time, or with None reopens it."""
    await tx.run("UPDATE sessions SET ended_at = ? WHERE id = ?", ended_at, session.id)
    return session._replace(ended_at=ended_at)
