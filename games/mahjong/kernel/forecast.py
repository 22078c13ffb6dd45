"""Plays imagined deals to their end, and sums up what the other players do in them."""

import numpy as np

from games.compiled import Record, compiled, entry_point
from games.mahjong.kernel.hands import DISCARD
from games.mahjong.kernel.imagining import imagine
from games.mahjong.kernel.playout import counted_base, note_waits, play_out, stake
from games.mahjong.kernel.records import FACE_COUNT, MOST_MOVES, NATURALS, NONE

TALLY = np.dtype(
    [
        ("in_wall", "f8", FACE_COUNT),
        ("discarded", "f8", FACE_COUNT),
        ("gone_for", "f8", FACE_COUNT),  # how many discards came after each of those
        ("waited_for", "f8", FACE_COUNT),  # by another, when the watcher discarded
        # These four are by how many discards the others had made.
        ("offers", "f8", MOST_MOVES),  # the watcher's discards
        ("waits", "f8", MOST_MOVES),  # the faces on which another could have won at those
        ("ended", "f8", MOST_MOVES),
        ("won", "f8", MOST_MOVES),  # by another, and not on the watcher's discard
        ("losses", "f8"),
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
            note_waits(shapes, rules, deal, seated)
            for at in range(deal.back):
                tally.in_wall[deal.wall[at]] += 1
        play_out(shapes, rules, deal, seated)
        if deal.watcher != NONE:
            _tally(rules, deal, seated, tally)


@compiled
def _tally(rules: Record, deal: Record, players: Record, tally: Record) -> None:
    """Counts the others' discards and waits, how the deal ended, and what the watcher paid."""
    watcher, discards = deal.watcher, 0
    for number in range(deal.move_count):
        discards += deal.moves[number, 1] == DISCARD and deal.moves[number, 0] != watcher
    so_far = 0
    for number in range(deal.move_count):
        seat, tile = deal.moves[number, 0], deal.moves[number, 2]
        if deal.moves[number, 1] == DISCARD and seat != watcher:
            so_far += 1
            tally.discarded[tile] += 1
            tally.gone_for[tile] += discards - so_far
        elif deal.moves[number, 1] == DISCARD:
            tally.offers[so_far] += 1
            for wait in range(NATURALS):
                tally.waited_for[wait] += deal.waits[number + 1] >> wait & 1
                tally.waits[so_far] += deal.waits[number + 1] >> wait & 1
    tally.ended[discards] += 1
    if deal.winner not in (NONE, watcher):
        tally.won[discards] += deal.giver != watcher
        tally.losses += 1
        tally.paid += stake(deal, watcher, deal.winner) * deal.total
        for seat in range(deal.seats):
            if seat not in (watcher, deal.winner):
                tally.paid += stake(deal, watcher, seat) * counted_base(rules, players[seat])
                tally.per_base += stake(deal, watcher, seat)
