"""Shows where a person's balance comes from, hand by hand."""

from bot.chat.handlers.book.layout import fitted, keyboard, newer_and_older, paged
from bot.chat.handlers.book.people.guests import claim_button
from bot.chat.handlers.book.view import BookRequest
from bot.chat.messages.button_data import ButtonData, pack
from bot.chat.messages.content import Button, Content, rows
from bot.core.errors import Refusal
from bot.core.scorebook import history, standings
from bot.core.scorebook.history import BalanceChange
from bot.wording.book import words
from bot.wording.book.listing import at_most, tag
from bot.wording.book.view import BookView

PEOPLE_PER_PAGE = 12
CHANGES_PER_PAGE = 10
MOST_CURRENCIES = 8


async def people(ctx: BookRequest, data: ButtonData) -> None:
    """Lists everyone to choose from, those with a balance first."""
    say = ctx.say
    balances = await standings.balances(ctx.book)
    owing = {person for owed in balances.values() for person in owed}
    everyone = sorted(ctx.book.roster.humans(), key=lambda person: person not in owing)
    shown, turns = paged(everyone, data.optional_number() or 0, PEOPLE_PER_PAGE, "book:who", say)
    of_shown = {c: {p: owed[p] for p in shown if p in owed} for c, owed in balances.items()}
    listed = at_most(3 * PEOPLE_PER_PAGE, words.balance_lines(ctx, of_shown), say)
    text = fitted(say.html("book-who"), *listed, "", say.html("book-who-hint"))
    buttons = (Button(ctx.name(person), pack("book:why", person)) for person in shown)
    ctx.show(Content(text, keyboard(*rows(buttons, 2), turns, [claim_button(ctx)])))


async def explain(ctx: BookRequest, data: ButtonData) -> None:
    """Shows one person's balance, and a page of the entries that made it."""
    say, book = ctx.say, ctx.book
    person = book.roster.owner(data.number())
    if person not in book.roster.people:
        raise Refusal("button-unknown")
    page = await history.balance_page(book, person, data.optional_number() or 0, CHANGES_PER_PAGE)
    balances = await standings.balances(book)
    theirs = {c: {person: owed[person]} for c, owed in balances.items() if person in owed}
    now = at_most(MOST_CURRENCIES, words.balance_lines(ctx, theirs), say)
    text = fitted(
        say.html("book-why", name=ctx.name(person)),
        *now or [say("book-why-square", name=ctx.name(person))],
        "",
        *(_line(ctx, change) for change in page.items),
        "" if page.items else None,
        say.html("book-why-hint" if page.items else "book-why-nothing"),
    )
    buttons = keyboard(
        newer_and_older(page, pack("book:why", person), say),
        [Button(say("book-back"), "book:who"), Button(say("book-button-history"), "book:log")],
    )
    ctx.show(Content(text, buttons))


def _line(view: BookView, change: BalanceChange) -> str:
    entry = change.entry
    if entry.reverses:
        what = view.say("book-why-undoes", tag=tag(entry.reverses))
    else:
        what = words.headline(view, entry)
    amount = view.change(change.amount, change.currency)
    return view.say.html("book-why-line", change=amount, tag=tag(entry.number), what=what)
