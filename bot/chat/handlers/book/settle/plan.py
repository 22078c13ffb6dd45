"""/settle: the plan for settling up as a message, with a button for each unpaid transfer."""

from collections.abc import Sequence

from markupsafe import Markup

from bot.chat.handlers.book.layout import fitted, keyboard, paged
from bot.chat.handlers.book.rewrites import Rewrite
from bot.chat.handlers.book.view import BookRequest
from bot.chat.messages.button_data import ButtonData, pack
from bot.chat.messages.content import Bookmark, Button, Content
from bot.core.fold import fold
from bot.core.scorebook import guests, settling
from bot.core.scorebook.book import Book
from bot.core.scorebook.settling import Step
from bot.core.scorebook.transfers import EXACT_UP_TO
from bot.wording.book import money_words
from bot.wording.book.view import BookView
from bot.wording.text import lines
from storage.book.plans import Plan

TRANSFERS_PER_PAGE = 15
"""All of the longest plan that is sure to be exact."""

_INDENT = "\N{NO-BREAK SPACE}" * 4


async def settle(ctx: BookRequest, _: ButtonData) -> None:
    ctx.show(await plan_page(ctx, await settling.current_plan(ctx.book)))


async def turn_page(ctx: BookRequest, data: ButtonData) -> None:
    plan = await settling.get_plan(ctx.book, data.number())
    ctx.show(await plan_page(ctx, plan, data.optional_number() or 0))


def posted_plans(book: Book) -> Rewrite:
    """The edit that shows how far the plans last posted have been paid."""

    async def word(view: BookView, shown: str) -> Content | None:
        number, page = map(int, shown.split(":"))
        plan = await settling.find_plan(view.book, number)
        return await plan_page(view, plan, page) if plan else None

    return Rewrite(pack("plan", book.id), word)


async def plan_page(view: BookView, plan: Plan, page: int = 0) -> Content:
    say = view.say
    progress = await settling.progress(view.book, plan)
    steps, owing, holds = progress.steps, bool(progress.balances), progress.clears_book
    explain = Button(say("book-button-explain"), "bnew:who")
    if not steps and not owing:
        stake = Button(say("book-button-stake"), "bnew:stake")
        return Content(say.html("book-square"), keyboard([explain, stake]))
    shown, turns = paged(steps, page, TRANSFERS_PER_PAGE, pack("book:posted", plan.number), say)
    text = fitted(
        say.html("book-plan", count=len(steps)),
        None if plan.exact else say.html("book-plan-estimate", most=EXACT_UP_TO),
        "",
        *(step_line(view, step) for step in shown),
        "",
        *await _namesake_notes(view, shown),
        say.html("book-plan-stale" if not holds else "book-plan-hint" if owing else "book-square"),
    )
    # A paid transfer keeps its row, or a double tap would land on the one that moved up.
    rows = [[step_button(_label(view, step), plan, step)] for step in shown if owing]
    if not holds:
        other = Button(say("book-button-new-plan"), "bnew:plan", style="primary")
    else:
        other = Button(say("book-button-part"), "bnew:paid")
    several = len(progress.balances) > 1 and holds
    convert = Button(say("book-button-convert"), "bnew:rates") if several else None
    more = getting_paid(view, steps) if holds else []
    buttons = keyboard(*rows, turns, [other if owing else None, explain], more, [convert])
    return Content(
        text, buttons, bookmark=Bookmark(pack("plan", view.book.id), f"{plan.number}:{page}")
    )


async def _namesake_notes(view: BookView, steps: Sequence[Step]) -> list[Markup]:
    """Points out each guest of these transfers who may be the member of the same name."""
    book, people = view.book, view.book.roster.people
    in_plan = {person for step in steps if step.left for person in step.due[:2]}
    members = {fold(people[m].name): m for m in book.roster.present if people[m].kind == "user"}
    return [
        view.say.html("book-plan-namesake", guest=view.name(guest), name=view.name(member))
        for guest in book.roster.unclaimed_guests()
        if guest in in_plan
        and (member := members.get(fold(people[guest].name)))
        and not await guests.have_met(book, guest, member)
    ]


def getting_paid(view: BookView, steps: Sequence[Step]) -> list[Button]:
    """The buttons for a debtor's payment details and a creditor's reminder, in a group's book."""
    if view.book.chat.private or not any(step.left for step in steps):
        return []
    how = Button(view.say("book-button-how"), "bnew:how")
    return [how, Button(view.say("book-button-remind"), "bnew:remind")]


def step_button(label: str, plan: Plan, step: Step, route: str = "book:tick") -> Button:
    """The button that pays a transfer. It names what is left, and never pays another amount."""
    return Button(label, pack(route, plan.number, step.position, step.left))


def step_line(view: BookView, step: Step) -> Markup:
    """A transfer, with what is left of it and what waits to be confirmed."""
    say = view.say
    payer, payee, amount, currency = step.due
    line = say.html(
        "book-step",
        n=str(step.position + 1),
        payer=view.name(payer),
        payee=view.name(payee),
        amount=view.amount(amount, currency),
    )
    if not step.left:
        return line + " ✅"
    notes = []
    if step.left < amount:
        notes.append(say("book-step-left", amount=view.amount(step.left, currency)))
    if step.claimed:
        notes.append(money_words.waiting_note(view, step))
    return lines(line, *(f"{_INDENT}{note}" for note in notes))


def _label(view: BookView, step: Step) -> str:
    mark = f"{step.position + 1}." if step.left else "✅"
    return f"{mark} {view.name(step.due.payer)} → {view.name(step.due.payee)}"
