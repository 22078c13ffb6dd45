"""Which cards are trumps (主牌), and the step on which each card stands."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache

from games.shengji.cards import BIG_JOKER, FACES, LITTLE_JOKER, RANKS, SUITS, Card, Cards

NO_TRUMP = "NT"
"""In place of a trump suit (无主): only the jokers and the level cards are trumps."""
TRUMPS = "T"
"""The one suit that all trumps are played as."""


@dataclass(frozen=True, slots=True, eq=False)
class Order:
    """The ranking of the cards in one deal. `order_of` makes each just once."""

    trump: str
    """One of `SUITS`, or `NO_TRUMP`."""
    level: str
    gap: bool
    """Whether the step of the level's rank is left empty in each suit."""
    suit: Mapping[Card, str] = field(repr=False)
    """The suit that a card is played as: `TRUMPS` or one of `SUITS`."""
    step: Mapping[Card, int] = field(repr=False)
    """A card's height within that suit, from 0. A tractor's tuples stand on consecutive steps."""
    place: Mapping[Card, int] = field(repr=False)
    """Where a card goes in a sorted hand."""
    faces: Mapping[str, Cards] = field(repr=False)
    """Each suit's cards from high to low, trumps first."""
    members: Mapping[str, frozenset[Card]] = field(repr=False)
    """The same as sets, and an empty one for the trump suit's own letter."""

    def sort(self, cards: Iterable[Card]) -> Cards:
        """Trumps first, then suit by suit, each from high to low."""
        return tuple(sorted(cards, key=self.place.__getitem__))

    def of_suit(self, cards: Iterable[Card], suit: str) -> Cards:
        return tuple(filter(self.members[suit].__contains__, cards))

    def by_suit(self, cards: Iterable[Card]) -> dict[str, Cards]:
        """The cards sorted, under each suit that they hold."""
        groups: dict[str, list[Card]] = {}
        for card in self.sort(cards):
            groups.setdefault(self.suit[card], []).append(card)
        return {suit: tuple(group) for suit, group in groups.items()}

    def __reduce__(self) -> tuple[Callable[..., "Order"], tuple[str, str, bool]]:
        # Orders compare by identity, which is fast, so a copy must be the very same object.
        return _order, (self.trump, self.level, self.gap)


def order_of(trump: str, level: str, *, gap: bool = False) -> Order:
    """The ranking of the cards with this trump suit, at this level."""
    return _order(trump, level, gap)


@cache
def _order(trump: str, level: str, gap: bool, /) -> Order:
    ranks = [rank for rank in RANKS if rank != level or (gap and rank in RANKS[1:-1])]

    def ladder_of(suit: str) -> list[list[Card]]:
        return [[suit + rank] if rank != level else [] for rank in ranks]

    plain = [suit for suit in SUITS if suit != trump]
    trumps = [[suit + level for suit in plain if level in RANKS], [LITTLE_JOKER], [BIG_JOKER]]
    if trump != NO_TRUMP:
        trumps.insert(1, [trump + level])
        trumps[:0] = ladder_of(trump)
    if trump in ("H", "C"):
        # Keeps black and red suits apart in a sorted hand.
        plain = ["S", "D", "C"] if trump == "H" else ["H", "S", "D"]
    ladders = {TRUMPS: trumps} | {suit: ladder_of(suit) for suit in plain}
    faces = {
        suit: tuple(card for cards in reversed(ladder) for card in cards)
        for suit, ladder in ladders.items()
    }
    ranked = [card for cards in faces.values() for card in cards]
    return Order(
        trump,
        level,
        gap,
        suit={card: suit for suit, cards in faces.items() for card in cards},
        step={
            card: step
            for ladder in ladders.values()
            for step, cards in enumerate(ladder)
            for card in cards
        },
        place={card: ranked.index(card) for card in FACES},
        faces=faces,
        members={suit: frozenset(faces.get(suit, ())) for suit in (TRUMPS, *SUITS)},
    )
