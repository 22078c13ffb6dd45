"""What a player can do, and how the deal log writes it."""

from dataclasses import dataclass
from typing import TypeAlias

from games.protocol import Illegal
from games.shengji.cards import POINTS, Cards


@dataclass(frozen=True, slots=True)
class Pass:
    """Declare nothing in this round."""


@dataclass(frozen=True, slots=True)
class Declare:
    """亮主: show a level card, a pair of them or a pair of jokers."""

    cards: Cards


@dataclass(frozen=True, slots=True)
class Bury:
    """扣底: the dealer lays eight cards away as the kitty."""

    cards: Cards


@dataclass(frozen=True, slots=True)
class Play:
    """Lead or follow. The order of the cards does not matter."""

    cards: Cards


Action: TypeAlias = Pass | Declare | Bury | Play

_KINDS: dict[str, type[Declare | Bury | Play]] = {"declare": Declare, "bury": Bury, "play": Play}
_VERBS = {kind: verb for verb, kind in _KINDS.items()}


def write(action: Action) -> str:
    """`pass`, `declare S7 S7`, `bury C3 C4 …` or `play HA`."""
    if isinstance(action, Pass):
        return "pass"
    return " ".join((_VERBS[type(action)], *action.cards))


def read(text: str) -> Action:
    if text == "pass":
        return Pass()
    verb, *cards = text.split(" ", len(POINTS))
    if verb not in _KINDS or not all(card in POINTS for card in cards):
        raise Illegal("shengji-illegal-no-such-move")
    return _KINDS[verb](tuple(cards))
