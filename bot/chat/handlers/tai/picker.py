"""The picker: a keyboard on which a hand is entered tile by tile.

The hand is stored by the bot and not in the buttons, so a tap need not wait for the one before it
to show.
"""

from dataclasses import replace
from typing import NamedTuple

from bot.chat.handlers.tai.buttons import Verb, button
from bot.chat.handlers.tai.packing import pack_query, unpack_query
from bot.chat.handlers.tai.pictures import draw_picker
from bot.chat.handlers.tai.query import CALLS, Pick, Query, Role, check_so_far
from bot.chat.handlers.tai.wording import tiles_in_words
from bot.chat.messages.content import Button, Content, Keyboard, Picture
from bot.core.errors import Refusal
from bot.wording.mahjong.words import bold, meld_name, tile_name
from bot.wording.text import lines
from games.mahjong.holding import FULL_HAND
from games.mahjong.notation import TILE_NAMED, read_tiles, write_tile
from games.mahjong.tiles import PLANTS, SEASONS, Tile
from locales import Say

COUNT = "count"

_UNDO, _CLEAR, _REMOVE = "undo", "clear", "remove"
_MELDS = {shape.value: role for role, shape in CALLS.items()}
_TILE_ROWS = tuple(map(read_tiles, ("12345678m", "12345678p", "12345678s", "9m9p9s765z", "1234z")))
"""Telegram allows eight buttons a row. More rows would push the picture off a phone's screen."""


class PickerState(NamedTuple):
    """The hand picked so far, and what the next tile tapped will do."""

    query: Query
    mode: str = ""
    """What the next tile is for: a meld's shape, `remove`, or nothing special."""

    def write(self) -> str:
        """The state as text, for the database."""
        return f"{self.mode} {pack_query(self.query)}"

    @classmethod
    def read(cls, text: str) -> "PickerState":
        """The state that `write` wrote."""
        mode, _, packed = text.partition(" ")
        return cls(unpack_query(packed), mode)


def press(state: PickerState, key: str, say: Say) -> tuple[PickerState, str]:
    """The state after a tap on `key`, and a toast that says what it did. Raises `Illegal`."""
    query, mode = state
    if key == _REMOVE or key in _MELDS:
        after = PickerState(query, "" if key == mode else key)
        return after, _prompt(after, say)
    if key == _CLEAR:
        # The other hands of a deal have the same flips, so those go only on a second tap.
        flips = tuple(pick for pick in query.picks if pick.role is Role.FLIP)
        after = PickerState(Query(() if flips == query.picks else flips))
        return after, _prompt(after, say)
    if key == _UNDO:
        return _remove_pick(query, len(query.picks) - 1, say)
    if key not in TILE_NAMED:
        raise Refusal("button-unknown")
    tile = TILE_NAMED[key]
    if mode == _REMOVE:
        return _remove_pick(query, _index_holding(query, tile), say)
    pick = Pick(_MELDS.get(mode, Role.TILE if query.has_flips else Role.FLIP), tile)
    query = replace(query, picks=(*query.picks, pick))
    check_so_far(query)
    return PickerState(query), say("tai-added", what=_pick_name(pick, say), count=query.size)


def picker(state: PickerState, draft_id: int, say: Say) -> Content:
    """The picker's message: a picture of the hand so far, a prompt and the keyboard."""
    query = state.query
    prompt = bold(_prompt(state, say))
    help_text = say.html("tai-picking-help") if query.picks else say.html("tai-example")
    return Content(
        lines(prompt, help_text),
        _keyboard(state.mode, draft_id, say),
        Picture(draw_picker, (query, say)),
        lines(prompt, help_text, "", tiles_in_words(query, say)),
    )


def _index_holding(query: Query, tile: Tile) -> int:
    """The index of a pick with this tile, or -1. Loose tiles come first, then melds, then flips."""
    holders = [index for index, pick in enumerate(query.picks) if tile in pick.tiles]
    order = {Role.TILE: 0, Role.FLIP: 2}
    return min(holders, key=lambda index: order.get(query.picks[index].role, 1), default=-1)


def _remove_pick(query: Query, index: int, say: Say) -> tuple[PickerState, str]:
    if index < 0:
        raise Refusal("tai-nothing-to-remove")
    left = replace(query, picks=query.picks[:index] + query.picks[index + 1 :])
    return PickerState(left), say(
        "tai-removed", what=_pick_name(query.picks[index], say), count=left.size
    )


def _pick_name(pick: Pick, say: Say) -> str:
    if pick.role is Role.FLIP:
        return say("tai-flipped", tiles=tile_name(pick.tile, say))
    return meld_name(pick.meld, say) if pick.meld else tile_name(pick.tile, say)


def _prompt(state: PickerState, say: Say) -> str:
    query, mode = state
    if mode:
        return say(f"tai-next-{mode}")
    if not query.has_flips:
        return say("tai-pick-second-flip" if query.flips else "tai-pick-flips")
    return say("tai-pick-done" if query.size == FULL_HAND else "tai-pick-tiles", count=query.size)


def _keyboard(mode: str, draft_id: int, say: Say) -> Keyboard:
    def key(label: str, name: str) -> Button:
        return button(label, Verb.PICK, draft_id, name, ticked=name == mode)

    flowers = zip(say("tai-flower-keys").split(), (*SEASONS, *PLANTS), strict=True)
    return (
        *(tuple(key(tile_name(tile, say), write_tile(tile)) for tile in row) for row in _TILE_ROWS),
        tuple(key(label, write_tile(tile)) for label, tile in flowers),
        tuple(key(say(f"tai-key-{name}"), name) for name in _MELDS),
        (
            *(key(say(f"tai-key-{name}"), name) for name in (_UNDO, _REMOVE, _CLEAR)),
            button(say("tai-type"), Verb.TYPE),
            replace(key(say("tai-count"), COUNT), style="success"),
        ),
    )
