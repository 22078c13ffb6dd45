"""The list of a chat's real tables. Idle ones are kept behind a button."""

from collections.abc import Sequence

from bot.chat.handlers.book.layout import fitted, keyboard
from bot.chat.handlers.book.real.table_page import table_page
from bot.chat.handlers.book.standings.history import table_button
from bot.chat.handlers.book.view import BookRequest
from bot.chat.messages.button_data import ButtonData, pack
from bot.chat.messages.content import Button, Content, rows
from bot.core.scorebook import real_tables
from bot.core.scorebook.counting.lookup import RECORDED_GAMES
from bot.wording.book import words
from bot.wording.book.real_tables import title
from bot.wording.book.view import BookView
from storage.book.tables import RealTable

_WITH_IDLE = "idle"


async def table_list(ctx: BookRequest, data: ButtonData) -> None:
    existing = await real_tables.all_open(ctx.book)
    ctx.show(list_page(ctx, existing) if data.text() == _WITH_IDLE else _offered(ctx, existing))


async def show_likeliest(ctx: BookRequest, existing: Sequence[RealTable]) -> None:
    """Shows the table that the asker most likely means, or else the list."""
    likely = real_tables.likeliest(ctx.book, [table for table in existing if not table.idle])
    ctx.show(await table_page(ctx, likely[0]) if len(likely) == 1 else _offered(ctx, existing))


def list_page(view: BookView, existing: Sequence[RealTable], route: str = "rec:table") -> Content:
    """Lists these tables with a button each to `route`, and offers to open another."""
    say = view.say
    parts: list[str] = [say.html("book-tables" if existing else "book-tables-none")]
    for table in existing:
        people = say("book-comma").join(map(view.name, table.people))
        parts += ["", title(view, table), people or say("book-seat-empty")]
    chosen = (table_button(view, table.number, route) for table in existing)
    new = (
        Button(
            say("book-button-new-table", game=words.game_name(game, say)), pack("rec:open", game)
        )
        for game in RECORDED_GAMES
    )
    nets = Button(say("book-button-nets"), "rec:nets")
    return Content(fitted(*parts), keyboard(*rows(chosen, 3), *rows(new, 1), [nets]))


def _offered(view: BookView, existing: Sequence[RealTable]) -> Content:
    page = list_page(view, [table for table in existing if not table.idle])
    earlier = Button(view.say("book-button-idle-tables"), pack("rec:tables", _WITH_IDLE))
    any_idle = any(table.idle for table in existing)
    return Content(page.text, keyboard(*page.keyboard, [earlier if any_idle else None]))
