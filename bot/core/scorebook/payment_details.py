"""Keeps how a person wants to be paid, and tells only their debtors in the groups they chose."""

from bot.core.errors import Refusal
from bot.core.scorebook import settling
from bot.core.scorebook.book import Book
from storage import chats
from storage.book import payment_details
from storage.book.payment_details import PaymentDetails
from storage.book.plans import Due
from storage.chats import Chat

LONGEST_TEXT = 300
"""Characters. The text must fit a picture's caption, beside the debt."""


async def own(book: Book) -> PaymentDetails | None:
    """The actor's details, which are the same whichever book is open."""
    return await payment_details.find(book.reader, book.me)


async def groups(book: Book) -> list[tuple[Chat, bool]]:
    """The actor's groups, each with whether their debtors there may have their details."""
    shared = await payment_details.shared_in(book.reader, book.me)
    return [(chat, chat.id in shared) for chat in await chats.groups_of(book.reader, book.me)]


async def save(book: Book, new: PaymentDetails, *, key: str) -> None:
    """Stores the actor's text, their picture or both. What `new` lacks stays as it was."""
    if len(new.text) > LONGEST_TEXT:
        raise Refusal("book-details-long", most=LONGEST_TEXT)
    old = await own(book) or PaymentDetails()
    merged = PaymentDetails(new.text or old.text, new.photo_id or old.photo_id)
    async with book.transaction(key) as tx:
        await payment_details.save(tx, book.me, merged)


async def remove(book: Book, *, key: str) -> None:
    async with book.transaction(key) as tx:
        await payment_details.remove(tx, book.me)


async def share(book: Book, chat_id: int, shared: bool, *, key: str) -> None:
    """Says whether the actor's debtors in one of their groups may have their details."""
    if not await own(book) or all(chat.id != chat_id for chat, _ in await groups(book)):
        raise Refusal("book-changed")
    async with book.transaction(key) as tx:
        await payment_details.set_shared(tx, book.me, chat_id, shared)


async def of_creditors(book: Book) -> list[tuple[list[Due], PaymentDetails | None]]:
    """What the plan has the actor pay each creditor, with the details that they share here."""
    by_payee: dict[int, list[Due]] = {}
    for step in await settling.my_steps(book, await settling.current_plan(book)):
        if book.roster.representative(step.due.payer) == book.me:
            by_payee.setdefault(step.due.payee, []).append(step.due._replace(amount=step.left))
    return [(dues, await _shared_by(book, payee)) for payee, dues in by_payee.items()]


async def _shared_by(book: Book, person: int) -> PaymentDetails | None:
    if book.id in await payment_details.shared_in(book.reader, person):
        return await payment_details.find(book.reader, person)
    return None
