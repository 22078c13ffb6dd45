"""Imagines the hidden hands, by swapping unseen cards between their holders again and again.

A swap is made by the Metropolis rule, so each layout turns up as often as it is likely. One that
breaks a limit is very unlikely but not impossible, which lets the swaps pass through it on their
way from one possible layout to another.
"""

from typing import Any

import numpy as np

from games.compiled import Record, compiled, entry_point
from games.shengji.kernel.piles import Rows, load, plus, store
from games.shengji.kernel.records import FACE_COUNT, KITTY, MOST_COPIES, MOST_SEATS
from games.shengji.kernel.shapes import faces_in_runs
from games.shengji.sizes import SIZES

_MOST_UNSEEN = max(len(size.deck) for size in SIZES.values())
_BY_CARD = (KITTY + 1, FACE_COUNT)

LAYOUT = np.dtype(
    [
        ("known", "i8", (KITTY + 1, MOST_COPIES)),  # the piles that the viewer sees
        ("unseen", "i8"),
        ("card", "i8", _MOST_UNSEEN),  # what lies in each hidden place
        ("holder", "i8", _MOST_UNSEEN),  # whose place it is
        ("copies", "i1", _BY_CARD),
        ("ruled_out", "i1", (*_BY_CARD, MOST_COPIES + 1)),  # by the number of copies
        ("odds", "f4", (*_BY_CARD, MOST_COPIES)),  # of one more copy, by those held already
    ],
    align=True,
)
"""Where the unseen cards lie for now, and how likely each is to lie anywhere."""

_SWAPS_PER_CARD = 2
_MOST_TRIES = 300
"""After so many, a layout is taken although it disagrees with a clue."""


@entry_point
def imagine(tables: Any, layouts: Any, clues: Any, rng: np.random.Generator, hands: Any) -> None:
    """Fills each of `hands` with a pile for each seat and the kitty."""
    table, layout = tables[0], layouts[0]
    for number in range(len(hands)):
        for _ in range(_MOST_TRIES):
            for _ in range(_SWAPS_PER_CARD):
                for place in range(layout.unseen):
                    _try_swap(layout, place, rng.random())
            agrees = _lay_out(layout, hands[number])
            for clue in range(len(clues)):
                agrees = agrees and _agrees(table, clues[clue], hands[number])
            if agrees:
                break


@compiled
def _try_swap(layout: Record, place: int, roll: float) -> None:
    """May swap the card in one place with that in a random other."""
    other = int(roll * layout.unseen)
    roll = roll * layout.unseen - other
    card, holder = layout.card[place], layout.holder[place]
    other_card, other_holder = layout.card[other], layout.holder[other]
    if card == other_card or holder == other_holder:
        return
    now = layout.odds[holder, card, layout.copies[holder, card] - 1]
    now *= layout.odds[other_holder, other_card, layout.copies[other_holder, other_card] - 1]
    then = layout.odds[holder, other_card, layout.copies[holder, other_card]]
    then *= layout.odds[other_holder, card, layout.copies[other_holder, card]]
    # An even swap is sometimes refused, or two cards would be back in place after every pass.
    if roll * now < 0.9 * min(then, now):
        layout.card[place], layout.card[other] = other_card, card
        layout.copies[holder, card] -= 1
        layout.copies[holder, other_card] += 1
        layout.copies[other_holder, other_card] -= 1
        layout.copies[other_holder, card] += 1


@compiled
def _lay_out(layout: Record, hands: Rows) -> bool:
    """Writes the layout as piles, and returns whether it keeps within its limits."""
    broken = 0
    for holder in range(KITTY + 1):
        store(hands, holder, load(layout.known, holder))
        for card in range(FACE_COUNT):
            broken |= layout.ruled_out[holder, card, layout.copies[holder, card]]
    for place in range(layout.unseen):
        holder = layout.holder[place]
        store(hands, holder, plus(load(hands, holder), (1 << layout.card[place], 0, 0, 0)))
    return not broken


@compiled
def _agrees(table: Record, clue: Record, hands: Rows) -> bool:
    found = 0
    for seat in range(MOST_SEATS):
        if clue.seats >> seat & 1:
            then = plus(load(hands, seat), load(clue.played_since, seat))
            faces = clue.faces & ~then[clue.kept_whole - 1] if clue.kept_whole else clue.faces
            found |= faces_in_runs(table, then[clue.width - 1] & faces, clue.length)
    return bool(clue.held == (found != 0))
