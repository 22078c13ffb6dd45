"""Hints: the move that a good player would make, and what a hand is waiting for."""

from dataclasses import dataclass
from enum import Enum
from functools import lru_cache
from random import Random
from typing import NamedTuple

from games.mahjong.actions import Action, Verb
from games.mahjong.base import kong_line
from games.mahjong.count import Way
from games.mahjong.distance import distance, useful_tiles
from games.mahjong.holding import Holding
from games.mahjong.players.apply_move import hand_after
from games.mahjong.players.strong import holding_and_pattern, strong
from games.mahjong.rules import Rules
from games.mahjong.scoring import score
from games.mahjong.tiles import Tile, Tiles, copies, without
from games.mahjong.unseen import own_holding, unseen
from games.mahjong.view import View

_CLEARLY_MORE = 1.2
"""How many times as many helping tiles a player would notice."""


class Reason(Enum):
    """Why a move is advised. Each says which fields of the `Advice` explain it."""

    WIN = "win"
    """Take the win, which is `worth` that much."""
    PLAY_ON = "play-on"
    """Pass up a win that is `worth` that much, as playing on is worth more on average."""
    READY = "ready"
    """The move (for a claim, with the discard after it) leaves the hand ready on `waits`."""
    DISCARD = "discard"
    """The hand can best spare this tile. It is then `distance` away, and `waits` help."""
    CLAIM = "claim"
    """The chow or pung helps. `distance` and `waits` are as after the discard that follows."""
    KONG = "kong"
    """The kong is `worth` that much in the base, and draws a tile."""
    PASS = "pass"
    """No claim is worth making. `distance` and `waits` are those of the hand as it is."""


class Wait(NamedTuple):
    """A natural tile that wins, and the tai of that win on a discard, before doubling."""

    tile: Tile
    tai: int
    drawn_only: bool = False
    """Whether it has the least tai only when self-drawn. `tai` is then that of the self-draw."""


@dataclass(frozen=True, slots=True)
class Readiness:
    """听牌: one tile from complete."""

    waits: tuple[Wait, ...]
    """Empty if only a wild can win, as the fifth copy of a tile, or if it is `short`."""
    unseen: int
    """How many copies of the waits the player has not seen."""
    short: bool = False
    """Whether no tile would give it the least tai with which a hand wins."""


@dataclass(frozen=True, slots=True)
class Advice:
    """A suggested move, with the facts that a screen needs to explain it."""

    action: Action
    reason: Reason
    distance: int
    """After the move: 0 is complete and 1 is ready."""
    waits: Tiles
    """The natural tiles that then win or, further off, bring the hand nearer, as wilds do."""
    unseen: int
    """How many copies of `waits` the player has not seen."""
    worth: int
    """Tai before doubling: of the win, of the best wait if ready, of a kong; otherwise the base."""
    pattern: str | None = None
    """The line of the count that the move plays for, if not just the nearest complete hand."""
    ready: Readiness | None = None
    """Each wait with its own worth, if the hand is then ready."""
    looks_slower: bool = False
    """Whether another discard would leave the hand nearer, or with clearly more tiles that help."""


def advise(view: View, action: Action | None = None) -> Advice:
    """What speaks for a legal move, or else for that of `strong`. The view must have moves."""
    action = action or strong(view, Random(0))
    holding = own_holding(view)
    if view.way:
        offered = view.offer.tile if view.offer else None
        win = score(view.rules, holding if offered is None else holding.plus(offered), view.way)
        if action.verb is Verb.WIN:
            return Advice(action, Reason.WIN, 0, (), 0, win.tai)
    after, pattern = holding_and_pattern(view, action)
    away = distance(after.hand, view.wilds)
    if ready := readiness_of(view, after):
        reason, useful = Reason.READY, tuple(wait.tile for wait in ready.waits)
        worth = max((wait.tai for wait in ready.waits), default=0)
    else:
        reason = Reason.DISCARD if action.verb is Verb.DISCARD else Reason.CLAIM
        useful = _possible(after, useful_tiles(after.hand, view.wilds))
        worth = score(view.rules, after).total
    if view.way:
        reason, worth = Reason.PLAY_ON, win.total
    elif action.verb is Verb.KONG:
        reason, worth = Reason.KONG, kong_line(view.rules, after.melds[-1], after.wind).tai
    elif action.verb is Verb.PASS:
        reason = Reason.PASS
    copies_left, slower = _copies_left(view, useful), _looks_slower(view, action)
    return Advice(action, reason, away, useful, copies_left, worth, pattern, ready, slower)


def readiness(view: View) -> Readiness | None:
    """Whether a seat's hand is ready; on its turn, whether it is without the tile just drawn.

    None for the public, after the deal, and while a discard is due with no drawn tile.
    """
    if view.seat is None or view.ending is not None:
        return None
    holding = own_holding(view)
    if view.drawn is not None:
        holding = holding._replace(hand=without(holding.hand, view.drawn))
    return readiness_of(view, holding) if len(holding.hand) % 3 == 1 else None


def ready_discards(view: View) -> dict[Tile, Readiness]:
    """The legal discards that leave a seat's hand ready, each with its waits."""
    tiles = [tile for verb, tile in view.moves if verb is Verb.DISCARD and tile is not None]
    if not tiles or distance(view.hand, view.wilds) > 1:
        return {}
    holding = own_holding(view)
    return {
        tile: ready
        for tile in tiles
        if (ready := readiness_of(view, holding._replace(hand=without(holding.hand, tile))))
    }


def readiness_of(view: View, holding: Holding) -> Readiness | None:
    """The waits of a holding of 16 tiles, or None if it is not ready."""
    if distance(holding.hand, view.wilds) > 1:
        return None
    completing = _possible(holding, useful_tiles(holding.hand, view.wilds))
    waits = tuple(filter(None, (_wait(view.rules, holding, tile) for tile in completing)))
    short = not waits and not any(
        score(view.rules, holding.plus(wild), Way.SELF).wins
        for wild in view.wilds
        if (*view.flips, *holding.hand).count(wild) < copies(wild)
    )
    unseen_waits = _copies_left(view, tuple(wait.tile for wait in waits))
    return Readiness(waits, unseen_waits, short and view.rules.least_tai > 0)


@lru_cache(maxsize=8192)  # A ready hand is shown again at every move of the others.
def _wait(rules: Rules, holding: Holding, tile: Tile) -> Wait | None:
    """What a tile that completes the hand is worth. None if that is too little to win."""
    for way in (Way.DISCARD, Way.SELF):
        if (count := score(rules, holding.plus(tile), way)).wins:
            return Wait(tile, count.tai, way.from_wall)
    return None


def _looks_slower(view: View, action: Action) -> bool:
    if action.verb is not Verb.DISCARD:
        return False
    progress = {}
    for move in view.moves:
        if move.verb is Verb.DISCARD:
            hand = hand_after(view, move)
            helping = _copies_left(view, useful_tiles(hand, view.wilds))
            progress[move] = -distance(hand, view.wilds), helping
    nearness, helping = progress[action]
    return max(progress.values()) > (nearness, _CLEARLY_MORE * helping)


def _possible(holding: Holding, tiles: Tiles) -> Tiles:
    """These tiles, less any of which the player already holds all four."""
    held = holding.tiles
    return tuple(tile for tile in tiles if held.count(tile) < 4)


def _copies_left(view: View, tiles: Tiles) -> int:
    return sum(map(unseen(view).__getitem__, tiles))
