"""Works out what a player would hold after a move."""

from games.mahjong.actions import Action, Verb
from games.mahjong.holding import Holding
from games.mahjong.melds import Shape, meld_of, spell
from games.mahjong.tiles import Tiles, without
from games.mahjong.view import View


def hand_after(view: View, move: Action) -> Tiles:
    """The hand after a move, before any discard or replacement that follows it."""
    if move.tile is None:
        return view.hand
    if move.verb is Verb.KONG:
        return tuple(tile for tile in view.hand if tile != move.tile)
    if view.offer is None:
        return without(view.hand, move.tile)
    return without(view.hand, *without(spell(Shape(move.verb.value), move.tile), view.offer.tile))


def holding_after(view: View, holding: Holding, move: Action) -> Holding:
    """The holding after a move: the hand of `hand_after`, and the new meld last."""
    melds = holding.melds
    if move.tile is not None and move.verb is not Verb.DISCARD:
        if move.verb is Verb.KONG:
            melds = tuple(meld for meld in melds if meld != meld_of(Shape.PUNG, move.tile))
        concealed = move.verb is Verb.KONG and view.hand.count(move.tile) == 4
        melds += (meld_of(Shape.CONCEALED if concealed else Shape(move.verb.value), move.tile),)
    return holding._replace(hand=hand_after(view, move), melds=melds)
