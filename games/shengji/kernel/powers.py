"""Powers of chances, from a table, as working them out would be most of a playout's time."""

import numpy as np

from games.compiled import compiled

_BASES = 128
_POWERS = (np.linspace(0, 1, _BASES + 1)[:, None] ** np.arange(80)).astype("f4")


@compiled
def power(base: float, exponent: int) -> float:
    """Roughly `base ** exponent`, for a base that is at most 1."""
    return float(_POWERS[np.uint64(max(0, int(base * _BASES + 0.5))), np.uint64(exponent)])
