"""Verifies the launch data (`initData`) by which Telegram tells a Mini App who opened it."""

import hmac
from dataclasses import dataclass
from urllib.parse import parse_qsl

import msgspec

from bot.core.errors import Refusal

MAX_CHARACTERS = 8192
"""Telegram's is under 2,000, even with two long names in Chinese."""
MAX_AGE = 24 * 3600
"""Whoever holds the data can use it again, and Telegram never renews it while the app is open."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Launch:
    """Who opened the app, and by which link."""

    user_id: int
    first_name: str
    last_name: str = ""
    username: str | None = None
    language_code: str | None = None
    start_param: str = ""
    """What followed `?startapp=` in the link. Telegram signs it, but anyone can write a link."""


class _User(msgspec.Struct):
    id: int
    first_name: str
    last_name: str = ""
    username: str | None = None
    language_code: str | None = None


def verify(init_data: str, token: str, now: float) -> Launch:
    """Reads launch data that Telegram signed for this bot within a day of the Unix time `now`.

    Raises `Refusal` with the key `web-launch-forged` or `web-launch-old`.
    """
    try:
        fields = _signed_fields(init_data, token)
        user = msgspec.json.decode(fields["user"], type=_User)
        launched = int(fields["auth_date"])
    except (KeyError, ValueError, msgspec.DecodeError):
        raise Refusal("web-launch-forged") from None
    if now - launched > MAX_AGE:
        raise Refusal("web-launch-old")
    return Launch(
        user_id=user.id,
        first_name=user.first_name,
        last_name=user.last_name,
        username=user.username,
        language_code=user.language_code,
        start_param=fields.get("start_param", ""),
    )


def _signed_fields(init_data: str, token: str) -> dict[str, str]:
    """The fields that the hash covers. Raises `ValueError` unless the hash is right."""
    if len(init_data) > MAX_CHARACTERS:
        raise ValueError("too long")
    pairs = parse_qsl(init_data, keep_blank_values=True, strict_parsing=True, errors="strict")
    fields = dict(pairs)
    if len(fields) != len(pairs):
        raise ValueError("a field is repeated")
    given = fields.pop("hash", "")
    signed = "\n".join(f"{name}={value}" for name, value in sorted(fields.items()))
    secret = hmac.digest(b"WebAppData", token.encode(), "sha256")
    expected = hmac.digest(secret, signed.encode(), "sha256").hex()
    if not hmac.compare_digest(given.encode(), expected.encode()):
        raise ValueError("the hash is wrong")
    return fields
