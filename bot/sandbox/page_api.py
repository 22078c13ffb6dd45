"""Serves the chat page's files and its JSON API."""

import secrets
from collections.abc import Awaitable, Callable
from itertools import islice
from pathlib import Path
from typing import Annotated, TypeVar
from urllib.parse import quote

import msgspec
from aiohttp import web

from bot.sandbox.chats import Chat, Message, Person
from bot.sandbox.content import MAX_TEXT, Files
from bot.sandbox.errors import Json
from bot.sandbox.page_texts import page_texts
from bot.sandbox.world import ANSWER_WITHIN, World
from locales import LANGUAGES, language_of, voice

MAX_BODY_BYTES = 32 * 1024
MESSAGES_SHOWN = 200
POLL_SECONDS = 25

_PAGE = Path(__file__).parent / "page"
# Named here, as the registry of some Windows machines gives .js a type that browsers refuse.
_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; frame-src http://127.0.0.1:* http://localhost:*;"
        " frame-ancestors 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}

T = TypeVar("T")
Handler = Callable[[web.Request], Awaitable[web.Response]]


class _SayRequest(msgspec.Struct):
    person: int
    chat: int
    text: Annotated[str, msgspec.Meta(max_length=MAX_TEXT, pattern=r"\S")]
    reply_to: int | None = None


class _TapRequest(msgspec.Struct):
    person: int
    chat: int
    message: int
    data: Annotated[str, msgspec.Meta(max_length=64)]


class _StartRequest(msgspec.Struct):
    person: int
    payload: Annotated[str, msgspec.Meta(pattern=r"^[A-Za-z0-9_-]{0,64}\Z")] = ""


class _LaunchRequest(msgspec.Struct):
    person: int
    chat: int
    url: str


class _LanguageRequest(msgspec.Struct):
    language: Annotated[str, msgspec.Meta(max_length=35)]


class _StateRequest(msgspec.Struct):
    run: str = ""
    since: int = -1


class PageApi:
    """The routes by which the page reads the chats and acts as one of the people."""

    def __init__(self, world: World, files: Files) -> None:
        self._world = world
        self._files = files
        self._run = secrets.token_hex(4)

    def add_routes(self, app: web.Application) -> None:
        app.add_routes(
            [
                web.get("/", _guarded(_asset)),
                web.get("/page/{name}", _guarded(_asset)),
                web.get("/api/state", _guarded(self._state)),
                web.get("/api/files/{id}", _guarded(self._file)),
                web.post("/api/say", _guarded(self._say)),
                web.post("/api/tap", _guarded(self._tap)),
                web.post("/api/start", _guarded(self._start)),
                web.post("/api/launch", _guarded(self._launch)),
                web.post("/api/language", _guarded(self._language)),
            ]
        )

    async def _state(self, request: web.Request) -> web.Response:
        """Waits for a change after revision `since` of this `run`, and returns what is new."""
        world = self._world
        watch = msgspec.convert(dict(request.query), _StateRequest, strict=False)
        since = watch.since if watch.run == self._run else -1
        await world.changes.wait(lambda: world.revision > since, POLL_SECONDS)
        if since < world.names_revision:
            since = -1  # Every message carries its sender's name.
        state = {
            "run": self._run,
            "names_revision": world.names_revision,
            "revision": world.revision,
            "bot": world.bot.json(),
            "people": [person.json() for person in world.people.values()],
            "chats": [self._chat(c, since) for c in world.chats.values() if not c.upgraded_to],
        }
        return _json(state)

    def _chat(self, chat: Chat, since: int) -> Json:
        world = self._world
        members = [person for person in world.people.values() if chat.has(person)]
        shown = list(islice(reversed(chat.by_id.values()), MESSAGES_SHOWN))[::-1]
        return chat.json() | {
            "members": [person.id for person in members],
            "menus": {person.id: world.menus.shown(person, chat) for person in members},
            "menu_button": world.apps.menu_button(chat.id) if chat.person else None,
            "message_ids": [message.id for message in shown],
            "changed": [_message(message) for message in shown if message.revision > since],
        }

    async def _file(self, request: web.Request) -> web.Response:
        file = self._files.by_id[request.match_info["id"]]
        if file.size:  # Browsers tell one kind of picture from another by its first bytes.
            return web.Response(body=file.content, content_type="image/jpeg")
        disposition = f"attachment; filename*=UTF-8''{quote(file.name, safe='')}"
        return web.Response(body=file.content, headers={"Content-Disposition": disposition})

    async def _say(self, request: web.Request) -> web.Response:
        said = await _body(request, _SayRequest)
        person, chat = self._member(said.person, said.chat)
        parent = chat.by_id.get(said.reply_to or 0)
        return _json(_message(self._world.say(person, chat, said.text, reply_to=parent)))

    async def _tap(self, request: web.Request) -> web.Response:
        """Taps a button, and returns the bot's answer, or null if none came in time."""
        tapped = await _body(request, _TapRequest)
        person, chat = self._member(tapped.person, tapped.chat)
        # The bot may have deleted the message just before the tap.
        gone = Message(tapped.message, chat, self._world.bot, date=0)
        tap = self._world.tap(person, chat.by_id.get(gone.id, gone), tapped.data)
        await self._world.changes.wait(lambda: tap.answer, ANSWER_WITHIN)
        return _json(tap.answer)

    async def _start(self, request: web.Request) -> web.Response:
        start = await _body(request, _StartRequest)
        world = self._world
        return _json(_message(world.open_link(world.people[start.person], start.payload)))

    async def _launch(self, request: web.Request) -> web.Response:
        """Opens an app's address or a `?startapp=` link, and returns what the sheet is to load."""
        asked = await _body(request, _LaunchRequest)
        person, chat = self._member(asked.person, asked.chat)
        apps = self._world.apps
        if apps.start_param(asked.url) is None:
            return _json(apps.launch(person, asked.url))
        return _json(apps.open_link(person, asked.url, chat) if apps.main_url else None)

    async def _language(self, request: web.Request) -> web.Response:
        language = language_of((await _body(request, _LanguageRequest)).language)
        self._world.set_language(language)
        names = {tag: voice(tag)("sandbox-language") for tag in LANGUAGES}
        return _json({"language": language, "names": names, "texts": page_texts(language)})

    def _member(self, person_id: int, chat_id: int) -> tuple[Person, Chat]:
        person, chat = self._world.people[person_id], self._world.chats[chat_id]
        if not chat.has(person):
            raise ValueError(f"{person.name} is not in this chat")
        return person, chat


def _guarded(handler: Handler) -> Handler:
    """Wraps a handler to refuse other sites' requests, and to return errors as JSON.

    The Host header is checked too, since another site's name can be made to point at loopback.
    """

    async def guard(request: web.Request) -> web.Response:
        origin = f"http://{request.host}"
        local = request.host.partition(":")[0] in ("127.0.0.1", "localhost")
        try:
            if not local or request.headers.get("Origin", origin) != origin:
                raise web.HTTPForbidden(text="Only the sandbox's own page may ask this")
            response = await handler(request)
        except web.HTTPClientError as error:
            response = _json({"error": error.text}, error.status)
        except KeyError as error:
            response = _json({"error": f"There is no {error}"}, 404)
        except (ValueError, msgspec.DecodeError, RecursionError) as error:
            response = _json({"error": str(error)}, 400)
        response.headers.update(_HEADERS)
        return response

    return guard


async def _asset(request: web.Request) -> web.Response:
    return _read_asset(request.match_info.get("name", "index.html"))


def _read_asset(name: str) -> web.Response:
    path = {path.name: path for path in _PAGE.iterdir()}[name]
    return web.Response(body=path.read_bytes(), content_type=_TYPES[path.suffix], charset="utf-8")


async def _body(request: web.Request, shape: type[T]) -> T:
    if request.content_type != "application/json":
        raise web.HTTPUnsupportedMediaType(text="The body must be application/json")
    body = await request.clone(client_max_size=MAX_BODY_BYTES).read()
    return msgspec.json.decode(body, type=shape)


def _message(message: Message) -> Json:
    """A message's JSON for the page. Unlike the bot's, it includes a forced reply."""
    return message.json() | {"reply_markup": message.markup}


def _json(value: object, status: int = 200) -> web.Response:
    body = msgspec.json.encode(value)
    return web.Response(body=body, status=status, content_type="application/json")
