"""Makes and posts entries of any kind. The command that calls this has checked who may."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from datetime import date, datetime, time, timedelta

from bot.core.errors import Refusal
from bot.core.scorebook.book import Book
from storage.book import entries, ledger, sessions
from storage.book.entry import Entry, Kind, LedgerLine, Share, Tally
from storage.database import Transaction
from storage.values import StoredValues

LONGEST_NOTE = 100


def draft(
    book: Book,
    kind: Kind,
    lines: Iterable[LedgerLine],
    currency: str,
    *,
    stake: int = 0,
    tally: Tally | None = None,
    note: str = "",
    details: StoredValues | None = None,
) -> Entry:
    """An entry by the actor that is not in the ledger yet. It can be shown as a preview."""
    if len(note) > LONGEST_NOTE:
        raise Refusal("book-note-long", most=LONGEST_NOTE)
    return Entry(
        chat_id=book.id,
        key="",
        kind=kind,
        at=book.now,
        session_id=None,
        author_id=book.me,
        stake=stake,
        currency=currency,
        lines=tuple(lines),
        tally=tally,
        note=note,
        details=details or {},
    )


def tally_of(game: str, nets: Mapping[int, int], unit: str = "") -> Tally:
    """Everybody's net in a game, each for themselves. Whoever gained has won."""
    shares = (Share(who, net, net > 0, side) for side, (who, net) in enumerate(nets.items()))
    return Tally(game, unit, tuple(shares))


def lines_for(
    nets: Mapping[int, int], stake: int | None = None, currency: str | None = None
) -> tuple[LedgerLine, ...]:
    """Lines that add each net to its person's balance. The nets must sum to zero.

    They are amounts, or with a `stake` they are points that are each worth that much.
    """
    if sum(nets.values()):
        raise ValueError("the nets do not sum to zero")
    left, lines = dict(nets), []
    while any(left.values()):
        payer, payee = min(left, key=left.__getitem__), max(left, key=left.__getitem__)
        moved = min(-left[payer], left[payee])
        left[payer] += moved
        left[payee] -= moved
        tai, amount = (None, moved) if stake is None else (moved, moved * stake)
        lines.append(LedgerLine(payer, payee, tai, amount, amount, currency))
    return tuple(lines)


async def post(
    tx: Transaction, book: Book, entry: Entry, *, day: date | None = None, ledger_key: str = ""
) -> Entry:
    """Adds a draft to the ledger, as of now or of an earlier day. A `ledger_key` is taken once."""
    key = ledger_key or f"{entry.kind}:{await entries.count(tx, book.id)}"
    posted = await ledger.post(tx, replace(await dated(tx, book, entry, day), key=key))
    if posted is None:
        raise Refusal("book-answered")
    return posted


async def dated(tx: Transaction, book: Book, entry: Entry, day: date | None) -> Entry:
    """A draft with its time and its session. Play opens a session, and money joins an open one."""
    today = book.today
    if day and day > today:
        raise Refusal("book-day-future", day=day.isoformat())
    if day and day < today:
        start, noon, end = (
            (datetime.combine(day, time(), book.zone) + timedelta(hours=hours)).timestamp()
            for hours in (0, 12, 24)
        )
        if entry.play is None:
            return replace(entry, played_at=noon, session_id=None)
        past = await sessions.for_day(tx, book.id, start, end, noon)
        return replace(entry, played_at=past.opened_at, session_id=past.id)
    if entry.play:
        session_id = await sessions.for_hand(tx, book.id, entry.at)
        return replace(entry, played_at=entry.at, session_id=session_id)
    current = await sessions.current(tx, book.id, entry.at)
    return replace(entry, played_at=entry.at, session_id=current.id if current else None)
