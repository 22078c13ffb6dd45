"""The cards and their notation: suit then rank (`S10`, `HA`), `LJ` and `BJ` for the jokers."""

import re
from collections.abc import Iterable, Sequence
from typing import TypeAlias

from games.protocol import Illegal
from games.text import clean

Card: TypeAlias = str
"""A card is its notation. The copies of a card cannot be told apart."""
Cards: TypeAlias = tuple[Card, ...]

SUITS = ("S", "H", "C", "D")
RANKS = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")
JOKER_LEVEL = "NT"
"""The level after A, under a house rule. It has no level cards."""
LEVELS = (*RANKS, JOKER_LEVEL)
"""From low to high."""
LITTLE_JOKER = "LJ"
BIG_JOKER = "BJ"
JOKERS = (LITTLE_JOKER, BIG_JOKER)
FACES: Cards = (*(suit + rank for suit in SUITS for rank in RANKS), *JOKERS)
"""The cards of one deck."""

POINTS = {card: {"5": 5, "10": 10, "K": 10}.get(card[1:], 0) for card in FACES}
POINTS_PER_DECK = sum(POINTS.values())

_LONGEST_TEXT = 1000
_QUOTED = 12
_WORD = re.compile(r"[^ ,;]+")


def suit_of(card: Card) -> str | None:
    """The suit printed on a card. For the suit that it is played as, see `Order.suit`."""
    return None if card in JOKERS else card[0]


def rank_of(card: Card) -> str | None:
    """The rank printed on a card. A joker has none."""
    return None if card in JOKERS else card[1:]


def points_in(cards: Iterable[Card]) -> int:
    return sum(map(POINTS.__getitem__, cards))


def without(held: Sequence[Card], cards: Iterable[Card]) -> Cards:
    """What is left of `held`, in the same order, once `cards` are taken out."""
    left = list(held)
    for card in cards:
        try:
            left.remove(card)
        except ValueError:
            raise Illegal("shengji-illegal-not-held", card=card[:_QUOTED]) from None
    return tuple(left)


def parse(text: str) -> Cards:
    """Cards as people type them: in any case or width, between spaces or commas."""
    if len(text) > _LONGEST_TEXT:
        raise Illegal("shengji-illegal-too-long", limit=_LONGEST_TEXT)
    cards = tuple(_WORD.findall(clean(text).upper()))
    for card in cards:
        if card not in POINTS:
            raise Illegal("shengji-illegal-no-such-card", card=card[:_QUOTED])
    return cards


def show(cards: Iterable[Card]) -> str:
    return " ".join(cards)
