"""Applies the stakes in force to the play of a session that began before they were set."""

from collections import Counter, defaultdict
from dataclasses import replace

from bot.core.errors import Refusal
from bot.core.scorebook import played, posting, proposals
from bot.core.scorebook.book import Book
from bot.core.scorebook.proposals import NOTHING, Earlier
from bot.core.scorebook.settings import check_may_change
from storage.book import entries, sessions, settings
from storage.book.entry import Entry, LedgerLine
from storage.book.proposals import Proposal
from storage.book.settings import TAI, Money


async def draft(book: Book, corrects: Entry | None = None) -> Entry | None:
    """The entry that brings the latest session's debts to what they would be at today's stakes.

    None if they are that already. With `corrects`, it is for that entry's session, in its place.
    """
    latest = await sessions.latest(book.reader, book.id)
    session_id = corrects.session_id if corrects else latest and latest.id
    if not session_id:
        return None
    per_level = await settings.level_stake(book.reader, book.id)
    changes: defaultdict[str, Counter[int]] = defaultdict(Counter)

    def count(entry: Entry, sign: int) -> None:
        for (currency, person), amount in entry.postings().items():
            changes[currency][book.roster.owner(person)] += sign * amount

    for entry in await entries.play_of_session(book.reader, session_id):
        count(entry, -1)
        count(_repriced(book, entry, per_level), 1)
    for applied in await entries.late_stakes(book.reader, book.id, session_id):
        if not corrects or applied.number != corrects.number:
            count(applied, -1)
    lines = [
        line for each, nets in changes.items() for line in posting.lines_for(nets, currency=each)
    ]
    if not lines:
        return None
    stake, currency = book.settings.stake, book.settings.currency
    after = await entries.count(book.reader, book.id)
    entry = posting.draft(book, "stake", lines, currency, stake=stake, details={"after": after})
    return replace(entry, session_id=session_id)


async def is_offered(book: Book) -> bool:
    """Whether there was play in the last few hours that the stakes in force would change."""
    session = await sessions.latest(book.reader, book.id)
    recent = session and session._replace(ended_at=None).is_open(book.now)
    return bool(recent and await draft(book))


async def propose(book: Book, *, key: str, earlier: Earlier = NOTHING) -> Proposal:
    """Asks everyone who would pay more, or get less, to agree. Whoever may set a stake may ask."""
    entry = await draft(book, earlier.corrects)
    if entry is None:
        raise Refusal("book-late-nothing")
    if book.me not in map(book.roster.representative, entry.people):
        await check_may_change(book)
    paying = {who for (currency, who), n in entry.postings().items() if n < 0 and currency != TAI}
    return await proposals.propose(book, entry, sorted(paying), key=key, earlier=earlier)


def _repriced(book: Book, entry: Entry, per_level: Money | None) -> Entry:
    """Play as it would be booked now. Where there is no stake now, it stays as it is."""
    if entry.hand and played.is_for_levels(entry.hand):
        if per_level is None or not all(map(book.roster.is_human, entry.people)):
            return entry
        lines = played.level_lines(entry.hand, per_level.amount)
        return replace(entry, lines=lines, currency=per_level.currency)
    stake, currency = book.settings.stake, book.settings.currency
    if currency == TAI or any(line.tai is None for line in entry.lines):
        return entry
    repriced = tuple(
        LedgerLine(payer, payee, tai, tai * stake, tai * stake)
        for payer, payee, tai, _, debt, _ in entry.lines
        if tai and debt
    )
    return replace(entry, lines=repriced, currency=currency)
