"""A member takes over a guest's record, once whoever recorded the guest or an admin agrees."""

from bot.chat.handlers.book.book import Book, Data
from bot.chat.handlers.book.layout import keyboard, paged
from bot.chat.messages.content import Button, Content, rows
from bot.chat.messages.names import mention
from bot.core.errors import Refusal
from storage.book import guests, tables
from storage.book.guests import Guest

GUESTS = 12
"""To a page."""


def unclaimed(book: Book) -> list[int]:
    return [guest.id for guest in book.roster.guests.values() if not guest.claimed_by]


def claim_button(book: Book) -> Button | None:
    if book.request.chat.private or not unclaimed(book):
        return None
    return Button(book.say("book-button-claim"), "bnew:guests")


async def guest_list(book: Book, data: Data) -> None:
    newest_first = sorted(unclaimed(book), reverse=True)
    if not newest_first:
        raise Refusal("book-claim-no-guests")
    shown, turns = paged(newest_first, data.number(0), GUESTS, "book:guests", book.say)
    buttons = (Button(book.name(guest), f"book:claim:{guest}") for guest in shown)
    book.show(Content(book.say.html("book-claim-which"), keyboard(*rows(buttons, 2), turns)))


async def ask(book: Book, data: Data) -> None:
    say = book.say
    guest = _guest(book, data)
    await _check_apart(book, guest, book.me)
    async with book.request.transaction() as tx:
        await guests.save(tx, guest._replace(asked_by=book.me))
    text = say.html(
        "book-claim-asked",
        name=book.name(book.me),
        guest=book.name(guest.id),
        host=mention(book.roster.people[guest.host_id], say),
    )
    buttons = [
        Button(say("book-button-disagree"), f"book:disagree:{guest.id}:{book.me}"),
        Button(say("book-button-agree"), f"book:agree:{guest.id}:{book.me}", style="success"),
    ]
    # A new message, as an edit would not notify the host.
    book.request.reply(Content(text, keyboard(buttons)))


async def agree(book: Book, data: Data) -> None:
    guest, claimer = _asked(book, data)
    await _check_decides(book, guest)
    await _check_apart(book, guest, claimer)
    text = book.say.html(
        "book-claim-agreed",
        name=book.name(claimer),
        guest=book.name(guest.id),
        by=book.name(book.me),
    )
    buttons = keyboard([Button(book.say("book-button-scores"), "bnew:scores")])
    async with book.request.transaction() as tx:
        await guests.save(tx, guest._replace(asked_by=None, claimed_by=claimer))
        await book.request.announce(tx, Content(text, buttons))
    book.show(Content(book.say.html("book-claim-closed", guest=book.name(guest.id))))


async def disagree(book: Book, data: Data) -> None:
    guest, claimer = _asked(book, data)
    if book.me != claimer:
        await _check_decides(book, guest)
    async with book.request.transaction() as tx:
        await guests.save(tx, guest._replace(asked_by=None))
    names = {"guest": book.name(guest.id), "by": book.name(book.me)}
    book.show(Content(book.say.html("book-claim-refused", **names)))


def _guest(book: Book, data: Data) -> Guest:
    guest = book.roster.guests[data.person(book.roster.guests)]
    if guest.claimed_by:
        raise Refusal("book-claim-taken", name=book.name(guest.claimed_by))
    return guest


def _asked(book: Book, data: Data) -> tuple[Guest, int]:
    guest, claimer = _guest(book, data), data.number()
    if guest.asked_by != claimer:
        raise Refusal("book-answered")
    return guest, claimer


async def _check_decides(book: Book, guest: Guest) -> None:
    if book.me != guest.host_id and not await book.request.is_admin():
        raise Refusal("book-claim-not-host", host=book.name(guest.host_id))


async def _check_apart(book: Book, guest: Guest, claimer: int) -> None:
    """Two who sit or have sat at one table are not one person."""
    theirs = book.roster.identities(claimer)
    seated_together = any(
        guest.id in table.match.players and not set(theirs).isdisjoint(table.match.players)
        for table in await tables.open_in(book.reader, book.id)
    )
    if seated_together or await guests.played_with(book.reader, book.id, guest.id, theirs):
        raise Refusal("book-claim-together", name=book.name(claimer), guest=book.name(guest.id))
