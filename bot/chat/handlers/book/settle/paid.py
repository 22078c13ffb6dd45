"""/paid, and the buttons that report a payment."""

from bot.chat.handlers.book.layout import fitted, keyboard
from bot.chat.handlers.book.settle import claims, proposals, reporting, typed_payments
from bot.chat.handlers.book.settle.plan import (
    TRANSFERS_PER_PAGE,
    getting_paid,
    plan_page,
    step_button,
    step_line,
)
from bot.chat.handlers.book.view import BookRequest
from bot.chat.messages.button_data import ButtonData, pack
from bot.chat.messages.content import Button, Content
from bot.core.errors import Refusal
from bot.core.scorebook import parties, payments, plan_payments, settling
from bot.core.scorebook.payments import Payment
from bot.core.scorebook.proposals import to_answer
from bot.core.scorebook.refusals import LargerClaim, OutOfDate
from bot.core.scorebook.settling import Step
from bot.wording.book import money_words
from storage.book.plans import Due, Plan

MOST_CHOICES = 6


async def paid(ctx: BookRequest, data: ButtonData) -> None:
    await (typed_payments.typed_payment if ctx.request.text.strip() else menu)(ctx, data)


async def menu(ctx: BookRequest, _: ButtonData) -> None:
    """Lists the asker's own transfers, each to be paid in full or in part."""
    say = ctx.say
    plan = await settling.current_plan(ctx.book)
    mine = (await settling.my_steps(ctx.book, plan))[:MOST_CHOICES]
    buttons = []
    for step in mine:
        n, due = str(step.position + 1), step.due
        whole = say("book-button-all", n=n, amount=ctx.amount(step.left, due.currency))
        part = Button(say("book-button-some", n=n), pack("book:part", *due[:2], due.currency))
        buttons.append([step_button(whole, plan, step, "book:step"), part])
    hint = "book-paid-hint-reply" if ctx.from_dm else "book-paid-hint"
    text = fitted(
        say.html("book-paid-menu" if mine else "book-paid-none", name=ctx.my_name),
        *(step_line(ctx, step) for step in mine),
        "",
        say.html(hint, example=await typed_payments.example(ctx)),
    )
    other = [Button(say("book-button-other-payment"), "book:ask-payment")]
    ctx.show(Content(text, keyboard(*buttons, other, getting_paid(ctx, mine))))
    if waiting := await payments.claims_to_answer(ctx.book):
        ctx.reply(claims.question(ctx, waiting[0]))
    if proposed := await to_answer(ctx.book):
        ctx.reply(proposals.question(ctx, proposed[0]))


async def pay_on_plan(ctx: BookRequest, data: ButtonData) -> None:
    """Reports a transfer that was tapped on the plan. An onlooker is first asked if they saw it."""
    plan, step, shown = await _tapped_step(ctx, data)
    book, due = ctx.book, step.due._replace(amount=step.left)
    is_payer = book.roster.representative(due.payer) == book.me
    if step.left > step.claimed and not (is_payer or await parties.speaks_for(book, due.payee)):
        details = money_words.due_details(ctx, due)
        text = ctx.say.html("book-paid-saw", name=ctx.my_name, **details)
        yes = step_button(ctx.say("book-button-saw"), plan, step, "book:step")
        ctx.reply(Content(text, keyboard([yes])))
        return
    try:
        await _pay(ctx, plan, step, shown)
    except OutOfDate as refusal:
        ctx.request.toast(ctx.say(refusal.key))
    ctx.show(await plan_page(ctx, plan, step.position // TRANSFERS_PER_PAGE))


async def pay_step(ctx: BookRequest, data: ButtonData) -> None:
    """Reports a transfer from a message that then has no buttons, so that no second is paid."""
    if due := await _pay(ctx, *await _tapped_step(ctx, data)):
        ctx.show(await reporting.passed_on(ctx, [Payment(due)]))


async def ask_part(ctx: BookRequest, data: ButtonData) -> None:
    """Asks how much of a transfer was paid."""
    await _ask_amount(ctx, Due(data.number(), data.number(), 0, data.text()), "")


async def ask_received(ctx: BookRequest, data: ButtonData) -> None:
    """Asks a receiver how much came of what was claimed."""
    claim = await payments.waiting_claim(ctx.book, data.number())
    await payments.check_receives(ctx.book, claim)
    await _ask_amount(ctx, claim.due, pack("book:less", claim.id))


async def ask_payment(ctx: BookRequest, _: ButtonData) -> None:
    example = await typed_payments.example(ctx)
    question = Content(ctx.say.html("book-paid-question", example=example))
    await ctx.ask("book:payment", question, example)


async def _ask_amount(ctx: BookRequest, due: Due, route: str) -> None:
    payer, payee, _, currency = due
    await payments.check_possible(ctx.book, payer, payee, currency)
    text = ctx.say.html("book-paid-how-much", payer=ctx.name(payer), payee=ctx.name(payee))
    route = route or pack("book:part", payer, payee, currency)
    await ctx.ask(route, Content(text), typed_payments.amount_example(currency))


async def _tapped_step(ctx: BookRequest, data: ButtonData) -> tuple[Plan, Step, int]:
    """The plan and the transfer that a button names, and what it showed to be left."""
    plan = await settling.get_plan(ctx.book, data.number())
    steps, position = (await settling.progress(ctx.book, plan)).steps, data.number()
    if position >= len(steps):
        raise Refusal("button-unknown")
    return plan, steps[position], data.number()


async def _pay(ctx: BookRequest, plan: Plan, step: Step, shown: int) -> Due | None:
    """Returns what was reported, or None if the receiver has been asked about a claim instead."""
    try:
        with ctx.request.keyed() as key:
            return await plan_payments.pay_step(
                ctx.book, plan.number, step.position, shown, key=key
            )
    except LargerClaim as refusal:
        ctx.reply(claims.question(ctx, refusal.claim))
        return None
