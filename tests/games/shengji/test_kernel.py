"""The compiled kernel against the plain rules."""

from collections import Counter
from itertools import chain
from random import Random

import numpy as np
import pytest

from games.shengji import GAME, playing
from games.shengji.actions import Play
from games.shengji.cards import FACES, without
from games.shengji.expert import layout
from games.shengji.expert.clues import played_since, tricks_so_far
from games.shengji.expert.encoding import cards_of, pile_of
from games.shengji.expert.position import Position
from games.shengji.kernel.records import KITTY
from games.shengji.order import TRUMPS
from games.shengji.playing import Playing
from games.shengji.rules import STANDARD
from games.shengji.sizes import SIZES
from games.shengji.view import FailedThrow
from tests.games.shengji.positions import mover, random_deal
from tests.support import shengji as support

every_size = pytest.mark.parametrize("seats", SIZES)


def positions(seed, seats, count):
    """Some positions of a deal with throws and revokes, under house rules drawn at random."""
    states = [state for state in random_deal(seed, seats=seats) if isinstance(state, Playing)]
    return Random(seed).sample(states[:-1], count)


def with_many_tuples(state, rng):
    """The first lead of the same deal, with hands that are rich in pairs and tractors."""
    order, size = state.contract.order, state.contract.standing.size
    cards = sorted(size.deck, key=lambda card: order.place[card] + rng.gauss(0, 1.5))
    chunks = [cards[start : start + 5] for start in range(0, len(cards), 5)]
    cards = [*chain(*rng.sample(chunks, len(chunks)))]
    hands = [order.sort(cards[n * size.hand :][: size.hand]) for n in range(len(state.hands))]
    return state._replace(hands=tuple(hands), kitty=order.sort(cards[-size.kitty :]))


def check_playout(state, move):
    """Plays a move out in the kernel with the true hands, and then by the plain rules."""
    view, order = mover(state), state.contract.order
    position = Position(view, 0)
    hands = np.zeros((1, KITTY + 1, 4), "i8")
    for holder, cards in (*enumerate(state.hands), (KITTY, state.kitty)):
        hands[0, holder] = pile_of(order, cards)
    [points], [is_attacker] = position.play_out(move, hands)
    state = GAME.act(state, state.turn, move)
    faults, piles = state.faults, iter(position.last_playout.tolist())
    while state.turn is not None:
        state = GAME.act(state, state.turn, Play(cards_of(order, next(piles))))
    assert state.faults == faults
    assert points == playing.tally(state).total
    assert is_attacker == (view.seat not in state.dealers)


@every_size
@pytest.mark.parametrize("seed", range(6))
def test_a_playout_is_legal_and_scores_as_the_plain_rules_do(seed, seats):
    for state in positions(10 * seed + seats, seats, 4):
        check_playout(state, GAME.players["random"](mover(state), Random(seed)))


@every_size
@pytest.mark.parametrize("seed", range(6))
def test_throws_and_tractors_are_judged_and_followed_as_by_the_plain_rules(seed, seats):
    rng = Random(seed)
    first = next(s for s in random_deal(10 * seed + seats, seats=seats) if isinstance(s, Playing))
    for _ in range(4):
        state = with_many_tuples(first, rng)
        held = max(state.contract.order.by_suit(mover(state).hand).values(), key=len)
        check_playout(state, Play(held[: rng.randint(2, len(held))]))


def replay_with(view, state, hands, kitty):
    """The tricks so far, played again by seats that still hold `hands`."""
    order = view.order
    whole = [order.sort(hand + played_since(view, seat, 0)) for seat, hand in enumerate(hands)]
    trick = view.trick.led_by(view.dealer, view.seats)
    again = Playing(state.contract, 0, view.dealer, tuple(whole), kitty, trick)
    throws = {fault.trick: fault for fault in view.faults if isinstance(fault, FailedThrow)}
    for number, trick in enumerate(tricks_so_far(view)):
        lead = throws[number].shown if number in throws else trick.plays[0]
        for cards in (lead, *trick.plays[1:]):
            again = GAME.act(again, again.turn, Play(cards))
    return again


@every_size
@pytest.mark.parametrize("seed", range(4))
def test_imagined_hands_could_have_played_the_deal_so_far(seed, seats):
    for state in positions(10 * seed + seats, seats, 3):
        view = mover(state)
        for piles in Position(view, seed).imagine(2).tolist():
            hands = [cards_of(view.order, pile) for pile in piles[:seats]]
            kitty = cards_of(view.order, piles[KITTY])
            again = replay_with(view, state, hands, kitty)
            assert (again.tricks, again.trick) == (view.tricks, view.trick)
            assert tuple(map(len, hands)) == view.hand_sizes
            assert hands[view.seat] == view.hand
            assert view.kitty in (kitty, ())
            assert Counter(support.pieces(again)) == Counter(FACES * view.size.decks)
            if view.declaration:
                seat, shown = view.declaration
                without(hands[seat] + played_since(view, seat, 0) + kitty, shown)


def test_imagined_hands_vary_and_the_kitty_seldom_has_trumps():
    states = [state for state in random_deal(3) if isinstance(state, Playing)]
    view = mover(states[1])
    deals = Position(view, 0).imagine(200)
    kitties = [cards_of(view.order, pile) for pile in deals[:, KITTY].tolist()]
    assert len(set(kitties)) > 190
    assert len(view.order.of_suit(chain(*kitties), TRUMPS)) < 100


def test_hunches_bring_the_imagined_hands_nearer_to_those_of_sensible_players(monkeypatch):
    deals = [
        list(random_deal(seed, GAME.players["strong"], STANDARD._asdict())) for seed in range(4)
    ]
    states = [deal[turn] for deal in deals for turn in (-50, -35, -20)]

    def cards_in_their_place():
        found = 0
        for state in states:
            true = [pile_of(state.contract.order, hand) for hand in state.hands]
            hands = Position(mover(state), 0).imagine(50)[:, : len(true)]
            found += np.bitwise_count(np.delete(hands & true, state.turn, axis=1)).sum()
        return found

    with_hunches = cards_in_their_place()
    monkeypatch.setattr(layout, "hunches", lambda view, count: ())
    assert with_hunches > 1.05 * cards_in_their_place()
