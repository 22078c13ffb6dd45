"""Words what only the chat shows of the book: a receipt, and a match in its screen's words."""

from markupsafe import Markup

from bot.chat.messages.content import Content
from bot.chat.screens.lookup import screen_of
from bot.wording.book.listing import tag
from bot.wording.book.view import BookView
from bot.wording.context import RenderContext
from bot.wording.text import lines
from storage.book.entry import Entry
from storage.matches import Match


def receipt(view: BookView, entry: Entry) -> Content:
    """The one line that replaces a form or a question once its entry is recorded."""
    return Content(lines(view.say("book-recorded-short", tag=tag(entry.number))))


def standing(view: BookView, match: Match) -> Markup:
    """Where a match stands, in its own screen's words."""
    context = RenderContext(view.say, tuple(map(view.name, match.players)))
    return screen_of(match.game).standing(match.standing, context)
