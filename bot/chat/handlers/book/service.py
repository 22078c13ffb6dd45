"""Connects the score book's service to the chat: opens it for requests, and announces events."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial

from bot.chat.handlers.book.pages import Direct, Pages
from bot.chat.handlers.book.private import for_dm
from bot.chat.handlers.book.rewrites import Rewrite, edits
from bot.chat.handlers.book.view import BookRequest, taking_replies
from bot.chat.messages.events import Kind
from bot.chat.routing.request import Request, Services
from bot.core.errors import Refusal
from bot.core.scorebook import events
from bot.core.scorebook.book import Book, BookActor
from bot.wording.book.view import names_in, view_of, worded
from locales import voice
from storage import bookmarks, chats, prompts
from storage.chats import Chat
from storage.database import Transaction


@asynccontextmanager
async def open_book(request: Request, *, group: Chat | None = None) -> AsyncIterator[BookRequest]:
    """Opens the book of the request's chat or of `group`, and puts names into its refusals."""
    chat = group or request.chat
    actor = BookActor(request.person, partial(request.is_admin, chat))
    async with request.services.score_book.open(chat, actor, request.place.topic) as book:
        if request.event.kind is Kind.TEXT:
            book = book.also_writing(lambda tx: prompts.withdraw(tx, request.chat.id, book.me))
        say = request.say
        ctx = BookRequest(book, say, names_in(book.roster, say), request)
        try:
            yield ctx
        except Refusal as refusal:
            raise Refusal(refusal.key, **worded(ctx, refusal)) from None


async def own_group(request: Request, chat_id: int) -> Chat:
    """The group that a button or a link in a DM names. Refuses anyone who is not in it."""
    for group in await chats.groups_of(request.services.db.reader, request.person.id):
        if group.id == chat_id and request.chat.private and await request.is_member(group):
            return group
    raise Refusal("book-not-in-group")


async def announce(
    services: Services,
    pages: Pages,
    book: Book,
    tx: Transaction,
    event: events.Event,
) -> None:
    """Stores an event's announcements in its transaction, so that a crash cannot lose them."""
    chat = book.chat
    if isinstance(event, events.MatchChanged):
        tx.after_commit(partial(services.notify_changed, chat))
    for word in filter(None, (pages.news.get(type(event)), pages.follow_ups.get(type(event)))):
        say = voice(book.actor.person.language if chat.private else chat.language)
        for content in await word(view_of(book, say), event):
            if isinstance(content, Direct):
                await _tell(services, book, tx, content)
            elif isinstance(content, Rewrite):
                for edit in await edits(services.outbox, book, content):
                    tx.after_commit(edit)
                if content.last:
                    await bookmarks.forget(tx, content.subject)
            else:
                await services.announcements.write(tx, chat, book.topic, taking_replies(content))


async def _tell(services: Services, book: Book, tx: Transaction, message: Direct) -> None:
    """Stores a message about a group's book for a member's DM, if the bot may write there."""
    person = book.roster.people[message.person]
    if book.has_dm(person.id) and (dm := await chats.find(tx, person.telegram_id or 0)):
        content = message.word(view_of(book, voice(person.language)))
        await services.announcements.write(tx, dm, 0, for_dm(book.chat, content))
