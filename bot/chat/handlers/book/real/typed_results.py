"""Previews the results in a typed message, whichever message of the book it replies to."""

from dataclasses import replace

from bot.chat.handlers.book.real import hand_form, message_reader, sheet_pages
from bot.chat.handlers.book.real.hand_reader import TypedHand
from bot.chat.handlers.book.real.message import message_of
from bot.chat.handlers.book.real.message_reader import Result
from bot.chat.handlers.book.real.scope import Scope, read_scope
from bot.chat.handlers.book.typed.unclear import Ambiguous
from bot.chat.handlers.book.view import BookRequest
from bot.chat.messages.button_data import ButtonData
from bot.core.errors import Refusal
from bot.core.scorebook import corrections, history, nets, real_tables, recording
from bot.core.scorebook.counting.protocol import encode
from bot.core.scorebook.recording import HandSlot
from bot.core.scorebook.refusals import EntryNumber
from bot.wording.book.view import names_in
from storage.book import sheets
from storage.book.entry import Entry
from storage.book.sheets import HandItem, Item, NetsItem, Sheet


async def preview(ctx: BookRequest, scope: Scope, text: str, answers: str = "") -> None:
    """Reads a message and shows what it would record. Raises `Ambiguous` to ask about it first."""
    old = await history.get(ctx.book, scope.corrects) if scope.corrects else None
    if old:
        await corrections.check_may_undo(ctx.book, old)
    message = await message_of(ctx, text, scope, await _slots(ctx, scope, old))
    try:
        results = await message_reader.read(message, answers, await _game(ctx, scope, old))
    except Ambiguous as unclear:
        if unclear.key == "book-fine-how-much":
            unclear.route = scope.button("rec:fine", text)
        raise
    match results:
        case [TypedHand(slot, entered, None)]:
            async with ctx.request.transaction() as tx:
                await sheets.drop(tx, ctx.book.id, scope.sheet)
            ctx.show(await hand_form.preview(ctx, slot, entered))
        case _ if old and (old.hand or len(results) > 1):
            key = "book-correct-one-hand" if old.hand else "book-correct-one-line"
            raise Refusal(key, tag=EntryNumber(old.number))
        case _:
            sheet = Sheet(tuple(map(_item, results)), scope.corrects)
            await sheet_pages.open_sheet(ctx, sheet, instead_of=scope.sheet)


async def with_answers(ctx: BookRequest, data: ButtonData) -> None:
    """Reads a message again, with one more of the questions about it answered."""
    scope, answers = read_scope(data), data.text()
    await preview_in_scope(ctx, scope, data.rest(), answers)


async def with_guests(ctx: BookRequest, data: ButtonData) -> None:
    """Adds the guests whom a message names, and reads it again."""
    scope = read_scope(data)
    count = data.number()
    *names, text = data.rest().split("\n", count)
    with ctx.request.keyed() as key:
        await nets.add_guests(ctx.book, names, key=key)
    book = await ctx.book.reloaded()
    await preview_in_scope(
        replace(ctx, book=book, shown_names=names_in(book.roster, ctx.say)), scope, text
    )


async def typed_in_scope(ctx: BookRequest, data: ButtonData) -> None:
    """Reads a reply to a question about an earlier message as that message, mended."""
    await preview(ctx, read_scope(data), ctx.request.text)


async def typed_fine(ctx: BookRequest, data: ButtonData) -> None:
    """Reads a reply to "How much is the fine?": an amount, or the whole line again."""
    scope, earlier, reply = read_scope(data), data.rest(), ctx.request.text
    again = (await message_of(ctx, reply, scope, ())).line(reply, ask=False)
    whole_line = again.is_fine or again.people
    await preview(ctx, scope, reply if whole_line else f"{earlier} {reply} {ctx.say('book-each')}")


async def typed_correction(ctx: BookRequest, data: ButtonData) -> None:
    """Reads a reply to the page of an entry as its correction."""
    await preview(ctx, Scope(corrects=data.number()), ctx.request.text)


async def typed_for_sheet(ctx: BookRequest, data: ButtonData) -> None:
    """Reads a reply to a sheet as what it should be instead."""
    number = data.number()
    sheet = await sheets.find(ctx.book.reader, ctx.book.id, number)
    scope = Scope(corrects=sheet.corrects, sheet=number) if sheet else Scope()
    await preview(ctx, scope, ctx.request.text)


async def preview_in_scope(ctx: BookRequest, scope: Scope, text: str, answers: str = "") -> None:
    """Like `preview`, and any question that it leads to keeps this scope."""
    try:
        await preview(ctx, scope, text, answers)
    except Ambiguous as unclear:
        unclear.route = unclear.route or scope.button("rec:scoped")
        raise


async def _slots(ctx: BookRequest, scope: Scope, old: Entry | None) -> list[HandSlot]:
    """Where a hand of the message may go."""
    book = ctx.book
    if old:
        return [await recording.correction_of(book, old.number)] if old.hand else []
    if scope.table:
        tables = [await real_tables.get_open(book, scope.table)]
    else:
        tables = await real_tables.all_open(book)
    return [recording.next_hand(book, table) for table in tables if table.full]


async def _game(ctx: BookRequest, scope: Scope, old: Entry | None) -> str | None:
    """The game of the nets that the message takes the place of, if it does."""
    sheet = await sheets.find(ctx.book.reader, ctx.book.id, scope.sheet)
    if sheet and isinstance(item := sheet.items[0], NetsItem) and item.game:
        return item.game
    return old.tally.game if old and old.tally else None


def _item(result: Result) -> Item:
    if isinstance(result, NetsItem):
        return result
    slot, entered, day = result
    return HandItem(slot.table.number, slot.revision, encode(entered), day)
