"""A key for each legal move, and what a tap on it means."""

from collections.abc import Sequence
from itertools import groupby
from math import ceil

from bot.chat.messages.content import Style, rows
from bot.chat.screens.mahjong.position import winning_count
from bot.chat.screens.mahjong.words import move_name, tile_name
from bot.chat.screens.protocol import Draft, GameButton, GameKeyboard, Move, RenderContext
from games.mahjong.actions import WIN, Action, Verb, read_action, write_action
from games.mahjong.tiles import is_suited, suit
from games.mahjong.view import View
from games.protocol import Illegal
from locales import Say

SUGGESTED = "★"

# What a phone 360 points wide shows whole, under a picture: `★3m`, `South`, `Chow 345m`.
_SUITED_A_ROW = 6
_A_ROW = {"z": 5, "set": 2, "chow": 3}
_ROW_OF = {Verb.WIN: "win", Verb.KONG: "set", Verb.PUNG: "set", Verb.CHOW: "chow"}
_STYLES: dict[Verb, Style] = {Verb.WIN: "success"}


def keys(view: View, draft: Draft, look: RenderContext) -> GameKeyboard:
    """The win, then other calls, then a pass or a row of discards for each suit."""
    laid: list[tuple[GameButton, ...]] = []
    for row, moves in groupby(view.moves, _row_of):
        alike = [_key(view, move, draft, look.say) for move in moves]
        # Each row pushes more of the picture off a short screen, so a few honours join a suit.
        if row == "z" and _holds_a_suit(view) and len(laid[-1]) + len(alike) <= _A_ROW["z"]:
            laid[-1] += tuple(alike)
        else:
            laid += _even_rows(alike, _A_ROW.get(row, _SUITED_A_ROW))
    return tuple(laid)


def tap(view: View, draft: Draft, data: str, look: RenderContext) -> Move[Action]:
    action, say = read_action(data), look.say
    if action not in view.moves:
        raise Illegal("mahjong-not-now")
    warning = ""
    if view.way and action != WIN:
        warning = say("mahjong-warn-win", total=winning_count(view).total)
    return Move(action, _label(view, action, say), warning, action.verb is Verb.DISCARD)


def _row_of(move: Action) -> str:
    if move.verb is Verb.DISCARD and move.tile is not None:
        return suit(move.tile)
    return _ROW_OF.get(move.verb, "pass")


def _holds_a_suit(view: View) -> bool:
    return any(is_suited(tile) and tile not in view.wilds for tile in view.hand)


def _even_rows(alike: Sequence[GameButton], widest: int) -> GameKeyboard:
    return rows(alike, ceil(len(alike) / ceil(len(alike) / widest)))


def _key(view: View, move: Action, draft: Draft, say: Say) -> GameButton:
    data = write_action(move)
    if move.verb is Verb.DISCARD and move.tile is not None:
        label = tile_name(move.tile, say)
    else:
        label = _label(view, move, say)
    if data == draft.marked:
        return GameButton(SUGGESTED + label, data, _STYLES.get(move.verb, "primary"))
    return GameButton(label, data, _STYLES.get(move.verb))


def _label(view: View, move: Action, say: Say) -> str:
    if move != WIN:
        return move_name(move, say)
    count = winning_count(view)
    if count.total == count.tai:
        return say("mahjong-key-win", tai=count.tai)
    return say("mahjong-key-win-total", tai=count.tai, total=count.total)
