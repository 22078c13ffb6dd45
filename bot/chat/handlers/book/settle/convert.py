"""Turns all that is owed into one currency, at rates that someone types."""

from bot.chat.handlers.book.typed.rates import read_rates
from bot.chat.handlers.book.typed.unclear import Ambiguous, with_example
from bot.chat.handlers.book.view import BookRequest
from bot.chat.messages.button_data import ButtonData, pack
from bot.chat.messages.content import Content
from bot.core.errors import Refusal
from bot.core.scorebook import conversions, payments, posting, standings
from bot.core.scorebook.proposals import NOTHING, Earlier
from bot.wording.book import money
from bot.wording.book.view import BookView
from storage.book.settings import TAI
from storage.book.which_questions import Reading

EXAMPLE = "€1 = ¥7.8"


async def ask_rates(ctx: BookRequest, data: ButtonData) -> None:
    """Asks for the rates. The data may name the currency that everything is to go into."""
    owed = list(await standings.balances(ctx.book))
    if not owed:
        raise Refusal("book-convert-nothing")
    listed = ctx.say("book-comma").join(_label(ctx, currency) for currency in owed)
    text = ctx.say.html("book-convert-question", currencies=listed, example=EXAMPLE)
    await ctx.ask(pack("book:rates", data.text()), Content(text), EXAMPLE)


async def typed_rates(ctx: BookRequest, data: ButtonData) -> None:
    await typed_conversion(ctx, NOTHING, data.text())


async def typed_conversion(ctx: BookRequest, earlier: Earlier, wanted: str = "") -> None:
    """Previews a conversion. If the line does not say into which currency, that is asked."""
    book, text = ctx.book, ctx.request.text
    if ctx.request.event.user.anonymous:
        raise Refusal("trouble-anonymous")
    old = earlier.corrects
    owed = list(conversions.converted_by(old) if old else await standings.balances(book))
    with with_example("/settle " + EXAMPLE, ctx.say):
        rates, alone = read_rates(text, await payments.currencies(book))
        named = {amount.currency for amount in alone}
        if len(named) > 1 or any(amount.number for amount in alone) or not (rates or named):
            raise Refusal("book-rate-form")
        if rates:
            targets = [
                into
                for into in rates[0].currencies
                if all(into in rate.currencies and rate.into(into)[0] in owed for rate in rates)
                and (not named or into in named)
            ]
            if not targets or len({frozenset(rate.currencies) for rate in rates}) < len(rates):
                raise Refusal("book-convert-unowed" if owed else "book-convert-nothing")
    if not rates:
        await ask_rates(ctx, ButtonData(alone[0].currency or ""))
        return
    before = wanted or (earlier.draft and earlier.draft.currency)
    targets = [into for into in targets if into == before] or targets
    if len(targets) > 1:
        labels = [_label(ctx, currency) for currency in targets]
        readings = [Reading(label, line=f"{text} in {label}") for label in labels]
        raise Ambiguous(readings, "book-convert-which")
    into = targets[0]
    given = dict(rate.into(into) for rate in rates)
    note = ctx.say("book-comma").join(money.rate(c, into, r, ctx.say) for c, r in given.items())
    with ctx.request.keyed() as key:
        note = note[: posting.LONGEST_NOTE]
        await conversions.convert(book, into, given, note, key=key, earlier=earlier)


def _label(view: BookView, currency: str) -> str:
    return view.say("book-tai") if currency == TAI else currency
