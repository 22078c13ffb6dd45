"""/settle: the plan for settling up as a message, with a button for each unpaid transfer."""

from markupsafe import Markup

from bot.chat.handlers.book.layout import fitted, keyboard, paged
from bot.chat.handlers.book.view import BookRequest, BookView, view_of
from bot.chat.messages.button_data import ButtonData, pack
from bot.chat.messages.content import Bookmark, Button, ChatAddress, Content, lines
from bot.core.scorebook import settling
from bot.core.scorebook.settling import Step
from bot.core.scorebook.transfers import EXACT_UP_TO
from locales import voice
from storage import bookmarks
from storage.book.plans import Plan

TRANSFERS_PER_PAGE = 15
"""All of the longest plan that is sure to be exact."""

_INDENT = "\N{NO-BREAK SPACE}" * 4


async def settle(ctx: BookRequest, _: ButtonData) -> None:
    ctx.show(await plan_page(ctx, await settling.current_plan(ctx.book)))


async def turn_page(ctx: BookRequest, data: ButtonData) -> None:
    plan = await settling.get_plan(ctx.book, data.number())
    ctx.show(await plan_page(ctx, plan, data.optional_number() or 0))


async def redraw_plan(ctx: BookRequest) -> None:
    """Redraws the plans last posted, after a change to what is owed or claimed."""
    book = ctx.book
    view = view_of(book, voice(book.chat.language)) if ctx.from_dm else ctx
    for posted in await bookmarks.about(book.reader, pack("plan", book.id)):
        number, page = map(int, posted.page.split(":"))
        if posted.chat == book.chat.telegram_id and (
            plan := await settling.find_plan(book, number)
        ):
            content = await plan_page(view, plan, page)
            ctx.request.services.outbox.rewrite(
                ChatAddress(posted.chat), posted.message_id, False, content
            )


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
        say.html("book-plan-stale" if not holds else "book-plan-hint" if owing else "book-square"),
    )
    # A paid transfer keeps its row, or a double tap would land on the one that moved up.
    rows = [[step_button(_label(view, step), plan, step)] for step in shown if owing]
    if not holds:
        other = Button(say("book-button-new-plan"), "bnew:plan", style="primary")
    else:
        other = Button(say("book-button-part"), "bnew:paid")
    buttons = keyboard(*rows, turns, [other if owing else None, explain])
    return Content(
        text, buttons, bookmark=Bookmark(pack("plan", view.book.id), f"{plan.number}:{page}")
    )


def step_button(label: str, plan: Plan, step: Step) -> Button:
    """The button that pays a transfer. It names what is left, and never pays another amount."""
    return Button(label, pack("book:tick", plan.number, step.position, step.left))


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
        name = view.name(view.book.roster.representative(payee))
        claimed = view.amount(step.claimed, currency)
        notes.append(say("book-step-waiting", name=name, amount=claimed))
    return lines(line, *(f"{_INDENT}{note}" for note in notes))


def _label(view: BookView, step: Step) -> str:
    mark = f"{step.position + 1}." if step.left else "✅"
    return f"{mark} {view.name(step.due.payer)} → {view.name(step.due.payee)}"
