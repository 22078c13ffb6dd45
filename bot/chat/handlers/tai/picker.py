"""Picking a hand by buttons.

The buttons stay the same and the hand is kept by the bot, so nobody waits for one tap to show
before making the next.
"""

from dataclasses import replace
from typing import NamedTuple

from bot.chat.handlers.tai.answer import CHOSEN
from bot.chat.handlers.tai.packing import pack, unpack
from bot.chat.handlers.tai.pictures import draw_picking
from bot.chat.handlers.tai.query import CALLS, Pick, Query, Role, check_so_far
from bot.chat.handlers.tai.wording import tiles_in_words
from bot.chat.messages.content import Button, Content, Keyboard, Picture, lines
from bot.chat.screens.mahjong.words import bold, meld_name, tile_name
from bot.core.errors import Refusal
from games.mahjong.holding import FULL_HAND
from games.mahjong.notation import TILE_NAMED, read_tiles, write_tile
from games.mahjong.tiles import PLANTS, SEASONS, Tile
from locales import Say

COUNT = "count"

_UNDO, _CLEAR, _REMOVE = "undo", "clear", "remove"
_MELDS = {shape.value: role for role, shape in CALLS.items()}
_TILE_ROWS = tuple(map(read_tiles, ("12345678m", "12345678p", "12345678s", "9m9p9s765z", "1234z")))
"""Telegram allows eight buttons a row. More rows would push the picture off a phone's screen."""


class Picking(NamedTuple):
    query: Query
    mode: str = ""
    """What the next tile is for: a meld's shape, `remove`, or nothing special."""

    def write(self) -> str:
        return f"{self.mode} {pack(self.query)}"

    @classmethod
    def read(cls, text: str) -> "Picking":
        mode, _, packed = text.partition(" ")
        return cls(unpack(packed), mode)


def press(picking: Picking, key: str, say: Say) -> tuple[Picking, str]:
    """The picking after a tap, and a toast that says what it did. Raises `Illegal`."""
    query, mode = picking
    if key == _REMOVE or key in _MELDS:
        after = Picking(query, "" if key == mode else key)
        return after, _prompt(after, say)
    if key == _CLEAR:
        # The other hands of a deal have the same flips, so those go only on a second tap.
        flips = tuple(pick for pick in query.picks if pick.role is Role.FLIP)
        after = Picking(Query(() if flips == query.picks else flips))
        return after, _prompt(after, say)
    if key == _UNDO:
        return _without(query, len(query.picks) - 1, say)
    if key not in TILE_NAMED:
        raise Refusal("button-unknown")
    tile = TILE_NAMED[key]
    if mode == _REMOVE:
        return _without(query, _holder_of(query, tile), say)
    pick = Pick(_MELDS.get(mode, Role.TILE if query.has_flips else Role.FLIP), tile)
    query = replace(query, picks=(*query.picks, pick))
    check_so_far(query)
    return Picking(query), say("tai-added", what=_name(pick, say), count=query.size)


def picker(picking: Picking, draft_id: int, say: Say) -> Content:
    query = picking.query
    prompt = bold(_prompt(picking, say))
    help_text = say.html("tai-picking-help") if query.picks else say.html("tai-example")
    return Content(
        lines(prompt, help_text),
        _keyboard(picking.mode, draft_id, say),
        Picture(draw_picking, (query, say)),
        lines(prompt, help_text, "", tiles_in_words(query, say)),
    )


def _holder_of(query: Query, tile: Tile) -> int:
    """The pick that has this tile, a loose one before a meld and a meld before a flip, or -1."""
    holders = [index for index, pick in enumerate(query.picks) if tile in pick.tiles]
    order = {Role.TILE: 0, Role.FLIP: 2}
    return min(holders, key=lambda index: order.get(query.picks[index].role, 1), default=-1)


def _without(query: Query, index: int, say: Say) -> tuple[Picking, str]:
    if index < 0:
        raise Refusal("tai-nothing-to-remove")
    left = replace(query, picks=query.picks[:index] + query.picks[index + 1 :])
    return Picking(left), say("tai-removed", what=_name(query.picks[index], say), count=left.size)


def _name(pick: Pick, say: Say) -> str:
    if pick.role is Role.FLIP:
        return say("tai-flipped", tiles=tile_name(pick.tile, say))
    return meld_name(pick.meld, say) if pick.meld else tile_name(pick.tile, say)


def _prompt(picking: Picking, say: Say) -> str:
    query, mode = picking
    if mode:
        return say(f"tai-next-{mode}")
    if not query.has_flips:
        return say("tai-pick-second-flip" if query.flips else "tai-pick-flips")
    return say("tai-pick-done" if query.size == FULL_HAND else "tai-pick-tiles", count=query.size)


def _keyboard(mode: str, draft_id: int, say: Say) -> Keyboard:
    def key(label: str, name: str) -> Button:
        data = f"tai:p:{draft_id}:{name}"
        return (
            Button(CHOSEN + label, data, style="primary") if name == mode else Button(label, data)
        )

    flowers = zip(say("tai-flower-keys").split(), (*SEASONS, *PLANTS), strict=True)
    return (
        *(tuple(key(tile_name(tile, say), write_tile(tile)) for tile in row) for row in _TILE_ROWS),
        tuple(key(label, write_tile(tile)) for label, tile in flowers),
        tuple(key(say(f"tai-key-{name}"), name) for name in _MELDS),
        (
            *(key(say(f"tai-key-{name}"), name) for name in (_UNDO, _REMOVE, _CLEAR)),
            Button(say("tai-type"), "tai:t"),
            replace(key(say("tai-count"), COUNT), style="success"),
        ),
    )
