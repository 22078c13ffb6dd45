"""Makes a button for each legal move, and reads a tap on one."""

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
_SUITED_PER_ROW = 6
_PER_ROW = {"z": 5, "set": 2, "chow": 3}
_ROW_OF = {Verb.WIN: "win", Verb.KONG: "set", Verb.PUNG: "set", Verb.CHOW: "chow"}
_STYLES: dict[Verb, Style] = {Verb.WIN: "success"}


def keyboard(view: View, draft: Draft, context: RenderContext) -> GameKeyboard:
    """A seat's buttons: the win, other calls, then a pass or a row of discards for each suit."""
    layout: list[tuple[GameButton, ...]] = []
    for row, moves in groupby(view.moves, _row_of):
        buttons = [_button(view, move, draft, context.say) for move in moves]
        # Each row pushes more of the picture off a short screen, so a few honours join a suit.
        if row == "z" and _holds_a_suit(view) and len(layout[-1]) + len(buttons) <= _PER_ROW["z"]:
            layout[-1] += tuple(buttons)
        else:
            layout += _even_rows(buttons, _PER_ROW.get(row, _SUITED_PER_ROW))
    return tuple(layout)


def tap(view: View, draft: Draft, data: str, context: RenderContext) -> Move[Action]:
    """The move that a button's data names, with a warning if it passes up a win."""
    action, say = read_action(data), context.say
    if action not in view.moves:
        raise Illegal("mahjong-not-now")
    warning = ""
    if view.way and action != WIN:
        warning = say("mahjong-warn-win", total=winning_count(view).total)
    return Move(action, _label(view, action, say), warning, action.verb is Verb.DISCARD)


def _row_of(move: Action) -> str:
    """Names the row that a move's button goes in: a discard's suit, or the kind of call."""
    if move.verb is Verb.DISCARD and move.tile is not None:
        return suit(move.tile)
    return _ROW_OF.get(move.verb, "pass")


def _holds_a_suit(view: View) -> bool:
    return any(is_suited(tile) and tile not in view.wilds for tile in view.hand)


def _even_rows(buttons: Sequence[GameButton], widest: int) -> GameKeyboard:
    """Splits buttons into as few rows as possible, of about equal length."""
    return rows(buttons, ceil(len(buttons) / ceil(len(buttons) / widest)))


def _button(view: View, move: Action, draft: Draft, say: Say) -> GameButton:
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
