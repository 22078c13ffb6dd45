"""Turns the balances of some currencies into one, at rates that people give. None is fetched."""

from collections.abc import Mapping
from fractions import Fraction

from bot.core.errors import Refusal
from bot.core.scorebook import parties, payments, posting, proposals, rounding, standings
from bot.core.scorebook.book import Book
from bot.core.scorebook.proposals import NOTHING, Earlier
from bot.core.scorebook.settings import is_currency
from storage.book import entries
from storage.book.entry import Entry, LedgerLine
from storage.book.proposals import Proposal


async def convert(
    book: Book,
    into: str,
    rates: Mapping[str, Fraction],
    note: str = "",
    *,
    key: str,
    earlier: Earlier = NOTHING,
) -> Proposal:
    """Previews a conversion. A rate is how many of `into`'s least units one of another's makes.

    Someone with a balance in one of the currencies may, or an admin. Each currency is rounded by
    itself, so its new amounts sum to zero as its old ones did.
    """
    if into in rates or not is_currency(into) or min(rates.values(), default=0) <= 0:
        raise Refusal("button-unknown")
    balances = (
        converted_by(earlier.corrects) if earlier.corrects else await standings.balances(book)
    )
    lines: list[LedgerLine] = []
    for currency, rate in rates.items():
        old = dict(sorted(balances.get(currency, {}).items()))
        new = rounding.rounded({person: amount * rate for person, amount in old.items()})
        lines += posting.lines_for({who: -amount for who, amount in old.items()}, currency=currency)
        lines += posting.lines_for(new)
    if not lines:
        raise Refusal("book-convert-nothing")
    if max(line.amount for line in lines) > parties.LARGEST_AMOUNT:
        raise Refusal("book-convert-huge")
    details = {f"rate {currency or 'tai'}": str(rate) for currency, rate in rates.items()}
    entry = posting.draft(book, "conversion", lines, into, note=note, details={**details})
    concerned = {*entry.people, *balances.get(into, {})}
    if not (book.me in map(book.roster.representative, concerned) or await book.actor.is_admin()):
        raise Refusal("book-convert-not-yours")
    return await proposals.propose(book, entry, (), key=key, earlier=earlier)


def converted_by(conversion: Entry) -> dict[str, dict[int, int]]:
    """The balances that a conversion took away, by currency and person."""
    balances: dict[str, dict[int, int]] = {}
    for (currency, person), change in conversion.postings().items():
        if currency != conversion.currency:
            balances.setdefault(currency, {})[person] = -change
    return balances


def worth(amount: int, rate: Fraction) -> int:
    """One amount at a rate, to the nearest whole. A half is rounded up."""
    return int(amount * rate + Fraction(1, 2))


async def last_rate(book: Book, handed: str, owed: str) -> Fraction | None:
    """The rate of the latest payment in one currency of a debt in another, if there was one."""
    for payment in await entries.last_payments(book.reader, book.id, payments.LOOK_BACK):
        money = payments.handed_in(payment)
        if money and (money.currency, payment.currency) == (handed, owed):
            return Fraction(payments.due_of(payment).amount, money.amount)
    return None
