"""The values that the rules are played by: three presets, and the house rules that vary them."""

from typing import Any, Literal, NamedTuple

from games.protocol import HouseRule, Values
from games.shengji.cards import RANKS


class Rules(NamedTuple):
    """The stored `Values` with their types. The defaults are the preset `eighty`."""

    declarations: Literal["single", "pairs"] = "single"
    """One level card only, or also a pair of them or of jokers."""
    overcalls: bool = False
    """Whether a stronger declaration overturns the one that stands (反主)."""
    next_dealer: Literal["declarer", "rotation"] = "declarer"
    """Who takes the kitty after the first deal."""
    follow_shape: bool = False
    """Whether tuples and tractors must be followed in kind."""
    revokes: Literal["refuse", "penalty"] = "refuse"
    throw_check: Literal["part", "card"] = "part"
    throw_penalty: Literal["beating", "returned", "none"] = "beating"
    """A failed throw costs 10 for each card that beats it, or for each taken back, or nothing."""
    kitty_multiplier: Literal["double", "shape"] = "double"
    dealer_gains: Literal["5-3-1", "3-2-1"] = "5-3-1"
    """The dealers' levels for holding the attackers to 0, under half the target, and under it."""
    attacker_step: int = 20
    """With two decks, the points above the target for each level that the attackers gain."""
    stops: Literal["none", "ace", "points"] = "none"
    """The levels that cannot be skipped (必打): none; A; or 5, 10, K and A."""
    start_level: str = "2"
    partners: Literal["fixed", "called"] = "fixed"
    """Whether sides sit alternately, or the dealer calls friends. Five or seven always call."""
    rebury: bool = False
    """炒底: whether an overcall after the burial takes the kitty."""
    own_overcall: bool = False
    """Whether a player may overturn their own declaration."""
    level_gap: bool = False
    """Whether the level's rank leaves a gap in each suit, across which no tractor runs."""
    keep_triples: bool = False
    """Whether a tuple that is wider than any in the lead may be kept whole."""
    joker_level: bool = False
    """Whether one more level follows A, at which only the jokers are trumps."""
    jack_drop: bool = False
    """J 到底: whether losing the last trick to a J, at level J, sends the dealers back to 2."""


EIGHTY = Rules()
STANDARD = Rules(
    declarations="pairs",
    overcalls=True,
    next_dealer="rotation",
    follow_shape=True,
    throw_penalty="none",
    kitty_multiplier="shape",
    dealer_gains="3-2-1",
    attacker_step=40,
    stops="ace",
)
FRIENDS = STANDARD._replace(partners="called")
PRESETS: dict[str, Values] = {
    "eighty": EIGHTY._asdict(),
    "standard": STANDARD._asdict(),
    "friends": FRIENDS._asdict(),
}

HOUSE_RULES = (
    HouseRule("declarations", "declaring", ("single", "pairs")),
    HouseRule("overcalls", "declaring", (False, True)),
    HouseRule("next_dealer", "declaring", ("declarer", "rotation")),
    HouseRule("own_overcall", "declaring", (False, True)),
    HouseRule("rebury", "declaring", (False, True)),
    HouseRule("partners", "declaring", ("fixed", "called")),
    HouseRule("follow_shape", "play", (False, True)),
    HouseRule("revokes", "play", ("refuse", "penalty")),
    HouseRule("throw_check", "play", ("part", "card")),
    HouseRule("throw_penalty", "play", ("beating", "returned", "none")),
    HouseRule("level_gap", "play", (False, True)),
    HouseRule("keep_triples", "play", (False, True)),
    HouseRule("kitty_multiplier", "levels", ("double", "shape")),
    HouseRule("dealer_gains", "levels", ("5-3-1", "3-2-1")),
    HouseRule("attacker_step", "levels", range(20, 41, 20)),
    HouseRule("stops", "levels", ("none", "ace", "points")),
    HouseRule("start_level", "levels", RANKS),
    HouseRule("joker_level", "levels", (False, True)),
    HouseRule("jack_drop", "levels", (False, True)),
)

FINE = 10
"""What each card of a failed throw or a revoke costs (罚分)."""


def rules_of(values: Values) -> Rules:
    """A rule that is newer than the stored values keeps its default."""
    known: dict[str, Any] = {key: values[key] for key in Rules._fields if key in values}
    return Rules(**known)
