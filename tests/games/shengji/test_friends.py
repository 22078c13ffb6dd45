"""Called friends (找朋友), as the rulebook has them."""

import pytest

from games.protocol import Decision
from games.shengji import GAME, choices
from games.shengji.cards import parse
from games.shengji.coach import Reason, explain
from games.shengji.kitty import Buried
from games.shengji.rules import EIGHTY, FRIENDS
from games.shengji.scoring import outcome_of
from games.shengji.standing import Standing, standing_of
from tests.games.shengji.positions import mover, play, position, public, refused

FIVE = ("SA S3 D3", "S5 S4 D4", "SA S6 D6", "SK S8 DA", "S10 S9 D5")


def calling(*hands, rules=FRIENDS, **options):
    """Seat 0 has buried, and must call."""
    state = position(*hands, rules=rules, **options)
    return Buried(state.contract, 0, state.hands, state.kitty)


def called(calls, *hands, **options):
    return GAME.act(calling(*hands, **options), 0, GAME.read(f"call {calls}"))


def levels(text, dealer=0):
    return Standing(tuple(text.split()), 0, True, False, len(text.split()), dealer)


@pytest.mark.parametrize(
    ("calls", "reason"),
    [
        ("SA#1", "call-count"),
        ("SA#1 DA#1 CA#1", "call-count"),
        ("SA#1 HA#1", "call-trump"),
        ("SA#1 S7#1", "call-trump"),
        ("SA#1 BJ#1", "call-trump"),
        ("SA#1 DA#4", "call-ordinal"),
        ("SA#2 SA#2", "call-twice"),
    ],
)
def test_what_six_players_cannot_call(calls, reason):
    with refused(reason):
        called(calls, *FIVE, "")


def test_the_dealer_calls_before_leading_and_everyone_sees_the_call():
    state = calling(*FIVE)
    assert GAME.window(state)[1:] == ((0,), Decision.LONG)
    with refused("wrong-move", phase="calling"):
        GAME.act(state, 0, GAME.read("play SA"))
    with refused("not-your-turn"):
        GAME.act(state, 1, GAME.read("call SA#1"))
    view = public(called("SA#2", *FIVE))
    assert (view.calls, view.dealers, view.attackers) == ((("SA", 2, 0, None),), (0,), ())


def test_the_dealers_copy_counts_and_the_friend_joins_in_mid_trick():
    state = play(called("SA#2", *FIVE), "SA", "S4")
    assert (public(state).calls, public(state).dealers) == ((("SA", 2, 1, None),), (0,))
    view = public(play(state, "SA"))
    assert (view.calls, view.dealers, view.attackers) == ((("SA", 2, 2, 2),), (0, 2), (1, 3, 4))


def test_a_pair_counts_as_two_and_one_player_may_answer_two_calls():
    state = play(called("SA#1 SA#2", "S3 S3", "SA SA", "", "", "", ""), "S3 S3", "SA SA")
    assert [call.friend for call in state.calls] == [1, 1]
    assert public(state).attackers == (2, 3, 4, 5)


def test_a_card_that_a_failed_throw_takes_back_does_not_count():
    state = play(called("SA#1", *FIVE), "SA S3")
    assert (public(state).lead, state.calls[0].played) == (("S3",), 0)


def test_a_friend_takes_earlier_points_and_fines_over_to_the_dealers_side():
    state = called("DA#1", *FIVE, rules=FRIENDS._replace(revokes="penalty"))
    state = play(state, "S3", "S5", "S6", "DA", "SK", "S10")
    assert (public(state).total, public(state).points_of(3)) == (25 - 10, 25 - 10)
    view = public(play(state, "DA"))
    assert (view.dealers, view.points, view.penalties) == ((0, 3), 0, (10, 0))


@pytest.mark.parametrize(("call", "points"), [("SA#1", 0), ("DA#1", 20)])
def test_the_kitty_goes_to_the_attackers_unless_a_friend_wins_the_last_trick(call, points):
    last = ("S3", "S4", "SA", "S6", "S8")
    state = called(call, *last, kitty="CK DA DA C2 C3 C3 C4 C4")
    assert public(play(state, *last)).outcome.points == points


def test_a_dealer_who_buried_the_called_card_plays_alone_for_one_level_more():
    last = ("SA", "S4", "S3", "S6", "S8")
    result = GAME.result(play(called("C2#1", *last), *last))
    assert (result.winners, result.score, result.net) == ((0,), 4, (16, -4, -4, -4, -4))
    assert standing_of(result.standing).levels == ("J", "7", "7", "7", "7")


def test_each_winner_takes_the_gain_from_each_loser_whether_or_not_the_sides_are_even():
    before = levels("3 3 3 3 3 3")
    assert outcome_of(FRIENDS, before, 0, 180, [1, 2]).result().net == (-3, -3, -3, 3, 3, 3)
    assert outcome_of(FRIENDS, before, 0, 180, [1]).result().net == (-4, -4, 2, 2, 2, 2)


def test_a_side_that_is_two_short_still_gains_only_one_more():
    before = levels("3 3 3 3 3 3")
    assert [outcome_of(FRIENDS, before, 0, 100, f).gain for f in ((1, 2), (1,), ())] == [1, 2, 2]


def test_each_winner_climbs_from_their_own_level_and_the_first_after_the_dealer_deals():
    outcome = outcome_of(FRIENDS, levels("5 2 9 K 3", 2), 2, 160, [3])
    assert (outcome.winners, outcome.new_levels) == ((0, 1, 4), ("7", "4", "9", "K", "5"))
    assert (outcome.standing.in_rotation, outcome.standing.level) == (4, "5")


@pytest.mark.parametrize(
    ("before", "points", "after", "champions"),
    [
        ("K Q 2 2 2", 0, "A A 2 2 2", ()),
        ("5 A 2 2 2", 40, "6 A 2 2 2", ()),
        ("A K 2 2 2", 40, "A A 2 2 2", (0,)),
        ("A A 2 2 2", 40, "A A 2 2 2", (0, 1)),
        ("A 2 A 2 2", 120, "A 2 A 3 3", ()),
    ],
)
def test_a_is_left_only_on_the_dealers_side_of_a_deal_at_a(before, points, after, champions):
    outcome = outcome_of(FRIENDS, levels(before), 0, points, [1])
    assert (" ".join(outcome.new_levels), outcome.champions) == (after, champions)


def test_where_a_may_be_skipped_whoever_goes_past_it_wins():
    assert outcome_of(EIGHTY, levels("2 2 K Q 2"), 0, 120, [1]).champions == (2,)


def test_a_newcomer_starts_at_the_first_level():
    rules, standing = GAME.presets["friends"], levels("5 6 7 8 9").values()
    assert standing_of(GAME.seat_newcomer(rules, standing, 1)) == levels("5 2 7 8 9")
    assert standing_of(GAME.add_seats(rules, 7, standing)) == levels("5 6 7 8 9 2 2")
    assert GAME.add_seats(GAME.presets["standard"], 6, standing) is None


def test_the_call_on_offer_is_an_ace_beyond_the_dealers_own_that_is_not_buried():
    state = calling("SA SA DA D3", "", "", "", "", kitty="CA CA C3 C3 C4 C4 C6 C6")
    assert choices.suggested_calls(mover(state)) == (("DA", 2),)


def test_a_hint_says_when_its_play_makes_a_friend():
    view = mover(play(called("SA#1", *FIVE), "S3", "S4"))
    reasons = [explain(view, GAME.read(f"play {card}")).reason for card in parse("SA S6")]
    assert reasons == [Reason.JOIN, Reason.TAKE]
