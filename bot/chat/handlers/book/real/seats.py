"""The buttons that open and close real tables, seat people at them, and set the dealer by hand."""

from bot.chat.handlers.book.layout import keyboard
from bot.chat.handlers.book.real import slots
from bot.chat.handlers.book.real.seating_page import (
    ROTATIONS,
    bench_page,
    picking_page,
    seating_page,
    size_page,
)
from bot.chat.handlers.book.real.table_page import table_page
from bot.chat.handlers.book.recorders.protocol import without_page
from bot.chat.handlers.book.view import BookRequest
from bot.chat.messages.button_data import ButtonData, pack
from bot.chat.messages.content import Button, Content
from bot.core.errors import Refusal
from bot.core.scorebook import lineups, real_tables, recording
from bot.core.scorebook.seating import Shape
from bot.wording.book.real_tables import title
from bot.wording.text import lines


async def open_table(ctx: BookRequest, data: ButtonData) -> None:
    await open_empty(ctx, data.text())


async def open_empty(ctx: BookRequest, game: str) -> None:
    """Opens a table with nobody at it yet, and shows it."""
    with ctx.request.keyed() as key:
        table = await lineups.open_table(ctx.book, game, [], key=key)
    ctx.show(await table_page(ctx, table))


async def seats_page(ctx: BookRequest, data: ButtonData) -> None:
    table = await real_tables.get_open(ctx.book, data.number())
    ctx.show(seating_page(ctx, table, data.optional_number() or 0))


async def pick(ctx: BookRequest, data: ButtonData) -> None:
    table = await real_tables.get_open(ctx.book, data.number())
    ctx.show(picking_page(ctx, table, data.optional_number() or 0))


async def seat(ctx: BookRequest, data: ButtonData) -> None:
    """Seats the person whom a button names, or else whoever tapped it."""
    number, named, page = data.number(), data.optional_number(), data.optional_number() or 0
    person = ctx.book.me if named is None else named
    with ctx.request.keyed() as key:
        table = await lineups.seat(ctx.book, number, [person], key=key)
    news = "book-benched" if person in table.bench else "book-seated"
    ctx.request.toast(ctx.say(news, name=ctx.name(person)))
    ctx.show(await table_page(ctx, table) if table.full else seating_page(ctx, table, page))


async def unseat(ctx: BookRequest, data: ButtonData) -> None:
    number, person, page = data.number(), data.number(), data.optional_number() or 0
    with ctx.request.keyed() as key:
        table = await lineups.unseat(ctx.book, number, person, key=key)
    ctx.show(seating_page(ctx, table, page))


async def swap(ctx: BookRequest, data: ButtonData) -> None:
    """Gives a player's seat to someone on the bench, if they are still there."""
    number, coming, leaving = data.number(), data.number(), data.number()
    table = await real_tables.get_open(ctx.book, number)
    if coming in table.bench and leaving in table.match.players:
        with ctx.request.keyed() as key:
            table = await lineups.swap(ctx.book, number, coming, leaving, key=key)
        ctx.request.toast(
            ctx.say("book-swapped", coming=ctx.name(coming), leaving=ctx.name(leaving))
        )
    else:
        ctx.request.toast(ctx.say("book-changed"))
    ctx.show(await table_page(ctx, table))


async def bench(ctx: BookRequest, data: ButtonData) -> None:
    ctx.show(bench_page(ctx, await real_tables.get_open(ctx.book, data.number())))


async def call_next(ctx: BookRequest, data: ButtonData) -> None:
    with ctx.request.keyed() as key:
        table = await lineups.call_next(ctx.book, data.number(), data.number(), key=key)
    ctx.show(bench_page(ctx, table))


async def set_rotation(ctx: BookRequest, data: ButtonData) -> None:
    number, chosen = data.number(), data.text()
    rotation = next((each for each in ROTATIONS if each == chosen), None)
    if rotation is None:
        raise Refusal("button-unknown")
    with ctx.request.keyed() as key:
        table = await lineups.set_rotation(ctx.book, number, rotation, key=key)
    ctx.show(await table_page(ctx, table))


async def size(ctx: BookRequest, data: ButtonData) -> None:
    """Gives a table the size that a button names, or else shows the sizes."""
    number, seats = data.number(), data.optional_number()
    if seats is None:
        ctx.show(size_page(ctx, await real_tables.get_open(ctx.book, number)))
        return
    with ctx.request.keyed() as key:
        table = await lineups.reshape(ctx.book, number, Shape(seats, data.text()), key=key)
    ctx.show(await table_page(ctx, table))


async def ask_guests(ctx: BookRequest, data: ButtonData) -> None:
    table = await real_tables.get_open(ctx.book, data.number())
    question = Content(ctx.say.html("book-guests-question"))
    example = ctx.say("book-guests-example")
    await ctx.request.ask(pack("rec:guests", table.number), question, example)


async def close(ctx: BookRequest, data: ButtonData) -> None:
    with ctx.request.keyed() as key:
        table = await real_tables.close(ctx.book, data.number(), key=key)
    ctx.show(await table_page(ctx, table))


async def reopen(ctx: BookRequest, data: ButtonData) -> None:
    with ctx.request.keyed() as key:
        table = await real_tables.reopen(ctx.book, data.number(), key=key)
    ctx.show(await table_page(ctx, table))


async def adjust(ctx: BookRequest, data: ButtonData) -> None:
    """Shows the page for setting the dealer or levels, after any change that the button names."""
    table = await real_tables.get_open(ctx.book, data.number())
    slot = recording.next_hand(ctx.book, table)
    if slot.out_of_date:
        raise Refusal("book-changed")
    news = None
    if sets := without_page(slots.read_input(slot, data)):
        news = ctx.say("book-table-adjusted", name=ctx.my_name)
        with ctx.request.keyed() as key:
            table = await recording.adjust(ctx.book, table.number, sets, key=key)
        slot = recording.next_hand(ctx.book, table)
    form = slots.recorder(slot).adjustments(slots.table_view(ctx, slot))
    buttons = keyboard(
        *slots.buttons(slot, form.choices, pack("rec:adjust", table.number)),
        [Button(ctx.say("book-done"), pack("rec:table", table.number), style="success")],
    )
    ctx.show(Content(lines(title(ctx, table), form.prompt, news), buttons))
