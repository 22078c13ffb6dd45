"""Makes a button for each legal move, and reads a tap on one."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations, groupby, pairwise

from bot.chat.messages.content import Style, rows
from bot.chat.screens.protocol import Draft, GameButton, GameKeyboard, Move
from bot.wording.context import RenderContext
from bot.wording.mahjong.moves import move_label, win_warning
from bot.wording.mahjong.words import tile_name
from games.mahjong.actions import DISCARDS, WIN, Action, Verb, read_action, write_action
from games.mahjong.tiles import Tiles, is_suited, suit
from games.mahjong.view import View
from games.protocol import Illegal
from locales import Say

SUGGESTED = "★"

# What a phone 360 points wide shows whole, under a picture: `★3m`, `South`, `Chow 345m`.
_SUITED_PER_ROW = 6
_HONOURS_PER_ROW = 5
_DISCARD_ROWS = 3
"""Each further row would push more of the picture off a short screen."""
_CLAIMS_PER_ROW = 3
_KONGS_PER_ROW = 2
_APART = (Verb.WIN, Verb.DISCARD)
"""The moves that share a row with no other kind."""
_STYLES: dict[Verb, Style] = {Verb.WIN: "success"}


def keyboard(view: View, draft: Draft, context: RenderContext) -> GameKeyboard:
    """A seat's buttons: the win, other calls with any pass, and then the discards."""
    layout: list[Sequence[Action]] = []
    for verb, group in groupby(view.moves, lambda move: move.verb in _APART and move.verb):
        moves = list(group)
        if verb is Verb.DISCARD:
            tiles = tuple(move.tile for move in moves if move.tile is not None)
            layout += ([DISCARDS[tile] for tile in row] for row in _discard_rows(tiles))
        else:
            layout += rows(moves, _CLAIMS_PER_ROW if view.claiming else _KONGS_PER_ROW)
    return tuple(tuple(_button(view, move, draft, context.say) for move in row) for row in layout)


def tap(view: View, draft: Draft, data: str, context: RenderContext) -> Move[Action]:
    """The move that a button's data names, with a warning if it passes up a win."""
    action, say = read_action(data), context.say
    if action not in view.moves:
        raise Illegal("mahjong-not-now")
    warning = "" if action == WIN else win_warning(view, say)
    return Move(action, move_label(view, action, say), warning, action.verb is Verb.DISCARD)


@lru_cache(maxsize=256)
def _discard_rows(tiles: Tiles) -> list[Tiles]:
    """Breaks sorted tiles into rows, between suits where it can, and else evenly.

    Only a hand with six different honours and no pair needs a row more than `_DISCARD_ROWS`.
    """

    def cost(layout: list[Tiles]) -> tuple[int, int, int, int]:
        split_suits = sum(suit(row[-1]) == suit(below[0]) for row, below in pairwise(layout))
        longest_first = -len(layout[0])
        return split_suits, -len(layout), sum(len(row) ** 2 for row in layout), longest_first

    def fitting(count: int) -> Iterator[list[Tiles]]:
        for cuts in combinations(range(1, len(tiles)), count - 1):
            layout = [tiles[start:end] for start, end in pairwise((0, *cuts, len(tiles)))]
            if all(map(_fits_a_row, layout)):
                yield layout

    usual = [layout for count in range(1, _DISCARD_ROWS + 1) for layout in fitting(count)]
    return min(usual or fitting(_DISCARD_ROWS + 1), key=cost)


def _fits_a_row(tiles: Tiles) -> bool:
    return len(tiles) <= (_SUITED_PER_ROW if is_suited(tiles[-1]) else _HONOURS_PER_ROW)


def _button(view: View, move: Action, draft: Draft, say: Say) -> GameButton:
    data = write_action(move)
    if move.verb is Verb.DISCARD and move.tile is not None:
        label = tile_name(move.tile, say)
    else:
        label = move_label(view, move, say)
    if data == draft.marked:
        return GameButton(SUGGESTED + label, data, _STYLES.get(move.verb, "primary"))
    return GameButton(label, data, _STYLES.get(move.verb))
