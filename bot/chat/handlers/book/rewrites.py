"""Edits the bookmarked messages about a subject, in the book's chat and in DMs, after a change."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import NamedTuple

from bot.chat.handlers.book.private import for_dm
from bot.chat.messages.content import ChatAddress, Content
from bot.chat.outbox.outbox import Outbox
from bot.core.scorebook.book import Book
from bot.wording.book.view import BookView, view_of
from locales import voice
from storage import bookmarks, people


class Rewrite(NamedTuple):
    """A change to the messages about a subject. `word` is given each one's bookmarked page."""

    subject: str
    word: Callable[[BookView, str], Awaitable[Content | None]]
    last: bool = False
    """Whether they will never change again."""


def closing(subject: str, word: Callable[[BookView], Content]) -> Rewrite:
    """The last change to the messages about a subject."""

    async def worded(view: BookView, _: str) -> Content:
        return word(view)

    return Rewrite(subject, worded, last=True)


async def edits(outbox: Outbox, book: Book, rewrite: Rewrite) -> list[Callable[[], None]]:
    """The calls that bring the messages up to date, each in its reader's language."""
    calls: list[Callable[[], None]] = []
    for posted in await bookmarks.about(book.reader, rewrite.subject):
        reader = await people.find(book.reader, posted.chat)
        elsewhere = posted.chat != book.chat.telegram_id
        if elsewhere and reader is None:
            continue  # It is in a group that has since become a supergroup.
        say = voice(reader.language if reader else book.chat.language)
        if content := await rewrite.word(view_of(book, say), posted.page):
            content = for_dm(book.chat, content) if elsewhere else content
            place = ChatAddress(posted.chat)
            calls.append(partial(outbox.rewrite, place, posted.message_id, False, content))
    return calls
