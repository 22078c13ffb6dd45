"""What a player can do, and how the deal log writes it."""

from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from games.protocol import Illegal
from games.shengji.cards import POINTS, Card, Cards


@dataclass(frozen=True, slots=True)
class Pass:
    """Declare nothing in this round."""


@dataclass(frozen=True, slots=True)
class Declare:
    """亮主: show one or more copies of a level card, or two or more of a joker."""

    cards: Cards


@dataclass(frozen=True, slots=True)
class Bury:
    """扣底: lay away as many cards as the kitty held."""

    cards: Cards


@dataclass(frozen=True, slots=True)
class Play:
    """Lead or follow. The order of the cards does not matter."""

    cards: Cards


class CalledCard(NamedTuple):
    """One copy of a card, as in "the second ace of spades"."""

    card: Card
    ordinal: int


@dataclass(frozen=True, slots=True)
class Call:
    """叫朋友: the dealer names a card for each friend."""

    called: tuple[CalledCard, ...]


Action: TypeAlias = Pass | Declare | Bury | Call | Play

_KINDS: dict[str, type[Declare | Bury | Play]] = {"declare": Declare, "bury": Bury, "play": Play}
_CALLED = {f"{card}#{n}": CalledCard(card, n) for card in POINTS for n in range(1, 5)}
_VERBS = {kind: verb for verb, kind in _KINDS.items()}


def write(action: Action) -> str:
    """`pass`, `declare S7 S7`, `bury C3 C4 …`, `call SA#1 DA#2` or `play HA`."""
    if isinstance(action, Pass):
        return "pass"
    if isinstance(action, Call):
        return " ".join(["call", *(f"{card}#{ordinal}" for card, ordinal in action.called)])
    return " ".join((_VERBS[type(action)], *action.cards))


def read(text: str) -> Action:
    """The inverse of `write`. Raises `Illegal` for any other text."""
    if text == "pass":
        return Pass()
    verb, *cards = text.split(" ", len(POINTS))
    if verb == "call" and all(word in _CALLED for word in cards):
        return Call(tuple([_CALLED[word] for word in cards]))
    if verb not in _KINDS or not all(card in POINTS for card in cards):
        raise Illegal("shengji-illegal-no-such-move")
    return _KINDS[verb](tuple(cards))
