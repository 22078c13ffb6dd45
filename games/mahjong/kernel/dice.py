"""Random numbers that can be replayed from any point, so that moves can share their luck."""

import numpy as np

from games.compiled import Record, compiled

# The constants of the SplitMix64 generator.
_STEP = np.uint64(0x9E3779B97F4A7C15)
_FIRST_MIX, _SECOND_MIX = np.uint64(0xBF58476D1CE4E5B9), np.uint64(0x94D049BB133111EB)


@compiled
def roll(dice: Record) -> float:
    """The next number, from 0 up to but not including 1."""
    dice.count += 1
    bits = np.uint64(dice.count) * _STEP
    bits = (bits ^ bits >> np.uint64(30)) * _FIRST_MIX
    bits = (bits ^ bits >> np.uint64(27)) * _SECOND_MIX
    return float(np.int64(bits >> np.uint64(11))) / 2.0**53
