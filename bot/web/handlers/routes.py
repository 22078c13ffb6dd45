"""Takes each request to its handler."""

from collections.abc import Awaitable, Callable
from typing import Any

from bot.web import requests
from bot.web.audience import Audience
from bot.web.book.requests import AskBook
from bot.web.connection import Connection
from bot.web.handlers import book, exercises, finished_deals, places, reviews, tables
from bot.web.handlers.caller import Caller
from bot.web.responses import Answer

HANDLERS: dict[type, Callable[[Caller, Any], Awaitable[Answer]]] = {
    requests.ListPlaces: places.list_places,
    requests.Practise: places.practise,
    requests.Rematch: places.rematch,
    requests.Watch: tables.watch,
    requests.Execute: tables.execute,
    requests.Move: tables.move,
    requests.AskHint: tables.hint,
    requests.AskGame: tables.ask_game,
    requests.React: tables.react,
    requests.Invite: tables.invite,
    AskBook: book.ask_book,
    requests.AskReplay: finished_deals.replay,
    requests.AskCourse: exercises.course,
    requests.FirstHand: places.first_hand,
    requests.AskExercise: exercises.show,
    requests.TryMove: exercises.try_move,
    requests.AskExerciseGame: exercises.ask_game,
    requests.AskDeck: finished_deals.deck,
    requests.AskReview: reviews.review,
}


async def answer(audience: Audience, connection: Connection, call: requests.Call) -> Answer:
    """Carries out a request. Raises `Illegal` if it is refused."""
    key = f"app:{connection.visitor.person.id}:{call.id}"
    return await HANDLERS[type(call.request)](Caller(connection, audience, key), call.request)
