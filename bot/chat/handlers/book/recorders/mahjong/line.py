"""Reads a typed mahjong hand: `Bo 14, Ann 3, Di 5`, `Bo 14 3 0 5`, `阿宝胡十四台` or `draw`."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from bot.chat.handlers.book.recorders.protocol import TableView
from bot.chat.handlers.book.typed import numbers
from bot.chat.handlers.book.typed.tokens import Names, Number, Token, Who, Word, meanings, scan
from bot.chat.typed.numbers import COUNTS
from bot.core.errors import Refusal
from bot.core.scorebook.counting.mahjong import (
    BASE_RANGE,
    BASES,
    DRAWN,
    TAI,
    TAI_RANGE,
    WINNER,
    dealer_of,
)
from bot.core.scorebook.counting.protocol import HandInput
from games.mahjong.tiles import WINDS, wind_of
from games.protocol import Seat

_WORDS = meanings(
    won="won,wins,win,hu,self-draw,self draw,胡,胡了,胡牌,和牌,赢,赢了,自摸",
    winner="winner,赢家",
    tai="tai,t,台",
    base="base,bases,底,底台",
    drawn="draw,drawn,drawn hand,no winner,黄牌,黄庄,黄了,流局,荒庄,荒牌",
    filler="and,with,has,had,of,有,了,的",
)
_WINDS = (
    "east,东,东家,东风,dealer,庄,庄家",
    "south,南,南家,南风",
    "west,西,西家,西风",
    "north,北,北家,北风",
)


@dataclass(slots=True)
class _Item:
    """A player, and what follows their name."""

    seat: Seat
    numbers: list[str] = field(default_factory=list)
    marks: set[str] = field(default_factory=set)


def read(table: TableView, text: str, names: Names, players: Sequence[int]) -> HandInput:
    dealer = dealer_of(table.setup, {})
    winds = {
        word: players[seat]
        for seat in table.seats
        for word in _WINDS[WINDS.index(wind_of(seat, dealer))].split(",")
    }
    tokens = scan(text, names.also(winds), _WORDS, COUNTS)
    if any(isinstance(token, Word) and token.meaning == "drawn" for token in tokens):
        if not all(isinstance(token, Word) for token in tokens):
            raise Refusal("book-mahjong-drawn-alone")
        return {WINNER: DRAWN}
    items = _items(tokens, players, table)
    if len(items) == 1 and len(items[0].numbers) == len(table.seats):
        tai, *bases = items[0].numbers
        others = [seat for seat in table.seats if seat != items[0].seat]
        items = [_Item(items[0].seat, [tai]), *map(_Item, others, ([base] for base in bases))]
    for item in items:
        if len(item.numbers) != 1:
            key = "book-mahjong-many-numbers" if item.numbers else "book-mahjong-no-number"
            raise Refusal(key, name=table.names[item.seat])
    winner = _winner(items)
    entered = {WINNER: winner.seat, TAI: numbers.whole(winner.numbers[0], TAI_RANGE)}
    for item in items:
        if item is not winner:
            entered[BASES[item.seat]] = numbers.whole(item.numbers[0], BASE_RANGE)
    return entered


def _items(tokens: Sequence[Token], players: Sequence[int], table: TableView) -> list[_Item]:
    items: list[_Item] = []
    ahead: set[str] = set()
    for token in tokens:
        match token:
            case Who(person):
                seat = players.index(person)
                # "East Ann 3" names one player twice.
                if items and items[-1].seat == seat and not items[-1].numbers:
                    continue
                if any(item.seat == seat for item in items):
                    raise Refusal("book-typed-twice", name=table.names[seat])
                # In "Ann 3 winner Bo 14" the word may belong to either.
                if items and "winner" in items[-1].marks:
                    raise Refusal("book-mahjong-winner-first")
                items.append(_Item(seat, marks=ahead))
                ahead = set()
            case Number(number) if items:
                items[-1].numbers.append(number)
            case Number():
                raise Refusal("book-mahjong-winner-first")
            case Word("winner") if items and not items[-1].numbers:
                items[-1].marks.add("won")
            case Word(meaning) if items and not (meaning == "base" and items[-1].numbers):
                items[-1].marks.add(meaning)
            case Word("won" | "winner"):
                ahead.add("won")
    if not items:
        raise Refusal("book-mahjong-winner-first")
    return items


def _winner(items: Sequence[_Item]) -> _Item:
    """Whoever is said to have won, or else the first whose number is not called a base."""
    said = [item for item in items if item.marks & {"won", "winner"}]
    if len(said) == 1:
        return said[0]
    maybe = [item for item in items if "base" not in item.marks]
    with_tai = [item for item in maybe if "tai" in item.marks]
    # In "Ann 3, Bo 14 tai" the order says Ann, and the word says Bo.
    if said or not maybe or (with_tai and with_tai[0] is not maybe[0]):
        raise Refusal("book-mahjong-winner-first")
    return maybe[0]
