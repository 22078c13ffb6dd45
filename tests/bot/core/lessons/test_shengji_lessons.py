"""What each Shengji lesson says of its position is true."""

from contextlib import suppress
from itertools import combinations

import pytest

from games.protocol import Illegal
from games.shengji.cards import POINTS
from games.shengji.order import TRUMPS
from games.shengji.view import Phase
from tests.support.lessons import TRIES, Tried


def lesson(name):
    return Tried("shengji", name)


def every_play(tried, size):
    """The cards, the verdict and the finished trick of each legal play of so many cards."""
    for cards in set(combinations(tried.view.hand, size)):
        with suppress(Illegal):
            verdict, view = tried(" ".join(("play", *cards)))
            yield cards, verdict, view.tricks[-1]


@pytest.mark.parametrize(
    ("name", "lead", "best"),
    [("following", ("S9",), ("SQ",)), ("trumps", ("SA",), ("SA",)), ("pairs", ("S9",) * 2, None)],
)
def test_the_right_plays_are_those_that_win_the_trick(name, lead, best):
    tried = lesson(name)
    trick = tried.view.trick
    assert (tried.view.lead, len(trick.plays)) == (lead, 3)
    assert trick.by_seat[trick.winner] == (best or lead)
    outcomes = {(verdict, trick.winner == 0) for _, verdict, trick in every_play(tried, len(lead))}
    assert outcomes == {("right", True), ("wrong", False)}


def test_the_attackers_get_the_points_that_are_given_to_the_partner():
    tried = lesson("points")
    assert (tried.view.attackers, tried.view.size.target) == ((0, 2), 80)
    outcomes = {(verdict, trick.winner, trick.points) for _, verdict, trick in every_play(tried, 1)}
    assert outcomes == {("right", 2, 10), ("five", 2, 5), ("wrong", 2, 0)}
    assert tried("play DK")[1].points == 10


def test_the_ruff_takes_the_king_and_the_trumps_are_as_named():
    tried = lesson("trumps")
    order = tried.view.order
    assert not order.of_suit(tried.view.hand, "S")
    assert tried("play H3")[1].points == 10
    ranked = ("BJ", "LJ", "H2", "S2", "HA", "H3")
    assert order.sort(ranked[::-1]) == ranked
    assert {order.suit[card] for card in ranked} == {TRUMPS}


def test_declaring_makes_trumps_and_the_dealer():
    tried = lesson("declaring")
    suits = [card[0] for card in tried.view.hand]
    assert (len(suits), suits.count("H"), suits.count("S")) == (8, 5, 1)
    for suit in "HS":
        _, view = tried(f"declare {suit}2")
        assert (view.trump, view.dealer, view.phase, len(view.kitty)) == (suit, 0, Phase.BURYING, 8)
    assert tried("pass")[1].trump is None


def test_each_card_that_should_not_be_buried_is_told_apart():
    tried = lesson("kitty")
    small = TRIES["shengji"]["kitty"]["right"].split()[2:]
    for card in set(tried.view.hand) - set(small):
        verdict, view = tried(" ".join(("bury", card, *small)))
        if view.order.suit[card] == TRUMPS:
            assert verdict == "trump"
        else:
            assert verdict == ("points" if POINTS[card] else "wrong" if "A" in card else "right")
        assert view.turn == 0
    assert tried.view.rules.kitty_multiplier == "double"


def test_the_tractor_wins_its_trick():
    tried = lesson("tractors")
    hand = tried.view.hand
    assert {card for card in hand if hand.count(card) == 2} == {"SQ", "SJ", "DK", "D9"}
    _, view = tried("play SQ SQ SJ SJ")
    assert (view.tricks[-1].winner, view.turn, view.faults) == (0, 0, ())
    assert {len(play) for play in view.tricks[-1].plays} == {4}


def test_a_throw_fails_exactly_when_it_has_a_small_spade():
    tried = lesson("throws")
    _, view = tried("play SA SA SK")
    assert (view.tricks[-1].winner, view.faults) == (0, ())
    spades = tried.view.order.of_suit(tried.view.hand, "S")
    for size in range(1, len(spades) + 1):
        for cards in combinations(spades, size):
            verdict, view = tried(" ".join(("play", *cards)))
            assert (verdict == "failed") == bool(view.faults)
            for fault in view.faults:
                assert fault.led in (("S6",), ("S9",))
                assert fault.fine > 0
