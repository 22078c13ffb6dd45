"""What is likely of the hidden cards, if the others play sensibly. None of it is certain."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from games.protocol import Seat
from games.shengji.cards import FACES, POINTS, Card
from games.shengji.order import TRUMPS
from games.shengji.view import View


class Hunch(NamedTuple):
    """Factors on the odds that a seat holds each of some cards."""

    seat: Seat | None
    """None for the kitty."""
    cards: Sequence[Card]
    first_copy: float
    later_copies: float


def hunches(view: View) -> Iterator[Hunch]:
    """Every hunch that a view gives. Those about one card multiply."""
    order = view.order
    trumps = order.faces[TRUMPS]
    yield Hunch(None, trumps, 0.03, 0.03)
    yield Hunch(None, [faces[0] for faces in order.faces.values()], 0.05, 0.05)
    yield Hunch(None, [card for card in FACES if POINTS[card]], 0.6, 0.6)
    yield Hunch(None, FACES, 1, 0.3)
    if view.dealer is not None:
        yield Hunch(view.dealer, trumps, 1.4, 1.4)
    if view.declaration:
        yield Hunch(view.declaration.seat, trumps, 1.2, 1.2)
