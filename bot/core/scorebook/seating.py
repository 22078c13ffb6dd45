"""Works out a real table after a change of seats: its dealer, its levels and its bench."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from bot.core import catalog
from bot.core.rules import rules_in_force
from bot.core.scorebook.book import Book
from bot.core.scorebook.counting.lookup import counting_of
from bot.core.scorebook.counting.protocol import DEALER
from games.protocol import Setup, Value, Values, each_alone
from storage.book.tables import EMPTY, RealTable

PARTNERS, FIXED, CALLED = "partners", "fixed", "called"
"""A house rule and its choices. A table keeps its own, as its levels depend on it."""


class Shape(NamedTuple):
    """How many play at a table, and how they are partnered."""

    seats: int
    partners: str
    """`FIXED`, `CALLED`, or empty in a game without partners."""


def shape_of(table: RealTable) -> Shape:
    return Shape(len(table.match.players), table.partners)


def shapes(book: Book, name: str) -> list[Shape]:
    """Every shape that a game's table can have, the fewest seats first."""
    game = catalog.game(name)
    rules = rules_in_force(book.chat.settings, game)
    counts = sorted(game.seat_counts(rules))
    if PARTNERS not in rules:
        return [Shape(seats, "") for seats in counts]
    return [
        Shape(seats, partners)
        for seats in counts
        for partners in (FIXED, CALLED)
        if partners == CALLED
        or game.sides_for({**rules, PARTNERS: FIXED}, seats) != each_alone(seats)
    ]


def rules_at(book: Book, table: RealTable) -> Values:
    """The rules that count a table's next hand."""
    rules = rules_in_force(book.chat.settings, catalog.game(table.match.game))
    return with_partners(rules, table.partners)


def with_partners(rules: Values, partners: str) -> Values:
    return {**rules, PARTNERS: partners} if partners else rules


def level_holders(players: Sequence[int], standing: Values) -> dict[str, int | str]:
    """Whose each of a standing's levels is: a person's, or a side's, which its key stands for."""
    keys = [key for seat in range(len(players)) if (key := f"level_{seat}") in standing]
    return dict(zip(keys, players if len(keys) == len(players) else keys, strict=True))


def levels_of(players: Sequence[int], standing: Values) -> dict[int | str, Value]:
    """Each level of a standing, by its holder."""
    return {holder: standing[key] for key, holder in level_holders(players, standing).items()}


def seated(
    book: Book, table: RealTable, players: Sequence[int], partners: str | None = None
) -> RealTable:
    """The table with these players. The deal and the levels stay with the people who had them.

    Whoever takes the dealer's seat deals if the dealer has left. With another number of seats or
    other partners a new match begins, and only personal levels are carried into it.
    """
    match, game = table.match, catalog.game(table.match.game)
    due = counting_of(game.name).dealers(
        Setup(rules_at(book, table), match.standing, len(match.players))
    )
    new = replace(table, partners=table.partners if partners is None else partners)
    rules, standing, seats = rules_at(book, new), match.standing, len(players)
    dealer = match.players[due[0]]
    dealer_seat = players.index(dealer) if dealer in players and dealer != EMPTY else due[0] % seats
    if Shape(seats, new.partners) != shape_of(table):
        standing = game.first_standing(rules, seats, dealer_seat)
    else:
        standing = _with_sides_followed(standing, match.players, players)
        if dealer_seat != due[0] and len(due) < seats:
            setup = Setup(rules, standing, seats)
            standing = counting_of(game.name).adjust(setup, {DEALER: dealer_seat})
    known = {**table.kept_levels, **_personal(levels_of(match.players, match.standing))}
    for seat, (key, holder) in enumerate(level_holders(players, standing).items()):
        if holder in known:
            standing = {**standing, key: known.pop(int(holder))}
        else:
            standing = game.seat_newcomer(rules, standing, seat)
    return replace(
        new,
        match=replace(match, players=tuple(players), standing=standing),
        bench=tuple(person for person in table.bench if person not in players),
        kept_levels=known,
    )


def swapped(book: Book, table: RealTable, coming: int, leaving: int) -> RealTable:
    """The table with one person in another's seat, and that one last on the bench."""
    players = [coming if person == leaving else person for person in table.match.players]
    new = seated(book, table, players)
    return replace(new, bench=(*new.bench, leaving))


def _personal(levels: Mapping[int | str, Value]) -> dict[int, Value]:
    """Only the levels that are a person's."""
    return {who: level for who, level in levels.items() if isinstance(who, int) and who != EMPTY}


def _with_sides_followed(standing: Values, old: Sequence[int], new: Sequence[int]) -> Values:
    """Exchanges two sides' levels if most of those who stay now sit in the other side's seats."""
    sides = [key for key in level_holders(old, standing).values() if isinstance(key, str)]
    crossed = [(old.index(who) - new.index(who)) % 2 for who in {*old} & {*new} - {EMPTY}]
    if 2 * sum(crossed) <= len(crossed):
        return standing
    exchanged = zip(sides, reversed(sides), strict=True)
    return {**standing, **{key: standing[other] for key, other in exchanged}}
