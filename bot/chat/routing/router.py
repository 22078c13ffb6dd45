"""Passes each event to its handler, and turns any failure into an answer to its sender."""

import logging
from collections.abc import Awaitable, Callable, Container, Hashable
from dataclasses import dataclass, replace

from bot.chat.messages.button_data import ButtonData
from bot.chat.messages.content import TOAST_LIMIT, Content, units
from bot.chat.messages.events import Event, Kind
from bot.chat.outbox.messenger import Failure
from bot.chat.routing.flood import FloodGuard, Verdict
from bot.chat.routing.identity import identify
from bot.chat.routing.leavers import LeaverCheck
from bot.chat.routing.menu import IMPERSONAL
from bot.chat.routing.origins import find_origin
from bot.chat.routing.request import Request, Services
from bot.chat.routing.routes import Handler, Routes
from bot.config import Config
from bot.core.errors import Refusal
from bot.wording.text import lines
from games.protocol import Illegal
from locales import language_of, voice
from storage import chats, prompts, reply_routes
from storage.errors import Damaged, Unavailable

log = logging.getLogger(__name__)

PROMPT_SECONDS = 3600
"""How long a question waits for its typed answer."""


@dataclass(frozen=True, slots=True)
class ChatEventHandlers:
    """The handlers of changes to a chat itself. Each must be harmless if it runs twice."""

    added: Handler
    """The bot was added to a group."""
    arrived: Handler
    """The sender is new in a group, or has a new name. Their request has been handled."""
    blocked: Callable[[int], Awaitable[None]]
    """The bot was blocked in, or removed from, this chat."""
    left: Callable[[int, int], Awaitable[None]]
    """Takes a group, and the user who left it."""
    moved: Callable[[int, int], Awaitable[None]]
    """Takes a group, and the supergroup that it became."""


class Router:
    """Checks each event against the flood limit and the host's list of chats, and routes it."""

    def __init__(
        self,
        services: Services,
        routes: Routes,
        numbered: Container[str],
        chat_events: ChatEventHandlers,
        config: Config,
    ) -> None:
        """`numbered` are the tap routes whose data holds the score book's numbers."""
        self._services = services
        self._routes = routes
        self._numbered = numbered
        self._chat_events = chat_events
        self._listed = config.chats
        self._flood_guard = FloodGuard() if config.pacing else None
        self._leaver_check = LeaverCheck(services, chat_events.left)

    def ordering_keys(self, event: Event) -> list[Hashable]:
        """The `KeyedQueue` keys of an event. Events that share a key are handled in order.

        A user's id is also their DM's, so what they do there and in a group stays in order.
        """
        keys: list[Hashable] = [event.place.chat, event.user.id]
        if event.former_chat:
            keys.append(event.former_chat)
        if event.kind is Kind.TAP and event.route in self._routes.queued:
            keys.append((event.route, ButtonData(event.text).text()))
        return keys

    async def handle(self, event: Event) -> bool:
        """Handles an event, and never raises. Returns whether it is now marked as handled."""
        request = None
        try:
            if await self._handle_chat_event(event) or not await self._should_handle(event):
                return False
            chat, person, arrived = await identify(self._services, event)
            request = Request(self._services, event, chat, person, event.text)
            try:
                await self._route(request)
            finally:
                if arrived:
                    await self._chat_events.arrived(request)
            request.toast()
        except Illegal as refusal:
            self._refuse(event, request, refusal)
        except Damaged as error:
            log.error("%s", error)
            self._refuse(event, request, Refusal("trouble-damaged"))
        except Unavailable as error:
            log.error("The database cannot be written: %s", error)
            self._refuse(event, request, Refusal("trouble-disk"))
        except Failure:
            self._refuse(event, request, Refusal("trouble-telegram"))
        except Exception:
            log.exception("Update %d (%s) failed", event.update_id, event.kind.name.lower())
            self._refuse(event, request, Refusal("trouble-bug"))
        return request is not None and request.handled

    async def _handle_chat_event(self, event: Event) -> bool:
        """Handles a removal, a departure or a move. Returns False for any other event."""
        match event.kind:
            case Kind.REMOVED:
                await self._chat_events.blocked(event.place.chat)
            case Kind.LEFT:
                await self._chat_events.left(event.place.chat, event.user.id)
            case Kind.MOVED:
                await self._chat_events.moved(event.former_chat, event.place.chat)
            case _:
                return False
        return True

    async def _should_handle(self, event: Event) -> bool:
        """Returns False for an event to ignore, and raises `Refusal` for one to refuse."""
        private = event.place.chat > 0
        if event.kind is Kind.BARE_TAP:
            raise Refusal("button-without-message")
        if event.kind is Kind.ADDED and private:
            return False
        if event.kind is Kind.COMMAND and not private and event.route not in self._routes.commands:
            return False  # It may be meant for another bot.
        if self._flood_guard:
            verdict = self._flood_guard.check(event, self._services.clock.now())
            if verdict is Verdict.IGNORE:
                return False
            if verdict is Verdict.WARN:
                raise Refusal("trouble-flood")
        if origin := await find_origin(self._services, event, self._listed):
            await self._chat_events.moved(origin, event.place.chat)
            if event.kind is Kind.ADDED:
                return False  # The bot was already in the group that this one was.
        await self._check_for_leavers(event)
        # A deep link's handler checks the user against the link's group, which is listed.
        by_link = (link := _link_of(event)) and link not in self._routes.links
        reader, chat = self._services.db.reader, event.place.chat
        if self._listed and not by_link and not await chats.is_listed(reader, chat, self._listed):
            raise Refusal("trouble-unlisted", chat=str(chat))
        return True

    async def _check_for_leavers(self, event: Event) -> None:
        """Starts a check if one is due. Only a message in a DM that needs it waits for it."""
        if not self._leaver_check.claim(event):
            return
        check = self._leaver_check.run(event)
        if self._listed and event.place.chat > 0 and event.kind is not Kind.TAP:
            await check
        else:
            self._services.jobs.start(check)

    async def _route(self, request: Request) -> None:
        event = request.event
        if event.kind is Kind.ADDED:
            await self._chat_events.added(request)
        elif event.kind is Kind.TAP:
            if self._is_outdated(request) and event.route in self._numbered:
                raise Refusal("button-unknown")
            await _or_refuse(self._routes.taps.get(event.route), "button-unknown")(request)
        elif handler := self._routes.links.get(_link_of(event)):
            request.text = request.text.partition("-")[2]
            await handler(request)
        else:
            await self._route_typed(request)

    async def _route_typed(self, request: Request) -> None:
        """Passes a command or a typed text to its handler, with the route of what it replies to."""
        event, reader = request.event, self._services.db.reader
        if event.replied_id and self._is_outdated(request):
            event = request.event = replace(event, replied_id=0, replied_buttons=())
        if event.replied_id and not event.replied_buttons:
            stored = await reply_routes.find(reader, event.place.chat, event.replied_id)
            request.reply_route = stored or ""
        if event.kind is Kind.COMMAND:
            handler = _or_refuse(self._routes.commands.get(event.route), "trouble-command")
        elif found := self._reply_handler(event) or await self._answer_handler(request):
            handler = found
        elif request.chat.private:
            raise Refusal("trouble-text")
        else:
            return  # It is a remark on a board or a notice.
        if event.user.anonymous and event.route not in IMPERSONAL:
            raise Refusal("trouble-anonymous")
        await handler(request)

    def _reply_handler(self, event: Event) -> Handler | None:
        """The handler of a reply to a message with these buttons."""
        routes = (ButtonData(button).text() for button in event.replied_buttons)
        return next(filter(None, map(self._routes.replies.get, routes)), None)

    async def _answer_handler(self, request: Request) -> Handler | None:
        """The handler of the message that a text replies to, or else of its sender's question."""
        reader, since = self._services.db.reader, request.now - PROMPT_SECONDS
        asked = await prompts.pending(reader, request.chat.id, request.person.id, since)
        request.reply_route = request.reply_route or asked or ""
        request.was_asked = request.reply_route == asked
        route, _, request.context = request.reply_route.partition(":")
        return self._routes.answers.get(route)

    def _is_outdated(self, request: Request) -> bool:
        """Whether the tapped or replied-to message is from before the book was renumbered."""
        return request.event.posted_at < (request.chat.settings.renumbered_at or 0)

    def _refuse(self, event: Event, request: Request | None, refusal: Illegal) -> None:
        """Tells the sender why their request was refused."""
        say = request.say if request else voice(language_of(event.user.language))
        text = say(refusal.key, **refusal.details)
        if request and request.admin_unconfirmed:
            reason = say("trouble-admin-unconfirmed")
            both = f"{text}\n{reason}"
            request.toast(
                reason if request.is_tap and units(both) > TOAST_LIMIT else both, alert=True
            )
        elif request and request.was_asked and not request.handled:
            request.open_reply_box(Content(lines(text), reply_route=request.reply_route))
        elif request:
            request.toast(text)
        elif event.kind in (Kind.TAP, Kind.BARE_TAP):
            self._services.jobs.start(self._services.messenger.answer(event.tap_id, text, True, ""))
        elif event.kind in (Kind.COMMAND, Kind.TEXT, Kind.ADDED):
            self._services.outbox.post(event.place, Content(lines(text)), asker=event.user.id)


def _link_of(event: Event) -> str:
    """The first field of the deep link that an event comes from, or "" for any other event."""
    starts = event.place.chat > 0 and event.kind is Kind.COMMAND and event.route == "start"
    return event.text.partition("-")[0] if starts else ""


def _or_refuse(handler: Handler | None, refusal_key: str) -> Handler:
    if handler is None:
        raise Refusal(refusal_key)
    return handler
