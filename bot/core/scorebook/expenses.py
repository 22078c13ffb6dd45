"""Shares a cost, and enters a debt from outside the book. Neither counts as play."""

from collections.abc import Mapping

from bot.core.errors import Refusal
from bot.core.scorebook import parties, posting, proposals, rounding
from bot.core.scorebook.book import Book
from bot.core.scorebook.proposals import NOTHING, Earlier
from storage.book import entries, sessions
from storage.book.entry import Entry, LedgerLine
from storage.book.plans import Due
from storage.book.proposals import Proposal
from storage.book.settings import Money

MOST_SHARERS = 40


async def session_players(book: Book) -> list[int]:
    """The people who have played in the latest session, open or not."""
    session = await sessions.latest(book.reader, book.id)
    played = await entries.play_of_session(book.reader, session.id) if session else []
    players = {book.roster.owner(person) for entry in played for person in entry.people}
    return [person for person in book.roster.humans() if person in players]


async def split(
    book: Book,
    payer: int,
    cost: Money,
    weights: Mapping[int, int],
    note: str = "",
    *,
    key: str,
    earlier: Earlier = NOTHING,
) -> Proposal:
    """Previews a cost that `payer` bore, shared in proportion to the weights.

    Among those with an equal claim to an odd cent, the payer bears it first.
    """
    parties.check_people(book, {payer, *weights})
    parties.check_money(cost)
    if len(weights) > MOST_SHARERS:
        raise Refusal("book-split-many", most=MOST_SHARERS)
    if min(weights.values(), default=0) <= 0:
        raise Refusal("book-split-nobody")
    in_order = sorted(weights, key=lambda person: person != payer)
    shares = rounding.shared(cost.amount, {person: weights[person] for person in in_order})
    owed = [LedgerLine(who, payer, None, n, n) for who, n in shares.items() if n and who != payer]
    if not owed:
        raise Refusal("book-split-nobody")
    entry = posting.draft(
        book, "expense", owed, cost.currency, note=note, details={"cost": cost.amount}
    )
    return await proposals.propose(book, entry, (), key=key, earlier=earlier)


def shares_of(expense: Entry) -> dict[int, int]:
    """What each person bears of an expense, with its payer first if they bear any."""
    shares = {line.payer: line.amount for line in expense.lines}
    own = int(expense.details["cost"]) - sum(shares.values())
    return {expense.lines[0].payee: own, **shares} if own else shares


async def owe(
    book: Book, due: Due, note: str = "", *, key: str, earlier: Earlier = NOTHING
) -> Proposal:
    """Proposes a debt. It counts once both of the people in it have said so."""
    parties.check_people(book, due[:2])
    parties.check_money(Money(due.amount, due.currency))
    line = LedgerLine(due.payer, due.payee, None, due.amount, due.amount)
    entry = posting.draft(book, "debt", [line], due.currency, note=note)
    return await proposals.propose(book, entry, due[:2], key=key, earlier=earlier)
