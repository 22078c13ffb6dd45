import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.mahjong.actions import ACTIONS, read_action, write_action
from games.mahjong.notation import read_meld, read_tiles, write_meld, write_tiles
from games.mahjong.tiles import FACES
from games.protocol import Illegal


@given(st.lists(st.sampled_from(FACES), max_size=30))
def test_tiles_are_read_as_they_are_written(tiles):
    assert read_tiles(write_tiles(tiles)) == tuple(tiles)


def test_neighbours_of_a_suit_share_their_letter():
    assert write_tiles(read_tiles("1m 2m 3m 5z 5z 8f")) == "123m55z8f"


@pytest.mark.parametrize("meld", ["chow 123m", "pung 666z", "kong 9999s", "concealed 1111p"])
def test_melds_are_read_as_they_are_written(meld):
    assert write_meld(read_meld(meld)) == meld


def test_actions_are_read_as_they_are_written():
    assert tuple(read_action(write_action(action)) for action in ACTIONS) == ACTIONS


@pytest.mark.parametrize("text", ["", "discard", "discard 1f", "chow 891m", "chow 123z", "win 1m"])
def test_any_other_action_is_refused(text):
    with pytest.raises(Illegal):
        read_action(text)
