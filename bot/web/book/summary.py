"""Tells the page what a book is called, and when it must look again."""

from hashlib import sha256

from bot.core.scorebook import history, payments, proposals, real_tables, seasons, sessions
from bot.web.book.opened import OpenBook
from bot.web.book.requests import ShowBook
from bot.web.book.responses import BookSummary
from bot.wording.names import short
from storage.book.sessions import IDLE_SECONDS

TITLE_WIDTH = 40


async def show(view: OpenBook, _: ShowBook) -> BookSummary:
    book = view.book
    tables, proposed = await real_tables.all_open(book), await proposals.to_answer(book)
    contents = (
        await history.length(book),
        await payments.waiting_claims(book),
        await seasons.all_of(book),
        await sessions.last_played(book),
        (tables, proposed, book.settings, book.chat.settings, view.shown_names, book.today),
    )
    tonight = [table for table in tables if table.match.updated_at > book.now - IDLE_SECONDS]
    return BookSummary(
        title=view.say("app-own-book")
        if book.chat.private
        else short(book.chat.title, TITLE_WIDTH),
        version=sha256(repr(contents).encode()).hexdigest()[:16],
        waiting=len(await payments.claims_to_answer(book)) + len(proposed),
        is_playing=any(book.me in real_tables.people_at(book, table) for table in tonight),
    )
