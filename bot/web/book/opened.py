"""A book that is open for one request of the page, and the page's form of its words."""

from dataclasses import dataclass

from markupsafe import Markup

from bot.wording.book.view import BookView


@dataclass(frozen=True, slots=True)
class OpenBook(BookView):
    """A view of the book, with what a command needs besides."""

    key: str
    """Tells a repeat of the request."""
    insist: bool
    """Whether the viewer has been asked about this request, and has said yes."""


def plain(text: Markup) -> list[str]:
    """The lines of a text without its markup."""
    return [line.striptags() for line in text.split("\n") if line]
