"""The buttons that open and close real tables, seat people at them, and set the dealer by hand."""

from collections.abc import Sequence

from bot.chat.handlers.book.layout import keyboard
from bot.chat.handlers.book.real import slots
from bot.chat.handlers.book.real.table_page import seating_page, table_page, title
from bot.chat.handlers.book.recorders.protocol import without_page
from bot.chat.handlers.book.typed.people import read_people
from bot.chat.handlers.book.typed.tokens import with_example
from bot.chat.handlers.book.view import BookRequest, view_of
from bot.chat.messages.button_data import ButtonData, pack
from bot.chat.messages.content import Button, Content, lines
from bot.core.errors import Refusal
from bot.core.scorebook import real_tables, recording
from bot.core.scorebook.real_tables import Newcomer
from storage.book.tables import RealTable


async def open_table(ctx: BookRequest, data: ButtonData) -> None:
    await open_with(ctx, data.text(), [])


async def open_with(ctx: BookRequest, game: str, people: Sequence[Newcomer]) -> None:
    """Opens a table with these people at it, and shows it."""
    with ctx.request.keyed() as key:
        table = await real_tables.open_table(ctx.book, game, people, key=key)
    await _show_with_new_guests(ctx, table)


async def seats_page(ctx: BookRequest, data: ButtonData) -> None:
    table = await real_tables.get_open(ctx.book, data.number())
    ctx.show(seating_page(ctx, table, data.optional_number() or 0))


async def seat(ctx: BookRequest, data: ButtonData) -> None:
    """Seats the person whom a button names, or else whoever tapped it."""
    number, named, page = data.number(), data.optional_number(), data.optional_number() or 0
    person = ctx.book.me if named is None else named
    with ctx.request.keyed() as key:
        table = await real_tables.seat(ctx.book, number, [person], key=key)
    ctx.request.toast(ctx.say("book-seated", name=ctx.name(person)))
    ctx.show(await table_page(ctx, table) if table.full else seating_page(ctx, table, page))


async def unseat(ctx: BookRequest, data: ButtonData) -> None:
    number, person, page = data.number(), data.number(), data.optional_number() or 0
    with ctx.request.keyed() as key:
        table = await real_tables.unseat(ctx.book, number, person, key=key)
    ctx.show(seating_page(ctx, table, page))


async def ask_guests(ctx: BookRequest, data: ButtonData) -> None:
    table = await real_tables.get_open(ctx.book, data.number())
    if table.full:
        raise Refusal("book-table-full")
    question = Content(ctx.say.html("book-guests-question"))
    example = ctx.say("book-guests-example")
    await ctx.request.ask(pack("rec:guests", table.number), question, example)


async def typed_guests(ctx: BookRequest, data: ButtonData) -> None:
    table = await real_tables.get_open(ctx.book, data.number())
    with with_example(ctx.say("book-guests-example"), ctx.say):
        people = read_people(ctx, ctx.request.text, members=False)
    with ctx.request.keyed() as key:
        table = await real_tables.seat(ctx.book, table.number, people, key=key)
    await _show_with_new_guests(ctx, table)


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


async def _show_with_new_guests(ctx: BookRequest, table: RealTable) -> None:
    ctx.show(await table_page(view_of(await ctx.book.reloaded(), ctx.say), table))
