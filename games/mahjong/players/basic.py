"""The simple players, `random` and `basic`, and the move made for someone who is absent."""

from random import Random

from games.mahjong.actions import DISCARDS, PASS, WIN, Action, Verb
from games.mahjong.distance import distance, pack, packed_distance, weights
from games.mahjong.players.apply_move import hand_after
from games.mahjong.tiles import Tile, chows_with
from games.mahjong.view import View


def random(view: View, rng: Random) -> Action:
    """Takes a win, and otherwise any legal move."""
    return WIN if view.way else rng.choice(view.moves)


def basic(view: View, rng: Random) -> Action:
    """Plays for the nearest complete hand.

    It makes any claim that brings that hand nearer, and any kong that does not set it back.
    """
    if view.way:
        return WIN
    now = distance(view.hand, view.wilds)
    for move in view.moves:
        if move.verb is Verb.KONG and distance(hand_after(view, move), view.wilds) <= now:
            return move
    if not view.claiming:
        return _discard(view)
    sets = [move for move in view.moves if move.verb in (Verb.PUNG, Verb.CHOW)]
    after = {move: distance(hand_after(view, move), view.wilds) for move in sets}
    return min((move for move in sets if after[move] < now), key=after.__getitem__, default=PASS)


def safe_move(view: View) -> Action:
    """The move for an absent player: takes a win, claims nothing, and discards as `basic` does."""
    if view.way:
        return WIN
    return PASS if view.claiming else _discard(view)


def connectedness(view: View, tile: Tile) -> int:
    """Scores how well a natural tile fits the hand, by its possible chows and its copies."""
    near = [other for other in view.hand if abs(other - tile) < 3 and other not in view.wilds]
    chows = sum(
        low <= other <= low + 2 for low in chows_with(tile) for other in near if other != tile
    )
    return chows + 3 * (near.count(tile) - 1)


def _discard(view: View) -> Action:
    """Discards the least connected of the tiles whose loss leaves the hand nearest to complete."""
    packed, weight, size = pack(view.hand, view.wilds), weights(view.wilds), len(view.hand) - 1
    after = {
        tile: packed_distance(packed - weight[tile], size)
        for tile in view.hand
        if tile not in view.wilds
    }
    nearest = min(after.values())
    candidates = (tile for tile, away in after.items() if away == nearest)
    return DISCARDS[
        min(candidates, key=lambda tile: (connectedness(view, tile), len(chows_with(tile))))
    ]
