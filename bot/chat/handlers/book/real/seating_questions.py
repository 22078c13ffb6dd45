"""Asks what a typed change of seats leaves open, one question at a time, and then makes it."""

from collections.abc import Sequence
from typing import Literal

import msgspec
from msgspec.structs import replace

from bot.chat.handlers.book.real.table_page import table_page
from bot.chat.handlers.book.typed.people import Stranger
from bot.chat.handlers.book.typed.unclear import Ambiguous
from bot.chat.handlers.book.view import BookRequest
from bot.chat.messages.button_data import ButtonData, pack
from bot.core.errors import Refusal
from bot.core.fold import fold
from bot.core.scorebook import lineups, real_tables, seating
from bot.core.scorebook.lineups import Newcomer
from bot.core.scorebook.seating import Shape
from bot.wording.book import words
from bot.wording.book.view import view_of
from storage.book.tables import RealTable
from storage.book.which_questions import Reading

ANOTHER_TABLE = 0


class Seating(msgspec.Struct, frozen=True):
    """A change of seats as far as it is known. Each answer to a question holds all of it."""

    action: Literal["line-up", "add", "swap"]
    people: Sequence[int | str | Stranger]
    """Ids, the names of new guests who have been confirmed, and names that are still open."""
    game: str = ""
    seats: int | None = None
    friends: bool = False
    table: int | None = None
    """A table's number or `ANOTHER_TABLE`. None until that is settled."""


async def answered(ctx: BookRequest, data: ButtonData) -> None:
    try:
        request = msgspec.json.decode(data.rest(), type=Seating)
    except msgspec.DecodeError:
        raise Refusal("button-unknown") from None
    await proceed(ctx, request)


async def proceed(ctx: BookRequest, request: Seating) -> None:
    """Asks the next question about a change of seats, or makes the change if none is left."""
    _check_people(ctx, request)
    if request.action == "line-up":
        _shape(ctx, request)
    _ask_about_doubts(ctx, request)
    sure = [who.name if isinstance(who, Stranger) else who for who in request.people]
    confirmed = replace(request, people=sure)
    people = [_as_known(ctx, who) for who in sure]
    if request.table is None:
        await _ask_which_table(ctx, confirmed, people)
    leaving = await _leaving(ctx, request, people) if request.action == "swap" else None
    if new := [who.name for who in request.people if isinstance(who, Stranger)]:
        readings = [_reading(ctx.say("book-button-add-guests", count=len(new)), confirmed)]
        names = ctx.say("book-comma").join(new)
        raise Ambiguous(readings, "book-guests-confirm", count=len(new), names=names)
    with ctx.request.keyed() as key:
        table = await _change(ctx, request, people, leaving, key)
    ctx.show(await table_page(view_of(await ctx.book.reloaded(), ctx.say), table))


def _check_people(ctx: BookRequest, request: Seating) -> None:
    """Refuses ids that a client made up."""
    for who in request.people:
        ids = who.candidates if isinstance(who, Stranger) else () if isinstance(who, str) else [who]
        if not all(map(ctx.book.roster.is_human, ids)):
            raise Refusal("button-unknown")


def _ask_about_doubts(ctx: BookRequest, request: Seating) -> None:
    """Asks about the first name that may be someone who is not in the line already."""
    for index, who in enumerate(request.people):
        if not isinstance(who, Stranger):
            continue
        options: dict[int | str, str] = {
            person: ctx.name(person) for person in who.candidates if person not in request.people
        }
        if options:
            options[who.name] = ctx.say("book-button-new-guest", name=who.name)
            before, after = request.people[:index], request.people[index + 1 :]
            readings = [
                _reading(label, replace(request, people=[*before, meant, *after]))
                for meant, label in options.items()
            ]
            raise Ambiguous(readings, "book-seating-who", word=who.name)


async def _ask_which_table(ctx: BookRequest, request: Seating, people: list[Newcomer]) -> None:
    """Offers to re-seat the table that is in use, unless one has this very line-up."""
    book, say = ctx.book, ctx.say
    if not people or await lineups.table_with(book, request.game, people):
        return
    in_use = [
        table
        for table in await real_tables.all_open(book)
        if table.match.game == request.game and table.people and not table.idle
    ]
    if not in_use:
        return
    shared = [t for t in in_use if not {*people}.isdisjoint(real_tables.people_at(book, t))]
    table = max(real_tables.likeliest(book, shared or in_use), key=real_tables.last_used)
    number = str(table.number)
    names = (
        say("book-seat-new-guest", name=who) if isinstance(who, str) else ctx.name(who)
        for who in people
    )
    raise Ambiguous(
        [
            _reading(say("book-button-reseat", table=number), replace(request, table=table.number)),
            _reading(say("book-button-another-table"), replace(request, table=ANOTHER_TABLE)),
        ],
        "book-reseat-question",
        table=number,
        game=words.game_name(request.game, say),
        old=say("book-comma").join(map(ctx.name, table.people)),
        new=say("book-comma").join(names),
    )


async def _leaving(ctx: BookRequest, request: Seating, people: list[Newcomer]) -> int:
    """Which of the two people in a swap has a seat. If both have, they exchange them."""
    table = await real_tables.get_open(ctx.book, request.table or 0)
    seated = [ctx.book.roster.owner(person) for person in table.match.players]
    leaving = [who for who in people if isinstance(who, int) and who in seated]
    if len(set(people)) != 2:
        raise Refusal("book-swap-two")
    if not leaving:
        raise Refusal("book-swap-nobody-seated", table=str(table.number))
    return leaving[-1]


async def _change(
    ctx: BookRequest, request: Seating, people: list[Newcomer], leaving: int | None, key: str
) -> RealTable:
    book, number = ctx.book, request.table or ANOTHER_TABLE
    if leaving is not None:
        coming = next(who for who in people if who != leaving)
        return await lineups.swap(book, number, coming, leaving, key=key)
    if request.action == "add":
        return await lineups.seat(book, number, people, key=key)
    shape = _shape(ctx, request) if request.seats or request.friends else None
    if number == ANOTHER_TABLE:
        return await lineups.open_table(book, request.game, people, shape, key=key)
    table = await real_tables.get_open(book, number)
    return await lineups.reseat(book, number, people, shape or _kept(ctx, request, table), key=key)


def _shape(ctx: BookRequest, request: Seating) -> Shape:
    count = len(request.people)
    return lineups.shape_for(ctx.book, request.game, count, request.seats, friends=request.friends)


def _kept(ctx: BookRequest, request: Seating, table: RealTable) -> Shape:
    """The shape of a re-seated table: as it was, unless the number of people calls for another."""
    count, old = len(request.people), seating.shape_of(table)
    if count == len(table.people) or (table.bench and count >= old.seats):
        return old
    return _shape(ctx, replace(request, friends=old.partners == seating.CALLED))


def _as_known(ctx: BookRequest, who: Newcomer) -> Newcomer:
    """A guest's id in place of their name, if they were added while the question was open."""
    roster = ctx.book.roster
    by_name = {fold(roster.people[guest].name): guest for guest in roster.unclaimed_guests()}
    return by_name.get(fold(who), who) if isinstance(who, str) else who


def _reading(label: str, request: Seating) -> Reading:
    return Reading(label, pack("rec:seating", msgspec.json.encode(request).decode()))
