"""The content of an outgoing message: text, buttons, and a picture or a document."""

import weakref
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import IO, Literal, NamedTuple, TypeAlias, TypeVar

from markupsafe import Markup

from bot.wording.text import gain

T = TypeVar("T")

TEXT_LIMIT = 4096
CAPTION_LIMIT = 1024
TOAST_LIMIT = 200
"""Telegram's limits, in UTF-16 units after the markup is parsed."""

Style: TypeAlias = Literal["primary", "success", "danger"]


class ChatAddress(NamedTuple):
    """A chat by Telegram's id, and the forum topic in it, or 0."""

    chat: int
    topic: int = 0


@dataclass(frozen=True, slots=True)
class Button:
    """A button under a message, which sends `data` to the bot, or opens `url` or `web_app`."""

    label: str
    data: str = ""
    """`route:rest`, 64 bytes at most. A client can send anything here, so check it on return."""
    url: str = ""
    style: Style | None = None
    web_app: str = ""
    """The address of a Mini App. Telegram allows such a button only in a private chat."""


Keyboard: TypeAlias = tuple[tuple[Button, ...], ...]


@dataclass(frozen=True, slots=True)
class Picture:
    """A JPEG, given as a function and its arguments. A worker draws it only if it is sent.

    Equal arguments must give an equal picture, since an unchanged one is not sent again.
    """

    draw: Callable[..., bytes]
    arguments: tuple[object, ...]

    def render(self) -> bytes:
        """Draws the JPEG."""
        return self.draw(*self.arguments)


@dataclass(frozen=True)
class Document:
    """A file to send."""

    name: str
    data: bytes | IO[bytes]
    """An open file is sent from the disk, and is closed once nothing holds this document."""

    def __post_init__(self) -> None:
        if not isinstance(self.data, bytes):
            weakref.finalize(self, self.data.close)


class Bookmark(NamedTuple):
    """What a message is about, by which it can be found again in `storage.bookmarks`."""

    subject: str
    page: str = ""


@dataclass(frozen=True, slots=True)
class Content:
    """All that one message shows."""

    text: Markup
    """The message, or the caption of its picture or document."""
    keyboard: Keyboard = ()
    picture: Picture | None = None
    without_picture: Markup | None = None
    """The text to send instead if the picture cannot be sent, or its caption is too long."""
    document: Document | None = None
    placeholder: str | None = None
    """Opens the reply box of whoever is mentioned, with this hint in it."""
    photo_id: str = ""
    """Telegram's id of a picture that someone sent, to send on with `text` as its caption."""
    bookmark: Bookmark | None = None
    reply_route: str = ""
    """The answer route of a reply to this message. One with buttons is known by those."""

    def as_text(self) -> "Content":
        """The same message as text and buttons alone."""
        return Content(self.without_picture or self.text, self.keyboard, bookmark=self.bookmark)


def rows(buttons: Iterable[T], width: int) -> tuple[tuple[T, ...], ...]:
    """Lays buttons out, `width` to a row."""
    flat = tuple(buttons)
    return tuple(flat[start : start + width] for start in range(0, len(flat), width))


def score_lines(scores: Iterable[tuple[str, int]]) -> list[str]:
    """Formats names and their gains, two to a line. A phone would wrap a longer line in a name."""
    each = (f"{name} {gain(net)}".replace(" ", "\N{NO-BREAK SPACE}") for name, net in scores)
    return [" · ".join(pair) for pair in rows(each, 2)]


def units(text: str) -> int:
    """The length of plain text in UTF-16 units, which is how Telegram counts it."""
    return len(text.encode("utf-16-le", "replace")) // 2


def folded(text: Markup) -> Markup:
    """Shows only the first lines of a text until it is tapped, to keep a message short."""
    return Markup("<blockquote expandable>{}</blockquote>").format(text)
