"""Takes a typed payment: reports it if it has one meaning, and otherwise asks which."""

from collections.abc import Sequence
from itertools import islice, product

from msgspec.structs import replace

from bot.chat.handlers.book.settle import claims, reporting
from bot.chat.handlers.book.settle.meanings import Debts, Meanings, paying_off
from bot.chat.handlers.book.typed.names import names_of
from bot.chat.handlers.book.typed.payments import TypedPayments, read_payments
from bot.chat.handlers.book.typed.rates import read_rates
from bot.chat.handlers.book.typed.unclear import MOST_READINGS, which, with_example
from bot.chat.handlers.book.view import BookRequest
from bot.chat.messages.button_data import ButtonData, pack
from bot.chat.messages.content import Content
from bot.core.errors import Refusal
from bot.core.scorebook import history, payments, settling, standings
from bot.core.scorebook.book import Book
from bot.core.scorebook.payments import Payment
from bot.wording.book import money_words
from bot.wording.book.view import BookView
from storage.book.entry import Entry
from storage.book.plans import Due
from storage.book.settings import TAI
from storage.book.which_questions import Reading
from storage.values import dump


async def typed_payment(ctx: BookRequest, _: ButtonData) -> None:
    command = "/paid " if ctx.request.event.route == "paid" else ""
    with with_example(command + await example(ctx), ctx.say):
        meant = await _meanings(ctx, await _read(ctx))
    await _report_or_ask(ctx, *meant)


async def typed_part(ctx: BookRequest, data: ButtonData) -> None:
    """Takes the amount that was paid of a transfer."""
    due = Due(data.number(), data.number(), 0, data.text())
    await payments.check_possible(ctx.book, due.payer, due.payee, due.currency)
    with with_example(amount_example(due.currency), ctx.say):
        meant = await _meanings(ctx, await _read(ctx), about=due)
    await _report_or_ask(ctx, *meant)


async def typed_correction(ctx: BookRequest, old: Entry) -> None:
    """Takes a payment in place of an earlier one. A bare amount keeps its people."""
    with with_example(await example(ctx), ctx.say):
        typed = await _read(ctx)
        typed = typed._replace(note=typed.note or old.note)
        meant = await _meanings(ctx, typed, about=payments.due_of(old), corrects=old)
    await _report_or_ask(ctx, *meant)


async def typed_answer(ctx: BookRequest, data: ButtonData) -> None:
    """Takes a reply to the question whether a payment arrived: yes, no, or how much did."""
    claim = await payments.waiting_claim(ctx.book, data.number())
    with with_example(amount_example(claim.due.currency), ctx.say):
        typed = await _read(ctx)
    if typed.answer is not None:
        await (claims.confirm if typed.answer else claims.deny)(ctx, ButtonData(str(claim.id)))
        return
    corrects = claim.particulars.corrects
    old = await history.get(ctx.book, corrects) if corrects else None
    typed = typed._replace(note=typed.note or claim.particulars.note)
    with with_example(amount_example(claim.due.currency), ctx.say):
        meant = await _meanings(ctx, typed, about=claim.due, corrects=old)
    await _report_or_ask(ctx, *meant)


async def ask_rate(ctx: BookRequest, data: ButtonData) -> None:
    """Asks what a payment in another currency is worth."""
    foreign = await _foreign(ctx.book, listed := data.rest())
    handed, owed = foreign.particulars.handed, foreign.due.currency
    assert handed
    sample = ctx.amount(20 if owed == TAI else 2000, owed)
    text = ctx.say.html("book-paid-worth", amount=ctx.amount(*handed), example=sample)
    await ctx.ask(pack("book:worth", listed), Content(text), sample)


async def typed_rate(ctx: BookRequest, data: ButtonData) -> None:
    """Takes what such a payment pays off, or its rate. A bare number may be either."""
    foreign, debts = await _foreign(ctx.book, data.rest()), await _debts(ctx.book, None)
    handed, owed = foreign.particulars.handed, foreign.due.currency
    assert handed
    with with_example(ctx.amount(20 if owed == TAI else 2000, owed), ctx.say):
        match read_rates(ctx.request.text, [*debts.currencies, handed.currency]):
            case [rate], [] if set(rate.currencies) == {handed.currency, owed}:
                options = debts.at_rates(foreign, [rate.into(owed)[1]])
            case [], [worth] if worth.number:
                options = debts.at_worth(foreign, worth)
                if worth.currency is None and "." not in worth.number[:-3]:
                    options.append(paying_off(foreign, debts.amount(worth.number, owed)))
            case _:
                options = []
        if not options:
            raise Refusal("book-rate-form")
    await _report_or_ask(ctx, [[each] for each in dict.fromkeys(options)], True)


def amount_example(currency: str) -> str:
    return "20" if currency == TAI else "12.50"


async def example(view: BookView) -> str:
    """A payment as one would type it, with names from this chat where it has any."""
    payer, payee = view.plain_name(view.book.me), await someone_else(view)
    return view.say("book-paid-example", payer=payer, payee=payee)


async def someone_else(view: BookView) -> str:
    """A name for an example: of someone with a balance if possible."""
    book = view.book
    balances = await standings.balances(book)
    people = [*(who for owed in balances.values() for who in owed), *book.roster.humans()]
    others = (view.plain_name(who) for who in people if who != book.me)
    return next(others, view.say("book-someone"))


async def _read(ctx: BookRequest) -> TypedPayments:
    names, currencies = names_of(ctx, ctx.book.roster.humans()), await payments.currencies(ctx.book)
    return read_payments(ctx.request.text, names, ctx.book.me, currencies, ctx.say)


async def _debts(book: Book, corrects: Entry | None) -> Debts:
    steps = (await settling.progress(book, await settling.work_out_plan(book))).steps
    unpaid = [step.due._replace(amount=step.left) for step in steps if step.left]
    balances = await settling.balances_without(book, corrects)
    return Debts(book, balances, unpaid, await payments.currencies(book))


async def _foreign(book: Book, listed: str) -> Payment:
    match reporting.decoded(listed):
        case [payment] if payment.particulars.handed:
            await payments.check(book, paying_off(payment, 1), again=True)
            return payment
    raise Refusal("button-unknown")


async def _meanings(
    ctx: BookRequest, typed: TypedPayments, about: Due | None = None, corrects: Entry | None = None
) -> tuple[list[list[Payment]], bool]:
    """Each list of payments that the line may mean, and whether a single one needs no question.

    `about` is the transfer that the line answers a question about, whose people it need not name.
    """
    if typed.denied:
        raise Refusal("book-paid-negative")
    if typed.empty:
        raise Refusal("book-paid-unsaid")
    if len(typed.payments) > (most := 1 if corrects else payments.MOST_AT_ONCE):
        raise Refusal("book-paid-many", most=most)
    debts, found = await _debts(ctx.book, corrects), list[Meanings]()
    for each in typed.payments:
        if about and None in each[:2] and {*each[:2]} <= {None, ctx.book.me, *about[:2]}:
            payer, payee = map(ctx.book.roster.owner, about[:2])
            each = each._replace(payer=payer, payee=payee, certain=True)
            if each.amount and each.amount.currency is None:
                each = each._replace(amount=each.amount._replace(currency=about.currency))
        found.append(await debts.meanings(each))
    ways = [list(way) for way in islice(product(*(f.options for f in found)), MOST_READINGS)]
    options = found[0].options
    if typed.everything and len(found) == 1 and typed.payments[0].amount is None:
        if len({each.due[:2] for each in options}) == 1:
            ways = [options]
        elif all(each.due.payer == options[0].due.payer for each in options):
            ways.insert(0, options)
    said = {"note": typed.note, "corrects": corrects and corrects.number}
    ways = [
        [each._replace(particulars=replace(each.particulars, **said)) for each in way]
        for way in ways
        if len(way) == 1 or all(each.due.amount for each in way)
    ]
    return ways, all(f.sure for f in found) and not typed.doubtful


async def _report_or_ask(ctx: BookRequest, ways: Sequence[Sequence[Payment]], sure: bool) -> None:
    if sure and len(ways) == 1:
        await reporting.report(ctx, ways[0])
        return
    raise which([_reading(ctx, way) for way in ways])


def _reading(view: BookView, way: Sequence[Payment]) -> Reading:
    handed = way[0].particulars.handed
    if way[0].due.amount or not handed:
        return reporting.reading(view, way)
    details = money_words.due_details(view, way[0].due) | {"amount": view.amount(*handed)}
    owed = way[0].due.currency or view.say("book-tai")
    label = view.say("book-paid-other-rate", **details, currency=owed)
    return Reading(label, data=pack("bnew:worth", dump(way)))
