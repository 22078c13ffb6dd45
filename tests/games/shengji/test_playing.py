import pytest

from games.shengji import GAME
from games.shengji.actions import Play
from games.shengji.cards import parse, show
from games.shengji.rules import EIGHTY, STANDARD
from games.shengji.view import FailedThrow, Phase, Revoke
from locales.loader import voice
from tests.games.shengji.positions import play, position, refused

FINED = STANDARD._replace(revokes="penalty")


def following(lead, hand, rules=STANDARD, dealer=0):
    return play(position(lead, hand, "", "", rules=rules, dealer=dealer), lead)


def test_the_winner_leads_next_and_only_attackers_collect():
    state = play(position("S5 D5", "SA D3", "S10 DA", "SK DK"), "S5", "SA", "S10")
    assert GAME.view(state, None).trick == (0, (("S5",), ("SA",), ("S10",)), 1, 4)
    state = play(state, "SK")
    assert (state.turn, state.points) == (1, 25)
    assert play(state, "D3", "DA", "DK", "D5").points == 25


@pytest.mark.parametrize(
    ("cards", "reason"), [("", "no-cards"), ("SA S7", "mixed-lead"), ("SA SA", "not-held")]
)
def test_what_cannot_be_led(cards, reason):
    with refused(reason):
        play(position("SA S7", "D2 D2", "D3 D3", "D4 D4"), cards)


def test_only_the_seat_on_turn_plays():
    with refused("not-your-turn"):
        GAME.act(position("SA", "D2", "D3", "D4"), 1, Play(("D2",)))


def test_everyone_plays_as_many_cards_as_were_led():
    with refused("play-size", count=2, played=1):
        play(following("S9 S9", "S3 S4"), "S3")


def test_a_revoke_is_refused_with_the_reason():
    details = {"suit": "S", "count": 2}
    with refused("follow-suit", **details):
        play(following("S9", "S3 S4 D2"), "D2")
    assert voice("en")("shengji-illegal-follow-suit", **details).startswith(
        "You still hold 2 spades"
    )


def test_only_standard_asks_for_a_pair():
    assert play(following("S9 S9", "SK SK S3", EIGHTY), "SK S3").turn == 2
    with refused("follow-pairs", count=1):
        play(following("S9 S9", "SK SK S3"), "SK S3")


def test_a_long_tractor_is_cut_to_follow_a_short_one():
    state = following("SJ SJ SQ SQ", "S2 S2 S3 S3 S4 S4")
    with refused("follow-tractor", count=2):
        play(state, "S2 S2 S4 S4")
    assert play(state, "S3 S3 S4 S4").turn == 2


@pytest.mark.parametrize(("dealer", "total"), [(0, -20), (1, 20)])
def test_a_fined_revoke_costs_10_a_card_and_the_player_plays_again(dealer, total):
    before = following("S9 S9", "S3 S4 D2 D3", FINED, dealer)
    state = play(before, "D2 D3")
    view = GAME.view(state, 1)
    assert view.faults == (Revoke(seat=1, trick=0, withheld=2, fine=20),)
    assert (view.total, view.turn, view.window) == (total, 1, before.window + 1)
    assert (state.hands, state.trick) == (before.hands, before.trick)
    assert GAME.view(play(state, "S3 D3"), 1).total == total * 3 // 2
    assert play(state, "S3 S4").turn == 2


def test_a_wrong_shape_is_refused_even_where_revokes_are_fined():
    with refused("follow-pairs"):
        play(following("S9 S9", "SK SK S3", FINED), "SK S3")


def thrown(lead, *others, **rules):
    return play(position(lead, *others, rules=EIGHTY._replace(**rules)), lead)


def test_a_failed_throw_is_shown_cut_down_and_fined():
    view = GAME.view(thrown("SK SQ SQ", "SA D2 D3", "SA D4 D5", "D6 D8 D9"), 0)
    assert view.faults == (FailedThrow(0, 0, parse("SK SQ SQ"), ("SK",), fine=20),)
    assert (view.lead, view.hand, view.turn, view.total) == (("SK",), ("SQ", "SQ"), 1, 20)


@pytest.mark.parametrize(("penalty", "fine"), [("beating", 30), ("returned", 10), ("none", 0)])
def test_the_fine_for_a_failed_throw(penalty, fine):
    state = thrown("SK S9 S9", "SA SJ SJ", "D2 D3 D4", "S2 S3 S4", throw_penalty=penalty)
    assert (show(state.trick.plays[0]), state.penalties.dealers) == ("S9 S9", fine)


@pytest.mark.parametrize(("check", "led"), [("part", "SA S9 S9"), ("card", "S9 S9")])
def test_by_card_a_lone_higher_card_beats_a_pair(check, led):
    state = thrown("SA S9 S9", "SK D2 D3", "D4 D5 D6", "S2 S3 S4", throw_check=check)
    assert show(state.trick.plays[0]) == led


def test_by_card_a_lead_of_one_part_still_stands():
    assert not thrown("S9 S9", "SK SK", "D4 D5", "S2 S3", throw_check="card").faults


@pytest.mark.parametrize(("lead", "led"), [("S7 S7 C7", "C7"), ("D7 C7", "C7")])
def test_of_beaten_parts_on_one_step_the_shorter_is_led_and_then_the_first_by_suit(lead, led):
    assert thrown(lead, "BJ BJ D2", "D4 D5 D6", "S2 S3 S4").trick.plays == ((led,),)


@pytest.mark.parametrize(
    ("rules", "plays", "multiplier"),
    [
        (EIGHTY, ("S8 S8 S9 S9", "H2 H2 H3 H3"), 2),
        (STANDARD, ("S8", "H2"), 2),
        (STANDARD, ("SA SK", "H2 H2"), 2),
        (STANDARD, ("SA S8 S8", "H2 H2 H3"), 4),
        (STANDARD, ("S8 S8 S9 S9", "H2 H2 H3 H3"), 8),
        (STANDARD, ("S6 S6 S8 S8 S9 S9", "H2 H2 H3 H3 H4 H4"), 12),
        (STANDARD, ("S8 S8", "H2 H3"), 0),
    ],
)
def test_the_last_trick_takes_the_kitty(rules, plays, multiplier):
    blanks = show(parse("D2 D3 D4 D6 D8 D9")[: len(parse(plays[0]))])
    kitty = "C5 CK C2 C2 C3 C3 C4 C4"
    state = play(position(*plays, blanks, blanks, rules=rules, kitty=kitty), *plays, blanks, blanks)
    view = GAME.view(state, None)
    assert (view.tally.kitty, view.tally.multiplier) == (15, multiplier)
    assert view.outcome.points == view.total == view.points + 15 * multiplier


def test_at_the_end_all_see_the_kitty_and_nobody_moves():
    state = play(position("SA", "S2", "S3", "S4"), "SA", "S2", "S3", "S4")
    view = GAME.view(state, 1)
    assert (GAME.window(state), view.phase, view.kitty) == (None, Phase.OVER, state.kitty)
    result = GAME.result(state)
    assert (result.winners, result.score, result.net) == ((0, 2), 5, (5, -5, 5, -5))
    assert (result.standing["level_0"], result.standing["level_1"]) == ("Q", "7")
    with refused("over"):
        GAME.act(state, 0, Play(("SA",)))
