"""Seats people at a real table or on its bench, and swaps them. Anyone in the chat may."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TypeAlias

from bot.core import catalog
from bot.core.errors import Refusal
from bot.core.rules import rules_in_force
from bot.core.scorebook import guests, real_tables, seating
from bot.core.scorebook.book import Book
from bot.core.scorebook.counting.lookup import RECORDED_GAMES
from bot.core.scorebook.refusals import OutOfDate, PersonId
from bot.core.scorebook.seating import Shape
from storage.book import tables
from storage.book.tables import EMPTY, RealTable, Rotation
from storage.database import Transaction
from storage.matches import Match

LONGEST_BENCH = 8

Newcomer: TypeAlias = int | str
"""Someone to seat: a person's id, or the name of a new guest."""


def shape_for(book: Book, name: str, people: int, seats: int | None, *, friends: bool) -> Shape:
    """The shape of a new table: the seats asked for, or the usual, or more if more people came."""
    if name not in RECORDED_GAMES:
        raise Refusal("button-unknown")
    game, possible = catalog.game(name), seating.shapes(book, name)
    rules, least, most = rules_in_force(book.chat.settings, game), possible[0], possible[-1]
    seats = min(max(people, game.usual_seats(rules)), most.seats) if seats is None else seats
    fitting = [shape for shape in possible if shape.seats == seats]
    if not fitting:
        raise Refusal("book-seats-impossible", least=least.seats, most=most.seats, seats=seats)
    if friends and not most.partners:
        raise Refusal("book-seats-no-friends")
    _check_bench(people - seats)
    partners = seating.CALLED if friends else rules.get(seating.PARTNERS)
    return next((shape for shape in fitting if shape.partners == partners), fitting[0])


async def table_with(book: Book, game: str, people: Sequence[Newcomer]) -> RealTable | None:
    """The open table that has just these people in this order, its bench last."""
    for table in await real_tables.all_open(book):
        if table.match.game == game and real_tables.people_at(book, table) == list(people):
            return table
    return None


async def open_table(
    book: Book, game: str, people: Sequence[Newcomer], shape: Shape | None = None, *, key: str
) -> RealTable:
    """Opens a table with these people. One that has just them, or nobody, is used again."""
    table = await table_with(book, game, people)
    if table and people:
        shape = shape or seating.shape_of(table)
    shape = shape or shape_for(book, game, len(people), None, friends=False)
    table = table or await table_with(book, game, [])
    async with book.transaction(key) as tx:
        if table is None:
            await real_tables.make_room(tx, book)
            table = await tables.add(tx, _empty_match(book, game, shape), shape.partners)
        return await _line_up(tx, book, table, await _ids(tx, book, people), shape)


async def reseat(
    book: Book, number: int, people: Sequence[Newcomer], shape: Shape, *, key: str
) -> RealTable:
    """Gives a table a new line-up. Those beyond its seats are its bench.

    The deal stays with its dealer. Where no match is kept, the first seat deals a session's first.
    """
    table = await real_tables.get_open(book, number)
    _, last_hand, in_session = await real_tables.scores(book, table)
    game = catalog.game(table.match.game)
    if not (game.has_matches or (last_hand and in_session)):
        empty = _empty_match(book, game.name, seating.shape_of(table))
        table = replace(table, match=replace(empty, id=table.match.id))
    async with book.transaction(key) as tx:
        return await _line_up(tx, book, table, await _ids(tx, book, people), shape)


async def reshape(book: Book, number: int, shape: Shape, *, key: str) -> RealTable:
    """Changes how many play, or how they are partnered. The bench takes or gives the difference."""
    table = await real_tables.get_open(book, number)
    async with book.transaction(key) as tx:
        return await _line_up(tx, book, table, table.people, shape)


async def seat(book: Book, number: int, people: Sequence[Newcomer], *, key: str) -> RealTable:
    """Gives people the free seats in order, and then the bench. Whoever has a seat keeps it."""
    table = await real_tables.get_open(book, number)
    async with book.transaction(key) as tx:
        players, bench = list(table.match.players), list(table.bench)
        for person in [_as_listed(book, table, who) for who in await _ids(tx, book, people)]:
            if person not in players and EMPTY in players:
                players[players.index(EMPTY)] = person
            elif person not in (*players, *bench):
                bench.append(person)
        new = seating.seated(book, replace(table, bench=tuple(bench)), players)
        return await _save(tx, book, table, new)


async def unseat(book: Book, number: int, person: int, *, key: str) -> RealTable:
    """Takes a person from their seat or from the bench, if they are there."""
    table = await real_tables.get_open(book, number)
    person = _as_listed(book, table, person)
    new = seating.seated(book, table, [EMPTY if p == person else p for p in table.match.players])
    bench = tuple(waiting for waiting in new.bench if waiting != person)
    async with book.transaction(key) as tx:
        return await _save(tx, book, table, replace(new, bench=bench))


async def stand_up(book: Book, number: int, person: int, *, stays: bool, key: str) -> RealTable:
    """Gives a person's seat to the first on the bench, or frees it. One who `stays` goes there."""
    table = await real_tables.get_open(book, number)
    person = _as_listed(book, table, person)
    if person not in table.people:
        raise Refusal("button-unknown")
    new = table
    if person in table.match.players:
        new = seating.swapped(book, table, table.bench[0] if table.bench else EMPTY, person)
    bench = tuple(waiting for waiting in new.bench if stays or waiting != person)
    async with book.transaction(key) as tx:
        return await _save(tx, book, table, replace(new, bench=bench))


async def swap(book: Book, number: int, coming: Newcomer, leaving: int, *, key: str) -> RealTable:
    """Gives someone a player's seat. That player goes to the bench, or to the seat they left."""
    table = await real_tables.get_open(book, number)
    leaving, players = _as_listed(book, table, leaving), table.match.players
    if leaving not in book.roster.people:
        raise Refusal("button-unknown")
    if leaving not in players:
        raise OutOfDate("book-swap-not-seated", name=PersonId(leaving))
    async with book.transaction(key) as tx:
        person = _as_listed(book, table, *await _ids(tx, book, [coming]))
        if person in players:
            exchanged = {person: leaving, leaving: person}
            new = seating.seated(book, table, [exchanged.get(who, who) for who in players])
        else:
            new = seating.swapped(book, table, person, leaving)
        return await _save(tx, book, table, new)


async def call_next(book: Book, number: int, person: int, *, key: str) -> RealTable:
    """Moves someone to the front of the bench."""
    table = await real_tables.get_open(book, number)
    bench = tuple(sorted(table.bench, key=lambda waiting: waiting != person))
    async with book.transaction(key) as tx:
        return await _save(tx, book, table, replace(table, bench=bench))


async def set_rotation(book: Book, number: int, rotation: Rotation, *, key: str) -> RealTable:
    """Chooses who gives their seat to the bench after each hand."""
    table = await real_tables.get_open(book, number)
    async with book.transaction(key) as tx:
        return await _save(tx, book, table, replace(table, rotation=rotation))


def _check_bench(waiting: int) -> None:
    if waiting > LONGEST_BENCH:
        raise Refusal("book-bench-full", most=LONGEST_BENCH)


def _as_listed(book: Book, table: RealTable, person: int) -> int:
    """The id by which a table lists a person, which may be that of a guest whom they claimed."""
    owner = book.roster.owner
    return next((who for who in table.people if owner(who) == owner(person)), owner(person))


async def _ids(tx: Transaction, book: Book, people: Sequence[Newcomer]) -> list[int]:
    """The ids of these people, each once. New guests are added."""
    # Whoever has claimed a guest can still be seated as that guest after leaving the chat.
    known = {*book.roster.present, *book.roster.guests, *map(book.roster.owner, book.roster.guests)}
    known |= {who for table in await tables.open_in(tx, book.id) for who in table.people}
    if any(isinstance(who, int) and who not in known for who in people):
        raise Refusal("button-unknown")
    once = dict.fromkeys(book.roster.owner(w) if isinstance(w, int) else w for w in people)
    return [await guests.add(tx, book, who) if isinstance(who, str) else who for who in once]


def _empty_match(book: Book, name: str, shape: Shape) -> Match:
    game = catalog.game(name)
    rules = seating.with_partners(rules_in_force(book.chat.settings, game), shape.partners)
    return Match(
        chat_id=book.id,
        topic=book.topic,
        game=name,
        real=True,
        players=(EMPTY,) * shape.seats,
        standing=game.first_standing(rules, shape.seats, 0),
        updated_at=book.now,
    )


async def _line_up(
    tx: Transaction, book: Book, table: RealTable, people: Sequence[int], shape: Shape
) -> RealTable:
    if shape not in seating.shapes(book, table.match.game):
        raise Refusal("button-unknown")
    listed = [_as_listed(book, table, person) for person in people]
    players = (listed + [EMPTY] * shape.seats)[: shape.seats]
    new = seating.seated(book, table, players, shape.partners)
    return await _save(tx, book, table, replace(new, bench=tuple(listed[shape.seats :])))


async def _save(tx: Transaction, book: Book, old: RealTable, new: RealTable) -> RealTable:
    """Stores a change. One that leaves the seats alone keeps a half-entered hand valid."""
    _check_bench(len(new.bench))
    new = replace(new, match=replace(new.match, updated_at=book.now), idle=False)
    same_seats = (new.match.players, new.partners) == (old.match.players, old.partners)
    return await tables.save(tx, new, same_revision=same_seats)
