"""Plays imagined deals to their end, and sums up what the other players do in them."""

import numpy as np

from games.compiled import Record, compiled, entry_point
from games.mahjong.kernel.counting import complete_tai, winning_total
from games.mahjong.kernel.hands import DISCARD, add_natural
from games.mahjong.kernel.imagining import imagine
from games.mahjong.kernel.playout import counted_base, play_out, stake
from games.mahjong.kernel.records import FACE_COUNT, MOST_MOVES, NATURALS, NONE
from games.mahjong.kernel.shapes import ANY, distance, useful_tiles

TALLY = np.dtype(
    [
        ("in_wall", "f8", FACE_COUNT),
        ("discarded", "f8", FACE_COUNT),
        ("gone_for", "f8", FACE_COUNT),  # how many discards came after each of those
        ("won_after", "f8", MOST_MOVES),  # by how many discards the others had made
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
            _tally_start(shapes, rules, deal, seated, tally)
        play_out(shapes, rules, deal, seated)
        if deal.watcher != NONE:
            _tally_end(rules, deal, seated, tally)


@compiled
def _tally_start(
    shapes: Record, rules: Record, deal: Record, players: Record, tally: Record
) -> None:
    """Counts the tiles in the wall, and notes the discards on which another would win now."""
    for at in range(deal.back):
        tally.in_wall[deal.wall[at]] += 1
    for seat in range(deal.seats):
        player = players[seat]
        if seat != deal.watcher and distance(shapes, player, ANY) == 1:
            waits = useful_tiles(shapes, player, ANY)
            for tile in range(NATURALS if rules.least_tai else 0):
                if waits >> tile & 1:
                    add_natural(player, tile, 1)
                    tai = complete_tai(shapes, rules, player)
                    waits ^= int(winning_total(rules, player, tai, 0, False) == NONE) << tile
                    add_natural(player, tile, -1)
            deal.waits |= waits


@compiled
def _tally_end(rules: Record, deal: Record, players: Record, tally: Record) -> None:
    """Counts the others' discards, and what the watcher paid."""
    watcher, later = deal.watcher, 0
    for number in range(deal.move_count - 1, -1, -1):
        move = deal.moves[number]
        if move[1] == DISCARD and move[0] != watcher:
            tally.discarded[move[2]] += 1
            tally.gone_for[move[2]] += later
            later += 1
    if deal.winner not in (NONE, watcher):
        tally.won_after[later] += 1
        tally.paid += stake(deal, watcher, deal.winner) * deal.total
        for seat in range(deal.seats):
            if seat not in (watcher, deal.winner):
                tally.paid += stake(deal, watcher, seat) * counted_base(rules, players[seat])
                tally.per_base += stake(deal, watcher, seat)
