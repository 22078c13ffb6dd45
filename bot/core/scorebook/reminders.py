"""Reminds debtors: at a creditor's wish once a day, and every week if their group wants that."""

from collections.abc import Container
from dataclasses import dataclass
from datetime import datetime, time, timedelta

from bot.core.errors import Refusal
from bot.core.scorebook import settling
from bot.core.scorebook.book import Book
from bot.core.scorebook.events import Event
from bot.core.scorebook.settings import check_may_change
from storage.book import plans, reminders, sums
from storage.book.plans import Due, Plan
from storage.book.reminders import Weekly

DAY = 24 * 3600
WEEKLY_AT = time(18)
"""On Mondays, in the book's time zone."""


@dataclass(frozen=True, slots=True)
class Reminded(Event):
    """The actor reminds `debtor` of these debts, which are the debtor's own or their guests'."""

    debtor: int
    dues: tuple[Due, ...]


@dataclass(frozen=True, slots=True)
class WeeklySet(Event):
    """The weekly reminder was turned on or off."""

    on: bool


@dataclass(frozen=True, slots=True)
class WeeklyDue(Event):
    """It is time for the weekly reminder, and `plan` has transfers that are unpaid."""

    plan: Plan


async def owed_to_me(book: Book) -> dict[int, list[Due]]:
    """What others have yet to pay the actor or to report as paid, by who answers for it."""
    owed: dict[int, list[Due]] = {}
    for step in await settling.my_steps(book, await settling.current_plan(book)):
        debtor = book.roster.representative(step.due.payer)
        if debtor != book.me and step.left > step.claimed:
            owed.setdefault(debtor, []).append(step.due._replace(amount=step.left - step.claimed))
    return owed


async def remind(book: Book, debtors: Container[int] | None = None, *, key: str) -> list[int]:
    """Reminds these of the actor's debtors, or all. Returns those who were not reminded lately."""
    owed = await owed_to_me(book)
    chosen = [debtor for debtor in owed if debtors is None or debtor in debtors]
    if not chosen:
        raise Refusal("book-remind-nobody" if debtors is None else "book-remind-not-debtor")
    chosen = [debtor for debtor in chosen if debtor in book.roster.present]
    if not chosen:
        raise Refusal("book-remind-left")
    lately = await reminders.reminded_since(book.reader, book.id, book.me, book.now - DAY)
    chosen = [debtor for debtor in chosen if debtor not in lately]
    if not chosen:
        raise Refusal("book-remind-soon")
    async with book.transaction(key) as tx:
        for debtor in chosen:
            await reminders.note_sent(tx, book.id, book.me, debtor, book.now)
            await book.publish(tx, Reminded(debtor, tuple(owed[debtor])))
    return chosen


async def is_weekly(book: Book) -> bool:
    return await reminders.weekly_of(book.reader, book.id) is not None


async def set_weekly(book: Book, on: bool, *, key: str) -> None:
    """Turns the weekly reminder on or off. Anyone with a balance may, or who may set a stake."""
    balances = await sums.balances(book.reader, book.id)
    if not any(book.me in owed for owed in balances.values()):
        await check_may_change(book)
    if on == await is_weekly(book):
        raise Refusal("book-changed")
    async with book.transaction(key) as tx:
        if on:
            await reminders.save_weekly(tx, _next_weekly(book))
        else:
            await reminders.remove_weekly(tx, book.id)
        await book.publish(tx, WeeklySet(on))


async def send_weekly(book: Book) -> None:
    """Sends the weekly reminder if it is due and anything is owed, and moves it a week on."""
    weekly = await reminders.weekly_of(book.reader, book.id)
    if weekly is None or weekly.due_at > book.now:
        return
    plan = await settling.work_out_plan(book)
    owing = bool(await sums.balances(book.reader, book.id))
    async with book.service.db.transaction() as tx:
        await reminders.save_weekly(tx, _next_weekly(book))
        if owing:
            await plans.save(tx, book.id, plan)
            await book.publish(tx, WeeklyDue(plan))


def _next_weekly(book: Book) -> Weekly:
    today = datetime.fromtimestamp(book.now, book.zone).date()
    due = datetime.combine(today - timedelta(days=today.weekday()), WEEKLY_AT, book.zone)
    if due.timestamp() <= book.now:
        due += timedelta(weeks=1)
    return Weekly(book.id, book.topic, book.me, due.timestamp())
