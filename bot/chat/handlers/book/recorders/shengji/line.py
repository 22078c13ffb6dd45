"""Reads a typed Shengji deal: `65`, `Bo dealt 65`, `Ann打2 捡了65分`, `大光` or `we went up 2`."""

from collections.abc import Iterator, Sequence

from bot.chat.handlers.book.recorders.protocol import TableView
from bot.chat.handlers.book.recorders.shengji.statement import Statement, statement_of
from bot.chat.handlers.book.typed.names import Names
from bot.chat.handlers.book.typed.numbers import whole
from bot.chat.handlers.book.typed.tokens import Token, Who, is_word, scan, unless_named
from bot.chat.typed.numbers import COUNTS, value_of
from bot.chat.typed.vocabulary import vocabulary
from bot.core.errors import Refusal
from bot.core.scorebook.counting.protocol import DEALER, HandInput
from bot.core.scorebook.counting.shengji import (
    AS_IF,
    LAST_JACK,
    POINTS,
    STEP,
    jack_matters,
    likely_dealers,
    outcome_of,
    points_range,
    standing_at,
    with_friends,
)
from bot.wording.shengji.words import level_name
from games.protocol import Seat
from games.shengji.rules import rules_of
from games.shengji.standing import side_of

_GAINS = range(30)
_MULTIPLIERS = range(1, 65)


def read(table: TableView, text: str, names: Names, players: Sequence[int]) -> list[HandInput]:
    """Each deal that a line may mean. One may lack its friends, which the form then asks for."""
    tokens = scan(text, names, unless_named(vocabulary("chatter", "shengji"), names), COUNTS)
    said = statement_of(list(_with_sides_named(tokens, table, names, players)), players)
    meant: list[HandInput] = [
        {**sides, **points}
        for dealer in _at_the_level(table, said, _dealers(table, said))
        for sides in [{DEALER: dealer, **_friends(table, said, dealer)}]
        for points in _points(table, said, sides)
    ]
    if not meant and standing_at(table.setup).personal and not said.named("winner"):
        raise Refusal("book-shengji-which-side")
    if not meant:
        raise Refusal("book-shengji-no-such-gain", gain=said.numbers["up"])
    meant = _with_that_result(table, said, meant)
    if "last-jack" not in said.words:
        return meant
    if not all(jack_matters(table.setup, entered) for entered in meant):
        raise Refusal("book-shengji-no-jack")
    return [{**entered, LAST_JACK: 1} for entered in meant]


def _with_that_result(table: TableView, said: Statement, meant: list[HandInput]) -> list[HandInput]:
    """Those of the deals that are won and lost by whom the line says. Refuses if none is."""

    def fits(entered: HandInput) -> bool:
        outcome = outcome_of(table.setup, entered)
        if outcome is None:
            return True
        attackers = [
            seat
            for seat in table.seats
            if (seat in outcome.winners) != (outcome.dealer in outcome.winners)
        ]
        unnamed = attackers if "attackers" in said.words else [outcome.dealer]
        won, lost = (
            said.named(role) or unnamed if word in said.words else []
            for word, role in (("won", "winner"), ("lost", "loser"))
        )
        return {*won} <= {*outcome.winners} and {*lost}.isdisjoint(outcome.winners)

    if fitting := list(filter(fits, meant)):
        return fitting
    raise Refusal("book-shengji-other-winner")


def _with_sides_named(
    tokens: Sequence[Token], table: TableView, names: Names, players: Sequence[int]
) -> Iterator[Token]:
    """The tokens, with the players of a side after each "we" and "they"."""
    me = names.match("me").sure
    for token in tokens:
        yield token
        if is_word(token, "we", "they"):
            if me not in players or standing_at(table.setup).personal:
                raise Refusal("book-shengji-which-side")
            ours = side_of(players.index(me))
            yield from map(Who, players[ours if is_word(token, "we") else 1 - ours :: 2])


def _dealers(table: TableView, said: Statement) -> list[Seat]:
    """Who may have dealt, by what the line says and by whose turn it was."""
    now, likely = standing_at(table.setup), likely_dealers(table.setup)

    def likeliest(seats: Sequence[Seat]) -> list[Seat]:
        due = [seat for seat in likely if seat in seats]
        return due if now.first_deal else due[:1] or list(seats)

    def against(seats: Sequence[Seat]) -> list[Seat]:
        return [s for s in table.seats if not any(s in now.group_of(seat) for seat in seats)]

    possible, bare = against(said.named("attacker")), said.named("")
    if "dealt" in said.words and not said.named("dealer"):
        # Whoever is said both to have dealt and to have taken the points is asked about.
        bare = bare or said.named("attacker")
    if named := said.named("dealer"):
        if not now.personal and (bare or len({*map(side_of, named + said.named("friend"))}) > 1):
            raise Refusal("book-shengji-name-dealer")
        dealers = [seat for seat in likeliest(named) if seat in possible]
    elif not bare:
        dealers = likeliest(possible)
    elif len(bare) == 1 and bare[0] in likely and not said.words & {"attackers", "took"}:
        dealers = bare
    else:
        # "Bo 65" may as well mean that Bo's side took them, if Bo was not due to deal.
        dealers = likeliest(bare) + likeliest(against(bare)) if against(bare) else []
    if not dealers:
        raise Refusal("book-shengji-name-dealer")
    return dealers


def _at_the_level(table: TableView, said: Statement, dealers: list[Seat]) -> list[Seat]:
    """Those of the dealers whose level is the one that the line names, if it names one."""
    now, typed = standing_at(table.setup), said.numbers.get("plays")
    if typed is None:
        return dealers
    level = str(value_of(typed) or typed)
    if fitting := [seat for seat in dealers if now.level_of(seat) == level]:
        return fitting
    actual = level_name(now.level_of(dealers[0]), table.say)
    name = table.names[dealers[0]]
    raise Refusal("book-shengji-other-level", name=name, level=actual, word=typed)


def _friends(table: TableView, said: Statement, dealer: Seat) -> HandInput:
    """The fields for those who joined this dealer, where friends are called and the line tells."""
    now = standing_at(table.setup)
    if not now.personal:
        return {}
    named = {*said.named("friend"), *said.named("dealer")}
    named |= {*said.named("")} if said.named("dealer") else set()
    winners = said.named("winner")
    if dealer in winners:
        named |= {*winners}
    elif not named - {dealer} and (opposed := winners or said.named("attacker")):
        rest = set(table.seats) - set(opposed)
        named = rest if len(rest - {dealer}) <= now.size.friends else named
    friends = sorted(named - {dealer})
    if len(friends) > now.size.friends:
        raise Refusal("book-shengji-many-friends", most=now.size.friends)
    return with_friends(friends) if friends or "alone" in said.words or dealer in winners else {}


def _points(table: TableView, said: Statement, sides: HandInput) -> list[HandInput]:
    """The attackers' points that the line may mean, or some that give the result that it names."""
    allowed, typed = points_range(table.setup.seats), said.numbers.get("")
    half = standing_at(table.setup).size.target // 2
    if typed is not None:
        totals = _with_kitty(table, said, whole(typed, allowed))
        fields = [{POINTS: whole(str(total), allowed)} for total in totals]
    elif "shutout" in said.words:
        fields = [{POINTS: 0}]
    elif "under-half" in said.words:
        fields = [{AS_IF: STEP}]
    elif "up" in said.numbers:
        fields = [{AS_IF: points} for points in allowed if points >= 0]
    else:
        raise Refusal("book-typed-one-number")
    for points in (each[POINTS] for each in fields if POINTS in each):
        if ("shutout" in said.words and points > 0) or (
            "under-half" in said.words and not 0 < points < half
        ):
            raise Refusal("book-shengji-not-that-result", points=points)
    if "up" not in said.numbers:
        return list(fields)
    fitting = [each for each in fields if _gains(table, said, {**sides, **each})]
    return list(fitting if typed else _one_for_each_side(fitting, 2 * half))


def _with_kitty(table: TableView, said: Statement, points: int) -> list[int]:
    """The totals with the kitty, whose points may or may not have been multiplied already."""
    if "kitty" not in said.numbers:
        if "times" in said.numbers:
            raise Refusal("book-typed-one-number")
        return [points]
    kitty = whole(said.numbers["kitty"], range(0, points_range(table.setup.seats).stop, STEP))
    if "times" in said.numbers:
        return [points + kitty * whole(said.numbers["times"], _MULTIPLIERS)]
    by_shape = rules_of(table.setup.rules).kitty_multiplier == "shape"
    return list(dict.fromkeys(points + kitty * n for n in ((2, 4, 8, 1) if by_shape else (2, 1))))


def _gains(table: TableView, said: Statement, entered: HandInput) -> bool:
    """Whether this deal takes the players whom the line names up by as much as it says."""
    outcome = outcome_of(table.setup, entered)
    if outcome is None:
        return False
    gain = whole(said.numbers["up"], _GAINS)
    return outcome.gain == gain and {*said.named("winner")} <= {*outcome.winners}


def _one_for_each_side(fields: Sequence[HandInput], target: int) -> list[HandInput]:
    """The first of these points with which the dealers win, and the first with which they lose."""
    firsts: dict[bool, HandInput] = {}
    for each in fields:
        firsts.setdefault(each.get(AS_IF, 0) < target, each)
    return list(firsts.values())
