"""Stacks a deck so that it deals what a lesson names."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from itertools import chain
from random import Random

from bot.core.lessons.lesson import Lesson
from games.mahjong.deal import DEALT
from games.seats import seats_from
from games.shengji.sizes import SIZES


def _unnamed(deck: Sequence[str], lesson: Lesson) -> list[str]:
    """The pieces that a lesson does not name, always shuffled the same way."""
    named = " ".join((*lesson.hands, lesson.flips, lesson.draws, lesson.last)).split()
    rest = list((Counter(deck) - Counter(named)).elements())
    Random(0).shuffle(rest)
    return rest


def _hands(lesson: Lesson, sizes: Iterable[int], rest: list[str]) -> list[list[str]]:
    """The hands from the dealer's on, filled up to these sizes from the start of `rest`."""
    hands = [lesson.hands[seat].split() for seat in seats_from(lesson.dealer, len(lesson.hands))]
    for hand, size in zip(hands, sizes, strict=True):
        hand.extend(rest.pop(0) for _ in range(size - len(hand)))
    return hands


def _mahjong(deck: Sequence[str], lesson: Lesson) -> list[str]:
    """Tiles that could score lie deep in the wall, so that nobody has tai by chance."""
    flips = lesson.flips.split()
    rest = sorted(_unnamed(deck, lesson), key=lambda tile: tile in flips or tile[-1] in "zf")
    hands = _hands(lesson, (DEALT + (turn == 0) for turn in range(len(lesson.hands))), rest)
    return [*flips, *chain(*hands), *lesson.draws.split(), *rest, *reversed(lesson.last.split())]


def _shengji(deck: Sequence[str], lesson: Lesson) -> list[str]:
    rest, seats = _unnamed(deck, lesson), len(lesson.hands)
    hands = _hands(lesson, [SIZES[seats].hand] * seats, rest)
    return [*chain(*zip(*hands, strict=True)), *rest, *lesson.last.split()]


STACKED: dict[str, Callable[[Sequence[str], Lesson], list[str]]] = {
    "mahjong": _mahjong,
    "shengji": _shengji,
}
"""By game: puts its deck in a lesson's order."""
