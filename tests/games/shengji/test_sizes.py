"""Five to eight players: more decks, wider tuples, and larger targets."""

import pytest

from games.shengji import GAME
from games.shengji.cards import parse, show
from games.shengji.rules import EIGHTY, STANDARD
from games.shengji.scoring import gain_for, outcome_of
from games.shengji.shapes import split
from games.shengji.standing import new_match
from games.shengji.throws import judge
from tests.games.shengji.positions import HEARTS, dealt, play, position, refused, rounds


def table(seats, *hands, rules=STANDARD, **options):
    standing = new_match(rules._replace(start_level="7"), seats, 0)
    return dealt(rules, *(dict(enumerate(parse(h))) for h in hands), standing=standing, **options)


@pytest.mark.parametrize(
    ("seats", "batches", "kitty"),
    [(5, (6, 13, 20), 8), (6, (8, 17, 26), 6), (7, (7, 14, 22), 8), (8, (8, 17, 26), 8)],
)
def test_the_cards_come_in_three_batches_with_the_larger_last(seats, batches, kitty):
    state = table(seats)
    for size in batches:
        assert GAME.view(state, None).hand_sizes == (size,) * seats
        state = rounds(state, [""] * seats)
    assert GAME.view(state, 0).pick == (kitty, kitty)


def test_a_kitty_of_jokers_gives_no_trump_suit():
    state = rounds(table(6, kitty="LJ BJ LJ BJ LJ BJ"), *[[""] * 6] * 3)
    assert GAME.view(state, None).trump == "NT"


def test_more_cards_overturn_fewer_and_the_declarer_may_add_copies():
    state = table(8, "BJ BJ", "S7 S7 S7 S7", "LJ LJ LJ")
    for seat, cards in [(0, "BJ BJ"), (1, "S7 S7 S7"), (2, "LJ LJ LJ"), (1, "S7 S7 S7 S7")]:
        state = rounds(state, [cards if each == seat else "" for each in range(8)])
        assert GAME.view(state, None).declaration == (seat, parse(cards))


@pytest.mark.parametrize(
    ("lead", "parts"),
    [
        ("S5 S5 S5 S6 S6", ["S6 S6 S5 S5", "S5"]),
        ("S5 S5 S5 S5 S6 S6", ["S5 S5 S5 S5", "S6 S6"]),
        ("S5 S5 S5 S6 S6 S6", ["S6 S6 S6 S5 S5 S5"]),
    ],
)
def test_a_lead_splits_into_the_part_with_most_cards_and_then_the_wider(lead, parts):
    assert list(map(show, split(HEARTS, parse(lead)))) == parts


def test_four_alike_do_not_beat_a_tractor():
    plays = ("S5 S5 S6 S6", "S8 S8 S8 S8", "H2 H2 H2 H2")
    assert play(position(*plays, *[""] * 5), *plays).trick.winner == 0


def test_a_triple_follows_a_triple_and_a_pair_lead_breaks_one():
    def following(lead):
        return play(position(lead, "SK SK SK S3 S3 S2", *[""] * 4, rules=STANDARD), lead)

    with refused("follow-tuples", count=1, width=3):
        play(following("S9 S9 S9"), "S3 S3 S2")
    with refused("follow-pairs", count=2):
        play(following("S9 S9 S8 S8"), "S3 S3 S2 SK")
    assert play(following("S9 S9 S8 S8"), "S3 S3 SK SK").turn == 2


@pytest.mark.parametrize(
    ("throw", "other", "led", "fine"),
    [
        ("SA S9 S9 S9", "SK SK SQ SQ", "SA S9 S9 S9", 0),
        ("SA S9 S9 S9", "SK SK SK S2", "S9 S9 S9", 30),
        ("SA S9 S9", "SK SK SK", "S9 S9", 30),
        ("SA S4 S4 S3 S3", "SK SK SK SK S2", "SA S4 S4 S3 S3", 0),
        ("SA S4 S4 S4 S3 S3 S3", "SK SK SK SQ SQ SJ SJ", "SA S4 S4 S4 S3 S3 S3", 0),
        ("SA S4 S4 S4 S3 S3 S3", "SK SK SK SQ SQ SQ SJ", "S4 S4 S4 S3 S3 S3", 60),
    ],
)
def test_a_throw_fails_only_to_a_higher_part_of_the_same_width_and_length(throw, other, led, fine):
    others = [()] * 6 + [parse(other)]
    assert judge(EIGHTY, HEARTS, parse(throw), others) == (parse(led), fine)


@pytest.mark.parametrize(
    ("points", "gain"), [(0, 3), (55, 2), (60, 1), (115, 1), (120, 0), (175, 0), (180, 1), (240, 2)]
)
def test_the_table_of_results_with_three_decks(points, gain):
    assert gain_for(STANDARD, points, 3) == gain


@pytest.mark.parametrize(
    ("points", "winners", "dealer"), [(115, (0, 2, 4), 0), (120, (1, 3, 5), 5)]
)
def test_six_sit_alternately_and_the_deal_passes_two_seats_after_a_win(points, winners, dealer):
    outcome = outcome_of(STANDARD, new_match(STANDARD, 6, 0), 4, points)
    assert (outcome.winners, outcome.standing.in_rotation) == (winners, dealer)
