"""Imagines the hidden hands and the wall, from what lies on the table.

A hand is not a random handful: its owner has been improving it. So it is dealt at random, and then
plays about as many turns as its owner. If it would have won by now, it is dealt again.
"""

import numpy as np

from games.compiled import Record, compiled
from games.mahjong.kernel.dice import roll
from games.mahjong.kernel.hands import CONCEALED_KONG, add_natural, add_tile, meld
from games.mahjong.kernel.policy import best_plan, choose_discard
from games.mahjong.kernel.records import FACE_COUNT, NATURALS, NONE
from games.mahjong.kernel.shapes import ANY, distance, useful_tiles
from games.mahjong.tiles import SEATS

MOST_ROUNDS = 24
"""How many of a player's latest turns are imagined."""
_TRIES = 4
"""The last try at a hand stands, even if it has passed up a win."""

CLUES = np.dtype(
    [
        ("turns", "i8", len(SEATS)),  # how many a seat's imagined hand is to play
        ("face_down_kongs", "i8", len(SEATS)),
        ("discarded", "i8"),  # how many tiles the others have thrown
        ("passed", "i8", MOST_ROUNDS),  # as bits: the tiles discarded so many rounds ago
    ]
)
"""What the table tells of the hidden hands."""


@compiled
def imagine(
    shapes: Record, rules: Record, clues: Record, deal: Record, players: Record, dice: Record
) -> None:
    """Gives hands to all but the watcher, out of the unseen tiles that start in the wall."""
    for seat in range(deal.seats):
        for _ in range(clues.face_down_kongs[seat]):
            _imagine_kong(rules, deal, players[seat], dice)
    first = int(roll(dice) * deal.seats)
    for steps in range(deal.seats):
        seat = (first + steps) % deal.seats
        for tries_left in range(_TRIES * (seat != deal.watcher) - 1, -1, -1):
            turns = clues.turns[seat]
            if _imagine_hand(shapes, rules, clues, deal, players[seat], dice, turns, tries_left):
                break
    for last in range(deal.back - 1, 0, -1):
        other = int(roll(dice) * (last + 1))
        deal.wall[last], deal.wall[other] = deal.wall[other], deal.wall[last]


@compiled
def _imagine_kong(rules: Record, deal: Record, player: Record, dice: Record) -> None:
    """Lays a kong of a tile of which no copy has been seen."""
    chosen, highest = NONE, -1.0
    for tile in range(NATURALS):
        copies, lot = 0, roll(dice)
        for at in range(deal.back):
            copies += deal.wall[at] == tile
        if copies == 4 and rules.bonus_group[tile] == NONE and lot > highest:
            chosen, highest = tile, lot
    for at in range(deal.back - 1, -1, -1):
        if deal.wall[at] == chosen:
            add_natural(player, _take(deal, at), 1)
    meld(rules, player, CONCEALED_KONG, chosen, 1)


@compiled
def _imagine_hand(
    shapes: Record,
    rules: Record,
    clues: Record,
    deal: Record,
    player: Record,
    dice: Record,
    turns: int,
    tries_left: int,
) -> bool:
    """Deals a hand and plays its turns. If it would have won, puts it back and returns False."""
    for _ in range(3 * player.sets + 1):
        add_tile(rules, player, _take_any(rules, deal, dice), 1)
    for ago in range(turns - 1, -1, -1):
        # Some of the real draws were the tiles that now lie discarded, and changed nothing.
        if roll(dice) * (deal.back + clues.discarded) >= clues.discarded:
            add_tile(rules, player, _take_any(rules, deal, dice), 1)
            won = distance(shapes, player, ANY) == 0
            if won or rules.is_wild_win[player.wild_kinds[0], player.wild_kinds[1]]:
                if tries_left:
                    _put_back(rules, deal, player)
                    return False
                # The tile just taken still lies behind the end of the wall.
                add_tile(rules, player, deal.wall[deal.back], -1)
            else:
                plan = best_plan(shapes, rules, player)[1]
                deal.wall[deal.back] = choose_discard(shapes, player, plan, deal.live)
                add_natural(player, deal.wall[deal.back], -1)
            deal.back += 1
        ready = tries_left and distance(shapes, player, ANY) == 1
        if ready and useful_tiles(shapes, player, ANY) & clues.passed[ago]:
            _put_back(rules, deal, player)
            return False
    return True


@compiled
def _take(deal: Record, at: int) -> int:
    """Takes a tile out of the wall, whose order does not matter yet."""
    deal.back -= 1
    deal.wall[at], deal.wall[deal.back] = deal.wall[deal.back], deal.wall[at]
    return int(deal.wall[deal.back])


@compiled
def _take_any(rules: Record, deal: Record, dice: Record) -> int:
    """Takes a random tile that can be in a hand."""
    while True:
        at = int(roll(dice) * deal.back)
        if rules.bonus_group[deal.wall[at]] == NONE:
            return _take(deal, at)


@compiled
def _put_back(rules: Record, deal: Record, player: Record) -> None:
    """Returns a whole hand to the wall. A wild comes back as the last face of its kind."""
    for tile in range(FACE_COUNT - 1, -1, -1):
        kind = rules.wild_kind[tile]
        for _ in range(player.hand[tile] if kind == NONE else player.wild_kinds[kind]):
            add_tile(rules, player, tile, -1)
            deal.wall[deal.back] = tile
            deal.back += 1
