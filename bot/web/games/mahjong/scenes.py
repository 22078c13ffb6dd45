"""Turns a view into the scene of the table, and every seat's view into a step of a replay."""

from collections.abc import Sequence
from functools import cache

from bot.web.games.mahjong.hand import own_hand
from bot.web.games.mahjong.messages import (
    CODES,
    FACE_DOWN,
    MahjongLatest,
    MahjongMeld,
    MahjongScene,
    MahjongSeat,
    codes,
)
from bot.web.games.mahjong.result import result
from bot.wording.context import RenderContext
from bot.wording.mahjong.moves import status_line, step_in_words
from bot.wording.mahjong.position import latest_discarder, tiles_left, wilds_first
from bot.wording.mahjong.words import past_move_name
from games.mahjong.actions import Action
from games.mahjong.melds import Meld, Shape
from games.mahjong.tiles import is_twin
from games.mahjong.view import View
from games.protocol import Seat
from locales import Say

_FOUR_DOWN = [FACE_DOWN] * 4


def scene(view: View, context: RenderContext) -> MahjongScene:
    """All that one viewer is shown of a deal."""
    return MahjongScene(
        dealer=view.dealer,
        flips=codes(view.flips),
        twin=is_twin(view.flips),
        wilds=codes(sorted(view.wilds)),
        left=tiles_left(view),
        share_out=view.rules.share_out,
        turn=None if view.claiming else view.turn,
        seats=[_seat(view, seat, context.say) for seat in range(len(view.places))],
        latest=_latest(view),
        status=status_line(view, context),
        hand=None if view.seat is None or view.ending else own_hand(view, context),
        result=result(view, view.ending, context) if view.ending else None,
    )


def replay(
    views: Sequence[View],
    before: Sequence[View],
    moves: Sequence[tuple[Seat, Action]],
    reader: Seat | None,
    context: RenderContext,
) -> tuple[MahjongScene, str]:
    """One step of a replay with every hand open, and its caption."""
    # Only a seat that has drawn sees the wall as it is.
    shown = scene(min(views, key=lambda view: view.wall), context)
    shown.hand, shown.status = None, ""
    shown.seats = [_seat(view, seat, context.say, is_open=True) for seat, view in enumerate(views)]
    return shown, " · ".join(step_in_words(views[0], before, moves, context)[1])


def _seat(view: View, seat: Seat, say: Say, *, is_open: bool = False) -> MahjongSeat:
    """A seat's tiles. Before the end, only the view's own seat can be open."""
    laid = view.places[seat]
    hand = view.ending.hands[seat] if view.ending else view.hand if is_open else ()
    fours = [tile for four in laid.fours for tile in codes(four) or _FOUR_DOWN]
    return MahjongSeat(
        wind=CODES[view.wind(seat)],
        size=laid.size,
        shown=codes(wilds_first(hand, view.wilds)),
        drawn=CODES[view.drawn] if is_open and view.drawn is not None else None,
        melds=[_meld(meld) for meld in laid.melds],
        bonus=fours + codes(laid.bonus),
        discards=codes(laid.discards),
        did=past_move_name(laid.latest, say) if laid.latest else "",
    )


@cache
def _meld(meld: Meld) -> MahjongMeld:
    return MahjongMeld(
        call="chow" if meld.shape is Shape.CHOW else "pung" if meld.shape is Shape.PUNG else "kong",
        tiles=codes(meld.tiles) or _FOUR_DOWN,
        concealed=meld.shape is Shape.CONCEALED,
    )


def _latest(view: View) -> MahjongLatest | None:
    if view.ending:
        return None
    if view.offer:
        return MahjongLatest(view.offer.seat, CODES[view.offer.tile], view.offer.robbing)
    if (seat := latest_discarder(view)) is None or not view.places[seat].discards:
        return None
    return MahjongLatest(seat, CODES[view.places[seat].discards[-1]], robbing=False)
