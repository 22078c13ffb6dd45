"""Reads a call's parameters from its query string and its form, multipart or JSON body."""

import json
import re
from dataclasses import dataclass, field
from urllib.parse import parse_qsl

from aiohttp import BodyPartReader, web
from aiohttp.http import HttpProcessingError

from bot.sandbox.errors import Json, bad_request

_OBJECTS = {
    "reply_markup": "reply keyboard markup",
    "reply_parameters": "reply parameters",
    "link_preview_options": "link preview options",
    "allowed_updates": "allowed updates",
    "commands": "commands",
    "scope": "BotCommandScope",
    "menu_button": "menu button",
    "media": "input media",
}
_NUMBERS = frozenset(
    {"chat_id", "user_id", "message_id", "message_thread_id", "reply_to_message_id"}
    | {"offset", "limit", "timeout", "cache_time"}
)
_FLAGS = frozenset(
    {"show_alert", "disable_notification", "drop_pending_updates", "allow_sending_without_reply"}
)
_INTEGER = re.compile(r"-?\d{1,18}")


@dataclass(frozen=True)
class Upload:
    """A file sent with a call."""

    name: str
    content: bytes = field(repr=False)


@dataclass(frozen=True)
class Parameters:
    """The parameters of one call. An uploaded file appears in `values` as `attach://name`."""

    values: Json = field(default_factory=dict)
    uploads: dict[str, Upload] = field(default_factory=dict)

    def text(self, name: str) -> str:
        return str(self.values.get(name, ""))

    def number(self, name: str, default: int = 0) -> int:
        value = self.values.get(name)
        return value if isinstance(value, int) else default

    def flag(self, name: str) -> bool:
        return bool(self.values.get(name))


async def read_parameters(request: web.Request) -> Parameters:
    """Reads a call's parameters. Raises `ApiError` for a malformed body."""
    fields: Json = dict(request.query)
    uploads: dict[str, Upload] = {}
    # `request.content_type` would cost as much as the rest of the call: it runs an email parser.
    content_type = request.headers.get("Content-Type", "")
    try:
        if content_type.lower().startswith("multipart/form-data"):
            await _read_parts(request, fields, uploads)
        elif content_type.lower().startswith("application/json"):
            fields |= json.loads(await request.read() or b"{}")
        else:
            form = (await request.read()).decode()
            fields.update(parse_qsl(form, keep_blank_values=True, errors="strict"))
    except UnicodeError:
        raise bad_request("strings must be encoded in UTF-8") from None
    except (ValueError, TypeError, RecursionError, HttpProcessingError):
        raise bad_request("can't parse the request's body") from None
    return Parameters({k: _decode(k, v) for k, v in fields.items() if v is not None}, uploads)


async def _read_parts(request: web.Request, fields: Json, uploads: dict[str, Upload]) -> None:
    """Adds the parts of a multipart body to `fields`, and its files to `uploads`."""
    async for part in await request.multipart():
        if not isinstance(part, BodyPartReader) or part.name is None:
            raise ValueError("a part without a name")
        content = bytes(await part.read())
        if (size := request.content.total_bytes) > request.client_max_size:
            raise web.HTTPRequestEntityTooLarge(request.client_max_size, size)
        if part.filename is None:
            fields[part.name] = content.decode()
        else:
            uploads[part.name] = Upload(part.filename, content)
            if part.name in ("photo", "document"):
                fields[part.name] = f"attach://{part.name}"


def _decode(name: str, value: object) -> object:
    """Converts a value that came as text to the type that its name calls for."""
    if not isinstance(value, str):
        return value
    if name in _NUMBERS and _INTEGER.fullmatch(value):
        return int(value)
    if name in _FLAGS:
        return value.strip().lower() in ("true", "yes", "1")
    if name in _OBJECTS:
        try:
            return json.loads(value) if value else None
        except (ValueError, RecursionError):
            raise bad_request(f"can't parse {_OBJECTS[name]} JSON object") from None
    return value
