"""/record: finds the table that is meant, and takes a typed hand or a list of players to it."""

import re
from collections.abc import Sequence
from dataclasses import replace

from bot.chat.handlers.book.layout import keyboard
from bot.chat.handlers.book.real import hand_form, seating_lines, seats, slots
from bot.chat.handlers.book.real.table_list import list_page, show_likeliest
from bot.chat.handlers.book.real.table_page import table_page
from bot.chat.handlers.book.recorders.lookup import recorder_of
from bot.chat.handlers.book.typed.tokens import names_of, with_example
from bot.chat.handlers.book.typed.unclear import Ambiguous
from bot.chat.handlers.book.view import BookRequest, BookView
from bot.chat.messages.button_data import ButtonData, pack
from bot.chat.messages.content import Button, Content, rows
from bot.chat.typed.fold import fold
from bot.core.errors import Refusal
from bot.core.scorebook import real_tables
from bot.core.scorebook.counting.lookup import RECORDED_GAMES
from bot.core.scorebook.counting.mahjong import TAI, TAI_RANGE
from bot.core.scorebook.counting.protocol import HandInput, encode
from bot.core.scorebook.real_tables import likeliest
from bot.core.scorebook.recording import HandSlot, next_hand
from storage.book import drafts
from storage.book.tables import RealTable


async def record(ctx: BookRequest, _: ButtonData) -> None:
    """Shows a table, previews a typed hand, or opens a table with the players who are listed."""
    game, text = _split_game(ctx.request.text)
    existing = [t for t in await real_tables.all_open(ctx.book) if game in (None, t.match.game)]
    if not text:
        if not game or any(not table.idle for table in existing):
            await show_likeliest(ctx, existing)
        else:
            await seats.open_empty(ctx, game)
        return
    full = [table for table in existing if table.full]
    try:
        await _preview_line(ctx, full, text)
    except Refusal:
        if not await seating_lines.read(ctx, game, text):
            raise


async def begin(ctx: BookRequest, _: ButtonData) -> None:
    """Shows the table that the asker most likely means, or else the list of tables."""
    await show_likeliest(ctx, await real_tables.all_open(ctx.book))


async def begin_in_new_message(ctx: BookRequest, data: ButtonData) -> None:
    """Like `begin`, for a button on a message that is not the book's own and must stay."""
    await begin(replace(ctx, keeps_message=True), data)


async def show_table(ctx: BookRequest, data: ButtonData) -> None:
    """Shows a table, and cancels any hand that was being entered on this message."""
    table = await real_tables.get(ctx.book, data.number())
    async with ctx.request.transaction() as tx:
        await drafts.drop(tx, ctx.book.id, ctx.request.event.message_id)
    ctx.show(await table_page(ctx, table))


async def from_count(ctx: BookRequest, data: ButtonData) -> None:
    """Begins a hand with a count from /tai, which leaves the winner and the bases to be tapped."""
    tai, number = data.number(), data.optional_number() or 0
    if tai not in TAI_RANGE:
        raise Refusal("book-typed-range", word=str(tai), low="0", high=str(TAI_RANGE[-1]))
    existing = await real_tables.all_open(ctx.book)
    usable = [
        t for t in existing if t.full and t.match.game == "mahjong" and number in (0, t.number)
    ]
    likely = likeliest(ctx.book, usable)
    if len(likely) == 1:
        page = await table_page(ctx, likely[0], known={TAI: tai})
    elif likely:
        page = list_page(ctx, likely, pack("rec:tai", tai))
    else:
        start = Button(ctx.say("book-button-record"), "rec:open:mahjong")
        page = Content(ctx.say.html("book-count-no-table"), keyboard([start]))
    (ctx.show if number else ctx.request.reply)(page)


async def ask_line(ctx: BookRequest, data: ButtonData) -> None:
    """Asks for a table's next hand to be typed."""
    slot = await _next_hand_at(ctx, data.number())
    example = slots.recorder(slot).example(slots.table_view(ctx, slot))
    question = Content(ctx.say.html(f"book-line-{slot.match.game}", example=example))
    await ctx.request.ask(pack("rec:line", slot.table.number), question, example)


async def typed_line(ctx: BookRequest, data: ButtonData) -> None:
    slot = await _next_hand_at(ctx, data.number())
    try:
        entered = _read_hand(ctx, slot, ctx.request.text)
    except Refusal:
        if await seating_lines.read(ctx, None, ctx.request.text, slot.table):
            return
        raise
    await ctx.withdraw_question()
    ctx.show(await hand_form.preview(ctx, slot, entered))


async def stray_line(ctx: BookRequest, _: ButtonData) -> None:
    """Reads a reply to a message that takes no line of its own as a hand, if it is one."""
    full = [table for table in await real_tables.all_open(ctx.book) if table.full]
    try:
        await _preview_line(ctx, full, ctx.request.text)
    except Ambiguous:
        raise
    except Refusal:
        raise Refusal("book-reply-unknown") from None


async def _next_hand_at(view: BookView, number: int) -> HandSlot:
    slot = next_hand(view.book, await real_tables.get(view.book, number))
    if slot.out_of_date:
        raise Refusal("book-changed")
    return slot


def _split_game(text: str) -> tuple[str | None, str]:
    """The game that a line begins with, if any, and the rest of the line."""
    first, *rest = re.split(r"[\s,:，：]+", text.strip(), maxsplit=1)
    for game in RECORDED_GAMES:
        if fold(first) in recorder_of(game).words:
            return game, "".join(rest)
    return None, text.strip() if fold(text) else ""


def _read_hand(ctx: BookRequest, slot: HandSlot, text: str) -> HandInput:
    recorder, table = slots.recorder(slot), slots.table_view(ctx, slot)
    players = [ctx.book.roster.owner(person) for person in slot.match.players]
    command = "" if ctx.request.context else "/record "
    with with_example(command + recorder.example(table), ctx.say):
        return recorder.read(table, text, names_of(ctx, players), players)


async def _preview_line(ctx: BookRequest, full: Sequence[RealTable], text: str) -> None:
    """Previews a line at the one table where it makes sense, the asker's own coming first."""
    if not full:
        raise Refusal("book-record-no-table")
    readings, refusals = {}, {}
    for table in full:
        slot = next_hand(ctx.book, table)
        try:
            readings[table.number] = slot, _read_hand(ctx, slot, text)
        except Refusal as refusal:
            refusals[table.number] = refusal
    fitting = likeliest(ctx.book, [table for table in full if table.number in readings])
    if not fitting:
        last_used = max(likeliest(ctx.book, full), key=lambda table: table.match.updated_at)
        raise refusals[last_used.number]
    hands = [readings[table.number] for table in fitting]
    if len(hands) == 1:
        ctx.show(await hand_form.preview(ctx, *hands[0]))
        return
    buttons = (
        Button(
            ctx.say("book-button-table", table=str(slot.table.number)),
            pack("rec:set", slots.code_of(slot), encode(entered)),
        )
        for slot, entered in hands
    )
    ctx.show(Content(list_page(ctx, fitting).text, rows(buttons, 3)))
