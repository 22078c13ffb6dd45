"""Connects the score book's service to the chat: opens it for requests, and announces events."""

from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from functools import partial

from bot.chat.handlers.book.layout import tag
from bot.chat.handlers.book.pages import News
from bot.chat.handlers.book.view import BookRequest, BookView, names_in, view_of
from bot.chat.messages.events import Kind
from bot.chat.routing.request import Request, Services
from bot.core.errors import Refusal
from bot.core.scorebook import events
from bot.core.scorebook.book import Book, BookActor
from bot.core.scorebook.refusals import EntryNumber, PersonId
from locales import voice
from storage import prompts
from storage.database import Transaction


@asynccontextmanager
async def open_book(request: Request, *, keeps_message: bool = False) -> AsyncIterator[BookRequest]:
    """Opens the chat's book for a request, and puts names into the refusals that leave it."""
    actor = BookActor(request.person, request.is_admin)
    async with request.services.score_book.open(request.chat, actor, request.place.topic) as book:
        if request.event.kind is Kind.TEXT:
            book = book.also_writing(lambda tx: prompts.withdraw(tx, request.chat.id, book.me))
        say = request.say
        ctx = BookRequest(book, say, names_in(book.roster, say), request, keeps_message)
        try:
            yield ctx
        except Refusal as refusal:
            details = {name: _worded(ctx, value) for name, value in refusal.details.items()}
            raise Refusal(refusal.key, **details) from None


def _worded(view: BookView, detail: int | str) -> int | str:
    if isinstance(detail, PersonId):
        return view.name(detail)
    return tag(detail) if isinstance(detail, EntryNumber) else detail


async def announce(
    services: Services,
    news: Mapping[type[events.Event], News],
    book: Book,
    tx: Transaction,
    event: events.Event,
) -> None:
    """Stores an event's announcements in its transaction, so that a crash cannot lose them."""
    chat = book.chat
    if isinstance(event, events.MatchChanged):
        tx.after_commit(partial(services.changed, chat))
    if word := news.get(type(event)):
        say = voice(book.actor.person.language if chat.private else chat.language)
        for content in await word(view_of(book, say), event):
            await services.announcements.write(tx, chat, book.topic, content)
