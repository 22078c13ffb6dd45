"""Records payments. A receiver's report records one at once, and anyone else's waits for them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from bot.core.errors import Refusal
from bot.core.scorebook import corrections, history, parties, posting, settling
from bot.core.scorebook.book import Book
from bot.core.scorebook.events import Event, PaymentClaimed, PaymentRecorded
from bot.core.scorebook.refusals import PersonId, PossibleDuplicate
from bot.core.scorebook.settings import CENTS, currencies_in_use
from storage.book import claims, entries, sums
from storage.book.claims import Claim, Particulars
from storage.book.entry import Entry, LedgerLine
from storage.book.plans import Due
from storage.book.settings import TAI, Money
from storage.book.sums import Balances
from storage.database import Transaction

DUPLICATE_SECONDS = 600
"""The same payment again within this time is more likely the other party reporting it too."""

LOOK_BACK = 30
"""How many of the latest payments are searched for a duplicate, or for a rate."""

MOST_CLAIMS = 10
"""How many of the payments that one person has reported may wait at once."""

MOST_AT_ONCE = 8

ALWAYS_SANE = 1000
TIMES_THE_DEBTS = 10
"""A payment over both this many whole units and this many times all that is owed is a slip."""


class Payment(NamedTuple):
    """A payment as someone reports it. `due` is how much of a debt it pays off."""

    due: Due
    particulars: Particulars = Particulars()


@dataclass(frozen=True, slots=True)
class ClaimClosed(Event):
    """A claim waits no longer. `entry` is the payment that answered it, if it was not denied."""

    claim: Claim
    entry: Entry | None


def due_of(payment: Entry) -> Due:
    """Who paid whom how much in a payment's entry."""
    payer, payee, _, amount, *_ = payment.lines[0]
    return Due(payer, payee, amount, payment.currency)


def handed_in(payment: Entry) -> Money | None:
    """What changed hands in a payment that was made in another currency than its debt."""
    details = payment.details
    return Money(int(details["handed"]), str(details["handed_in"])) if details else None


def largest(currency: str, balances: Balances) -> int:
    """The largest payment that can be reported while this much is owed."""
    owed = sum(amount for amount in balances.get(currency, {}).values() if amount > 0)
    sane = ALWAYS_SANE * (1 if currency == TAI else CENTS)
    return min(max(sane, TIMES_THE_DEBTS * owed), parties.LARGEST_AMOUNT)


def payable(payer: int, payee: int, currency: str, balances: Balances) -> int:
    """The most that can be paid without leaving the payer in credit or the payee in debt."""
    owed = balances.get(currency, {})
    return max(0, min(-owed.get(payer, 0), owed.get(payee, 0)))


async def currencies(book: Book) -> list[str]:
    """The currencies whose debts can be paid: those ever owed, and the stake's."""
    return list(dict.fromkeys([*await currencies_in_use(book), book.settings.currency]))


async def claims_to_answer(book: Book) -> list[Claim]:
    """The claims that wait for the actor to confirm or deny them."""
    waiting = await waiting_claims(book)
    return [claim for claim in waiting if book.roster.representative(claim.due.payee) == book.me]


async def waiting_claims(book: Book) -> list[Claim]:
    return await claims.waiting(book.reader, book.id)


async def waiting_claim(book: Book, claim_id: int) -> Claim:
    """The claim with this id. One that has been answered is refused."""
    for claim in await waiting_claims(book):
        if claim.id == claim_id:
            return claim
    raise Refusal("book-answered")


async def check_possible(book: Book, payer: int, payee: int, currency: str) -> None:
    """Refuses a payment unless it is between two people of the book, in one of its currencies."""
    parties.check_people(book, (payer, payee))
    if currency not in await currencies(book):
        raise Refusal("button-unknown")


async def check(book: Book, *payments: Payment, again: bool = False) -> None:
    """Refuses payments that cannot be reported.

    Raises `PossibleDuplicate` if the same one was just recorded, unless it was made `again`.
    """
    if not 0 < len(payments) <= MOST_AT_ONCE:
        raise Refusal("book-paid-many", most=MOST_AT_ONCE)
    waiting = [claim.due for claim in await waiting_claims(book)]
    for payment in payments:
        await _check(book, payment)
        if not (again or payment.particulars.corrects or payment.due in waiting):
            await _check_not_duplicate(book, payment.due)


async def report(
    book: Book, *payments: Payment, key: str, remind: bool = False, again: bool = False
) -> None:
    """Takes the actor's word for some payments of any amount: for all of them, or for none.

    A claim that waits already is refused, or with `remind` is put to the receiver once more.
    """
    await check(book, *payments, again=again)
    receives = [await parties.speaks_for(book, payment.due.payee) for payment in payments]
    async with book.transaction(key) as tx:
        for payment, is_receiver in zip(payments, receives, strict=True):
            if is_receiver:
                answered = _answered_by(payment.due, await claims.waiting(tx, book.id))
                await _record(tx, book, payment, answered)
            else:
                await _claim(tx, book, payment, remind=remind)


async def confirm(book: Book, claim_id: int, *, key: str) -> Entry:
    """Records a claimed payment, on its receiver's word."""
    claim = await waiting_claim(book, claim_id)
    await check_receives(book, claim)
    payment = Payment(claim.due, claim.particulars)
    async with book.transaction(key) as tx:
        return await _record(tx, book, payment, [claim], f"claim:{claim.id}")


async def deny(book: Book, claim_id: int, *, key: str) -> Claim:
    """Drops a claim: the receiver has not had the money, or its payer or reporter withdraws it."""
    claim = await waiting_claim(book, claim_id)
    if not may_withdraw(book, claim):
        await check_receives(book, claim)
    async with book.transaction(key) as tx:
        await claims.close(tx, claim)
        await book.publish(tx, ClaimClosed(claim, None))
    return claim


def may_withdraw(book: Book, claim: Claim) -> bool:
    """Whether the actor reported a claim, or answers for its payer."""
    return book.me in (claim.reporter, book.roster.representative(claim.due.payer))


async def check_receives(book: Book, claim: Claim) -> None:
    """Refuses an actor who cannot say whether a claimed payment has arrived."""
    if not await parties.speaks_for(book, claim.due.payee):
        receiver = PersonId(book.roster.representative(claim.due.payee))
        raise Refusal("book-paid-not-receiver", name=receiver)


async def _check(book: Book, payment: Payment) -> None:
    due, particulars = payment
    await check_possible(book, due.payer, due.payee, due.currency)
    if not 0 < due.amount <= largest(due.currency, await sums.balances(book.reader, book.id)):
        raise Refusal("book-changed")
    if particulars.handed:
        parties.check_money(particulars.handed)
        if particulars.handed.currency == due.currency:
            raise Refusal("button-unknown")
    _draft(book, payment)
    if particulars.corrects is not None:
        await corrections.check_may_undo(book, await _corrected(book, particulars.corrects))


async def _corrected(book: Book, number: int) -> Entry:
    old = await history.get(book, number)
    if old.kind != "payment" or old.undone:
        raise Refusal("book-changed")
    return old


async def _check_not_duplicate(book: Book, due: Due) -> None:
    for entry in await entries.last_payments(book.reader, book.id, LOOK_BACK):
        if entry.at > book.now - DUPLICATE_SECONDS and due_of(entry) == due:
            raise PossibleDuplicate(entry)


def still_waiting(book: Book, due: Due) -> Refusal:
    """The refusal of a payment that has been reported, and not yet answered."""
    return Refusal("book-paid-waiting", name=PersonId(book.roster.representative(due.payee)))


async def _claim(tx: Transaction, book: Book, payment: Payment, *, remind: bool) -> None:
    waiting = await claims.waiting(tx, book.id)
    claim = next((claim for claim in waiting if claim.due == payment.due), None)
    if claim and not remind:
        raise still_waiting(book, claim.due)
    if claim and payment.particulars not in (claim.particulars, Particulars()):
        await claims.close(tx, claim)
        await book.publish(tx, ClaimClosed(claim, None))
        claim = None
    if not claim and sum(each.reporter == book.me for each in waiting) >= MOST_CLAIMS:
        raise Refusal("book-paid-too-many", most=MOST_CLAIMS)
    claim = claim or await claims.add(tx, book.id, *payment, book.me)
    await book.publish(tx, PaymentClaimed(claim))


def _answered_by(due: Due, waiting: Sequence[Claim]) -> list[Claim]:
    """The claims that a receiver's own report answers, so that no money is counted twice.

    One of the same amount is enough. Otherwise they are those that it covers, whole or in part.
    """
    between = settling.claims_between(due, waiting)
    if same := [claim for claim in between if claim.due == due]:
        return same[:1]
    answered, room = [], due.amount
    for claim in between:
        if room > 0:
            answered.append(claim)
            room -= claim.due.amount
    return answered


def _draft(book: Book, payment: Payment) -> Entry:
    (payer, payee, amount, currency), particulars = payment
    handed = particulars.handed
    return posting.draft(
        book,
        "payment",
        [LedgerLine(payer, payee, None, amount, -amount)],
        currency,
        note=particulars.note,
        details={"handed": handed.amount, "handed_in": handed.currency} if handed else None,
    )


async def _record(
    tx: Transaction, book: Book, payment: Payment, answered: Sequence[Claim], ledger_key: str = ""
) -> Entry:
    if payment.particulars.corrects is None:
        entry = await posting.post(tx, book, _draft(book, payment), ledger_key=ledger_key)
        await book.publish(tx, PaymentRecorded(entry))
    else:
        old = await _corrected(book, payment.particulars.corrects)
        entry = await corrections.replace_entry(tx, book, old, _draft(book, payment))
    for claim in answered:
        await claims.close(tx, claim)
        await book.publish(tx, ClaimClosed(claim, entry))
    return entry
