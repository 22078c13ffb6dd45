"""The plan as it is posted. It stays the same for as long as what is left of it clears the book."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from markupsafe import Markup

from bot.chat.handlers.book.book import Book, Data
from bot.chat.handlers.book.layout import fitted, keyboard, paged
from bot.chat.handlers.book.plan import EXACT_UP_TO, Transfer, cleared_by, revise
from bot.chat.messages.content import Button, Content, lines
from bot.core.errors import Refusal
from storage.book import entries, plans, sums
from storage.book.plans import Claim, Due, Plan
from storage.book.sums import Balances
from storage.database import Queries

TRANSFERS = 15
"""To a page: all of the longest plan that is sure to be exact."""

_INDENT = "\N{NO-BREAK SPACE}" * 4


class Step(NamedTuple):
    """One transfer of a plan, and how much of it has yet to be paid."""

    position: int
    due: Due
    left: int

    def data(self, plan: Plan) -> str:
        """Names what is left, so that a tap never pays another amount than it showed."""
        return f"book:tick:{plan.number}:{self.position}:{self.left}"


async def steps(queries: Queries, book: Book, plan: Plan) -> list[Step]:
    paid: Counter[tuple[int, int, str]] = Counter()
    for payment in await entries.payments_after(queries, book.id, plan.after_entry):
        payer, payee, _, amount, _ = payment.lines[0]
        paid[payer, payee, payment.currency] += amount
    return [
        Step(position, due, max(0, due.amount - paid[due.payer, due.payee, due.currency]))
        for position, due in enumerate(plan.transfers)
    ]


async def current(book: Book) -> Plan:
    """The latest plan if it still holds, or else the next, which is not stored yet."""
    last = await plans.latest(book.reader, book.id)
    after = await entries.count(book.reader, book.id)
    balances = await sums.balances(book.reader, book.id)
    left = await steps(book.reader, book, last) if last else []
    if last and _clears(left, balances):
        return last
    old = _unpaid(left)
    solved = {currency: revise(old[currency], balances[currency]) for currency in balances}
    return Plan(
        number=last.number + 1 if last else 1,
        after_entry=after,
        exact=all(solution.exact for solution in solved.values()),
        transfers=tuple(
            Due(*transfer, currency)
            for currency, solution in solved.items()
            for transfer in solution.transfers
        ),
    )


async def current_kept(book: Book) -> Plan:
    """The current plan, stored in a transaction of its own if it is new."""
    plan = await current(book)
    if plan != await plans.latest(book.reader, book.id):
        async with book.request.services.db.transaction() as tx:
            await plans.save(tx, book.id, plan)
    return plan


async def current_page(book: Book) -> Content:
    return await page(book, book.reader, await current_kept(book))


async def settle(book: Book, _: Data) -> None:
    book.show(await current_page(book))


async def turn_page(book: Book, data: Data) -> None:
    book.show(await page(book, book.reader, await named_plan(book, data), data.number(0)))


async def named_plan(book: Book, data: Data) -> Plan:
    plan = await plans.find(book.reader, book.id, data.number())
    if plan is None:
        raise Refusal("button-unknown")
    return plan


async def refresh(book: Book) -> None:
    """Redraws the latest plan where it was last tapped, after a payment made somewhere else."""
    plan = await plans.latest(book.reader, book.id)
    place = book.request.place
    # Of a longer plan, we do not know which page is open.
    if plan and plan.shown_at[0] == place.chat and len(plan.transfers) <= TRANSFERS:
        content = await page(book, book.reader, plan)
        book.request.services.outbox.rewrite(place, plan.shown_at[1], False, content)


async def page(book: Book, queries: Queries, plan: Plan, number: int = 0) -> Content:
    say = book.say
    every = await steps(queries, book, plan)
    balances = await sums.balances(queries, book.id)
    explain = Button(say("book-button-explain"), "bnew:who")
    if not every and not balances:
        stake = Button(say("book-button-stake"), "bnew:stake")
        return Content(say.html("book-square"), keyboard([explain, stake]))
    holds = _clears(every, balances)
    shown, turns = paged(every, number, TRANSFERS, f"book:posted:{plan.number}", say)
    waiting = await plans.waiting(queries, book.id)
    text = fitted(
        say.html("book-plan", count=len(every)),
        None if plan.exact else say.html("book-plan-estimate", most=EXACT_UP_TO),
        "",
        *(step_line(book, step, waiting) for step in shown),
        "",
        say.html(
            "book-plan-stale" if not holds else "book-plan-hint" if balances else "book-square"
        ),
    )
    ticks = [[Button(_label(book, step), step.data(plan))] for step in shown if step.left]
    if not holds:
        other = Button(say("book-button-new-plan"), "bnew:plan", style="primary")
    else:
        other = Button(say("book-button-part"), "bnew:paid")
    return Content(text, keyboard(*ticks, turns, [other if balances else None, explain]))


def step_line(book: Book, step: Step, waiting: Sequence[Claim]) -> Markup:
    say = book.say
    payer, payee, amount, currency = step.due
    line = say.html(
        "book-step",
        n=str(step.position + 1),
        payer=book.name(payer),
        payee=book.name(payee),
        amount=book.amount(amount, currency),
    )
    if not step.left:
        return line + " ✅"
    notes = []
    if step.left < amount:
        notes.append(say("book-step-left", amount=book.amount(step.left, currency)))
    if claimed := sum(claim.due.amount for claim in claims_on(step.due, waiting)):
        name = book.name(book.roster.speaker(payee))
        notes.append(say("book-step-waiting", name=name, amount=book.amount(claimed, currency)))
    return lines(line, *(f"{_INDENT}{note}" for note in notes))


def claims_on(due: Due, waiting: Sequence[Claim]) -> list[Claim]:
    """The claims between the same two people, in the same currency."""
    return [claim for claim in waiting if claim.due._replace(amount=due.amount) == due]


def _label(book: Book, step: Step) -> str:
    return f"{step.position + 1}. {book.name(step.due.payer)} → {book.name(step.due.payee)}"


def _unpaid(every: Sequence[Step]) -> defaultdict[str, list[Transfer]]:
    by_currency = defaultdict(list)
    for _, due, left in every:
        if left:
            by_currency[due.currency].append(Transfer(due.payer, due.payee, left))
    return by_currency


def _clears(every: Sequence[Step], balances: Balances) -> bool:
    return balances == {currency: cleared_by(left) for currency, left in _unpaid(every).items()}
