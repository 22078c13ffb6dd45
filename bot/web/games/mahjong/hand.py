"""The viewer's own part of a scene: their tiles, their moves and their waits."""

from bot.web.games.mahjong.messages import (
    CODES,
    MahjongCall,
    MahjongHand,
    MahjongReady,
    MahjongWaits,
    codes,
)
from bot.wording.context import RenderContext
from bot.wording.mahjong.hints import ready_on, waits_by_worth
from bot.wording.mahjong.moves import move_label, win_warning
from bot.wording.mahjong.position import is_short_of_tai, wilds_first, winning_count
from games.mahjong.actions import WIN, Action, Verb, write_action
from games.mahjong.coach import Readiness, readiness, ready_discards
from games.mahjong.melds import Shape, spell
from games.mahjong.tiles import Tile
from games.mahjong.unseen import unseen
from games.mahjong.view import View
from locales import Say


def own_hand(view: View, context: RenderContext) -> MahjongHand:
    """The hand of the view's seat, in a deal that is not over."""
    say = context.say
    discards = [tile for verb, tile in view.moves if verb is Verb.DISCARD and tile is not None]
    ready = _ready_hands(view) if context.hints else {}
    waited = (wait.tile for each in ready.values() for wait in each.waits)
    left, is_short = unseen(view), is_short_of_tai(view)
    return MahjongHand(
        tiles=codes(wilds_first(view.hand, view.wilds)),
        drawn=None if view.drawn is None else CODES[view.drawn],
        discards=codes(discards),
        calls=[_call(view, move, say) for move in view.moves if move.verb is not Verb.DISCARD],
        warning=win_warning(view, say),
        note=say("mahjong-illegal-too-few-tai", least=view.rules.least_tai) if is_short else "",
        ready=[_ready(discard, each, say) for discard, each in ready.items()],
        unseen={CODES[tile]: left[tile] for tile in (*view.hand, *waited)},
    )


def _ready_hands(view: View) -> dict[Tile | None, Readiness]:
    """By discard on the seat's turn, and otherwise under None for the hand as it is."""
    if view.moves and not view.claiming:
        return dict(ready_discards(view).items())
    return {None: ready} if (ready := readiness(view)) else {}


def _ready(discard: Tile | None, ready: Readiness, say: Say) -> MahjongReady:
    return MahjongReady(
        discard=None if discard is None else CODES[discard],
        waits=[
            MahjongWaits(codes(tiles), tai, drawn_only)
            for (tai, drawn_only), tiles in waits_by_worth(ready.waits).items()
        ],
        words="" if ready.waits else say("mahjong-ready", ready=ready_on(ready, say)),
    )


def _call(view: View, move: Action, say: Say) -> MahjongCall:
    tiles = () if move.tile is None else spell(Shape(move.verb.value), move.tile)
    if move == WIN and (tile := view.offer.tile if view.offer else view.drawn) is not None:
        tiles = (tile,)
    return MahjongCall(
        action=write_action(move),
        verb=move.verb.value,
        label=move_label(view, move, say),
        tiles=codes(tiles),
        total=winning_count(view).total if move == WIN else None,
    )
