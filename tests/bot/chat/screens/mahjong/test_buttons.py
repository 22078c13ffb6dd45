import pytest

from bot.chat.screens.mahjong import SCREEN
from bot.chat.screens.protocol import DATA_ROOM, Draft
from games.mahjong import GAME
from games.protocol import Illegal
from tests.support.mahjong_screens import after, context_for, dealt, played

READY = "123456789p123s45s11z"


def labels(view, draft=None, language="en"):
    keys = SCREEN.keys(view, draft or Draft(), context_for(language))
    return [[key.label for key in row] for row in keys]


def test_discards_have_one_key_a_kind_by_suit_and_none_for_a_wild():
    view = GAME.view(dealt("1123459m2468p5s11267z"), 0)
    assert labels(view) == [
        ["1m", "2m", "3m", "4m", "5m"],
        ["2p", "4p", "6p", "8p"],
        ["5s", "East", "South", "Green"],
    ]
    assert labels(view, language="zh-Hant")[2:] == [["5條", "東", "南", "發"]]


def test_a_long_suit_is_split_evenly():
    view = GAME.view(dealt("11122233344567m147s"), 0)
    assert labels(view) == [["1m", "2m", "3m", "4m"], ["5m", "6m", "7m"], ["1s", "4s", "7s"]]


@pytest.mark.parametrize(
    ("hand", "count"),
    [("1234567m1479p147s123z", 3), ("1234567m1479p123467z", 4)],
)
def test_discards_take_three_rows_unless_they_cannot_fit(hand, count):
    view = GAME.view(dealt(hand, flips="9m9s"), 0)
    assert len(labels(view)) == count
    assert max(map(len, labels(view))) <= 6


def test_each_claim_has_its_key():
    state = after(dealt("5m", "3455567m"), 0, "discard 5m")
    assert labels(GAME.view(state, 1)) == [
        ["Kong 5m", "Pung 5m", "Chow 345m"],
        ["Chow 456m", "Chow 567m", "Pass"],
    ]


def test_the_win_names_its_tai_and_passing_it_up_warns():
    view = GAME.view(after(dealt("6s", READY), 0, "discard 6s"), 1)
    assert labels(view) == [["Win · 33 tai, total 66"], ["Chow 456s", "Pass"]]
    assert SCREEN.tap(view, Draft(), "win", context_for()).warning == ""
    for data in ("pass", "chow 456s"):
        assert "66 tai" in SCREEN.tap(view, Draft(), data, context_for()).warning


def test_only_a_discard_gives_up_a_tile():
    view = GAME.view(dealt("1111m"), 0)
    discard, kong = (
        SCREEN.tap(view, Draft(), data, context_for()) for data in ("discard 1m", "kong 1m")
    )
    assert (discard.label, discard.gives_up_pieces, discard.warning) == ("Discard 1m", True, "")
    assert (kong.label, kong.gives_up_pieces) == ("Kong 1m", False)


@pytest.mark.parametrize("data", ["", "discard 9m", "win", "pass", "discard 0x", "<b>"])
def test_data_that_is_no_legal_move_is_refused(data):
    with pytest.raises(Illegal):
        SCREEN.tap(GAME.view(dealt("19m"), 0), Draft(), data, context_for())


@pytest.mark.parametrize("seed", range(4))
def test_the_keys_are_exactly_the_legal_moves(seed):
    for state, _, _ in played(seed):
        for seat in range(4):
            view = GAME.view(state, seat)
            rows = SCREEN.keys(view, Draft(), context_for())
            data = [key.data for row in rows for key in row]
            assert (
                tuple(SCREEN.tap(view, Draft(), d, context_for()).action for d in data)
                == view.moves
            )
            assert all(len(each.encode()) <= DATA_ROOM for each in data)
            assert all(1 <= len(row) <= 6 for row in rows)


def test_a_hint_marks_its_key_and_says_why():
    view = GAME.view(dealt(READY + "4z", "1m", "1m", "1m"), 0)
    hint = SCREEN.hint(view, Draft(), context_for())
    assert hint.toast.startswith("Discard North: ")
    assert hint.toast.endswith(" ready on 3s or 6s, 7 unseen, worth 21 tai")
    keys = [key for row in SCREEN.keys(view, hint.draft, context_for()) for key in row if key.style]
    assert [(key.label, key.style) for key in keys] == [("★North", "primary")]


def test_a_hint_with_nothing_to_decide_marks_nothing():
    hint = SCREEN.hint(GAME.view(dealt(), 1), Draft(), context_for())
    assert (hint.draft, hint.toast) == (Draft(), "You have nothing to decide just now.")


def test_a_hint_names_the_pattern_that_it_plays_for():
    hint = SCREEN.hint(GAME.view(dealt("112334567789p1122z5s"), 0), Draft(), context_for())
    assert hint.toast.startswith("Discard 5s: going for 混一色 Half flush; ")


def test_waits_of_different_worth_are_each_given_their_own():
    view = GAME.view(dealt("1m", "111m222p333s444s55s66z"), 1)
    assert SCREEN.hint(view, Draft(), context_for()).toast == (
        "You are ready on Green (28 tai), 5s (27 tai), 2s (20 tai), with 8 unseen."
    )
    view = GAME.view(dealt("1m", "123p456p2223456s66z9m"), 1)
    assert SCREEN.hint(view, Draft(), context_for()).toast == (
        "You are ready on any of 9 tiles, 27 unseen, worth 2 to 3 tai."
    )


def test_a_hint_admits_that_another_discard_looks_quicker():
    view = GAME.view(dealt("123456p123789s134m11z", plain_hand=0), 0)
    hint = SCREEN.hint(view, Draft(), context_for(), GAME.read("discard 4m"))
    assert hint.toast.startswith("Discard 4m: ready on ")
    assert hint.toast.endswith(". Not the fastest, but worth it")
