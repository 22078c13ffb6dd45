"""Words a real table's title and its bench."""

from markupsafe import Markup

from bot.wording.book import words
from bot.wording.book.view import BookView
from storage.book.tables import RealTable


def title(view: BookView, table: RealTable) -> Markup:
    game = words.game_name(table.match.game, view.say)
    return view.say.html("book-table", game=game, table=str(table.number))


def bench_line(view: BookView, table: RealTable) -> str | None:
    """Says who waits, and by what rotation they come in."""
    names = view.say("book-comma").join(map(view.name, table.bench))
    return view.say("book-bench", names=names, rotation=table.rotation) if names else None
