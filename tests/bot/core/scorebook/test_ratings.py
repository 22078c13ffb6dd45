from openskill.models import PlackettLuce

from bot.core.scorebook.ratings import rate
from storage.book.entry import Share

ALONE = (0, 1, 2, 3)


def hand(*nets, winners, sides=ALONE):
    return [Share(seat, net, seat in winners, sides[seat]) for seat, net in enumerate(nets)]


def test_the_winner_ranks_first_even_below_anothers_net_and_equal_nets_tie():
    model = PlackettLuce()
    expected = model.rate([[model.rating()] for _ in ALONE], ranks=[2, 0, 1, 2])
    rated = rate([hand(-9, 4, 14, -9, winners=[1])])
    assert [rated[seat] for seat in range(4)] == [team[0].ordinal() for team in expected]


def test_partners_rise_together_even_with_no_level_gained():
    rated = rate([hand(0, 0, 0, 0, winners=[1, 3], sides=(0, 1, 0, 1))])
    assert rated[1] == rated[3] > rated[0] == rated[2]


def test_a_drawn_hand_moves_nobody():
    assert set(rate([hand(0, 0, 0, 0, winners=[])]).values()) == {0}
