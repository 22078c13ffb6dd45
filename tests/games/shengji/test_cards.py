import copy

import pytest

from games.shengji import GAME
from games.shengji.actions import Bury, Call, CalledCard, Declare, Pass, Play
from games.shengji.cards import parse, points_in, show
from games.shengji.order import order_of
from games.shengji.shapes import split
from tests.games.shengji.positions import DECK, HEARTS, refused


def test_two_decks_hold_200_points():
    assert (len(DECK), points_in(DECK)) == (108, 200)
    assert parse(show(DECK)) == DECK


@pytest.mark.parametrize(
    "typed",
    ["s10 ha lj", " S10,HA,\tLJ\n", "Ｓ１０，ＨＡ　ｌｊ", "S10、HA；LJ", "S10\u00a0HA, LJ,"],
)
def test_cards_are_read_as_people_type_them(typed):
    assert parse(typed) == ("S10", "HA", "LJ")


@pytest.mark.parametrize("typed", ["S1", "S11", "10S", "S", "XJ", "S5S5"])
def test_a_card_that_does_not_exist_is_named(typed):
    with refused("no-such-card", card=typed):
        parse(f"SA {typed}")


@pytest.mark.parametrize(
    ("trump", "level", "trumps"),
    [
        ("H", "7", "BJ LJ H7 S7 C7 D7 HA HK HQ HJ H10 H9 H8 H6 H5 H4 H3 H2"),
        ("D", "A", "BJ LJ DA SA HA CA DK DQ DJ D10 D9 D8 D7 D6 D5 D4 D3 D2"),
        ("NT", "7", "BJ LJ S7 H7 C7 D7"),
    ],
)
def test_trumps_from_high_to_low(trump, level, trumps):
    assert show(order_of(trump, level).faces["T"]) == trumps


@pytest.mark.parametrize(
    "cards", ["S6 S6 S8 S8", "HA HA S7 S7", "S7 S7 H7 H7", "H7 H7 LJ LJ", "LJ LJ BJ BJ"]
)
def test_tractors(cards):
    assert len(split(HEARTS, parse(cards))) == 1


@pytest.mark.parametrize("cards", ["S7 S7 C7 C7", "H6 H6 H7 H7", "HA HA H7 H7"])
def test_pairs_that_are_no_tractor(cards):
    assert len(split(HEARTS, parse(cards))) == 2


def test_of_two_pairs_on_one_step_the_tractor_takes_the_first_by_suit():
    parts = split(HEARTS, parse("D7 D7 C7 C7 HA HA BJ"))
    assert list(map(show, parts)) == ["C7 C7 HA HA", "D7 D7", "BJ"]


def test_a_copy_of_an_order_equals_it():
    assert copy.deepcopy(HEARTS) == HEARTS


@pytest.mark.parametrize(
    ("action", "text"),
    [
        (Pass(), "pass"),
        (Declare(("S7", "S7")), "declare S7 S7"),
        (Bury(("C3", "BJ")), "bury C3 BJ"),
        (Call((CalledCard("SA", 1), CalledCard("D10", 3))), "call SA#1 D10#3"),
        (Play(("H10",)), "play H10"),
    ],
)
def test_the_log_writes_and_reads_every_action(action, text):
    assert (GAME.write(action), GAME.read(text)) == (text, action)


@pytest.mark.parametrize(
    "text",
    ["", "call SA", "call SA#5", "pass S7", "play s7", "play  S7", "ruff S7", "play" + " SA" * 99],
)
def test_the_log_reads_nothing_else(text):
    with refused("no-such-move"):
        GAME.read(text)
