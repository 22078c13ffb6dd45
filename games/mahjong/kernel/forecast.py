"""Plays imagined deals to their end, and sums up when and how the other players win them."""

import numpy as np

from games.compiled import Record, compiled, entry_point
from games.mahjong.kernel.hands import DISCARD
from games.mahjong.kernel.imagining import imagine
from games.mahjong.kernel.playout import counted_base, play_out, stake
from games.mahjong.kernel.records import MOST_MOVES, NONE

TALLY = np.dtype(
    [
        # These two are by how many discards the others had made.
        ("ended", "f8", MOST_MOVES),
        ("won", "f8", MOST_MOVES),  # by another, and not on the watcher's discard
        # These two are for those wins.
        ("paid", "f8"),  # by the watcher, had its base been nothing
        ("per_base", "f8"),  # what each tai of its base would have brought it
    ]
)
"""Sums over the imagined deals."""


@entry_point
def play_deals(
    shapes: Record,
    rules: Record,
    clues: Record,
    deals: Record,
    players: Record,
    dice: Record,
    tally: Record,
) -> None:
    """Plays each deal with its row of players. If it has a watcher, the rest is imagined first."""
    for number in range(len(deals)):
        deal, seated = deals[number], players[number]
        if deal.watcher != NONE:
            imagine(shapes, rules, clues, deal, seated, dice)
        play_out(shapes, rules, deal, seated)
        if deal.watcher != NONE:
            _tally(rules, deal, seated, tally)


@compiled
def _tally(rules: Record, deal: Record, players: Record, tally: Record) -> None:
    """Counts when the deal ended, and what the watcher paid."""
    watcher, discards = deal.watcher, 0
    for number in range(deal.move_count):
        discards += deal.moves[number, 1] == DISCARD and deal.moves[number, 0] != watcher
    tally.ended[discards] += 1
    if deal.winner not in (NONE, watcher) and deal.giver != watcher:
        tally.won[discards] += 1
        tally.paid += stake(deal, watcher, deal.winner) * deal.total
        for seat in range(deal.seats):
            if seat not in (watcher, deal.winner):
                tally.paid += stake(deal, watcher, seat) * counted_base(rules, players[seat])
                tally.per_base += stake(deal, watcher, seat)
