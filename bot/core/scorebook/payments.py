"""Records payments. A receiver's report records one at once; a payer's waits for the receiver."""

from collections.abc import Sequence

from bot.core.errors import Refusal
from bot.core.scorebook import history, settling
from bot.core.scorebook.book import Book
from bot.core.scorebook.events import PaymentClaimed, PaymentRecorded
from bot.core.scorebook.refusals import LargerClaim, OutOfDate, PersonId, PossibleDuplicate
from bot.core.scorebook.settings import CENTS, currencies_in_use
from storage.book import entries, ledger, plans, sessions, sums
from storage.book.entry import Entry, LedgerLine
from storage.book.plans import Claim, Due
from storage.book.settings import TAI
from storage.book.sums import Balances

DUPLICATE_SECONDS = 600
"""The same payment again within this time is more likely the other party reporting it too."""

_LOOK_BACK = 30
"""How many of the latest payments are searched for such a duplicate."""

MOST_CLAIMS = 10
"""How many of one payer's claims may wait at once."""

LARGEST_PAYMENT = 10**12 - 1
ALWAYS_SANE = 1000
TIMES_THE_DEBTS = 10
"""A payment over both this many whole units and this many times all that is owed is a slip."""


def due_of(payment: Entry) -> Due:
    """Who paid whom how much in a payment's entry."""
    payer, payee, _, amount, *_ = payment.lines[0]
    return Due(payer, payee, amount, payment.currency)


def largest(currency: str, balances: Balances) -> int:
    """The largest payment that can be reported while this much is owed."""
    owed = sum(amount for amount in balances.get(currency, {}).values() if amount > 0)
    sane = ALWAYS_SANE * (1 if currency == TAI else CENTS)
    return min(max(sane, TIMES_THE_DEBTS * owed), LARGEST_PAYMENT)


async def currencies(book: Book) -> list[str]:
    """The currencies that can be paid in: those ever owed, and the stake's."""
    return list(dict.fromkeys([*await currencies_in_use(book), book.settings.currency]))


async def claims_to_answer(book: Book) -> list[Claim]:
    """The claims that wait for the actor to confirm or deny them."""
    waiting = await plans.waiting_claims(book.reader, book.id)
    return [claim for claim in waiting if book.roster.representative(claim.due.payee) == book.me]


async def check_possible(book: Book, payer: int, payee: int, currency: str) -> None:
    """Refuses a payment unless it is between two people of the book, in one of its currencies."""
    humans = book.roster.humans()
    if payer == payee or not (payer in humans and payee in humans):
        raise Refusal("button-unknown")
    if currency not in await currencies(book):
        raise Refusal("button-unknown")


async def check_is_party(book: Book, payer: int, payee: int) -> bool:
    """Refuses an actor who acts for neither of the two. Returns whether they act for the payee."""
    if await _acts_for_receiver(book, payee):
        return True
    paying, receiving = (PersonId(book.roster.representative(who)) for who in (payer, payee))
    if paying != book.me:
        raise Refusal("book-paid-not-party", payer=paying, payee=receiving)
    return False


async def report(book: Book, due: Due, *, key: str, remind: bool = False) -> None:
    """Takes the actor's word for a payment of any amount.

    Raises `PossibleDuplicate` if the same one was just recorded: `report_again` insists. A claim
    that waits already is refused, or with `remind` is put to the receiver once more.
    """
    await check_possible(book, due.payer, due.payee, due.currency)
    if not 0 < due.amount <= largest(due.currency, await sums.balances(book.reader, book.id)):
        raise Refusal("book-changed")
    receives = await check_is_party(book, due.payer, due.payee)
    if all(claim.due != due for claim in await plans.waiting_claims(book.reader, book.id)):
        await _check_not_duplicate(book, due)
    await _record_or_claim(book, due, key, receives=receives, remind=remind)


async def report_again(book: Book, number: int, length: int, *, key: str) -> Due:
    """Reports a second payment just like the entry with this number.

    `length` is the book's length when the actor was asked, so that one answer records only one.
    """
    first = await history.get(book, number)
    if first.kind != "payment":
        raise Refusal("button-unknown")
    due = due_of(first)
    receives = await check_is_party(book, due.payer, due.payee)
    await _record_or_claim(book, due, key, receives=receives, ledger_key=f"again:{number}:{length}")
    return due


async def pay_step(book: Book, plan_number: int, position: int, shown: int, *, key: str) -> None:
    """Reports that a plan's transfer is paid. `shown` is what the actor saw to be left of it.

    A transfer of an older plan can be paid while those two still owe and are owed that much.
    """
    steps, balances = await settling.progress(book, await settling.get_plan(book, plan_number))
    if not 0 <= position < len(steps):
        raise Refusal("button-unknown")
    step = steps[position]
    due, owed = step.due, balances.get(step.due.currency, {})
    receives = await check_is_party(book, due.payer, due.payee)
    if not step.left:
        raise OutOfDate("book-paid-already")
    if step.left != shown or step.left > min(-owed.get(due.payer, 0), owed.get(due.payee, 0)):
        raise OutOfDate("book-changed")
    if receives and step.claims:
        if step.claims[0].due.amount > shown:
            raise LargerClaim(step.claims[0])
        await _accept(book, step.claims[0], key)
    elif step.claimed >= step.left:
        raise _still_waiting(book, due)
    else:
        unclaimed = due._replace(amount=step.left - step.claimed)
        await _record_or_claim(book, unclaimed, key, receives=receives)


async def confirm(book: Book, claim_id: int, *, key: str) -> Entry:
    """Records a claimed payment, on its receiver's word."""
    claim = await _waiting_claim(book, claim_id)
    await _check_receives(book, claim)
    return await _accept(book, claim, key)


async def deny(book: Book, claim_id: int, *, key: str) -> Claim:
    """Drops a claim: the receiver has not had the money, or the payer takes their word back."""
    claim = await _waiting_claim(book, claim_id)
    if book.roster.representative(claim.due.payer) != book.me:
        await _check_receives(book, claim)
    async with book.transaction(key) as tx:
        await plans.close_claim(tx, claim)
    return claim


async def _acts_for_receiver(book: Book, payee: int) -> bool:
    """Whether the actor may confirm money paid to `payee`.

    An admin stands in for one who has left the chat, or their debts could never be cleared.
    """
    representative = book.roster.representative(payee)
    if representative in book.roster.present:
        return representative == book.me
    return await book.actor.is_admin()


async def _check_receives(book: Book, claim: Claim) -> None:
    if not await _acts_for_receiver(book, claim.due.payee):
        receiver = PersonId(book.roster.representative(claim.due.payee))
        raise Refusal("book-paid-not-receiver", name=receiver)


async def _check_not_duplicate(book: Book, due: Due) -> None:
    for entry in await entries.last_payments(book.reader, book.id, _LOOK_BACK):
        if entry.at > book.now - DUPLICATE_SECONDS and due_of(entry) == due:
            raise PossibleDuplicate(entry)


def _still_waiting(book: Book, due: Due) -> Refusal:
    return Refusal("book-paid-waiting", name=PersonId(book.roster.representative(due.payee)))


async def _waiting_claim(book: Book, claim_id: int) -> Claim:
    for claim in await plans.waiting_claims(book.reader, book.id):
        if claim.id == claim_id:
            return claim
    raise Refusal("book-answered")


async def _record_or_claim(
    book: Book, due: Due, key: str, *, receives: bool, remind: bool = False, ledger_key: str = ""
) -> None:
    waiting = await plans.waiting_claims(book.reader, book.id)
    same = next((claim for claim in waiting if claim.due == due), None)
    if receives:
        answered = [same] if same else _covered(due, settling.claims_between(due, waiting))
        await _record(book, due, answered, key, ledger_key)
        return
    if same and not remind:
        raise _still_waiting(book, due)
    if not same and sum(claim.due.payer == due.payer for claim in waiting) >= MOST_CLAIMS:
        raise Refusal("book-paid-too-many", most=MOST_CLAIMS)
    async with book.transaction(key) as tx:
        await book.publish(tx, PaymentClaimed(same or await plans.add_claim(tx, book.id, due)))


def _covered(due: Due, claims: Sequence[Claim]) -> list[Claim]:
    """The claims that a receiver's own report answers, so that the money is not counted twice."""
    covered, room = [], due.amount
    for claim in claims:
        if claim.due.amount <= room:
            covered.append(claim)
            room -= claim.due.amount
    return covered


async def _accept(book: Book, claim: Claim, key: str) -> Entry:
    return await _record(book, claim.due, [claim], key, f"claim:{claim.id}")


async def _record(
    book: Book, due: Due, answered: Sequence[Claim], key: str, ledger_key: str
) -> Entry:
    async with book.transaction(key) as tx:
        session = await sessions.current(tx, book.id, book.now)
        payment = Entry(
            chat_id=book.id,
            key=ledger_key or f"paid:{await entries.count(tx, book.id)}",
            kind="payment",
            at=book.now,
            session_id=session.id if session else None,
            author_id=book.me,
            stake=0,
            currency=due.currency,
            lines=(LedgerLine(due.payer, due.payee, None, due.amount, -due.amount),),
        )
        entry = await ledger.post(tx, payment)
        if entry is None:
            raise Refusal("book-answered")
        for claim in answered:
            await plans.close_claim(tx, claim)
        await book.publish(tx, PaymentRecorded(entry))
    return entry
