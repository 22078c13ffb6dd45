"""Reports that a transfer of a plan is paid, and never another amount than its reporter saw."""

from bot.core.errors import Refusal
from bot.core.scorebook import parties, settling
from bot.core.scorebook.book import Book
from bot.core.scorebook.payments import Payment, confirm, due_of, payable, report, still_waiting
from bot.core.scorebook.refusals import LargerClaim, OutOfDate
from storage.book import entries
from storage.book.plans import Due

DOUBLE_TAP_SECONDS = 3


async def pay_step(book: Book, plan_number: int, position: int, shown: int, *, key: str) -> Due:
    """Reports that a plan's transfer is paid. `shown` is what the actor saw to be left of it.

    A transfer of an older plan can be paid while those two still owe and are owed that much.
    """
    steps, balances = await settling.progress(book, await settling.get_plan(book, plan_number))
    if not 0 <= position < len(steps):
        raise Refusal("button-unknown")
    step = steps[position]
    due = step.due
    if not step.left:
        raise OutOfDate("book-paid-already")
    if step.left != shown or step.left > payable(due.payer, due.payee, due.currency, balances):
        raise OutOfDate("book-changed")
    if await _has_just_confirmed(book, due):
        raise OutOfDate("book-paid-just-confirmed")
    if step.claims and await parties.speaks_for(book, due.payee):
        if step.claims[0].due.amount > shown or step.claims[0].particulars.handed:
            raise LargerClaim(step.claims[0])
        return due_of(await confirm(book, step.claims[0].id, key=key))
    if step.claimed >= step.left:
        raise still_waiting(book, due)
    unclaimed = due._replace(amount=step.left - step.claimed)
    await report(book, Payment(unclaimed), key=key, again=True)
    return unclaimed


async def _has_just_confirmed(book: Book, due: Due) -> bool:
    """Whether the actor confirmed a part of this transfer so lately that this is a double tap."""
    return any(
        last.key.startswith("claim:")
        and (last.author_id, due_of(last)[:2]) == (book.me, due[:2])
        and last.at > book.now - DOUBLE_TAP_SECONDS
        for last in await entries.last_payments(book.reader, book.id, 1)
    )
