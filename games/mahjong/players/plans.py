"""Lists what a hand could play for: the nearest complete hand, or a pattern worth more tai."""

from collections import Counter
from collections.abc import Iterator
from enum import IntEnum, auto
from typing import NamedTuple

from games.mahjong.distance import distance, pack, shortfall, useful_tiles
from games.mahjong.holding import Holding
from games.mahjong.melds import Shape
from games.mahjong.rules import Rules
from games.mahjong.tiles import PLAYING, Tile, Tiles, Wilds, kind, suit, wilds_of

MOST_EXTRA_STEPS = 3
"""A pattern is considered only if it is at most this much further than the nearest hand."""

_FLUSHES = {
    suits: frozenset(tile for tile in PLAYING if suit(tile) in suits)
    for suits in ("m", "p", "s", "mz", "pz", "sz")
}
_STAYS_PLAIN = 0.75
"""The chance that no wild or bonus tile is drawn while a hand comes one step nearer."""


class Target(IntEnum):
    """The kind of hand that a plan plays for, which limits the tiles and claims that it can use."""

    ANY = auto()
    CLOSED = auto()
    FLUSH = auto()
    PUNGS = auto()


class Plan(NamedTuple):
    """One way to complete a hand, and how far away it is."""

    target: Target
    extra: float
    """The tai that the pattern adds."""
    away: int
    """How many tiles it needs."""
    useful: Tiles
    """The natural tiles that bring it nearer."""
    wilds: int
    """How many wilds are free to fill gaps."""
    pattern: str | None = None
    """The line of the count that it plays for."""


def plan_for_nearest(hand: Tiles, wilds: Wilds) -> Plan:
    """The plan that completes the hand in the fewest steps, whatever it scores."""
    held = sum(map(wilds.__contains__, hand))
    return Plan(Target.ANY, 0, distance(hand, wilds), useful_tiles(hand, wilds), held)


def pattern_plans(rules: Rules, holding: Holding, nearest_plan: Plan) -> Iterator[Plan]:
    """A plan for each scoring pattern that is within reach of a holding of 16 tiles."""
    wilds, hand, melds = wilds_of(holding.flips), holding.hand, holding.melds
    melded, naturals = [meld.tiles[0] for meld in melds], [t for t in hand if t not in wilds]
    for suits, faces in _FLUSHES.items():
        name, extra = (
            ("half-flush", rules.half_flush) if "z" in suits else ("full-flush", rules.full_flush)
        )
        if extra and faces.issuperset(melded):
            off_suit = len(naturals) - sum(map(faces.__contains__, naturals))
            if off_suit < nearest_plan.away + MOST_EXTRA_STEPS:
                plan = nearest_plan._replace(target=Target.FLUSH, extra=extra, pattern=name)
                yield _flush(plan, hand, wilds, faces)
    if rules.all_pungs and all(meld.shape is not Shape.CHOW for meld in melds):
        plan = nearest_plan._replace(
            target=Target.PUNGS, extra=rules.all_pungs, pattern="all-pungs"
        )
        yield from _all_pungs(plan, hand, wilds)
    if rules.plain_hand and not (nearest_plan.wilds or melds or holding.bonus):
        likely = rules.plain_hand * _STAYS_PLAIN**nearest_plan.away
        yield nearest_plan._replace(target=Target.CLOSED, extra=likely, pattern="plain-hand")
    if rules.wild_set and nearest_plan.wilds >= 3:
        [(wild, count)] = Counter(map(kind, holding.wilds)).most_common(1)
        if count == 3:
            rest = tuple(tile for tile in hand if kind(tile) != wild)
            yield plan_for_nearest(rest, wilds)._replace(extra=rules.wild_set, pattern="wild-set")


def _flush(plan: Plan, hand: Tiles, wilds: Wilds, faces: frozenset[Tile]) -> Plan:
    """The plan with its distance and useful tiles when only `faces` and wilds may be kept."""
    kept = tuple([tile for tile in hand if tile in faces or tile in wilds])
    missing = len(hand) + 1 - len(kept)
    short, joining = shortfall(pack(kept, wilds), len(hand))
    useful = [tile for tile in (sorted(faces) if missing > short else joining) if tile not in wilds]
    return plan._replace(away=max(short, missing), useful=tuple(useful))


def _all_pungs(plan: Plan, hand: Tiles, wilds: Wilds) -> Iterator[Plan]:
    """The plan for all pungs, or nothing if that is too far away."""
    counts = Counter([tile for tile in hand if tile not in wilds])
    groups = len(hand) // 3 + 1
    fullest = sorted(counts.values(), reverse=True)[:groups]
    used = min(sum(min(count, 3) for count in fullest), 3 * groups - 1)
    away = counts.total() + 1 - used
    if away <= plan.away + MOST_EXTRA_STEPS:
        least = fullest[-1] if len(fullest) == groups else 1
        useful = tuple(tile for tile, count in counts.items() if least <= count < 3)
        yield plan._replace(away=away, useful=useful)
