"""The plan for settling up. It stays the same for as long as what is left of it clears the book."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from bot.core.errors import Refusal
from bot.core.scorebook.book import Book
from bot.core.scorebook.transfers import Transfer, cleared_by, revise
from storage.book import claims, entries, plans, sums
from storage.book.claims import Claim
from storage.book.entry import Entry
from storage.book.plans import Due, Plan
from storage.book.sums import Balances


class Step(NamedTuple):
    """One transfer of a plan, and how far it has been paid."""

    position: int
    due: Due
    left: int
    """What has yet to be paid."""
    claims: list[Claim]
    """The payments between these two that wait for the receiver to confirm them."""

    @property
    def claimed(self) -> int:
        return sum(claim.due.amount for claim in self.claims)


class Progress(NamedTuple):
    """How far a plan has been paid."""

    steps: list[Step]
    balances: Balances
    """What is owed now, by the plan or not."""

    @property
    def clears_book(self) -> bool:
        """Whether paying what is left of the plan would leave nobody owing."""
        unpaid = _unpaid(self.steps)
        return self.balances == {currency: cleared_by(left) for currency, left in unpaid.items()}


async def find_plan(book: Book, number: int) -> Plan | None:
    """The plan with this number, unless it was superseded long ago."""
    return await plans.find(book.reader, book.id, number)


async def get_plan(book: Book, number: int) -> Plan:
    plan = await find_plan(book, number)
    if plan is None:
        raise Refusal("book-plan-gone")
    return plan


async def latest_plan(book: Book) -> Plan | None:
    """The last plan that was made, whether or not it still clears the book."""
    return await plans.latest(book.reader, book.id)


async def current_plan(book: Book) -> Plan:
    """A plan that clears the book. A new one is stored, so that its number can be referred to."""
    plan = await work_out_plan(book)
    if plan != await latest_plan(book):
        async with book.service.db.transaction() as tx:
            await plans.save(tx, book.id, plan)
    return plan


async def work_out_plan(book: Book) -> Plan:
    """The latest plan if it still clears the book, or else the next, which is not stored yet."""
    last = await latest_plan(book)
    after = await entries.count(book.reader, book.id)
    if last is None:
        state = Progress([], await sums.balances(book.reader, book.id))
    elif (state := await progress(book, last)).clears_book:
        return last
    old = _unpaid(state.steps)
    solved = {currency: revise(old[currency], owed) for currency, owed in state.balances.items()}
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


async def progress(book: Book, plan: Plan) -> Progress:
    paid: Counter[tuple[int, int, str]] = Counter()
    for payment in await entries.payments_after(book.reader, book.id, plan.after_entry):
        payer, payee, _, amount, *_ = payment.lines[0]
        paid[payer, payee, payment.currency] += amount
    waiting = await claims.waiting(book.reader, book.id)
    steps = []
    for position, due in enumerate(plan.transfers):
        left = max(0, due.amount - paid[due.payer, due.payee, due.currency])
        steps.append(Step(position, due, left, claims_between(due, waiting)))
    return Progress(steps, await sums.balances(book.reader, book.id))


async def my_steps(book: Book, plan: Plan) -> list[Step]:
    """The unpaid transfers that the actor pays or receives, for themselves or for a guest."""
    return [
        step
        for step in (await progress(book, plan)).steps
        if step.left and book.me in map(book.roster.representative, step.due[:2])
    ]


async def balances_without(book: Book, entry: Entry | None) -> Balances:
    """What would be owed if an entry, which is being corrected, were not in the book."""
    balances = await sums.balances(book.reader, book.id)
    for (currency, person), change in (entry.postings() if entry else {}).items():
        owed, owner = balances.setdefault(currency, {}), book.roster.owner(person)
        owed[owner] = owed.get(owner, 0) - change
    return balances


def claims_between(due: Due, waiting: Sequence[Claim]) -> list[Claim]:
    """The claims from the same payer to the same payee, in the same currency."""
    return [claim for claim in waiting if claim.due._replace(amount=due.amount) == due]


def _unpaid(steps: Sequence[Step]) -> defaultdict[str, list[Transfer]]:
    by_currency = defaultdict(list)
    for step in steps:
        if step.left:
            by_currency[step.due.currency].append(Transfer(*step.due[:2], step.left))
    return by_currency
