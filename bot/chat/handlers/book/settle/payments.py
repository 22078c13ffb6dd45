"""Whose word records a payment: the receiver's settles it, and the payer's waits for that."""

from collections.abc import Sequence

from bot.chat.handlers.book import words
from bot.chat.handlers.book.book import Book, Data
from bot.chat.handlers.book.layout import keyboard, tag
from bot.chat.handlers.book.settle import posted
from bot.chat.messages.content import Button, Content, lines
from bot.chat.messages.names import mention
from bot.core.errors import Refusal
from storage.book import entries, ledger, plans, sessions
from storage.book.entry import Entry, LedgerLine
from storage.book.plans import Claim, Due
from storage.database import Transaction

REPEAT_SECONDS = 600
"""The same payment again within this time is more likely the other party reporting it too."""

MOST_CLAIMS = 10
"""How many of one payer's claims may wait at once."""


def due_of(entry: Entry) -> Due:
    payer, payee, _, amount, _ = entry.lines[0]
    return Due(payer, payee, amount, entry.currency)


async def speaks_for_receiver(book: Book, payee: int) -> bool:
    """An admin stands in for one who has left the chat, or their debts could never be cleared."""
    speaker = book.roster.speaker(payee)
    if speaker in book.roster.present:
        return speaker == book.me
    return await book.request.is_admin()


async def check_is_party(book: Book, due: Due) -> bool:
    """Whether the asker speaks for the receiver. If not, they must for the payer."""
    if await speaks_for_receiver(book, due.payee):
        return True
    if book.roster.speaker(due.payer) != book.me:
        payer, payee = (book.name(book.roster.speaker(person)) for person in due[:2])
        raise Refusal("book-paid-not-party", payer=payer, payee=payee)
    return False


async def report(book: Book, due: Due, key: str = "") -> None:
    """Takes the asker's word for a payment. With a key it is meant as a new one, for certain."""
    receives = await check_is_party(book, due)
    waiting = await plans.waiting(book.reader, book.id)
    same = [claim for claim in waiting if claim.due == due]
    if not (key or same) and (twin := await _twin(book, due)):
        say = book.say
        text = lines(say("book-paid-twin"), words.listed(book, twin))
        last = await entries.count(book.reader, book.id)
        again = Button(say("book-button-again"), f"book:again:{twin.number}:{last}")
        book.request.reply(Content(text, keyboard([again])))
    elif receives:
        await _settle(book, due, _covered(due, same[:1] or posted.claims_on(due, waiting)), key)
    elif same and book.request.is_tap:
        raise Refusal("book-paid-waiting", name=book.name(book.roster.speaker(due.payee)))
    elif sum(claim.due.payer == due.payer for claim in waiting) >= MOST_CLAIMS and not same:
        raise Refusal("book-paid-too-many", most=MOST_CLAIMS)
    else:
        async with book.request.transaction() as tx:
            claim = same[0] if same else await plans.claim(tx, book.id, due)
            await book.request.announce(tx, question(book, claim))


async def confirm(book: Book, data: Data) -> None:
    claim = await _waiting(book, data)
    await _check_receives(book, claim)
    entry = await accept(book, claim)
    book.show(Content(lines(book.say("book-recorded-short", tag=tag(entry.number)))))
    await posted.refresh(book)


async def accept(book: Book, claim: Claim) -> Entry:
    return await _settle(book, claim.due, [claim], f"claim:{claim.id}")


async def deny(book: Book, data: Data) -> None:
    """The receiver has not had it, or the payer takes their word back."""
    claim = await _waiting(book, data)
    if book.roster.speaker(claim.due.payer) != book.me:
        await _check_receives(book, claim)
    async with book.request.transaction() as tx:
        await plans.close(tx, claim)
    details = _details(book, claim.due)
    book.show(Content(book.say.html("book-paid-denied", **details, by=book.name(book.me))))
    await posted.refresh(book)


def question(book: Book, claim: Claim) -> Content:
    say = book.say
    speaker = book.roster.speaker(claim.due.payee)
    asked = mention(book.roster.people[speaker], say)
    key = "book-paid-claim" if speaker in book.roster.present else "book-paid-claim-admin"
    buttons = [
        Button(say("book-button-not-received"), f"book:deny:{claim.id}"),
        Button(say("book-button-received"), f"book:confirm:{claim.id}", style="success"),
    ]
    return Content(say.html(key, **_details(book, claim.due), asked=asked), keyboard(buttons))


def worded(book: Book, due: Due) -> str:
    return book.say("book-paid", **_details(book, due))


def _details(book: Book, due: Due) -> dict[str, str]:
    amount = book.amount(due.amount, due.currency)
    return {"payer": book.name(due.payer), "payee": book.name(due.payee), "amount": amount}


async def _waiting(book: Book, data: Data) -> Claim:
    wanted = data.number()
    for claim in await plans.waiting(book.reader, book.id):
        if claim.id == wanted:
            return claim
    raise Refusal("book-answered")


async def _check_receives(book: Book, claim: Claim) -> None:
    if not await speaks_for_receiver(book, claim.due.payee):
        name = book.name(book.roster.speaker(claim.due.payee))
        raise Refusal("book-paid-not-receiver", name=name)


async def _twin(book: Book, due: Due) -> Entry | None:
    since = book.request.now - REPEAT_SECONDS
    latest = await entries.last_payments(book.reader, book.id, 2 * posted.TRANSFERS)
    return next((entry for entry in latest if entry.at > since and due_of(entry) == due), None)


def _covered(due: Due, claims: Sequence[Claim]) -> list[Claim]:
    """The claims that a receiver's own report answers, so that the money is not counted twice."""
    covered, room = [], due.amount
    for claim in claims:
        if claim.due.amount <= room:
            covered.append(claim)
            room -= claim.due.amount
    return covered


async def _settle(book: Book, due: Due, answered: Sequence[Claim], key: str) -> Entry:
    say = book.say
    async with book.request.transaction() as tx:
        entry = await _post(tx, book, due, key)
        for claim in answered:
            await plans.close(tx, claim)
        text = say.html(
            "book-paid-recorded",
            tag=tag(entry.number),
            line=words.headline(book, entry),
            name=book.name(book.me),
        )
        buttons = [
            Button(say("book-button-undo"), f"book:undo:{entry.number}"),
            Button(say("book-button-left"), "bnew:plan"),
        ]
        await book.request.announce(tx, Content(text, keyboard(buttons)))
    return entry


async def _post(tx: Transaction, book: Book, due: Due, key: str) -> Entry:
    now = book.request.now
    session = await sessions.current(tx, book.id, now)
    payment = Entry(
        chat_id=book.id,
        key=key or f"paid:{await entries.count(tx, book.id)}",
        kind="payment",
        at=now,
        session_id=session.id if session else None,
        author_id=book.me,
        stake=0,
        currency=due.currency,
        lines=(LedgerLine(due.payer, due.payee, None, due.amount, -due.amount),),
    )
    entry = await ledger.post(tx, payment)
    if entry is None:
        raise Refusal("book-answered")
    return entry
