"""How a deal ends: a win, the share-out, or a drawn hand."""

from games.mahjong.actions import WIN
from games.mahjong.count import Count, Way
from games.mahjong.moves import wins_from_wall
from games.mahjong.payment import net_of, next_dealer, payments
from games.mahjong.scoring import score
from games.mahjong.state import State, holding_at, put, with_tile
from games.mahjong.tiles import BONUS, Tile, Tiles
from games.mahjong.view import Ending
from games.protocol import Result, Seat, each_alone
from games.seats import seats_from, steps_between


def won(
    state: State, winner: Seat, tile: Tile | None, giver: Seat | None = None, shared: Tiles = ()
) -> State:
    """`winner`, whose hand holds the winning tile, wins by `state.way`."""
    counts = _counts(state, winner)
    bases, seats = [count.tai for count in counts], len(state.hands)
    paid = payments(
        winner, counts[winner].total, bases, state.dealer, seats, state.rules.least_base
    )
    net = net_of(paid, seats)
    ending = Ending(state.hands, counts, net, winner, state.way, tile, giver, shared, paid)
    places = put(state.places, winner, state.places[winner]._replace(latest=WIN))
    return _over(state._replace(places=places), ending)


def drawn(state: State, shared: Tiles = ()) -> State:
    """黄牌: nobody wins and nothing is paid."""
    net = (0,) * len(state.hands)
    return _over(state, Ending(state.hands, _counts(state, None), net, shared=shared))


def share_out(state: State) -> State:
    """分牌: from the player on turn, each takes one tile, and the first with a win takes it."""
    seats = len(state.hands)
    shared = tuple(state.wall[steps_between(state.turn, seat, seats)] for seat in range(seats))
    hands, places, takers = list(state.hands), list(state.places), []
    for seat in seats_from(state.turn, seats):
        tile = shared[seat]
        if tile in BONUS and tile not in state.wilds:
            places[seat] = places[seat]._replace(bonus=(*places[seat].bonus, tile))
        else:
            hands[seat] = with_tile(hands[seat], tile)
            takers.append(seat)
    state = state._replace(
        wall=state.wall[seats:], hands=tuple(hands), places=tuple(places), way=Way.SHARE_OUT
    )
    for seat in takers:
        if wins_from_wall(state, seat, Way.SHARE_OUT):
            return won(state, seat, shared[seat], shared=shared)
    return drawn(state, shared)


def result(state: State) -> Result:
    ending = state.ending
    if ending is None:
        raise ValueError("the deal is not over")
    winners = () if ending.winner is None else (ending.winner,)
    total = sum(ending.counts[winner].total for winner in winners)
    seats = len(state.hands)
    standing = {"dealer": next_dealer(state.dealer, ending.winner, seats)}
    return Result(winners, total, ending.net, ending.payments, standing, sides=each_alone(seats))


def _counts(state: State, winner: Seat | None) -> tuple[Count, ...]:
    return tuple(
        score(state.rules, holding_at(state, seat), state.way if seat == winner else None)
        for seat in range(len(state.hands))
    )


def _over(state: State, ending: Ending) -> State:
    places = tuple(
        laid._replace(size=len(hand)) for laid, hand in zip(state.places, state.hands, strict=True)
    )
    return state._replace(
        places=places,
        step=state.step + 1,
        offer=None,
        taken=(),
        way=None,
        moves=((),) * len(places),
        ending=ending,
    )
