"""Reads a typed mahjong hand: `Bo 14, Ann 3`, `Bo 14 3 0 5`, `Ann放炮给阿宝十四台` or `draw`."""

import re
from collections.abc import Sequence

from bot.chat.handlers.book.recorders.mahjong.items import OTHERS, THE_DEALER, Item, items_of
from bot.chat.handlers.book.recorders.mahjong.sums import SUMS, TOTALS, tai_meant, value
from bot.chat.handlers.book.recorders.protocol import TableView
from bot.chat.handlers.book.typed.names import Names
from bot.chat.handlers.book.typed.tokens import Number, Placed, Who, is_word, known, unless_named
from bot.chat.typed.vocabulary import vocabulary
from bot.core.errors import Refusal
from bot.core.scorebook.counting.mahjong import BASE_RANGE, BASES, DRAWN, TAI, WINNER, dealer_of
from bot.core.scorebook.counting.protocol import DEALER, HandInput
from games.mahjong.payment import doubles
from games.mahjong.rules import rules_of
from games.protocol import Seat
from games.seats import seats_from

_WINDS = ("east", "south", "west", "north")
_WON = frozenset({"won", "winner", "stays"})
_DEALT = frozenset({"dealer", "dealt"})


def read(table: TableView, text: str, names: Names, players: Sequence[int]) -> list[HandInput]:
    """Each hand that a line may mean. The dealer is a field only if the line says who dealt."""
    due = dealer_of(table.setup, {})
    placed = _tokens(text, names, [players[seat] for seat in seats_from(due, table.setup.seats)])
    items = items_of(placed, players, table)
    dealer = _named_dealer(items)
    said = {} if dealer is None else {DEALER: dealer}
    items = _with_dealer_seated(items, due if dealer is None else dealer, table)
    if any(is_word(each.token, "drawn") for each in placed):
        if any(item.numbers or not item.marks & _DEALT for item in items):
            raise Refusal("book-mahjong-drawn-alone")
        return [{**said, WINNER: DRAWN}]
    items = _with_one_number_each(items, table)
    return [
        hand for winner in _winners(items, table) for hand in _won_by(winner, items, dealer, table)
    ]


def _won_by(
    winner: Item, items: Sequence[Item], dealer: Seat | None, table: TableView
) -> list[HandInput]:
    """The hands that these items may be with this winner. `dealer` is whoever is said to deal."""
    due, said = dealer_of(table.setup, {}), {} if dealer is None else {DEALER: dealer}
    bases = {BASES[i.seat]: value(i.numbers[0], BASE_RANGE) for i in items if i is not winner}
    # 连庄 says that the winner dealt, which the table may not agree with.
    doubted = "stays" in winner.marks and dealer is None and winner.seat != due
    return [
        {**dealt, **bases, WINNER: winner.seat, TAI: tai}
        for dealt in ([{DEALER: due}, {DEALER: winner.seat}] if doubted else [said])
        for tai in tai_meant(winner.numbers[0], winner.marks, rules_of(table.setup.rules))
    ]


def _tokens(text: str, names: Names, from_east: Sequence[int]) -> list[Placed]:
    """The line's tokens, with a wind standing for its player, and 14-3-0-5 as four numbers."""
    by_wind = dict(zip(_WINDS, from_east, strict=False))
    names = names.also({w: by_wind[m] for w, m in vocabulary("winds").items() if m in by_wind})
    words = {**unless_named(vocabulary("chatter", "mahjong-more"), names), **vocabulary("mahjong")}
    placed = known(text, names, words, SUMS)
    named = [each for each in placed if isinstance(each.token, Who)]
    if len(named) == 1 and isinstance(placed[0].token, Number) and placed[-1] == named[0]:
        placed = [*named, *placed[:-1]]  # "14 for Bo"
    for index, (token, start, end) in enumerate(placed[1:], 1):
        before = placed[index - 1]
        if isinstance(token, Number) and isinstance(before.token, Number) and before.end == start:
            placed[index] = Placed(Number(re.sub("^-", "", token.text)), start, end)
    return placed


def _named_dealer(items: Sequence[Item]) -> Seat | None:
    named = [item.seat for item in items if item.marks & _DEALT and item.seat != THE_DEALER]
    if len(named) > 1 or OTHERS in named:
        raise Refusal("book-typed-two-dealers")
    return next(iter(named), None)


def _with_dealer_seated(items: Sequence[Item], dealer: Seat, table: TableView) -> list[Item]:
    """The items with the dealer's seat in place of the bare word "dealer"."""
    by_seat: dict[Seat, Item] = {}
    for item in items:
        seat = dealer if item.seat == THE_DEALER else item.seat
        merged = by_seat.setdefault(seat, Item(seat))
        if merged.numbers and item.numbers:
            raise Refusal("book-typed-twice", name=table.names[seat])
        merged.numbers += item.numbers
        merged.marks |= item.marks
    return list(by_seat.values())


def _with_one_number_each(items: list[Item], table: TableView) -> list[Item]:
    """An item with one number for each player who has one. Refuses a line that is not like that."""
    _share_numbers(items)
    # Whoever is named only as the discarder or the dealer needs no number.
    items = [i for i in items if i.numbers or i.marks & _WON or not i.marks & {"fed", *_DEALT}]
    rest = [seat for seat in table.seats if all(item.seat != seat for item in items)]
    if len(items) == 1 and items[0].seat != OTHERS and len(items[0].numbers) == len(table.seats):
        tai, *bases = items[0].numbers
        items[0].numbers = [tai]
        items += (Item(seat, [base], {"base"}) for seat, base in zip(rest, bases, strict=True))
    spread: list[Item] = []
    for item in items:
        name = table.say("book-the-others") if item.seat == OTHERS else table.names[item.seat]
        if len(item.numbers) != 1:
            key = "book-mahjong-many-numbers" if item.numbers else "book-mahjong-no-number"
            raise Refusal(key, name=name)
        others = (Item(seat, item.numbers, {"base"}) for seat in rest)
        spread += others if item.seat == OTHERS else [item]
    return spread


def _share_numbers(items: Sequence[Item]) -> None:
    """Gives a number to whom it belongs where it is written after someone else."""
    for index in reversed(range(len(items) - 1)):
        item, following = items[index], items[index + 1]
        if item.numbers:
            continue
        if item.marks & _WON and following.marks & {"fed", "of", *_DEALT}:  # Bo胡Ann的 14台
            item.numbers, following.numbers = following.numbers, []
            item.marks |= following.marks & {"doubled", "already"}
            following.marks = following.marks & _DEALT | {"fed"}
        elif not item.marks and "each" in following.marks:  # Ann and Di 3 each
            item.numbers, item.marks = following.numbers, {"each", "base"}
            following.marks.add("base")


def _winners(items: Sequence[Item], table: TableView) -> list[Item]:
    """Whoever is said to have won, or else the first whose number is not called a base.

    "Ann 3, Bo 14" may just list the players in their order, as so high a base is rare.
    """
    said = [item for item in items if item.marks & _WON]
    if len(said) == 1:
        return said
    maybe = [item for item in items if not item.marks & {"base", "fed"}]
    # "Bo dealt 40" is how a deal of Shengji is written, and says nothing of winning.
    maybe = [item for item in maybe if "dealt" not in item.marks or "tai" in item.marks]
    with_tai = [item for item in maybe if item.marks & {"tai", "doubled", "already"}]
    # In "Ann 3, Bo 14 tai" the order says Ann, and the word says Bo.
    if said or not maybe or (with_tai and with_tai[0] is not maybe[0]):
        raise Refusal("book-mahjong-winner-first")
    first, highest = maybe[0], max(maybe, key=lambda item: value(item.numbers[0], TOTALS))
    is_high = doubles(rules_of(table.setup.rules), value(highest.numbers[0], TOTALS))
    is_open = is_high and highest is not first and not first.marks & {"doubled", "already"}
    return [first, highest] if is_open else [first]
