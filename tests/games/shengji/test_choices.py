from random import Random

import pytest

from games.protocol import Illegal
from games.shengji import GAME, choices
from games.shengji.actions import Play
from games.shengji.cards import parse, show, without
from games.shengji.counting import count_cards
from games.shengji.playing import Playing
from games.shengji.rules import EIGHTY, STANDARD
from games.shengji.shapes import pairs_in, split
from games.shengji.sizes import SIZES
from games.shengji.view import Trick
from tests.games.shengji.positions import mover, play, position, random_deal
from tests.support import shengji as support


def test_the_hand_is_sorted_by_suit_with_trumps_first_and_colours_apart():
    view = mover(position("C3 S7 D9 SA H2 BJ S4", "", "", ""))
    assert list(map(show, choices.suits(view).values())) == ["BJ S7 H2", "SA S4", "D9", "C3"]


def test_simple_leads_are_listed_only_while_they_are_few():
    view = mover(position("S8 S8 S6 S6 DA", "", "", ""))
    listed = ["S8", "S6", "S8 S8", "S6 S6", "S8 S8 S6 S6", "DA"]
    assert list(map(show, choices.simple_plays(view, 6))) == listed
    assert choices.simple_plays(view, 5) is None


def test_only_a_last_card_is_a_forced_lead():
    assert choices.forced(mover(position("S8", "", "", ""))) == ("S8",)
    assert choices.forced(mover(position("S8 S8", "", "", ""))) is None


def test_a_play_can_be_chosen_ahead_of_the_turn():
    view = GAME.view(play(position("S9 D9", "S2 D2", "S3 D3", "S4 D4"), "S9"), 3)
    assert (choices.playable(view), choices.forced(view)) == ({"S4"}, ("S4",))


def test_where_revokes_are_fined_every_card_is_offered_and_the_fine_is_told():
    rules = EIGHTY._replace(revokes="penalty")
    view = mover(play(position("S9 D9", "S2 D2", "", "", rules=rules), "S9"))
    assert choices.playable(view) == {"S2", "D2"}
    assert [choices.check(view, Play((card,))) for card in ("S2", "D2")] == [0, 10]


def test_a_long_throw_against_a_long_suit_is_answered_without_listing_plays():
    lead = "BJ BJ LJ LJ S7 S7 HA HA HQ HQ HJ HJ"
    hand = "H7 C7 D7 HK H10 H9 H8 H6 H5 H4 H3 H2 " * 2
    state = position(lead, hand, "", "", rules=STANDARD)
    led = Trick(0, (state.hands[0],), 0, 4)
    view = mover(state._replace(trick=led, turn=1))
    assert choices.playable(view) == set(parse(hand)) - {"HK"}
    assert choices.forced(view) is None
    assert {choices.check(view, Play(cards)) for cards in choices.natural_plays(view)} == {0}


def test_a_throw_is_certain_once_the_cards_above_it_have_been_seen():
    state = position("SA SK SQ SQ", "SA D2 D3 D4", "S2 D5 D6 D8", "S3 D9 DJ DQ")
    throw = parse("SK SQ SQ")
    assert choices.is_throw(mover(state), throw)
    assert not choices.is_certain(mover(state), throw)
    assert choices.is_certain(mover(play(state, "SA", "SA", "S2", "S3")), throw)


def test_a_throw_is_certain_when_all_the_others_are_out_of_the_suit():
    state = play(position("S9 S3 S2", "D2 D3 D4", "D5 D6 D8", "D9 DJ DQ"), "S9", "D2", "D5", "D9")
    assert choices.is_certain(mover(state), parse("S3 S2"))


def refusal(attempt, *arguments):
    try:
        attempt(*arguments)
    except Illegal as error:
        return error.key, error.details
    return None


@pytest.mark.parametrize("seats", SIZES)
def test_check_refuses_what_act_refuses_in_the_same_words(seats):
    rng = Random(seats)
    for state in random_deal(seats, seats=seats):
        seat = rng.randrange(seats)
        view = GAME.view(state, seat)
        actions = [support.illegal(view, rng)]
        if view.due:
            actions.append(support.legal(view, rng))
        for action in actions:
            assert refusal(choices.check, view, action) == refusal(GAME.act, state, seat, action)


@pytest.mark.parametrize("seats", SIZES)
def test_what_a_seat_counts_is_true(seats):
    for state in random_deal(seats, seats=seats):
        if not isinstance(state, Playing) or state.turn is None:
            continue
        view, order = mover(state), state.contract.order
        count = count_cards(view)
        played = [c for trick in (*view.tricks, view.trick) for cards in trick.plays for c in cards]
        assert count.unseen == dict.fromkeys(order.faces, ()) | order.by_suit(
            without(view.size.deck, [*played, *view.hand, *view.kitty])
        )
        for seat in set(range(seats)) - {view.seat}:
            for suit, held in order.by_suit(state.hands[seat]).items():
                assert refusal(without, count.could_hold(seat, suit), held) is None
                assert (seat, suit) not in count.pairless or not pairs_in(held)
        for held in () if view.lead else choices.suits(view).values():
            throw = sum(split(order, held)[:2], ())
            if choices.is_certain(view, throw):
                assert GAME.act(state, view.seat, Play(throw)).faults == state.faults
