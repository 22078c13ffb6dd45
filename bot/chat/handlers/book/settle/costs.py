"""/split shares a cost, and /owe enters a debt from outside the book."""

from bot.chat.handlers.book.settle.meanings import amount_of
from bot.chat.handlers.book.settle.typed_payments import someone_else
from bot.chat.handlers.book.typed.amounts import Amount
from bot.chat.handlers.book.typed.any_money import ask_which_money
from bot.chat.handlers.book.typed.expenses import TypedExpense, read_debt, read_expense
from bot.chat.handlers.book.typed.names import names_of
from bot.chat.handlers.book.typed.unclear import Ambiguous, which, with_example
from bot.chat.handlers.book.view import BookRequest
from bot.chat.messages.button_data import ButtonData
from bot.chat.messages.content import Content
from bot.core.errors import Refusal
from bot.core.scorebook import expenses, payments
from bot.core.scorebook.proposals import NOTHING, Earlier
from bot.core.scorebook.settings import CENTS
from bot.wording.book import money_words
from storage.book.plans import Due
from storage.book.settings import TAI, Money
from storage.book.which_questions import Reading

OFFERED_CURRENCIES = ("¥", "€", "$", "£")


async def split(ctx: BookRequest, _: ButtonData) -> None:
    if ctx.request.text.strip():
        await typed_expense(ctx, NOTHING)
    else:
        text = ctx.say.html("book-split-question", other=await someone_else(ctx))
        await ctx.ask("book:command:split", Content(text), ctx.say("book-split-example"))


async def owe(ctx: BookRequest, _: ButtonData) -> None:
    if ctx.request.text.strip():
        await typed_debt(ctx, NOTHING)
    else:
        other = await someone_else(ctx)
        text = ctx.say.html("book-owe-question", other=other)
        await ctx.ask("book:command:owe", Content(text), ctx.say("book-owe-example", other=other))


async def typed_expense(ctx: BookRequest, earlier: Earlier) -> None:
    book = ctx.book
    with with_example("/split " + ctx.say("book-split-example"), ctx.say):
        names, in_use = names_of(ctx, book.roster.humans()), await payments.currencies(book)
        ask_which_money(ctx.request.text, in_use)
        typed = read_expense(ctx.request.text, names, in_use, ctx.say)
        old = earlier.draft if earlier.draft and earlier.draft.kind == "expense" else None
        payer = typed.payer or (book.roster.owner(old.lines[0].payee) if old else book.me)
        weights = await _weights(ctx, typed, payer, earlier)
        cost = await _money(ctx, typed.cost, earlier, tai=False)
        if typed.lone not in (None, payer) and not typed.each:
            raise which(_lone_readings(ctx, typed, payer, cost))
        if typed.each:
            cost = cost._replace(amount=cost.amount * len(weights))
        note = typed.note or (old.note if old else "")
        with ctx.request.keyed() as key:
            await expenses.split(book, payer, cost, weights, note, key=key, earlier=earlier)


async def typed_debt(ctx: BookRequest, earlier: Earlier) -> None:
    book, say = ctx.book, ctx.say
    with with_example("/owe " + say("book-owe-example", other=await someone_else(ctx)), say):
        names, in_use = names_of(ctx, book.roster.humans()), await payments.currencies(book)
        ask_which_money(ctx.request.text, in_use)
        typed = read_debt(ctx.request.text, names, book.me, in_use, say)
        money = await _money(ctx, typed.amount, earlier, tai=True)
    dues = [Due(*way, *money) for way in typed.ways]
    if not typed.certain:
        raise which([_debt_reading(ctx, due, typed.note) for due in dues])
    with ctx.request.keyed() as key:
        await expenses.owe(book, dues[0], typed.note, key=key, earlier=earlier)


def _lone_readings(ctx: BookRequest, typed: TypedExpense, payer: int, cost: Money) -> list[Reading]:
    """What the one name in `40 pizza from Bo` may mean, each as a line that says so."""
    assert typed.lone
    name, paid = ctx.plain_name(typed.lone), f"paid {ctx.amount(*cost)}"
    by_payer = f"{ctx.plain_name(payer)} {paid}"
    meant = {
        "owes": f"{by_payer} {name} x1",
        "shares": f"{by_payer} with {name}",
        "out": f"{by_payer} except {name}",
        **({} if typed.payer else {"paid": f"{name} {paid}"}),
    }
    return [
        Reading(ctx.say("book-split-lone", name=name, how=how), line=f"{line} note {typed.note}")
        for how, line in meant.items()
    ]


def _debt_reading(ctx: BookRequest, due: Due, note: str) -> Reading:
    debtor, creditor = map(ctx.plain_name, due[:2])
    line = f"{debtor} owes {creditor} {ctx.amount(due.amount, due.currency)} note {note}"
    return Reading(ctx.say("book-debt", **money_words.due_details(ctx, due)), line=line)


async def _weights(
    ctx: BookRequest, typed: TypedExpense, payer: int, earlier: Earlier
) -> dict[int, int]:
    """Who shares a cost: those named, or everyone, or who did before, or the session's players."""
    roster = ctx.book.roster
    if typed.everyone:
        weights = dict.fromkeys(roster.available(), CENTS) | typed.weights
    elif typed.weights:
        weights = {payer: CENTS, **typed.weights} if typed.with_payer else typed.weights
    elif earlier.draft and earlier.draft.kind == "expense":
        before = expenses.shares_of(earlier.draft)
        equal = max(before.values()) - min(before.values()) <= 1
        weights = {roster.owner(who): CENTS if equal else share for who, share in before.items()}
    elif not (weights := dict.fromkeys(await expenses.session_players(ctx.book), CENTS)):
        raise Refusal("book-split-who")
    return {who: weight for who, weight in weights.items() if weight and who not in typed.left_out}


async def _money(ctx: BookRequest, amount: Amount, earlier: Earlier, *, tai: bool) -> Money:
    """An amount in the currency typed, or else the stake's or the book's only one. Others ask."""
    in_use = [currency for currency in await payments.currencies(ctx.book) if currency != TAI]
    usual = ctx.book.settings.currency or (in_use[0] if len(in_use) == 1 else None)
    if earlier.draft:
        usual = earlier.draft.currency
    currency = usual if amount.currency is None else amount.currency
    if currency is None:
        amount_of(amount.number, OFFERED_CURRENCIES[0])
        offered = [*(in_use or OFFERED_CURRENCIES), *([ctx.say("book-tai")] if tai else [])]
        readings = [Reading(each, line=f"{each} the {ctx.request.text}") for each in offered]
        raise Ambiguous(readings, "book-which-currency")
    return Money(amount_of(amount.number, currency), currency)
