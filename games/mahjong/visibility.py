"""What each seat sees of a state. This is the only way from a state to a screen or a player."""

from games.mahjong.actions import WIN, Action, Verb
from games.mahjong.melds import Meld, Shape
from games.mahjong.play import window_id
from games.mahjong.state import State, tiles_on_turn
from games.mahjong.view import SeatTiles, View
from games.protocol import Seat

_FACE_DOWN = Meld(Shape.CONCEALED, ())
_UNNAMED_KONG = Action(Verb.KONG)


def view(state: State, seat: Seat | None) -> View:
    over = state.ending is not None
    moves = () if seat is None else state.moves[seat]
    has_drawn = seat == state.turn and bool(state.taken)
    places = [
        laid if over or owner == seat else _seen_by_others(laid)
        for owner, laid in enumerate(state.places)
    ]
    if has_drawn:
        places[state.turn] = tiles_on_turn(state)
    return View(
        seat=seat,
        rules=state.rules,
        window=window_id(state, claiming=state.claiming and bool(moves)),
        dealer=state.dealer,
        flips=state.flips,
        wilds=state.wilds,
        wall=len(state.wall) + (0 if has_drawn else len(state.taken)),
        line=state.line,
        places=tuple(places),
        turn=None if over else state.turn,
        offer=None if has_drawn else state.offer,
        hand=() if seat is None else state.hands[seat],
        drawn=state.taken[-1] if has_drawn else None,
        way=state.way if moves and moves[0] == WIN else None,
        moves=moves,
        claimed=None if seat is None else state.claims[seat],
        ending=state.ending,
    )


def _seen_by_others(laid: SeatTiles) -> SeatTiles:
    if laid.fours:
        laid = laid._replace(fours=((),) * len(laid.fours))
    if not any(meld.shape is Shape.CONCEALED for meld in laid.melds):
        return laid
    melds = tuple(_FACE_DOWN if meld.shape is Shape.CONCEALED else meld for meld in laid.melds)
    just_made = laid.latest and laid.latest.verb is Verb.KONG and melds[-1] == _FACE_DOWN
    return laid._replace(melds=melds, latest=_UNNAMED_KONG if just_made else laid.latest)
