"""Takes a count from /tai to a real mahjong table: in this chat, or from a DM to a group's."""

from collections.abc import Sequence

from bot.chat.handlers.book.layout import keyboard
from bot.chat.handlers.book.private import route_to, title_of
from bot.chat.handlers.book.real.table_list import list_page
from bot.chat.handlers.book.real.table_page import table_page
from bot.chat.handlers.book.view import BookRequest
from bot.chat.messages.button_data import ButtonData, pack
from bot.chat.messages.content import Button, Content, rows
from bot.core import catalog
from bot.core.errors import Refusal
from bot.core.rules import rules_in_force
from bot.core.scorebook import real_tables
from bot.core.scorebook.counting.mahjong import TAI, TAI_RANGE
from bot.wording.book.view import view_of
from bot.wording.text import lines
from locales import voice
from storage import chats
from storage.book import tables
from storage.book.tables import RealTable

_MOST_BUTTONS = 10


async def begin(ctx: BookRequest, data: ButtonData) -> None:
    """Begins a hand with a count, which leaves the winner and the bases to be tapped."""
    tai, number = _tai(data), data.optional_number() or 0
    usable = [t for t in _usable(await real_tables.all_open(ctx.book)) if number in (0, t.number)]
    likely = real_tables.likeliest(ctx.book, usable)
    if not number and ctx.book.chat.private and (elsewhere := await _in_groups(ctx, tai)):
        here = [
            Button(
                ctx.say("book-button-table", table=str(t.number)), pack("rec:tai", tai, t.number)
            )
            for t in likely
        ]
        text = ctx.say.html("book-count-which-table", tai=tai)
        page = Content(text, rows([*elsewhere, *here], 1))
    elif len(likely) == 1:
        page = await table_page(ctx, likely[0], known={TAI: tai})
    elif likely:
        page = list_page(ctx, likely, pack("rec:tai", tai))
    else:
        start = Button(ctx.say("book-button-record"), "rec:open:mahjong")
        page = Content(ctx.say.html("book-count-no-table"), keyboard([start]))
    (ctx.show if number else ctx.reply)(page)


async def send_to_group(ctx: BookRequest, data: ButtonData) -> None:
    """Posts a count that was made in a DM at a group's table, where anyone can finish the hand."""
    tai, group, request = _tai(data), ctx.book.chat, ctx.request
    table = await real_tables.get_open(ctx.book, data.number())
    if not _usable([table]):
        raise Refusal("book-changed")
    view, mahjong = view_of(ctx.book, voice(group.language)), catalog.game("mahjong")
    same = rules_in_force(group.settings, mahjong) == rules_in_force(request.chat.settings, mahjong)
    news = lines(
        view.say("book-count-brought", name=view.my_name, tai=tai),
        None if same else view.say("book-count-other-rules"),
    )
    page = await table_page(view, table, news=news, known={TAI: tai})
    async with request.transaction() as tx:
        await request.services.announcements.write(tx, group, table.match.topic, page)
    ctx.show(Content(lines(ctx.say("book-count-sent", tai=tai))))


async def _in_groups(ctx: BookRequest, tai: int) -> list[Button]:
    """A button for each table in the asker's groups, those at which they sit first."""
    reader, me = ctx.book.reader, ctx.book.me
    found = [
        (group, table)
        for group in await chats.groups_of(reader, me)
        for table in _usable(await tables.open_in(reader, group.id))
    ]
    found.sort(key=lambda each: (me not in each[1].match.players, -each[1].match.updated_at))
    return [
        Button(
            f"{title_of(group)} · {ctx.say('book-button-table', table=str(table.number))}",
            route_to(group, pack("book:count", tai, table.number)),
        )
        for group, table in found[:_MOST_BUTTONS]
    ]


def _tai(data: ButtonData) -> int:
    tai = data.number()
    if tai not in TAI_RANGE:
        raise Refusal("book-typed-range", word=str(tai), low="0", high=str(TAI_RANGE[-1]))
    return tai


def _usable(among: Sequence[RealTable]) -> list[RealTable]:
    return [table for table in among if table.full and table.match.game == "mahjong"]
