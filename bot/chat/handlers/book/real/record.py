"""/record, and replies to the book's messages: shows a table, or has a typed line read."""

from dataclasses import replace

from bot.chat.handlers.book.real import (
    nets_form,
    seating_lines,
    seats,
    slots,
    typed_results,
)
from bot.chat.handlers.book.real.message import only_game
from bot.chat.handlers.book.real.scope import Scope
from bot.chat.handlers.book.real.table_list import show_likeliest
from bot.chat.handlers.book.real.table_page import table_page
from bot.chat.handlers.book.typed.choices import Undecided
from bot.chat.handlers.book.typed.seating import after_opening
from bot.chat.handlers.book.typed.statements import split_game
from bot.chat.handlers.book.typed.unclear import Ambiguous
from bot.chat.handlers.book.view import BookRequest
from bot.chat.messages.button_data import ButtonData, pack
from bot.chat.messages.content import Content
from bot.chat.typed.numbers import COUNTS
from bot.core.errors import Refusal
from bot.core.scorebook import real_tables
from bot.core.scorebook.recording import next_hand
from storage.book import drafts


async def record(ctx: BookRequest, _: ButtonData) -> None:
    """Shows a table or the form for nets, previews typed results, or seats those who are listed."""
    await _take(ctx, 0)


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


async def ask_line(ctx: BookRequest, data: ButtonData) -> None:
    """Asks for a table's next hand to be typed."""
    slot = next_hand(ctx.book, await real_tables.get(ctx.book, data.number()))
    if slot.out_of_date:
        raise Refusal("book-changed")
    example = slots.example(ctx, slot)
    question = Content(ctx.say.html(f"book-line-{slot.match.game}", example=example))
    await ctx.request.ask(pack("rec:line", slot.table.number), question, example)


async def typed_at_table(ctx: BookRequest, data: ButtonData) -> None:
    """Reads a reply to a table's question."""
    await _take_reply(ctx, data.number())


async def typed_for_slot(ctx: BookRequest, data: ButtonData) -> None:
    """Reads a reply to a table, a form or a preview: as its next hand, or as its correction."""
    table, second = data.number(), data.number()
    if table:
        await _take_reply(ctx, table)
    else:
        text = _mended(ctx.request.text) or ctx.request.text
        await typed_results.preview(ctx, Scope(corrects=second), text)


async def typed_elsewhere(ctx: BookRequest, _: ButtonData) -> None:
    """Reads a reply to a message that takes no line of its own as a result, if it is one."""
    try:
        await typed_results.preview(ctx, Scope(), ctx.request.text)
    except Ambiguous:
        raise
    except Refusal:
        # With a number it was probably meant as one, and the cause will help.
        if any(char.isdigit() for char in ctx.request.text):
            raise
        raise Refusal("book-reply-unknown") from None


async def _take_reply(ctx: BookRequest, table: int) -> None:
    """Reads a reply to a table as its next hand. "No, Bo 11" corrects the last that it shows."""
    shown = [b for b in ctx.request.event.replied_buttons if b.startswith("book:entry:")]
    mended = _mended(ctx.request.text)
    if shown and mended:
        number = ButtonData(shown[0].removeprefix("book:entry:")).number()
        ctx.request.reply_route = (scope := Scope(corrects=number)).button("rec:scoped")
        await typed_results.preview_in_scope(ctx, scope, mended)
    else:
        ctx.request.text = mended or ctx.request.text
        await _take(ctx, table)


def _mended(text: str) -> str | None:
    """The result that follows "no" or "sorry". With no number it may be one itself: "no winner"."""
    rest = after_opening("corrections", "wrong", text)
    return rest if rest and COUNTS.search(rest) else None


async def _take(ctx: BookRequest, number: int) -> None:
    """Acts on the request's text, which is for the table with this number unless that is 0."""
    game, text = split_game(ctx.request.text)
    table = await real_tables.get_open(ctx.book, number) if number and text else None
    if table and game not in (None, table.match.game):
        table = None
    if not text:
        await _show_table_of(ctx, game)
    elif (named := await only_game(ctx, ctx.request.text)) is not None:
        await nets_form.begin(ctx, ButtonData(), named)
    else:
        try:
            await typed_results.preview(ctx, Scope(table.number if table else 0), ctx.request.text)
        except Undecided:
            raise
        except Refusal:
            if not await seating_lines.read(ctx, game, text, table):
                raise


async def _show_table_of(ctx: BookRequest, game: str | None) -> None:
    """Shows the likeliest table of any game or of this one, which is opened if there is none."""
    existing = [t for t in await real_tables.all_open(ctx.book) if game in (None, t.match.game)]
    if not game or any(not table.idle for table in existing):
        await show_likeliest(ctx, existing)
    else:
        await seats.open_empty(ctx, game)
