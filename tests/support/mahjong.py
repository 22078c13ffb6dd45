"""What mahjong lends to the simulation test that every game must pass."""

from collections import Counter

from games.mahjong.actions import ACTIONS, WIN, Action, Verb
from games.mahjong.holding import validate
from games.mahjong.melds import Shape, meld_of
from games.mahjong.moves import claims, with_turn_moves
from games.mahjong.notation import write_tile
from games.mahjong.state import holding_at, line_of, put, tiles_on_turn
from games.mahjong.tiles import BONUS, BONUS_GROUPS, without


def pieces(state):
    tiles = [*state.flips, *state.wall, *state.taken[:-1]]
    for hand, place in zip(state.hands, state.places, strict=True):
        tiles += (*hand, *place.bonus, *place.discards)
        tiles += (tile for group in place.fours for tile in group)
        tiles += (tile for meld in place.melds for tile in meld.tiles)
    return [write_tile(tile) for tile in tiles]


def legal(view, rng):
    """Any move, but mostly not a discard when there is another, so that rare rules are reached."""
    rare = [move for move in view.moves if move.verb not in (Verb.DISCARD, Verb.PASS)]
    return rng.choice(rare if rare and rng.random() < 0.5 else view.moves)


def illegal(view, rng):
    """Half the time a near miss: something to do with a tile that is held or on offer."""
    near = [*view.hand, *([view.offer.tile] if view.offer else []), None]
    while True:
        if rng.random() < 0.5:
            action = Action(rng.choice(list(Verb)), rng.choice(near))
        else:
            action = rng.choice(ACTIONS)
        if action not in view.moves and action in _ACTIONS:
            return action


_ACTIONS = frozenset(ACTIONS)


def shuffle_hidden(state, seat, rng):
    """Deals again the wall and the others' hands, face-down tiles, unseen draw and claims."""
    if state.ending is not None:
        return state._replace(wall=tuple(rng.sample(state.wall, len(state.wall))))
    others = [other for other in range(len(state.hands)) if other != seat]
    draw_is_hidden = bool(state.taken) and state.turn != seat
    pool = [*state.wall, *(state.taken[:-1] if draw_is_hidden else ())]
    for other in others:
        place = state.places[other]
        pool += (*state.hands[other], *(tile for group in place.fours for tile in group))
        pool += (t for meld in place.melds if meld.shape is Shape.CONCEALED for t in meld.tiles)
    rng.shuffle(pool)
    places = list(state.places)
    for other in others:
        places[other], pool = _lay_face_down_again(places[other], pool, state.wilds, rng)

    bonus = [tile for tile in pool if tile in BONUS - state.wilds]
    playing = [tile for tile in pool if tile not in BONUS - state.wilds]
    hands, taken = list(state.hands), state.taken
    for other in others:
        size = len(hands[other])
        hands[other], playing = tuple(sorted(playing[:size])), playing[size:]
    if draw_is_hidden:
        laid = len(taken) - 1
        taken, bonus = (*bonus[:laid], rng.choice(hands[state.turn])), bonus[laid:]
    wall = tuple(rng.sample(bonus + playing, len(bonus + playing)))
    state = state._replace(wall=wall, hands=tuple(hands), places=tuple(places), taken=taken)

    if not state.claiming:
        return with_turn_moves(state, state.way)
    for other in others:
        moves = claims(state, other, state.offer, state.way)
        answer = rng.choice(moves[:-1]) if moves and rng.random() < 0.5 else None
        state = state._replace(
            moves=put(state.moves, other, () if answer else moves),
            claims=put(state.claims, other, answer),
        )
    return state


def _lay_face_down_again(place, pool, wilds, rng):
    melds, fours, latest = list(place.melds), list(place.fours), place.latest
    for at, meld in enumerate(melds):
        if meld.shape is Shape.CONCEALED:
            whole = [tile for tile, n in Counter(pool).items() if n == 4 and tile not in BONUS]
            melds[at] = meld_of(Shape.CONCEALED, rng.choice(whole))
            pool = without(pool, *melds[at].tiles)
            if latest == (Verb.KONG, meld.tiles[0]) and at == len(melds) - 1:
                latest = Action(Verb.KONG, melds[at].tiles[0])
    for at in range(len(fours)):
        whole = [group for group in BONUS_GROUPS.values() if sum(t in group for t in pool) == 4]
        fours[at] = rng.choice(whole)
        pool = without(pool, *fours[at])
    return place._replace(melds=tuple(melds), fours=tuple(fours), latest=latest), pool


def check(state):
    ending = state.ending
    assert state.line == line_of(state.rules, state.places) >= 20
    assert state.wall
    for seat, hand in enumerate(state.hands):
        on_turn = seat == state.turn and not state.claiming and ending is None
        place = tiles_on_turn(state) if on_turn else state.places[seat]
        assert list(hand) == sorted(hand)
        assert place.size == len(hand)
        assert not state.wilds.intersection(place.discards)
        assert not BONUS.intersection(place.discards)
        if ending is None:
            assert len(hand) + 3 * len(place.melds) == 16 + on_turn
            assert bool(state.moves[seat]) == on_turn or state.claiming
        else:
            wins = seat == ending.winner
            holding = holding_at(state, seat)
            validate(state.rules, holding, ending.way if wins else None)
            assert ending.counts[seat].wins == wins == (place.latest == WIN)
    if ending is not None:
        assert sum(ending.net) == 0
        assert ending.winner is not None or not ending.payments
