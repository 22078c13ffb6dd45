"""The pages on which a real table's players, bench, size and rotation are chosen."""

from collections.abc import Iterable
from typing import get_args

from bot.chat.handlers.book.layout import keyboard, paged
from bot.chat.messages.button_data import pack
from bot.chat.messages.content import Button, Content, Keyboard, rows
from bot.core.scorebook import real_tables, seating
from bot.core.scorebook.seating import Shape
from bot.wording.book import words
from bot.wording.book.real_tables import bench_line, title
from bot.wording.book.view import BookView
from bot.wording.names import short
from bot.wording.text import lines
from storage.book.tables import EMPTY, RealTable, Rotation

CANDIDATES_PER_PAGE = 10
ROTATIONS: tuple[Rotation, ...] = get_args(Rotation)


def swap_buttons(view: BookView, table: RealTable, waiting: int | None = None) -> list[Button]:
    """A button for each player, which gives their seat to someone on the bench, or to its first."""
    coming = waiting or next(iter(table.bench), None)
    if coming is None:
        return []
    names = {who: view.plain_name(who) for who in table.match.players}
    # A phone cuts a long label at its end, which is the part that tells these buttons apart.
    first = view.plain_name(coming)
    fits = all(short(first + name) == first + name for name in names.values())
    return [
        Button(
            f"{first} ⇄ {name}" if fits else f"⇄ {name}",
            pack("rec:swap", table.number, coming, who),
        )
        for who, name in names.items()
    ]


def swap_page(view: BookView, table: RealTable, waiting: int) -> Content:
    """Asks whose seat someone took, who is in a hand although they are listed on the bench."""
    cancel = Button(view.say("book-cancel"), pack("rec:table", table.number))
    buttons = keyboard(*rows(swap_buttons(view, table, waiting), 2), [cancel])
    return _page(view, table, view.say("book-swap-first", name=view.name(waiting)), buttons)


def seating_page(view: BookView, table: RealTable, page: int = 0) -> Content:
    """The page of a table's players. While a seat is free, it lists who may take it."""
    if not table.full:
        return picking_page(view, table, page)
    say, number = view.say, table.number
    leaving = (Button(f"✕ {view.name(who)}", pack("rec:out", number, who)) for who in table.people)
    buttons = keyboard(
        *rows(leaving, 2),
        [
            Button(say("book-button-bench"), pack("rec:pick", number)),
            _size_button(view, table),
        ],
        [Button(say("book-button-rotation"), pack("rec:bench", number)) if table.bench else None],
        _last_row(view, table),
        [_done(view, table)],
    )
    return _page(view, table, say("book-seating-full"), buttons)


def picking_page(view: BookView, table: RealTable, page: int = 0) -> Content:
    """Lists everyone who may take a free seat, or else join the bench."""
    say, number, roster = view.say, table.number, view.book.roster
    # Those who are seated keep their place in the list, so that no name shifts under a finger.
    ticked = {roster.owner(who) for who in (table.people if table.full else table.match.players)}
    candidates = list(
        dict.fromkeys([*roster.available(), *real_tables.people_at(view.book, table)])
    )
    shown, turns = paged(candidates, page, CANDIDATES_PER_PAGE, pack("rec:pick", number), say)
    names = (
        Button(f"✓ {view.name(who)}", pack("rec:out", number, who, page), style="primary")
        if who in ticked
        else Button(view.name(who), pack("rec:in", number, who, page))
        for who in shown
    )
    first_row = [
        Button(say("book-button-me"), pack("rec:in", number), style="success"),
        Button(say("book-button-guests"), pack("rec:guests", number)),
    ]
    if table.full:
        hint, end = say("book-seating-bench"), [[_done(view, table)]]
    else:
        hint = say("book-seating-order", partners=table.partners)
        end = [[*_as_we_are(view, table), _size_button(view, table)], _last_row(view, table)]
    return _page(view, table, hint, keyboard(first_row, *rows(names, 2), turns, *end))


def bench_page(view: BookView, table: RealTable) -> Content:
    """The page for the rotation, for who plays next, and for a swap out of turn."""
    say, number = view.say, table.number
    rotations = (
        Button(
            say("book-rotation", rotation=rotation),
            pack("rec:rotation", number, rotation),
            style="primary" if rotation == table.rotation else None,
        )
        for rotation in ROTATIONS
    )
    later = (
        Button(say("book-button-next-in", name=view.name(who)), pack("rec:next", number, who))
        for who in table.bench[1:]
    )
    swaps = swap_buttons(view, table) if table.full else []
    buttons = keyboard(*rows(rotations, 2), *rows(later, 2), *rows(swaps, 2), [_done(view, table)])
    return _page(view, table, say("book-rotation-hint"), buttons)


def size_page(view: BookView, table: RealTable) -> Content:
    """The page for how many play, and with what partners."""
    say = view.say
    shapes = (
        Button(
            _shape_name(view, shape),
            pack("rec:size", table.number, *shape),
            style="primary" if shape == seating.shape_of(table) else None,
        )
        for shape in seating.shapes(view.book, table.match.game)
    )
    back = Button(say("book-back"), pack("rec:seats", table.number))
    hint = say("book-size-hint", unit=words.unit(table.match.game))
    return _page(view, table, hint, keyboard(*rows(shapes, 2), [back]))


def _page(view: BookView, table: RealTable, hint: str, buttons: Keyboard) -> Content:
    seats = (
        f"{seat}. {view.say('book-seat-empty') if person == EMPTY else view.name(person)}"
        for seat, person in enumerate(table.match.players, 1)
    )
    return Content(lines(title(view, table), *seats, bench_line(view, table), "", hint), buttons)


def _as_we_are(view: BookView, table: RealTable) -> Iterable[Button]:
    """The button to play with just those who have come, if the game allows so few."""
    count = len(table.people)
    fitting = [s for s in seating.shapes(view.book, table.match.game) if s.seats == count]
    if fitting and count < len(table.match.players):
        shape = next((each for each in fitting if each.partners == table.partners), fitting[0])
        label = view.say("book-button-as-we-are", count=count)
        yield Button(label, pack("rec:size", table.number, *shape), style="success")


def _shape_name(view: BookView, shape: Shape) -> str:
    return view.say("book-size", seats=shape.seats, partners=shape.partners)


def _size_button(view: BookView, table: RealTable) -> Button:
    return Button(f"{_shape_name(view, seating.shape_of(table))}…", pack("rec:size", table.number))


def _last_row(view: BookView, table: RealTable) -> list[Button]:
    return [
        Button(view.say("book-button-close"), pack("rec:close", table.number)),
        Button(view.say("book-button-tables"), "rec:tables"),
    ]


def _done(view: BookView, table: RealTable) -> Button:
    return Button(view.say("book-done"), pack("rec:table", table.number), style="primary")
