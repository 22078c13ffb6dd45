"""Takes a typed line-up or change of seats to its table."""

import re
from collections.abc import Sequence

from bot.chat.handlers.book.real import seating_questions
from bot.chat.handlers.book.real.seating_page import swap_page
from bot.chat.handlers.book.real.seating_questions import Seating
from bot.chat.handlers.book.real.table_page import table_page
from bot.chat.handlers.book.typed.names import names_of
from bot.chat.handlers.book.typed.nets import nets_line
from bot.chat.handlers.book.typed.people import Stranger, people_reader
from bot.chat.handlers.book.typed.seating import SeatChange, seat_changes, table_words
from bot.chat.handlers.book.typed.tokens import LONGEST_LINE
from bot.chat.handlers.book.typed.unclear import which, with_example
from bot.chat.handlers.book.view import BookRequest
from bot.chat.messages.button_data import ButtonData, pack
from bot.core.errors import Refusal
from bot.core.scorebook import lineups, real_tables, seating
from bot.core.scorebook.counting.lookup import RECORDED_GAMES
from storage.book.tables import RealTable
from storage.book.which_questions import Reading

_ONLY_NUMBERS = re.compile(r"(^|[,，、])[-\d\s]+([,，、]|$)")
_NAME_AND_NUMBER = re.compile(r"[^\W\d][\s:+-]*\d")
_COMMA = re.compile("[,，、]")
_LONE_NUMBER = re.compile(r"(^|\s)[-+]?\d+(\s|$)")


async def read(ctx: BookRequest, game: str | None, text: str, at: RealTable | None = None) -> bool:
    """Acts on a line if it is about seats, and says whether it was. It may be for one table."""
    if len(text) > LONGEST_LINE:
        return False
    existing = [at] if at else await real_tables.all_open(ctx.book)
    existing = [table for table in existing if game in (None, table.match.game)]
    return (
        await _change_seats(ctx, existing, text)
        or await _line_up(ctx, game, existing, text)
        or await _offer_swap(ctx, existing, text)
    )


async def reply(ctx: BookRequest, data: ButtonData) -> None:
    """Reads a reply to the page of a table's players: a change of seats, or a list of people."""
    table = await real_tables.get_open(ctx.book, data.number())
    text = ctx.request.text
    if len(text) <= LONGEST_LINE and await _change_seats(ctx, [table], text):
        return
    with with_example(ctx.say("book-guests-example"), ctx.say):
        people = people_reader(ctx).people(text)
        if _has_score(people):
            raise Refusal("book-seating-names" if table.full else "book-table-not-full")
    request = Seating("add", people, table=table.number)
    if table.full and len(people) >= len(table.match.players):
        request = Seating("line-up", people, table.match.game)
    await seating_questions.proceed(ctx, request)


async def typed_guests(ctx: BookRequest, data: ButtonData) -> None:
    """Seats the guests whose names were asked for."""
    table = await real_tables.get_open(ctx.book, data.number())
    with with_example(ctx.say("book-guests-example"), ctx.say):
        people = people_reader(ctx, members=False).people(ctx.request.text)
    named = [
        who.name if isinstance(who, Stranger) and not who.candidates else who for who in people
    ]
    await seating_questions.proceed(ctx, Seating("add", named, table=table.number))


async def _line_up(
    ctx: BookRequest, game: str | None, existing: Sequence[RealTable], text: str
) -> bool:
    book, ready = ctx.book, any(table.full for table in existing)
    seats, friends, names = table_words(text)
    if (friends or (game and not ready)) and len(names) == 1 and names.isdecimal():
        seats, names = int(names), ""
    surely = bool(game or seats is not None or friends)
    called = names_of(ctx, book.roster.humans()).is_called
    numbers = [found[0].strip(",，、 ") for found in _ONLY_NUMBERS.finditer(names)]
    if not all(map(called, numbers)) or not (names or surely):
        return False
    try:
        with with_example(ctx.say("book-seating-example"), ctx.say):
            people = people_reader(ctx).people(names, spaced=surely) if names else []
    except Refusal:
        if _LONE_NUMBER.search(names) or (ready and not surely):
            return False
        raise
    if _has_score(people):
        return False
    if seats is None and not friends and not _is_line_up(people, names, game, ready=ready):
        return False
    if friends and not game:
        game = next(name for name in RECORDED_GAMES if seating.shapes(book, name)[0].partners)
    likely = real_tables.likeliest(book, existing)
    game = game or (max(likely, key=real_tables.last_used).match.game if likely else None)
    request = Seating("line-up", people, game or RECORDED_GAMES[0], seats, friends)
    await seating_questions.proceed(ctx, request)
    return True


def _is_line_up(
    people: Sequence[int | Stranger], text: str, game: str | None, *, ready: bool
) -> bool:
    """Whether words are players. With a table ready, they may be a hand without its numbers."""
    known = sum(isinstance(who, int) for who in people)
    if not ready:
        return len(people) > 1
    if game:
        return len(people) > 1 and (known > 1 or len(people) > 3 or bool(_COMMA.search(text)))
    return len(people) > 2 and known > 1


async def _offer_swap(ctx: BookRequest, existing: Sequence[RealTable], text: str) -> bool:
    """Shows the swaps for someone whom a hand names, but who is on the bench."""
    line = nets_line(text, names_of(ctx, ctx.book.roster.humans()).unshared(), [], [])
    if line.is_nets or line.is_fine or line.game:
        return False
    for table in real_tables.likeliest(ctx.book, [t for t in existing if t.full and not t.idle]):
        for person in table.bench:
            if ctx.book.roster.owner(person) in line.people:
                ctx.show(swap_page(ctx, table, person))
                return True
    return False


def _has_score(people: Sequence[int | Stranger]) -> bool:
    """Whether a list is more like a hand, as "Bo 14" is no guest."""
    return any(isinstance(who, Stranger) and _NAME_AND_NUMBER.search(who.name) for who in people)


async def _change_seats(ctx: BookRequest, existing: Sequence[RealTable], text: str) -> bool:
    """Acts on the reading of a line that knows the most of its names."""
    reader, readings = people_reader(ctx), []
    for change in seat_changes(text) if existing else ():
        try:
            people = [reader.person(name) for name in change.names]
        except Refusal:
            continue
        strangers = [who.name for who in people if isinstance(who, Stranger)]
        is_sentence = any(
            _COMMA.search(name) or reader.begins_with_name(name) for name in strangers
        )
        # "Thanks for that" is no swap: only someone who comes can be new to the book.
        is_known = any(isinstance(who, int) or who.candidates for who in people)
        if (is_known or change.action == "comes") and not (is_sentence or _has_score(people)):
            readings.append((change, people))
    if not readings:
        return False
    change, people = max(readings, key=lambda each: sum(isinstance(w, int) for w in each[1]))
    sitting = [t for t in existing if not {*people}.isdisjoint(real_tables.people_at(ctx.book, t))]
    likely = real_tables.likeliest(ctx.book, sitting or existing)
    if len(likely) > 1:
        raise which([_at_table(ctx, table, text) for table in likely])
    await _apply(ctx, likely[0], change, people)
    return True


def _at_table(ctx: BookRequest, table: RealTable, text: str) -> Reading:
    label = ctx.say("book-button-table", table=str(table.number))
    return Reading(label, pack("rec:seat-line", table.number, text))


async def line_at_table(ctx: BookRequest, data: ButtonData) -> None:
    """Reads a change of seats again, now that its table has been picked."""
    table = await real_tables.get_open(ctx.book, data.number())
    if not await _change_seats(ctx, [table], data.rest()):
        raise Refusal("button-unknown")


async def _apply(
    ctx: BookRequest, table: RealTable, change: SeatChange, people: list[int | Stranger]
) -> None:
    if change.action in ("swap", "comes"):
        request = Seating("swap" if change.action == "swap" else "add", people, table=table.number)
        await seating_questions.proceed(ctx, request)
        return
    (who,) = people
    if not isinstance(who, int) or who not in real_tables.people_at(ctx.book, table):
        raise Refusal("book-swap-not-seated", name=change.names[0])
    with ctx.request.keyed() as key:
        stays = change.action == "rests"
        table = await lineups.stand_up(ctx.book, table.number, who, stays=stays, key=key)
    ctx.show(await table_page(ctx, table))
