"""Checks a message's `reply_markup`."""

import re

from bot.sandbox.errors import Json, bad_request

# Telegram silently drops the buttons past these two limits. We refuse, so that tests notice.
MAX_ROW = 8
MAX_BUTTONS = 100
MAX_KEYBOARD_BYTES = 10_000
MAX_DATA_BYTES = 64
MAX_PLACEHOLDER = 64
STYLES = ("primary", "success", "danger")

_URL = re.compile(r"(?:https?://[^\s/]+\.[^\s/]+|tg://)\S*")
_LOOPBACK_URL = re.compile(r"https?://(?:127\.0\.0\.1|localhost)(?::[0-9]+)?(?:[/?#]\S*)?")
_PAYLOAD = re.compile(r"[A-Za-z0-9_-]{1,64}")


def is_payload(text: str) -> bool:
    """Whether this text may follow `?start=` in a deep link."""
    return _PAYLOAD.fullmatch(text) is not None


def read_web_app(app: object, holder: str) -> Json:
    """Checks the `WebAppInfo` of a button, and returns it. Unlike Telegram, allows loopback."""
    if not isinstance(app, dict) or not isinstance(url := app.get("url"), str):
        raise bad_request(f"can't parse {holder}: Can't find field \"url\"")
    if not _LOOPBACK_URL.fullmatch(url):
        invalid = f"{holder} Web App URL '{url}' is invalid"
        if not _URL.fullmatch(url):
            raise bad_request(f"{invalid}: Wrong HTTP URL")
        if not url.startswith("https://"):
            raise bad_request(f"{invalid}: Only HTTPS links are allowed")
    return {"url": url}


def read_markup(markup: object, *, private: bool) -> Json | None:
    """Checks an inline keyboard or a forced reply, and returns it. None if it is empty."""
    if markup is None:
        return None
    if not isinstance(markup, dict):
        raise bad_request("object expected as reply markup")
    if "keyboard" in markup:
        raise bad_request("the sandbox has no reply keyboards")
    if markup.get("force_reply"):
        return {
            "force_reply": True,
            "selective": bool(markup.get("selective")),
            "input_field_placeholder": markup.get("input_field_placeholder", "")[:MAX_PLACEHOLDER],
        }
    rows = markup.get("inline_keyboard", [])
    if not isinstance(rows, list) or not all(isinstance(row, list) for row in rows):
        raise bad_request('field "inline_keyboard" must be an Array of Arrays')
    keyboard = [[_read_button(button) for button in row] for row in rows if row]
    buttons = [button for row in keyboard for button in row]
    if not private and any("web_app" in button for button in buttons):
        raise bad_request("BUTTON_TYPE_INVALID")
    size = sum(len(str(value).encode()) for button in buttons for value in button.values())
    if (
        size > MAX_KEYBOARD_BYTES
        or len(buttons) > MAX_BUTTONS
        or any(len(row) > MAX_ROW for row in keyboard)
    ):
        raise bad_request("reply markup is too long")
    return {"inline_keyboard": keyboard} if keyboard else None


def _read_button(button: object) -> Json:
    unparsed = "can't parse inline keyboard button"
    if not isinstance(button, dict):
        raise bad_request(f"{unparsed}: InlineKeyboardButton must be an Object")
    fields = {k: button[k] for k in ("text", "style", "url", "callback_data") if button.get(k)}
    for name, value in fields.items():
        if not isinstance(value, str):
            raise bad_request(f'{unparsed}: Field "{name}" must be of type String')
    if "text" not in fields:
        raise bad_request(f'{unparsed}: Can\'t find field "text"')
    if fields.get("style", STYLES[0]) not in STYLES:
        raise bad_request(f"{unparsed}: Invalid button style specified")
    if url := fields.get("url"):
        if not _URL.fullmatch(url):
            raise bad_request(f"inline keyboard button URL '{url}' is invalid: Wrong HTTP URL")
        fields.pop("callback_data", None)
    elif "callback_data" not in fields and "web_app" in button:
        fields["web_app"] = read_web_app(button["web_app"], "inline keyboard button")
    elif "callback_data" not in fields:
        raise bad_request(f"{unparsed}: Text buttons are unallowed in the inline keyboard")
    elif len(fields["callback_data"].encode()) > MAX_DATA_BYTES:
        raise bad_request("BUTTON_DATA_INVALID")
    return fields
