"""/paid, and the buttons and typed answers that report a payment."""

from collections.abc import Sequence

from bot.chat.handlers.book.book import Book, Data
from bot.chat.handlers.book.history import named_entry
from bot.chat.handlers.book.layout import fitted, keyboard
from bot.chat.handlers.book.money import CENTS, LARGEST_PAYMENT
from bot.chat.handlers.book.settle import payments, posted
from bot.chat.handlers.book.typed import numbers
from bot.chat.handlers.book.typed.payments import Typed, read_amount, read_payment
from bot.chat.handlers.book.typed.tokens import names_of, with_example
from bot.chat.messages.content import Button, Content, lines
from bot.core.errors import Refusal
from storage.book import entries, plans, sums
from storage.book.plans import Due
from storage.book.sums import Balances
from storage.book.terms import TAI

MOST_CHOICES = 6

ALWAYS_SANE = 1000
TIMES_THE_DEBTS = 10
"""A payment over both this many whole units and this many times all that is owed is a slip."""


async def paid(book: Book, data: Data) -> None:
    await (typed_payment if book.request.text.strip() else menu)(book, data)


async def menu(book: Book, _: Data) -> None:
    """The asker's own transfers, each to be paid in full or in part."""
    say = book.say
    plan = await posted.current_kept(book)
    waiting = await plans.waiting(book.reader, book.id)
    mine = [
        step
        for step in await posted.steps(book.reader, book, plan)
        if step.left and book.me in map(book.roster.speaker, step.due[:2])
    ][:MOST_CHOICES]
    buttons = []
    for step in mine:
        n, due = str(step.position + 1), step.due
        whole = say("book-button-all", n=n, amount=book.amount(step.left, due.currency))
        between = f"{due.payer}:{due.payee}:{due.currency}"
        part = Button(say("book-button-some", n=n), f"book:part:{between}")
        buttons.append([Button(whole, step.data(plan)), part])
    text = fitted(
        say.html("book-paid-menu" if mine else "book-paid-none", name=book.name(book.me)),
        *(posted.step_line(book, step, waiting) for step in mine),
        "",
        say.html("book-paid-hint", example=await _example(book)),
    )
    other = [Button(say("book-button-other-payment"), "book:ask-payment")]
    book.show(Content(text, keyboard(*buttons, other)))
    for claim in [c for c in waiting if book.roster.speaker(c.due.payee) == book.me][:1]:
        book.request.reply(payments.question(book, claim))


async def tick(book: Book, data: Data) -> None:
    """A transfer's button. One of an older plan works while those two still owe and are owed it."""
    plan = await posted.named_plan(book, data)
    position, shown = data.number(), data.number()
    every = await posted.steps(book.reader, book, plan)
    if position >= len(every):
        raise Refusal("button-unknown")
    due = every[position].due._replace(amount=every[position].left)
    receives = await payments.check_is_party(book, due)
    owed = (await sums.balances(book.reader, book.id)).get(due.currency, {})
    claims = posted.claims_on(due, await plans.waiting(book.reader, book.id))
    unclaimed = due.amount - sum(claim.due.amount for claim in claims)
    if not due.amount:
        book.request.toast(book.say("book-paid-already"))
    elif due.amount != shown or due.amount > min(-owed.get(due.payer, 0), owed.get(due.payee, 0)):
        book.request.toast(book.say("book-changed"))
    elif receives and claims and claims[0].due.amount > shown:
        book.request.reply(payments.question(book, claims[0]))
    elif receives and claims:
        await payments.accept(book, claims[0])
    elif unclaimed <= 0:
        raise Refusal("book-paid-waiting", name=book.name(book.roster.speaker(due.payee)))
    else:
        last = await entries.count(book.reader, book.id)
        await payments.report(book, due._replace(amount=unclaimed), f"paid:{last}")
    tapped = (book.request.place.chat, book.request.event.message_id)
    if plan.shown_at != tapped:
        await posted.refresh(book)
        async with book.request.transaction() as tx:
            await plans.save(tx, book.id, plan._replace(shown_at=tapped))
    book.show(await posted.page(book, book.reader, plan, position // posted.TRANSFERS))


async def ask_part(book: Book, data: Data) -> None:
    payer, payee, currency = await _between(book, data)
    await payments.check_is_party(book, Due(payer, payee, 0, currency))
    text = book.say.html("book-paid-how-much", payer=book.name(payer), payee=book.name(payee))
    route = f"book:part:{payer}:{payee}:{currency}"
    await book.request.ask(route, Content(text), _amount_example(currency))


async def typed_part(book: Book, data: Data) -> None:
    payer, payee, currency = await _between(book, data)
    balances = await sums.balances(book.reader, book.id)
    with with_example(_amount_example(currency), book.say):
        amount = _amount(read_amount(book.request.text, currency), currency, balances)
    await _report(book, Due(payer, payee, amount, currency))


async def ask_payment(book: Book, _: Data) -> None:
    example = await _example(book)
    question = Content(book.say.html("book-paid-question", example=example))
    await book.request.ask("book:payment", question, example)


async def typed_payment(book: Book, _: Data) -> None:
    balances = await sums.balances(book.reader, book.id)
    command = "" if book.request.context else "/paid "
    with with_example(command + await _example(book), book.say):
        names = names_of(book, book.roster.humans())
        typed = read_payment(book.request.text, names, book.me, await _currencies(book))
        meant = await _readings(book, typed, balances)
    if len(meant) == 1:
        await _report(book, meant[0])
        return
    listed = [f"{n}. {payments.worded(book, due)}" for n, due in enumerate(meant, 1)]
    buttons = [
        [Button(line, f"book:pay:{due.amount}:{due.payer}:{due.payee}:{due.currency}")]
        for line, due in zip(listed, meant, strict=True)
    ]
    book.show(Content(lines(book.say.html("book-paid-which"), *listed), keyboard(*buttons)))


async def chosen(book: Book, data: Data) -> None:
    amount = data.number()
    payer, payee, currency = await _between(book, data)
    if not 0 < amount <= _largest(currency, await sums.balances(book.reader, book.id)):
        raise Refusal("book-changed")
    due = Due(payer, payee, amount, currency)
    await _report(book, due)
    book.show(Content(lines(payments.worded(book, due))))


async def again(book: Book, data: Data) -> None:
    entry = await named_entry(book, data)
    if entry.kind != "payment":
        raise Refusal("button-unknown")
    await _report(book, payments.due_of(entry), f"again:{entry.number}:{data.number()}")
    book.show(Content(lines(payments.worded(book, payments.due_of(entry)))))


async def _report(book: Book, due: Due, key: str = "") -> None:
    await payments.report(book, due, key)
    await posted.refresh(book)


async def _currencies(book: Book) -> list[str]:
    return list(dict.fromkeys([*await sums.currencies(book.reader, book.id), book.terms.currency]))


async def _between(book: Book, data: Data) -> tuple[int, int, str]:
    payer, payee = data.person(book.roster.humans()), data.person(book.roster.humans())
    currency = data.text()
    if payer == payee or currency not in await _currencies(book):
        raise Refusal("button-unknown")
    return payer, payee, currency


async def _readings(book: Book, typed: Typed, balances: Balances) -> Sequence[Due]:
    """The payments that a line may mean. More than one is put to the asker."""
    payer, payee = typed.payer, typed.payee

    def owing(debtor: int, creditor: int) -> list[str]:
        return [
            c for c, owed in balances.items() if owed.get(debtor, 0) < 0 < owed.get(creditor, 0)
        ]

    ways = [(payer, payee)]
    if not typed.certain and owing(payee, payer):
        ways.insert(0, (payee, payer))
    if typed.number is None:
        every = await posted.steps(book.reader, book, await posted.current_kept(book))
        meant = [
            due._replace(amount=left)
            for _, due, left in every
            if left and due[:2] == (payer, payee) and typed.currency in (None, due.currency)
        ]
        if not meant:
            raise Refusal("book-typed-one-number")
        return meant[:MOST_CHOICES]
    either = [currency for currency, owed in balances.items() if payer in owed or payee in owed]
    likely = [c for way in ways for c in owing(*way)] or either or [book.terms.currency]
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


def _amount(text: str, currency: str, balances: Balances) -> int:
    amount = numbers.amount(text, in_tai=currency == TAI, largest=_largest(currency, balances))
    if not amount:
        raise Refusal("book-typed-negative", word=text)
    return amount


def _largest(currency: str, balances: Balances) -> int:
    owed = sum(amount for amount in balances.get(currency, {}).values() if amount > 0)
    sane = ALWAYS_SANE * (1 if currency == TAI else CENTS)
    return min(max(sane, TIMES_THE_DEBTS * owed), LARGEST_PAYMENT)


def _amount_example(currency: str) -> str:
    return "20" if currency == TAI else "12.50"


async def _example(book: Book) -> str:
    """With names from this chat, where it has any."""
    balances = await sums.balances(book.reader, book.id)
    people = [*(who for owed in balances.values() for who in owed), *book.roster.humans()]
    other = next((book.name(who) for who in people if who != book.me), None)
    payee = other or book.say("book-someone")
    return book.say("book-paid-example", payer=book.name(book.me), payee=payee)
