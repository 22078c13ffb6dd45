"""Asks a receiver to confirm a payment that someone else has reported, and takes the answer."""

from functools import partial

from bot.chat.handlers.book import receipts
from bot.chat.handlers.book.layout import keyboard
from bot.chat.handlers.book.pages import Direct, NewsItem
from bot.chat.handlers.book.rewrites import closing
from bot.chat.handlers.book.settle.plan import posted_plans
from bot.chat.handlers.book.settle.reporting import ask_about_excess
from bot.chat.handlers.book.view import BookRequest
from bot.chat.messages.button_data import ButtonData, pack
from bot.chat.messages.content import Bookmark, Button, Content
from bot.chat.messages.names import mention
from bot.core.scorebook import payments
from bot.core.scorebook.events import PaymentClaimed, PaymentRecorded
from bot.core.scorebook.payments import ClaimClosed, Payment
from bot.wording.book import money_words, words
from bot.wording.book.listing import tag
from bot.wording.book.view import BookView
from bot.wording.text import lines
from storage.book.claims import Claim


async def confirm(ctx: BookRequest, data: ButtonData) -> None:
    """Records a claimed payment. One that is more than is owed by now is first asked about."""
    claim = await payments.waiting_claim(ctx.book, data.number())
    await payments.check_receives(ctx.book, claim)
    if not data.optional_number():
        paid = Payment(claim.due, claim.particulars)
        await ask_about_excess(ctx, [paid], pack("book:confirm", claim.id, 1))
    with ctx.request.keyed() as key:
        entry = await payments.confirm(ctx.book, claim.id, key=key)
    if ctx.request.is_tap or ctx.from_dm:
        ctx.show(_outcome(ctx, ClaimClosed(claim, entry)))


async def deny(ctx: BookRequest, data: ButtonData) -> None:
    with ctx.request.keyed() as key:
        claim = await payments.deny(ctx.book, data.number(), key=key)
    ctx.show(_outcome(ctx, ClaimClosed(claim, None)))


def question(view: BookView, claim: Claim) -> Content:
    """The message that asks the receiver whether the money has come."""
    say, roster = view.say, view.book.roster
    receiver = roster.representative(claim.due.payee)
    key = "book-paid-asked" if receiver in roster.present else "book-paid-asked-admin"
    text = lines(
        *money_words.claim_lines(view, claim),
        say.html(key, asked=mention(roster.people[receiver], say)),
    )
    answers = [
        Button(say("book-button-not-received"), pack("book:deny", claim.id)),
        Button(say("book-button-received"), pack("book:confirm", claim.id), style="success"),
    ]
    other = Button(say("book-button-other-amount"), pack("book:less", claim.id))
    return Content(text, keyboard(answers, [other]), bookmark=Bookmark(_subject(claim)))


async def claimed_news(view: BookView, event: PaymentClaimed) -> list[NewsItem]:
    claim = event.claim
    receiver = view.book.roster.representative(claim.due.payee)
    in_dm = Direct(receiver, partial(question, claim=claim))
    return [question(view, claim), in_dm, posted_plans(view.book)]


async def closed_news(view: BookView, event: ClaimClosed) -> list[NewsItem]:
    """Takes the buttons off the question, and tells the payer if less than they said was booked."""
    book, claim = view.book, event.claim
    outcome = partial(_outcome, closed=event)
    news: list[NewsItem] = [closing(_subject(claim), outcome), posted_plans(book)]
    payer = book.roster.representative(claim.due.payer)
    if payer != book.me and not (event.entry and payments.due_of(event.entry) == claim.due):
        news.append(Direct(payer, outcome))
    return news


async def recorded_news(view: BookView, event: PaymentRecorded) -> list[NewsItem]:
    payment = event.entry
    say, line = view.say, words.headline(view, payment)
    text = say.html("book-paid-recorded", tag=tag(payment.number), line=line, name=view.my_name)
    buttons = [
        Button(say("book-button-undo"), pack("book:undo", payment.number)),
        Button(say("book-button-left"), "bnew:plan"),
    ]
    return [Content(text, keyboard(buttons)), posted_plans(view.book)]


def _outcome(view: BookView, closed: ClaimClosed) -> Content:
    """What takes the place of a question that has been answered."""
    say, claim, entry = view.say, closed.claim, closed.entry
    details = money_words.due_details(view, claim.due)
    if entry is None:
        withdrawn = payments.may_withdraw(view.book, claim)
        key = "book-paid-withdrawn" if withdrawn else "book-paid-denied"
        return Content(say.html(key, **details, by=view.my_name))
    if payments.due_of(entry) == claim.due:
        return Content(lines(receipts.receipt(view, entry).text, words.headline(view, entry)))
    got = view.amount(payments.due_of(entry).amount, entry.currency)
    return Content(say.html("book-paid-other", **details, got=got, tag=tag(entry.number)))


def _subject(claim: Claim) -> str:
    return pack("claim", claim.id)
