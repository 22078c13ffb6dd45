"""Where a person's balance comes from, hand by hand."""

from bot.chat.handlers.book import words
from bot.chat.handlers.book.book import Book, Data
from bot.chat.handlers.book.claims import claim_button
from bot.chat.handlers.book.layout import at_most, fitted, keyboard, paged, tag
from bot.chat.messages.content import Button, Content, rows
from storage.book import entries, sums
from storage.book.sums import Posting

PEOPLE = 12
POSTINGS = 10
"""To a page."""

MOST_CURRENCIES = 8


async def people(book: Book, data: Data) -> None:
    """Those with a balance come first, but one who is square may also want to know why."""
    say = book.say
    balances = await sums.balances(book.reader, book.id)
    owing = {person for owed in balances.values() for person in owed}
    everyone = sorted(book.roster.humans(), key=lambda person: person not in owing)
    shown, turns = paged(everyone, data.number(0), PEOPLE, "book:who", say)
    of_shown = {c: {p: owed[p] for p in shown if p in owed} for c, owed in balances.items()}
    listed = at_most(3 * PEOPLE, words.balance_lines(book, of_shown), say)
    text = fitted(say.html("book-who"), *listed, "", say.html("book-who-hint"))
    buttons = (Button(book.name(person), f"book:why:{person}") for person in shown)
    book.show(Content(text, keyboard(*rows(buttons, 2), turns, [claim_button(book)])))


async def explain(book: Book, data: Data) -> None:
    say = book.say
    person, page = book.roster.owner(data.person(book.roster.people)), data.number(0)
    identities = book.roster.identities(person)
    found = await sums.postings(book.reader, book.id, identities, page * POSTINGS, POSTINGS + 1)
    balances = await sums.balances(book.reader, book.id)
    theirs = {c: {person: owed[person]} for c, owed in balances.items() if person in owed}
    now = at_most(MOST_CURRENCIES, words.balance_lines(book, theirs), say)
    text = fitted(
        say.html("book-why", name=book.name(person)),
        *now or [say("book-why-square", name=book.name(person))],
        "",
        *[await _line(book, posting) for posting in found[:POSTINGS]],
        "" if found else None,
        say.html("book-why-hint" if found else "book-why-nothing"),
    )
    here = f"book:why:{person}"
    buttons = keyboard(
        [
            Button(say("book-newer"), f"{here}:{page - 1}") if page else None,
            Button(say("book-older"), f"{here}:{page + 1}") if found[POSTINGS:] else None,
        ],
        [Button(say("book-back"), "book:who"), Button(say("book-button-history"), "book:log")],
    )
    book.show(Content(text, buttons))


async def _line(book: Book, posting: Posting) -> str:
    entry = await entries.find(book.reader, book.id, posting.number)
    assert entry
    if entry.reverses:
        what = book.say("book-why-undoes", tag=tag(entry.reverses))
    else:
        what = words.headline(book, entry)
    change = book.change(posting.amount, entry.currency)
    return book.say.html("book-why-line", change=change, tag=tag(entry.number), what=what)
