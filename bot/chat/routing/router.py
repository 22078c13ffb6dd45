"""Takes each event to its handler, and sees that whoever asked gets an answer."""

import logging
from collections.abc import Awaitable, Callable, Container, Hashable
from dataclasses import dataclass

from bot.chat.messages.content import Content, lines
from bot.chat.messages.events import Event, Kind
from bot.chat.outbox.messenger import Failure
from bot.chat.routing.flood import FloodGuard, Verdict
from bot.chat.routing.identity import meet
from bot.chat.routing.menu import IMPERSONAL
from bot.chat.routing.origins import find_origin
from bot.chat.routing.request import Request, Services
from bot.chat.routing.routes import Handler, Routes
from bot.config import Config
from bot.core.errors import Refusal
from games.protocol import Illegal
from locales import language_of, voice
from storage import chats, prompts
from storage.errors import Unavailable

log = logging.getLogger(__name__)

PROMPT_SECONDS = 3600
"""How long a question waits for its typed answer."""


@dataclass(frozen=True, slots=True)
class ChatEventHandlers:
    """The handlers of what nobody asked for. Each is harmless if it runs twice."""

    added: Handler
    barred: Callable[[int], Awaitable[None]]
    left: Callable[[int, int], Awaitable[None]]
    moved: Callable[[int, int], Awaitable[None]]


class Router:
    def __init__(
        self,
        services: Services,
        routes: Routes,
        numbered: Container[str],
        happenings: ChatEventHandlers,
        config: Config,
    ) -> None:
        """`numbered` are the tap routes whose data holds the score book's numbers."""
        self._services = services
        self._routes = routes
        self._numbered = numbered
        self._happenings = happenings
        self._listed = config.chats
        self._guard = FloodGuard() if config.pacing else None

    def lanes_of(self, event: Event) -> list[Hashable]:
        """A user's id is also their DM's, so what they do there and in a group stays in order."""
        lanes: list[Hashable] = [event.place.chat, event.user.id]
        if event.former_chat:
            lanes.append(event.former_chat)
        if event.kind is Kind.TAP and event.route in self._routes.queued:
            lanes.append((event.route, event.text.partition(":")[0]))
        return lanes

    async def handle(self, event: Event) -> bool:
        """Never raises. Says whether a transaction has marked the update as handled."""
        request = None
        try:
            if await self._happened(event) or not await self._admits(event):
                return False
            request = Request(self._services, event, *await meet(self._services, event), event.text)
            await self._route(request)
            request.toast()
        except Illegal as refusal:
            self._refuse(event, request, refusal)
        except Unavailable as error:
            log.error("The database cannot be written: %s", error)
            self._refuse(event, request, Refusal("trouble-disk"))
        except Failure:
            self._refuse(event, request, Refusal("trouble-telegram"))
        except Exception:
            log.exception("Update %d (%s) failed", event.update_id, event.kind.name.lower())
            self._refuse(event, request, Refusal("trouble-bug"))
        return request is not None and request.handled

    async def _happened(self, event: Event) -> bool:
        match event.kind:
            case Kind.REMOVED:
                await self._happenings.barred(event.place.chat)
            case Kind.LEFT:
                await self._happenings.left(event.place.chat, event.user.id)
            case Kind.MOVED:
                await self._happenings.moved(event.former_chat, event.place.chat)
            case _:
                return False
        return True

    async def _admits(self, event: Event) -> bool:
        """False for what is passed over in silence. Raises for what is refused."""
        private = event.place.chat > 0
        if event.kind is Kind.ADDED and private:
            return False
        if event.kind is Kind.COMMAND and not private and event.route not in self._routes.commands:
            return False  # It may be meant for another bot.
        if self._guard:
            verdict = self._guard.judge(event, self._services.clock.now())
            if verdict is Verdict.IGNORE:
                return False
            if verdict is Verdict.WARN:
                raise Refusal("trouble-flood")
        if origin := await find_origin(self._services, event, self._listed):
            await self._happenings.moved(origin, event.place.chat)
            if event.kind is Kind.ADDED:
                return False  # The bot was there all along.
        # A deep link is checked against its own group, which is a listed one.
        by_link = private and event.kind is Kind.COMMAND and event.route == "start" and event.text
        reader, chat = self._services.db.reader, event.place.chat
        if self._listed and not by_link and not await chats.is_listed(reader, chat, self._listed):
            raise Refusal("trouble-unlisted", chat=str(chat))
        return True

    async def _route(self, request: Request) -> None:
        event = request.event
        if event.kind is Kind.ADDED:
            await self._happenings.added(request)
        elif event.kind is Kind.TAP:
            outdated = event.posted_at < (request.chat.settings.renumbered_at or 0)
            if outdated and event.route in self._numbered:
                raise Refusal("button-unknown")
            await _found(self._routes.taps.get(event.route), "button-unknown")(request)
        elif event.kind is Kind.TEXT:
            await self._take_answer(request)
        elif event.user.anonymous and event.route not in IMPERSONAL:
            raise Refusal("trouble-anonymous")
        else:
            await _found(self._routes.commands.get(event.route), "trouble-command")(request)

    async def _take_answer(self, request: Request) -> None:
        reader, since = self._services.db.reader, request.now - PROMPT_SECONDS
        asked = await prompts.pending(reader, request.chat.id, request.person.id, since)
        route, _, request.context = (asked or "").partition(":")
        if route in self._routes.answers or request.chat.private:
            await _found(self._routes.answers.get(route), "trouble-text")(request)

    def _refuse(self, event: Event, request: Request | None, refusal: Illegal) -> None:
        say = request.say if request else voice(language_of(event.user.language))
        text = say(refusal.key, **refusal.details)
        if request:
            request.toast(text)
        elif event.kind is Kind.TAP:
            self._services.jobs.start(self._services.messenger.answer(event.tap_id, text, True, ""))
        elif event.kind in (Kind.COMMAND, Kind.TEXT, Kind.ADDED):
            self._services.outbox.post(event.place, Content(lines(text)), asker=event.user.id)


def _found(handler: Handler | None, otherwise: str) -> Handler:
    if handler is None:
        raise Refusal(otherwise)
    return handler
