from random import Random

import pytest

from benchmarks.known_players import SHAPES, simulated
from bot.core.scorebook.ratings import rate
from storage.book.entry import Share

ALONE = (0, 1, 2, 3)


def hand(*nets, winners, sides=ALONE):
    return [Share(seat, net, seat in winners, sides[seat]) for seat, net in enumerate(nets)]


@pytest.mark.parametrize("shape", SHAPES)
def test_players_of_known_strength_come_out_in_order(shape):
    strengths = [-1.0, -0.6, -0.2, 0.2, 0.6, 1.0]
    rated = rate(simulated(strengths, SHAPES[shape], 1500, Random(1)))
    assert sorted(rated, key=rated.get) == list(range(6))


def test_a_player_who_never_wins_and_loses_most_is_last_however_often_second():
    hands = []
    for number in range(33):
        nets = [-12, -12, -12, -4]
        nets[number % 3] = 28
        nets[(number + 1) % 3], nets[(number + 2) % 3] = -11, -13
        hands.append(hand(*nets, winners=[number % 3]))
    rated = rate(hands)
    assert rated[3] < 0 < min(rated[0], rated[1], rated[2])


def test_beating_strong_players_counts_for_more_than_beating_weak_ones():
    def duel(winner, loser):
        return [Share(winner, 1, True, 0), Share(loser, -1, False, 1)]

    rated = rate([duel("strong", "weak")] * 30 + [duel("a", "strong"), duel("b", "weak")] * 5)
    assert rated["a"] > rated["b"]


def test_one_lucky_hand_does_not_lead():
    steady = [hand(6, -2, -2, -2, winners=[0]), hand(-2, 6, -2, -2, winners=[1])] * 20
    lucky = [Share(9, 60, True, 0), *hand(0, -20, -20, -20, winners=[])[1:]]
    rated = rate([*steady, lucky])
    assert rated[0] > rated[9] > 0


def test_partners_rise_together_even_with_no_level_gained():
    rated = rate([hand(0, 0, 0, 0, winners=[1, 3], sides=(0, 1, 0, 1))])
    assert rated[1] == rated[3] > rated[0] == rated[2]


def test_a_drawn_hand_moves_nobody():
    assert set(rate([hand(0, 0, 0, 0, winners=[])]).values()) == {0}
