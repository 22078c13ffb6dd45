"""Which moves are legal, and why any other is not."""

from games.mahjong.actions import DISCARDS, PASS, WIN, Action, Verb
from games.mahjong.count import Way
from games.mahjong.distance import is_complete
from games.mahjong.extras import is_pig, is_wild_win
from games.mahjong.holding import Holding
from games.mahjong.melds import Shape
from games.mahjong.scoring import score
from games.mahjong.state import State, holding_at, put
from games.mahjong.tiles import Tile, Tiles, chows_with
from games.mahjong.view import Offer
from games.protocol import Illegal, Seat
from games.seats import seat_after


def with_turn_moves(state: State, way: Way | None) -> State:
    """Gives the turn to `state.turn`, whose last tile came that way; None for a chow or pung."""
    hand = state.hands[state.turn]
    moves = [DISCARDS[tile] for tile in dict.fromkeys(hand) if tile not in state.wilds]
    if way is not None and must_declare_pig(state):
        moves = [WIN]
    elif way is not None:
        wins = [WIN] if wins_from_wall(state, state.turn, way) else []
        moves = [*wins, *(Action(Verb.KONG, tile) for tile in _own_kongs(state, hand)), *moves]
    by_seat = put(((),) * len(state.hands), state.turn, tuple(moves))
    return state._replace(way=way, moves=by_seat)


def must_declare_pig(state: State) -> bool:
    """Whether the player on turn holds a pig, under rules that do not let them play on."""
    return state.rules.pig_at_once and is_pig(state.rules, holding_at(state, state.turn).wilds)


def wins_from_wall(state: State, seat: Seat, way: Way) -> bool:
    """Whether a seat can win with its hand, whose last tile came from the wall that way."""
    hand = state.hands[seat]
    if is_wild_win(state.rules, state.flips, tuple(filter(state.wilds.__contains__, hand))):
        return True
    return is_complete(hand, state.wilds) and _has_enough_tai(state, holding_at(state, seat), way)


def claims(state: State, seat: Seat, offer: Offer, way: Way) -> tuple[Action, ...]:
    """What a seat can do about an offer. Nothing, rather than a lone pass, if it cannot claim."""
    if seat == offer.seat:
        return ()
    hand, tile = state.hands[seat], offer.tile
    complete = is_complete((*hand, tile), state.wilds)
    wins = complete and _has_enough_tai(state, holding_at(state, seat).plus(tile), way)
    moves = [WIN] if wins else []
    if not offer.robbing:
        if hand.count(tile) == 3 and _may_kong(state):
            moves.append(Action(Verb.KONG, tile))
        sets = _pungs_and_chows(state, seat, offer)
        if sets and _has_discard_after_claim(state, hand):
            moves += sets
    return (*moves, PASS) if moves else ()


def refusal(state: State, seat: Seat, action: Action) -> Illegal:
    """Why an action is not among a seat's moves. It tells nothing that the seat may not know."""
    if state.ending is not None:
        return Illegal("mahjong-illegal-over")
    if not state.moves[seat]:
        answered = state.claims[seat] is not None
        return Illegal("mahjong-illegal-claimed" if answered else "mahjong-illegal-not-your-turn")
    if action.verb is Verb.WIN:
        return _win_refusal(state, seat)
    if state.claiming and state.offer is not None:
        return Illegal(_claim_refusal(state, seat, action, state.offer))
    return Illegal(_turn_refusal(state, action))


def _has_enough_tai(state: State, complete: Holding, way: Way) -> bool:
    return not state.rules.least_tai or score(state.rules, complete, way).wins


def _win_refusal(state: State, seat: Seat) -> Illegal:
    if state.way is None:
        return Illegal("mahjong-illegal-must-discard")
    offered = (state.offer.tile,) if state.claiming and state.offer else ()
    if is_complete((*state.hands[seat], *offered), state.wilds):
        return Illegal("mahjong-illegal-too-few-tai", least=state.rules.least_tai)
    return Illegal("mahjong-illegal-no-win")


def _turn_refusal(state: State, action: Action) -> str:
    if action.verb not in (Verb.DISCARD, Verb.KONG):
        return "mahjong-illegal-nothing-offered"
    if state.moves[state.turn] == (WIN,):
        return "mahjong-illegal-pig-wins" if must_declare_pig(state) else "mahjong-illegal-must-win"
    if action.tile not in state.hands[state.turn]:
        return "mahjong-illegal-not-held"
    if action.tile in state.wilds:
        return "mahjong-illegal-wild-stays"
    if state.way is None:
        return "mahjong-illegal-must-discard"
    return "mahjong-illegal-no-set" if _may_kong(state) else "mahjong-illegal-late-kong"


def _claim_refusal(state: State, seat: Seat, action: Action, offer: Offer) -> str:
    if action.verb is Verb.DISCARD:
        return "mahjong-illegal-claim-first"
    if offer.robbing:
        return "mahjong-illegal-rob-only"
    if action.verb is Verb.CHOW and not state.rules.chows:
        return "mahjong-illegal-no-chows"
    if action.verb is Verb.CHOW and seat != state.turn:
        return "mahjong-illegal-chow-seat"
    if action in _pungs_and_chows(state, seat, offer):
        return "mahjong-illegal-only-wilds-left"
    if action == (Verb.KONG, offer.tile) and not _may_kong(state):
        return "mahjong-illegal-late-kong"
    return "mahjong-illegal-no-set"


def _may_kong(state: State) -> bool:
    return len(state.wall) > state.line


def _own_kongs(state: State, hand: Tiles) -> list[Tile]:
    if not _may_kong(state):
        return []
    fours = [tile for tile, fourth in zip(hand, hand[3:], strict=False) if tile == fourth]
    melds = state.places[state.turn].melds
    added = [tiles[0] for shape, tiles in melds if tiles[0] in hand and shape is Shape.PUNG]
    return sorted(fours + added)


def _pungs_and_chows(state: State, seat: Seat, offer: Offer) -> list[Action]:
    hand, tile = state.hands[seat], offer.tile
    moves = [Action(Verb.PUNG, tile)] if hand.count(tile) >= 2 else []
    if state.rules.chows and seat == seat_after(offer.seat, len(state.hands)):
        faces = {tile, *hand} - state.wilds
        for low in chows_with(tile):
            if low in faces and low + 1 in faces and low + 2 in faces:
                moves.append(Action(Verb.CHOW, low))
    return moves


def _has_discard_after_claim(state: State, hand: Tiles) -> bool:
    return sum(tile not in state.wilds for tile in hand) > 2
