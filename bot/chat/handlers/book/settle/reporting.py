"""Reports payments, after asking about any that is more than was owed or was just recorded."""

from collections.abc import Sequence
from enum import IntEnum

import msgspec

from bot.chat.handlers.book.typed.unclear import Ambiguous
from bot.chat.handlers.book.view import BookRequest
from bot.chat.messages.button_data import ButtonData, pack
from bot.chat.messages.content import Content
from bot.core.errors import Refusal
from bot.core.scorebook import history, payments, settling
from bot.core.scorebook.payments import Payment
from bot.core.scorebook.refusals import PossibleDuplicate
from bot.wording.book import money_words, words
from bot.wording.book.view import BookView
from bot.wording.text import lines
from storage.book.plans import Due
from storage.book.which_questions import Reading
from storage.values import dump


class Asked(IntEnum):
    """The last of the questions that the reporter has answered."""

    NOTHING = 0
    DUPLICATE = 1
    EXCESS = 2


def reading(
    view: BookView, paid: Sequence[Payment], asked: Asked = Asked.NOTHING, label: str = ""
) -> Reading:
    """An answer to "Which did you mean?" that reports these payments."""
    label = label or view.say("book-comma").join(money_words.payment(view, each) for each in paid)
    return Reading(label, data=pack("book:report", asked.value, dump(paid)))


async def report_picked(ctx: BookRequest, data: ButtonData) -> None:
    asked = data.number()
    await report(ctx, decoded(data.rest()), Asked(min(asked, Asked.EXCESS)))


async def report_listed(ctx: BookRequest, data: ButtonData) -> None:
    """Reports the payment that a button spells out, as those of older versions do."""
    amount, payer, payee = data.number(), data.number(), data.number()
    await report(ctx, [Payment(Due(payer, payee, amount, data.text()))])


def decoded(text: str) -> list[Payment]:
    """The payments in a button's data, which a client can make up."""
    try:
        return msgspec.json.decode(text, type=list[Payment])
    except (msgspec.DecodeError, UnicodeError):
        raise Refusal("button-unknown") from None


async def report(ctx: BookRequest, paid: Sequence[Payment], asked: Asked = Asked.NOTHING) -> None:
    try:
        await payments.check(ctx.book, *paid, again=asked >= Asked.DUPLICATE)
    except PossibleDuplicate as refusal:
        second = reading(ctx, paid, Asked.DUPLICATE, ctx.say("book-button-again"))
        raise Ambiguous([second], "book-paid-twin", line=words.listed(ctx, refusal.entry)) from None
    if asked < Asked.EXCESS:
        await ask_about_excess(ctx, paid, reading(ctx, paid, Asked.EXCESS).data)
    with ctx.request.keyed() as key:
        await payments.report(ctx.book, *paid, key=key, remind=True, again=True)
    if ctx.request.is_tap or ctx.from_dm:
        ctx.show(await passed_on(ctx, paid))


async def passed_on(view: BookView, paid: Sequence[Payment]) -> Content:
    """Says of each payment just reported whether it is recorded, or who must confirm it."""
    waiting = [claim.due for claim in await payments.waiting_claims(view.book)]
    said = [
        money_words.passed_on(view, each)
        if each.due in waiting
        else f"✅ {money_words.payment(view, each)}"
        for each in paid
    ]
    return Content(lines(*said))


async def ask_about_excess(view: BookView, paid: Sequence[Payment], insist: str) -> None:
    """Asks about a payment that would leave its payer in credit or its receiver in debt.

    `insist` is the data of the button that takes it all the same.
    """
    corrects = paid[0].particulars.corrects
    old = await history.get(view.book, corrects) if corrects else None
    balances = await settling.balances_without(view.book, old)
    for each in paid:
        payer, payee, amount, currency = due = each.due
        most = payments.payable(payer, payee, currency, balances)
        if amount > most:
            readings = [Reading(view.say("book-button-anyway"), data=insist)]
            if most and len(paid) == 1 and not each.particulars.handed:
                label = view.say("book-button-only", amount=view.amount(most, currency))
                less = each._replace(due=due._replace(amount=most))
                readings.insert(0, reading(view, [less], Asked.EXCESS, label))
            key = "book-paid-excess" if most else "book-paid-no-debt"
            details = money_words.due_details(view, due)
            raise Ambiguous(readings, key, **details, most=view.amount(most, currency))
        owed = balances[currency]
        owed[payer], owed[payee] = owed[payer] + amount, owed[payee] - amount
