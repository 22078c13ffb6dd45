"""Names tiles, melds and moves in the reader's language."""

from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import groupby

from markupsafe import Markup

from games.mahjong.actions import Action, Verb
from games.mahjong.melds import Meld, Shape, spell
from games.mahjong.notation import write_tile
from games.mahjong.tiles import (
    BONUS_GROUPS,
    Flips,
    Tile,
    Tiles,
    Wilds,
    is_suited,
    is_twin,
    kind,
    rank,
    suit,
)
from locales import Say


@cache
def tile_name(tile: Tile, say: Say) -> str:
    if is_suited(tile):
        return _suited(str(rank(tile)), tile, say)
    return say(f"mahjong-tile-{write_tile(tile)}")


def _suited(ranks: str, tile: Tile, say: Say) -> str:
    return say(f"mahjong-tiles-{suit(tile)}", ranks=ranks)


def tile_names(tiles: Iterable[Tile], say: Say) -> str:
    """Names tiles one by one, in the order given."""
    return " ".join(tile_name(tile, say) for tile in tiles)


def set_name(tiles: Tiles, say: Say) -> str:
    """Names tiles briefly, with neighbours of one suit sharing its name: 345m."""
    return " ".join(
        _suited("".join(str(rank(tile)) for tile in run), run[0], say)
        if is_suited(run[0])
        else tile_names(run, say)
        for run in by_suit(tiles)
    )


def by_suit(tiles: Iterable[Tile]) -> list[Tiles]:
    """Splits sorted tiles into one group for each suit."""
    return [tuple(run) for _, run in groupby(tiles, suit)]


def hand_name(hand: Tiles, wilds: Wilds, say: Say) -> str:
    """Names a hand tile by tile, so that a screen reader does not take 123m for a number."""
    parts = [tile_names(run, say) for run in by_suit(t for t in hand if t not in wilds)]
    if held := [tile for tile in hand if tile in wilds]:
        parts.insert(0, say("mahjong-held-wilds", tiles=tile_names(held, say)))
    return " | ".join(parts)


@cache
def meld_name(meld: Meld, say: Say) -> str:
    tiles = set_name(meld.tiles if meld.shape is Shape.CHOW else meld.tiles[:1], say)
    return say(f"mahjong-meld-{meld.shape.value}", tiles=tiles).strip()


def _tiles_moved(action: Action, say: Say) -> str:
    if action.tile is None:
        return ""
    if action.verb is Verb.CHOW:
        return set_name(spell(Shape.CHOW, action.tile), say)
    return tile_name(action.tile, say)


@cache
def move_name(action: Action, say: Say) -> str:
    """Names a move to make: "Pung 3m"."""
    return say(f"mahjong-do-{action.verb.value}", tiles=_tiles_moved(action, say)).strip()


@cache
def past_move_name(action: Action, say: Say) -> str:
    """Names a move that was made: "punged 3m"."""
    if action.verb is Verb.KONG and action.tile is None:
        return say("mahjong-did-conceal")
    return say(f"mahjong-did-{action.verb.value}", tiles=_tiles_moved(action, say))


@cache
def past_move_labels(action: Action, say: Say) -> tuple[str, str]:
    """Names a move that was made, in full and in a short form for a narrow space."""
    if action.verb is Verb.DISCARD:
        return past_move_name(action, say), say("mahjong-threw", tiles=_tiles_moved(action, say))
    return past_move_name(action, say), move_name(Action(action.verb), say)


def wilds_title(flips: Flips, say: Say) -> str:
    return say("mahjong-twin" if is_twin(flips) else "mahjong-wilds")


@lru_cache(maxsize=256)
def wild_names(flips: Flips, say: Say) -> str:
    """Names the wild tiles. A flipped flower makes its whole group wild."""
    groups = {tiles[0]: name for name, tiles in BONUS_GROUPS.items() if suit(tiles[0]) == "f"}
    return listed(
        (
            say(f"mahjong-group-{groups[tile]}") if tile in groups else tile_name(tile, say)
            for tile in dict.fromkeys(map(kind, flips))
        ),
        say,
    )


def wilds_line(flips: Flips, say: Say) -> str:
    return say("mahjong-titled", title=wilds_title(flips, say), text=wild_names(flips, say))


def listed(parts: Iterable[str], say: Say) -> str:
    """Joins parts with the language's own comma."""
    return say("mahjong-comma").join(parts)


def needs_tile_names(say: Say) -> bool:
    """Whether the reader needs each tile's name under it, to find its button."""
    return not say.language.startswith("zh")


def bold(text: str) -> Markup:
    return Markup("<b>{}</b>").format(text)
