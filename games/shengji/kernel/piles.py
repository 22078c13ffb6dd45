"""Cards as bits.

A card is a number, and higher cards of a suit have higher numbers. `faces` is a set of cards, with
one bit for each. A `Pile` may hold several copies of a card.
"""

from collections.abc import Callable
from typing import Any, TypeAlias, cast

from numba import int64
from numba.core.cgutils import true_bit
from numba.extending import intrinsic

from games.compiled import compiled

Pile: TypeAlias = tuple[int, int, int, int]
"""The faces of which there are at least one, two, three and four copies."""
Rows: TypeAlias = Any
"""An array with a pile in each row."""

EMPTY: Pile = (0, 0, 0, 0)


def _instruction(emit: Callable[[Any, Any], Any]) -> Callable[[int], int]:
    """Makes a processor's instruction on one integer callable from compiled code."""

    def typed(_context: Any, _bits: Any) -> Any:
        return int64(int64), lambda _context, builder, _types, values: emit(builder, values[0])

    return cast("Callable[[int], int]", intrinsic(typed))


count_faces = _instruction(lambda builder, bits: builder.ctpop(bits))
lowest = _instruction(lambda builder, bits: builder.cttz(bits, true_bit))
"""The lowest of some faces. Like `highest`, it needs at least one."""
highest = _instruction(
    lambda builder, bits: builder.sub(bits.type(63), builder.ctlz(bits, true_bit))
)


@compiled
def load(rows: Rows, row: int) -> Pile:
    return rows[row, 0], rows[row, 1], rows[row, 2], rows[row, 3]


@compiled
def store(rows: Rows, row: int, pile: Pile) -> None:
    rows[row, 0], rows[row, 1], rows[row, 2], rows[row, 3] = pile


@compiled
def tuples(faces: int, width: int) -> Pile:
    """`width` copies of each of these faces."""
    return faces, faces * (width > 1), faces * (width > 2), faces * (width > 3)


@compiled
def among(pile: Pile, faces: int) -> Pile:
    """The cards of a pile that have one of these faces."""
    return pile[0] & faces, pile[1] & faces, pile[2] & faces, pile[3] & faces


@compiled
def count(pile: Pile, faces: int) -> int:
    """How many cards of a pile have one of these faces."""
    found = count_faces(pile[0] & faces) + count_faces(pile[1] & faces)
    return found + count_faces(pile[2] & faces) + count_faces(pile[3] & faces)


@compiled
def plus(pile: Pile, more: Pile) -> Pile:
    one, two, three, four = pile
    return (
        one | more[0],
        two | (one & more[0]) | more[1],
        three | (two & more[0]) | (one & more[1]) | more[2],
        four | (three & more[0]) | (two & more[1]) | (one & more[2]) | more[3],
    )


@compiled
def minus(pile: Pile, taken: Pile) -> Pile:
    """What is left of a pile that includes `taken`."""
    one, two, three, four = pile
    return (
        (one & ~taken[0]) | (two & ~taken[1]) | (three & ~taken[2]) | (four & ~taken[3]),
        (two & ~taken[0]) | (three & ~taken[1]) | (four & ~taken[2]),
        (three & ~taken[0]) | (four & ~taken[1]),
        four & ~taken[0],
    )
