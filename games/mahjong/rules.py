"""The values that the rules run on: the two presets, and what a group may change."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from games.protocol import HouseRule, Value, Values

LOWEST_LINE = 20


class Rules(NamedTuple):
    """A chat's `Values`, typed. A number is tai unless it says otherwise, and 0 tai is no line."""

    # For 1, 2, 3 wilds of a suit kind; of another's wind; of one's own wind, a dragon or a bonus.
    wild_suit_1: int
    wild_suit_2: int
    wild_suit_3: int
    wild_wind_1: int
    wild_wind_2: int
    wild_wind_3: int
    wild_value_1: int
    wild_value_2: int
    wild_value_3: int

    twin_values: bool
    """Whether the wilds of a twin count `twin_1` and `twin_2` instead."""
    twin_1: int
    twin_2: int
    twin_wins: bool
    spare_twin: int
    """In place of the twin's own line, if it is more."""

    pig: str
    """`any_four`, `three_and_one` or `none`."""
    pig_4: int
    pig_5: int
    pig_6: int
    pig_floor: int
    """The least that the wild lines of a complete hand with a pig count together."""
    wild_win: str
    """`counted`: the base and the pig. `flat`: `wild_win_flat` and nothing else."""
    wild_win_flat: int
    pig_at_once: bool
    """Whether a pig wins by itself at the first chance, so that its holder cannot play on."""

    bonus_1: int
    bonus_2: int
    bonus_3: int
    bonus_4: int
    dealt_four: int
    """In place of `bonus_4`, if it is more."""

    kong_simple: int
    concealed_simple: int
    kong_terminal: int
    concealed_terminal: int
    kong_value: int
    concealed_value: int
    value_pung: int
    wind_pair: int

    hard_hand: int
    plain_hand: int
    all_green: int
    full_flush: int
    half_flush: int
    all_pungs: int
    four_winds: int
    wild_set: int
    lone_tile: int

    self_draw: int
    heavenly_hand: int
    earthly_hand: int
    kong_bloom: int
    concealed_bloom: int
    value_bloom: int
    flower_bloom: int
    robbed_kong: int
    share_out_win: int

    line: int
    """Tiles left in the wall at which play stops, before any kong."""
    line_step: int
    """Tiles by which kongs move the line."""
    line_kongs: str
    """`each` kong moves it, or only `pairs` of exposed and of concealed kongs do."""
    share_out: bool

    doubles_at: int
    """0 for never."""
    cap: int
    """On the winner's total. 0 for none."""

    chows: bool
    """Whether a chow may be claimed. One in the hand always counts."""
    least_tai: int
    """The fewest tai, before doubling, with which a complete hand wins."""
    least_base: int
    """A smaller base counts as 0 when losers settle."""


_TAI = range(101)
_BIG = range(501)
_SWITCH = (False, True)

# By section: each rule's value in `classic` and in `folk`, and its choices.
_TABLE: dict[str, dict[str, tuple[Value, Value, Sequence[Value]]]] = {
    "wilds": {
        "wild_suit_1": (2, 1, _TAI),
        "wild_suit_2": (5, 3, _TAI),
        "wild_suit_3": (8, 5, _TAI),
        "wild_wind_1": (3, 1, _TAI),
        "wild_wind_2": (7, 3, _TAI),
        "wild_wind_3": (11, 5, _TAI),
        "wild_value_1": (3, 2, _TAI),
        "wild_value_2": (7, 5, _TAI),
        "wild_value_3": (11, 7, _TAI),
    },
    "twin": {
        "twin_values": (False, True, _SWITCH),
        "twin_1": (7, 5, _TAI),
        "twin_2": (15, 10, _TAI),
        "twin_wins": (False, True, _SWITCH),
        "spare_twin": (0, 15, _TAI),
    },
    "pig": {
        "pig": ("any_four", "three_and_one", ("any_four", "three_and_one", "none")),
        "pig_4": (13, 0, _BIG),
        "pig_5": (30, 0, _BIG),
        "pig_6": (100, 0, _BIG),
        "pig_floor": (0, 10, _TAI),
        "wild_win": ("counted", "flat", ("counted", "flat")),
        "wild_win_flat": (10, 10, _TAI),
        "pig_at_once": (False, False, _SWITCH),
    },
    "bonus": {
        "bonus_1": (1, 0, _TAI),
        "bonus_2": (3, 1, _TAI),
        "bonus_3": (5, 2, _TAI),
        "bonus_4": (10, 5, _TAI),
        "dealt_four": (0, 10, _TAI),
    },
    "sets": {
        "kong_simple": (3, 2, _TAI),
        "concealed_simple": (4, 3, _TAI),
        "kong_terminal": (3, 3, _TAI),
        "concealed_terminal": (4, 4, _TAI),
        "kong_value": (4, 3, _TAI),
        "concealed_value": (5, 4, _TAI),
        "value_pung": (1, 1, _TAI),
        "wind_pair": (1, 0, _TAI),
    },
    "patterns": {
        "hard_hand": (7, 0, _TAI),
        "plain_hand": (13, 10, _TAI),
        "all_green": (26, 0, _TAI),
        "full_flush": (13, 10, _TAI),
        "half_flush": (7, 5, _TAI),
        "all_pungs": (7, 5, _TAI),
        "four_winds": (13, 5, _TAI),
        "wild_set": (7, 0, _TAI),
        "lone_tile": (0, 5, _TAI),
    },
    "ways": {
        "self_draw": (1, 1, _TAI),
        "heavenly_hand": (13, 0, _TAI),
        "earthly_hand": (13, 0, _TAI),
        "kong_bloom": (7, 2, _TAI),
        "concealed_bloom": (8, 2, _TAI),
        "value_bloom": (1, 0, _TAI),
        "flower_bloom": (0, 2, _TAI),
        "robbed_kong": (3, 1, _TAI),
        "share_out_win": (3, 0, _TAI),
    },
    "wall": {
        "line": (24, 20, range(LOWEST_LINE, 61)),
        "line_step": (2, 2, range(9)),
        "line_kongs": ("each", "pairs", ("each", "pairs")),
        "share_out": (True, False, _SWITCH),
    },
    "total": {
        "doubles_at": (13, 10, _TAI),
        "cap": (0, 0, range(1001)),
    },
    "limits": {
        "chows": (True, True, _SWITCH),
        "least_tai": (0, 0, _TAI),
        "least_base": (0, 0, _TAI),
    },
}

_ROWS = {key: row for rows in _TABLE.values() for key, row in rows.items()}

PRESETS: dict[str, Values] = {
    "classic": {key: classic for key, (classic, _, _) in _ROWS.items()},
    "folk": {key: folk for key, (_, folk, _) in _ROWS.items()},
}

HOUSE_RULES = tuple(
    HouseRule(key, section, choices)
    for section, rows in _TABLE.items()
    for key, (_, _, choices) in rows.items()
)


def rules_of(values: Values) -> Rules:
    """Stored values as `Rules`. One that was stored before a rule existed gets `classic`'s."""
    known: dict[str, Any] = {key: values.get(key, row[0]) for key, row in _ROWS.items()}
    return Rules(**known)


CLASSIC = rules_of(PRESETS["classic"])
FOLK = rules_of(PRESETS["folk"])
