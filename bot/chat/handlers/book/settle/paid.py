"""/paid, and the buttons and typed answers that report a payment."""

from collections.abc import Sequence

from bot.chat.handlers.book import words
from bot.chat.handlers.book.layout import fitted, keyboard
from bot.chat.handlers.book.settle import claims
from bot.chat.handlers.book.settle.plan import (
    TRANSFERS_PER_PAGE,
    plan_page,
    redraw_plan,
    step_button,
    step_line,
)
from bot.chat.handlers.book.typed import numbers
from bot.chat.handlers.book.typed.payments import TypedPayment, read_amount, read_payment
from bot.chat.handlers.book.typed.tokens import names_of, with_example
from bot.chat.handlers.book.view import BookRequest, BookView
from bot.chat.messages.button_data import ButtonData, pack
from bot.chat.messages.content import Button, Content, lines
from bot.core.errors import Refusal
from bot.core.scorebook import history, payments, settling, standings
from bot.core.scorebook.book import Book
from bot.core.scorebook.refusals import LargerClaim, OutOfDate, PossibleDuplicate
from storage.book.plans import Due
from storage.book.settings import TAI
from storage.book.sums import Balances

MOST_CHOICES = 6


async def paid(ctx: BookRequest, data: ButtonData) -> None:
    await (typed_payment if ctx.request.text.strip() else menu)(ctx, data)


async def menu(ctx: BookRequest, _: ButtonData) -> None:
    """Lists the asker's own transfers, each to be paid in full or in part."""
    say = ctx.say
    plan = await settling.current_plan(ctx.book)
    mine = (await settling.my_steps(ctx.book, plan))[:MOST_CHOICES]
    buttons = []
    for step in mine:
        n, due = str(step.position + 1), step.due
        whole = say("book-button-all", n=n, amount=ctx.amount(step.left, due.currency))
        part = pack("book:part", due.payer, due.payee, due.currency)
        buttons.append([step_button(whole, plan, step), Button(say("book-button-some", n=n), part)])
    text = fitted(
        say.html("book-paid-menu" if mine else "book-paid-none", name=ctx.my_name),
        *(step_line(ctx, step) for step in mine),
        "",
        say.html("book-paid-hint", example=await _example(ctx)),
    )
    other = [Button(say("book-button-other-payment"), "book:ask-payment")]
    ctx.show(Content(text, keyboard(*buttons, other)))
    if waiting := await payments.claims_to_answer(ctx.book):
        ctx.request.reply(claims.question(ctx, waiting[0]))


async def pay_step(ctx: BookRequest, data: ButtonData) -> None:
    """Reports a plan's transfer as paid, and shows the plan on the tapped message."""
    request = ctx.request
    plan = await settling.get_plan(ctx.book, data.number())
    position, shown = data.number(), data.number()
    try:
        with request.keyed() as key:
            await payments.pay_step(ctx.book, plan.number, position, shown, key=key)
    except OutOfDate as refusal:
        request.toast(ctx.say(refusal.key))
    except LargerClaim as refusal:
        request.reply(claims.question(ctx, refusal.claim))
    await redraw_plan(ctx)
    ctx.show(await plan_page(ctx, plan, position // TRANSFERS_PER_PAGE))


async def ask_part(ctx: BookRequest, data: ButtonData) -> None:
    """Asks how much of a transfer was paid."""
    payer, payee, currency = data.number(), data.number(), data.text()
    await payments.check_possible(ctx.book, payer, payee, currency)
    await payments.check_is_party(ctx.book, payer, payee)
    text = ctx.say.html("book-paid-how-much", payer=ctx.name(payer), payee=ctx.name(payee))
    route = pack("book:part", payer, payee, currency)
    await ctx.request.ask(route, Content(text), _amount_example(currency))


async def typed_part(ctx: BookRequest, data: ButtonData) -> None:
    payer, payee, currency = data.number(), data.number(), data.text()
    balances = await standings.balances(ctx.book)
    with with_example(_amount_example(currency), ctx.say):
        amount = _amount(read_amount(ctx.request.text, currency), currency, balances)
    await _report(ctx, Due(payer, payee, amount, currency))


async def ask_payment(ctx: BookRequest, _: ButtonData) -> None:
    example = await _example(ctx)
    question = Content(ctx.say.html("book-paid-question", example=example))
    await ctx.request.ask("book:payment", question, example)


async def typed_payment(ctx: BookRequest, _: ButtonData) -> None:
    """Reports a typed payment, or asks which is meant if the line can be read in several ways."""
    book = ctx.book
    command = "" if ctx.request.context else "/paid "
    with with_example(command + await _example(ctx), ctx.say):
        names = names_of(ctx, book.roster.humans())
        typed = read_payment(ctx.request.text, names, book.me, await payments.currencies(book))
        meant = await _readings(book, typed)
    if len(meant) == 1:
        await _report(ctx, meant[0])
        return
    listed = [f"{n}. {words.payment(ctx, due)}" for n, due in enumerate(meant, 1)]
    buttons = [
        [Button(line, pack("book:pay", due.amount, due.payer, due.payee, due.currency))]
        for line, due in zip(listed, meant, strict=True)
    ]
    ctx.show(Content(lines(ctx.say.html("book-paid-which"), *listed), keyboard(*buttons)))


async def choose_reading(ctx: BookRequest, data: ButtonData) -> None:
    """Reports the payment that the asker has picked as the meaning of their line."""
    amount, payer, payee = data.number(), data.number(), data.number()
    due = Due(payer, payee, amount, data.text())
    await _report(ctx, due)
    ctx.show(Content(lines(words.payment(ctx, due))))


async def report_again(ctx: BookRequest, data: ButtonData) -> None:
    """Reports a payment that looked like a duplicate, and is not one."""
    with ctx.request.keyed() as key:
        due = await payments.report_again(ctx.book, data.number(), data.number(), key=key)
    await redraw_plan(ctx)
    ctx.show(Content(lines(words.payment(ctx, due))))


async def _report(ctx: BookRequest, due: Due) -> None:
    try:
        with ctx.request.keyed() as key:
            await payments.report(ctx.book, due, key=key, remind=not ctx.request.is_tap)
    except PossibleDuplicate as refusal:
        text = lines(ctx.say("book-paid-twin"), words.listed(ctx, refusal.entry))
        data = pack("book:again", refusal.entry.number, await history.length(ctx.book))
        ctx.request.reply(Content(text, keyboard([Button(ctx.say("book-button-again"), data)])))
    await redraw_plan(ctx)


async def _readings(book: Book, typed: TypedPayment) -> Sequence[Due]:
    """The payments that a line may mean, going by who owes whom."""
    payer, payee = typed.payer, typed.payee
    if typed.number is None:
        return await _planned(book, typed)
    balances = await standings.balances(book)

    def owing(debtor: int, creditor: int) -> list[str]:
        return [
            c for c, owed in balances.items() if owed.get(debtor, 0) < 0 < owed.get(creditor, 0)
        ]

    ways = [(payer, payee)]
    if not typed.certain and owing(payee, payer):
        ways.insert(0, (payee, payer))
    either = [currency for currency, owed in balances.items() if payer in owed or payee in owed]
    likely = [c for way in ways for c in owing(*way)] or either or [book.settings.currency]
    currencies = list(dict.fromkeys(likely)) if typed.currency is None else [typed.currency]
    meant, refusals = [], []
    for currency in currencies:
        try:
            amount = _amount(typed.number, currency, balances)
            meant += [Due(*way, amount, currency) for way in ways]
        except Refusal as refusal:
            refusals.append(refusal)
    if not meant:
        raise refusals[0]
    return meant[:MOST_CHOICES]


async def _planned(book: Book, typed: TypedPayment) -> Sequence[Due]:
    """What a line without an amount may mean: all that the plan has left between the two."""
    progress = await settling.progress(book, await settling.current_plan(book))
    meant = [
        due._replace(amount=left)
        for _, due, left, _ in progress.steps
        if left and due[:2] == (typed.payer, typed.payee) and typed.currency in (None, due.currency)
    ]
    if not meant:
        raise Refusal("book-typed-one-number")
    return meant[:MOST_CHOICES]


def _amount(text: str, currency: str, balances: Balances) -> int:
    largest = payments.largest(currency, balances)
    amount = numbers.amount(text, in_tai=currency == TAI, largest=largest)
    if not amount:
        raise Refusal("book-typed-negative", word=text)
    return amount


def _amount_example(currency: str) -> str:
    return "20" if currency == TAI else "12.50"


async def _example(view: BookView) -> str:
    """A payment as one would type it, with names from this chat where it has any."""
    book = view.book
    balances = await standings.balances(book)
    people = [*(who for owed in balances.values() for who in owed), *book.roster.humans()]
    other = next((view.name(who) for who in people if who != book.me), None)
    payee = other or view.say("book-someone")
    return view.say("book-paid-example", payer=view.my_name, payee=payee)
