"""What a move does to the deal."""

from collections.abc import Mapping

from games.mahjong.actions import PASS, Action, Verb
from games.mahjong.count import Way
from games.mahjong.ending import drawn, share_out, won
from games.mahjong.melds import Shape, meld_of
from games.mahjong.moves import claims, must_declare_pig, refusal, with_turn_moves
from games.mahjong.state import State, line_of, put, tiles_on_turn, with_tile
from games.mahjong.tiles import BONUS, Tile, Tiles, without
from games.mahjong.view import Offer, SeatTiles
from games.protocol import Decision, Illegal, Seat, Window
from games.seats import seat_after, seats_from

_PRIORITY = {Verb.WIN: 0, Verb.KONG: 1, Verb.PUNG: 1, Verb.CHOW: 2}
_CLAIMED = {Verb.KONG: Shape.KONG, Verb.PUNG: Shape.PUNG, Verb.CHOW: Shape.CHOW}


def window(state: State) -> Window | None:
    if state.ending is not None:
        return None
    if state.claiming:
        asked = tuple(seat for seat, moves in enumerate(state.moves) if moves)
        return Window(window_id(state, claiming=True), asked, Decision.SEALED)
    return Window(window_id(state, claiming=False), (state.turn,), Decision.TURN)


def window_id(state: State, *, claiming: bool) -> int:
    """Each public move uses up an id for claims, so ids do not tell whether anyone was asked."""
    return 2 * state.step + (not claiming)


def act(state: State, seat: Seat, action: Action) -> State:
    if seat not in range(len(state.hands)):
        raise Illegal("mahjong-illegal-not-your-turn")
    if action not in state.moves[seat]:
        raise refusal(state, seat, action)
    if state.claiming and state.offer is not None:
        return _answer(state, seat, action, state.offer)
    if action.tile is None:
        return _win_on_turn(state)
    if action.verb is Verb.KONG:
        return _own_kong(state, action, action.tile)
    return _discard(state, action, action.tile)


def _win_on_turn(state: State) -> State:
    places = put(state.places, state.turn, tiles_on_turn(state))
    tile = state.taken[-1] if state.taken else None
    return won(state._replace(places=places, taken=()), state.turn, tile)


def _discard(state: State, action: Action, tile: Tile) -> State:
    seat = state.turn
    size, melds, bonus, fours, discards, _ = tiles_on_turn(state)
    laid = SeatTiles(size - 1, melds, bonus, fours, (*discards, tile), action)
    first = not any(laid.latest for other, laid in enumerate(state.places) if other != state.dealer)
    way = Way.EARTHLY if seat == state.dealer and first else Way.DISCARD
    hand = without(state.hands[seat], tile)
    return _ask(_publish(state, seat, hand, laid, Offer(seat, tile)), way)


def _own_kong(state: State, action: Action, tile: Tile) -> State:
    seat, laid, pung = state.turn, tiles_on_turn(state), meld_of(Shape.PUNG, tile)
    added = pung in laid.melds
    # An added kong moves to the end, since a kong bloom is counted on the last meld.
    others = (meld for meld in laid.melds if meld != pung)
    melds = (*others, meld_of(Shape.KONG if added else Shape.CONCEALED, tile))
    hand = tuple(held for held in state.hands[seat] if held != tile)
    laid = laid._replace(size=len(hand), melds=melds, latest=action)
    if added:
        offer = Offer(seat, tile, robbing=True)
        return _ask(_move_line(_publish(state, seat, hand, laid, offer)), Way.ROB)
    return _draw(_move_line(_publish(state, seat, hand, laid)), Way.KONG)


def _publish(
    state: State, seat: Seat, hand: Tiles, laid: SeatTiles, offer: Offer | None = None
) -> State:
    """The state after a public move by `seat`, before anyone is asked or draws."""
    seats = len(state.hands)
    turn = seat_after(seat, seats) if offer and not offer.robbing else seat
    hands, places = put(state.hands, seat, hand), put(state.places, seat, laid)
    no_moves, no_claims = ((),) * seats, (None,) * seats
    return State(
        state.rules, state.dealer, state.flips, state.wilds, state.wall, state.line,
        hands, places, turn, no_moves, no_claims, state.step + 1, offer,
    )  # fmt: skip


def _move_line(state: State) -> State:
    return state._replace(line=line_of(state.rules, state.places))


def _ask(state: State, way: Way) -> State:
    offer = state.offer
    assert offer is not None
    moves = tuple([claims(state, seat, offer, way) for seat in range(len(state.hands))])
    if not any(moves):
        return _unclaimed(state, offer)
    return state._replace(claiming=True, way=way, moves=moves)


def _answer(state: State, seat: Seat, action: Action, offer: Offer) -> State:
    """Seals one answer. The last resolves them all."""
    moves = put(state.moves, seat, ())
    sealed = put(state.claims, seat, None if action == PASS else action)
    if any(moves):
        return state._replace(moves=moves, claims=sealed)
    state = state._replace(moves=moves, claims=(None,) * len(sealed), claiming=False)
    made = {claimer: claim for claimer, claim in enumerate(sealed) if claim}
    claimer = successful_claimer(made, offer, len(sealed))
    if claimer is None:
        return _unclaimed(state, offer)
    return _claim(_take_offer(state, claimer, offer), claimer, made[claimer], offer)


def successful_claimer(answers: Mapping[Seat, Action], offer: Offer, seats: int) -> Seat | None:
    """Who gets the tile on offer: by priority, and then by nearness in turn. None if all pass."""
    claimers = (seat for seat in seats_from(offer.seat, seats) if answers.get(seat, PASS) != PASS)
    return min(claimers, key=lambda seat: _PRIORITY[answers[seat].verb], default=None)


def _take_offer(state: State, seat: Seat, offer: Offer) -> State:
    """Moves the tile on offer into the claimer's hand. A robbed kong is a pung again."""
    giver = state.places[offer.seat]
    if offer.robbing:
        giver = giver._replace(melds=(*giver.melds[:-1], meld_of(Shape.PUNG, offer.tile)))
    else:
        giver = giver._replace(discards=giver.discards[:-1])
    hands = put(state.hands, seat, with_tile(state.hands[seat], offer.tile))
    return state._replace(hands=hands, places=put(state.places, offer.seat, giver))


def _claim(state: State, seat: Seat, claim: Action, offer: Offer) -> State:
    if claim.tile is None:
        return won(_move_line(state), seat, offer.tile, giver=offer.seat)
    meld, laid = meld_of(_CLAIMED[claim.verb], claim.tile), state.places[seat]
    hand = without(state.hands[seat], *meld.tiles)
    laid = laid._replace(size=len(hand), melds=(*laid.melds, meld), latest=claim)
    state = _publish(state, seat, hand, laid)
    if claim.verb is Verb.KONG:
        return _draw(_move_line(state), Way.KONG)
    return with_turn_moves(state, None)


def _unclaimed(state: State, offer: Offer) -> State:
    if offer.robbing:
        return _draw(state, Way.KONG)
    if len(state.wall) > state.line:
        return _draw(state, Way.SELF)
    return share_out(state) if state.rules.share_out else drawn(state)


def _draw(state: State, way: Way) -> State:
    """The player on turn draws in turn or for a kong, and again for each natural bonus tile.

    The wall cannot run out: this starts above a line of 20 or more, and there are 12 bonus tiles.
    """
    wall = state.wall
    tile, wall = (wall[-1], wall[:-1]) if way is Way.KONG else (wall[0], wall[1:])
    taken = [tile]
    while tile in BONUS and tile not in state.wilds:
        tile, wall = wall[-1], wall[:-1]
        taken.append(tile)
    if way is Way.SELF and len(taken) > 1:
        way = Way.FLOWER
    hands = put(state.hands, state.turn, with_tile(state.hands[state.turn], tile))
    state = with_turn_moves(state._replace(wall=wall, hands=hands, taken=tuple(taken)), way)
    return _win_on_turn(state) if must_declare_pig(state) else state
