"""Opens the bot's Mini App as Telegram does: by a button, a link or the menu button."""

import hashlib
import hmac
import json
import re
import secrets
from collections.abc import Callable
from dataclasses import dataclass, field
from urllib.parse import parse_qs, quote, urlencode, urlsplit

from bot.sandbox.chats import Chat, Message, Person
from bot.sandbox.errors import Json, bad_request
from bot.sandbox.keyboards import read_web_app

VERSION = "8.0"
"""The version of the bridge that the page's sheet speaks."""
PLATFORM = "web"

_START_PARAM = re.compile(r"[A-Za-z0-9_-]{0,512}")


@dataclass(frozen=True)
class AppLaunch:
    """One opening of the app: the address that a client loads, and the launch data in it."""

    url: str = field(repr=False)
    data: str = field(repr=False)


class MiniApps:
    """The bot's main Mini App and menu buttons, and the ways in which a person opens an app.

    Each way raises `LookupError` if there is nothing to open.
    """

    def __init__(self, bot: Person, token: str, now: Callable[[], float]) -> None:
        self.main_url: str | None = None
        """What a host sets with BotFather, and `?startapp=` links open."""
        self._bot = bot
        self._token = token
        self._now = now
        self._menu_buttons: dict[int, Json] = {}

    def set_menu_button(self, button: Json, person_id: int = 0) -> None:
        """Checks and stores the menu button of one private chat, or with 0 the default one."""
        match button.get("type"):
            case "default":
                self._menu_buttons.pop(person_id, None)
            case "commands":
                self._menu_buttons[person_id] = {"type": "commands"}
            case "web_app":
                if not button.get("text"):
                    raise bad_request("menu button text must be non-empty")
                app = read_web_app(button.get("web_app"), "menu button")
                shown = {"type": "web_app", "text": str(button["text"]), "web_app": app}
                self._menu_buttons[person_id] = shown
            case _:
                raise bad_request("can't parse menu button: MenuButton has unsupported type")

    def menu_button(self, person_id: int = 0) -> Json:
        """The Bot API's `MenuButton` that this person sees, or with 0 the default one."""
        buttons = self._menu_buttons
        return buttons.get(person_id) or buttons.get(0) or {"type": "commands"}

    def open_menu(self, person: Person) -> AppLaunch:
        """Presses the menu button of this person's private chat."""
        if not (app := self.menu_button(person.id).get("web_app")):
            raise LookupError("The menu button opens no app")
        return self.launch(person, app["url"], query_id=secrets.token_urlsafe(18))

    def open_button(self, person: Person, message: Message, label: str = "") -> AppLaunch:
        """Presses the first button that opens the app and has `label` in its own."""
        for button in message.buttons:
            if label not in button["text"]:
                continue
            if app := button.get("web_app"):
                return self.launch(person, app["url"], query_id=secrets.token_urlsafe(18))
            if self.start_param(button.get("url", "")) is not None:
                return self.open_link(person, button["url"], message.chat)
        raise LookupError(f"No {label!r} opens an app among {[b['text'] for b in message.buttons]}")

    def open_link(self, person: Person, link: str, chat: Chat | None = None) -> AppLaunch:
        """Follows a `?startapp=` link, which anyone may have been sent."""
        start_param = self.start_param(link)
        if start_param is None or not self.main_url:
            raise LookupError("This link opens no app")
        url, fields = urlsplit(self.main_url), {}
        if chat:
            fields["chat_type"] = "sender" if chat.person else chat.kind
            fields["chat_instance"] = str(chat.id)
        if start_param:
            fields["start_param"] = start_param
            url = url._replace(query=f"{url.query}&tgWebAppStartParam={start_param}".lstrip("&"))
        return self.launch(person, url.geturl(), **fields)

    def start_param(self, link: str) -> str | None:
        """What follows `?startapp=` in a link to this bot, or None if it is no such link."""
        url = urlsplit(link)
        values = parse_qs(url.query, keep_blank_values=True).get("startapp")
        ours = f"{url.netloc}{url.path}".lower() == f"t.me/{self._bot.username}"
        return values[0] if ours and values and _START_PARAM.fullmatch(values[0]) else None

    def launch(self, person: Person, url: str, **fields: str) -> AppLaunch:
        """Opens any address as this person, with `fields` added to the launch data."""
        data = self._signed({"user": _user_json(person), **fields})
        fragment = {"tgWebAppData": data, "tgWebAppVersion": VERSION, "tgWebAppPlatform": PLATFORM}
        joint = "&" if "#" in url else "#"
        return AppLaunch(f"{url}{joint}{urlencode(fragment, quote_via=quote)}", data)

    def _signed(self, fields: dict[str, str]) -> str:
        # Telegram's `signature` is for third parties. Ours is noise, which the hash must cover.
        fields = {
            "auth_date": str(int(self._now())),
            "signature": secrets.token_urlsafe(64),
        } | fields
        key = hmac.new(b"WebAppData", self._token.encode(), hashlib.sha256).digest()
        lines = "\n".join(f"{name}={fields[name]}" for name in sorted(fields))
        fields["hash"] = hmac.new(key, lines.encode(), hashlib.sha256).hexdigest()
        return urlencode(fields, quote_via=quote)


def _user_json(person: Person) -> str:
    """A `WebAppUser` as Telegram writes it, with a backslash before each slash."""
    user = person.json() | {"last_name": "", "allows_write_to_pm": True}
    del user["is_bot"]
    return json.dumps(user, ensure_ascii=False, separators=(",", ":")).replace("/", "\\/")
