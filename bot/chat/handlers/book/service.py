"""Connects the score book's service to the chat: opens it for requests, and announces events."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial

from bot.chat.handlers.book import guests, session, settings, undo
from bot.chat.handlers.book.layout import tag
from bot.chat.handlers.book.real import hand_form
from bot.chat.handlers.book.settle import claims
from bot.chat.handlers.book.view import BookRequest, BookView, names_in, view_of
from bot.chat.messages.content import Content
from bot.chat.messages.events import Kind
from bot.chat.routing.request import Request, Services
from bot.core.errors import Refusal
from bot.core.scorebook import events
from bot.core.scorebook.book import Book, BookActor, ScoreBook
from bot.core.scorebook.refusals import EntryNumber, PersonId
from locales import voice
from storage import prompts
from storage.database import Transaction


def build_score_book(services: Services) -> ScoreBook:
    """The service, with the chat listening to it."""
    score_book = ScoreBook(services.db, services.clock)
    score_book.subscribe(partial(_on_event, services))
    return score_book


@asynccontextmanager
async def open_book(request: Request, *, keeps_message: bool = False) -> AsyncIterator[BookRequest]:
    """Opens the chat's book for a request, and puts names into the refusals that leave it."""
    score_book = build_score_book(request.services)
    actor = BookActor(request.person, request.is_admin)
    async with score_book.open(request.chat, actor, request.place.topic) as book:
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


async def _on_event(services: Services, book: Book, tx: Transaction, event: events.Event) -> None:
    """Stores an event's announcements in its transaction, so that a crash cannot lose them."""
    chat = book.chat
    if isinstance(event, events.MatchChanged):
        tx.after_commit(partial(services.changed, chat))
    say = voice(book.actor.person.language if chat.private else chat.language)
    for content in await _announcements(view_of(book, say), event):
        await services.announcements.write(tx, chat, book.topic, content)


async def _announcements(view: BookView, event: events.Event) -> list[Content]:
    match event:
        case events.HandRecorded():
            return [await hand_form.recorded_news(view, event)]
        case events.HandCorrected():
            return [await hand_form.corrected_news(view, event)]
        case events.EntryUndone():
            return [await undo.undone_news(view, event)]
        case events.EntryPutBack():
            return [await undo.put_back_news(view, event)]
        case events.PaymentClaimed(claim):
            return [claims.question(view, claim)]
        case events.PaymentRecorded(entry):
            return [claims.recorded_news(view, entry)]
        case events.SessionEnded():
            return await session.ended_news(view, event)
        case events.SessionReopened():
            return [session.reopened_news(view, event)]
        case events.GuestClaimed():
            return [guests.claimed_news(view, event)]
        case events.StakeSet():
            return [settings.stake_news(view, event)]
        case events.ZoneSet():
            return [settings.zone_news(view, event)]
        case events.MatchChanged():
            return []
