"""What `games.*.GAME` offered in release 0.1, which outside code may rely on."""

from random import Random

import pytest

from games import mahjong, shengji
from games.protocol import Setup

RELEASED = """
    name version seats sides has_matches pieces presets default_preset house_rules opening
    start window act view result write read safe_move players questions
"""


def test_mahjong_has_four_seats_alone_and_144_tiles():
    game = mahjong.GAME
    assert (game.name, game.version, game.has_matches) == ("mahjong", 1, False)
    assert (game.seats, game.sides) == (range(4), ((0,), (1,), (2,), (3,)))
    faces = [f"{n}{suit}" for suit in "mpsz" for n in range(1, 8 if suit == "z" else 10)]
    flowers = [f"{n}f" for n in range(1, 9)]
    assert game.pieces == (*(face for face in faces for _ in range(4)), *flowers)
    assert list(game.presets) == ["classic", "folk"]
    assert game.opening(game.presets["folk"], 2) == {"dealer": 2}
    assert set(game.questions) == {"score", "distance", "pay"}


def test_shengji_has_two_sides_of_two_and_108_cards():
    game = shengji.GAME
    assert (game.name, game.version, game.has_matches) == ("shengji", 1, True)
    assert (game.seats, game.sides) == (range(4), ((0, 2), (1, 3)))
    ranks = (*map(str, range(2, 11)), *"JQKA")
    assert game.pieces == (*(suit + rank for suit in "SHCD" for rank in ranks), "LJ", "BJ") * 2
    assert list(game.presets) == ["eighty", "standard", "friends"]
    assert game.opening(game.presets["standard"], 3) == {
        "level_0": "2",
        "level_1": "2",
        "last_dealer": 3,
        "dealers_won": False,
        "first_deal": True,
    }
    assert set(game.questions) == {"follow", "trick", "throw", "result"}


@pytest.mark.parametrize("game", [mahjong.GAME, shengji.GAME], ids=lambda game: game.name)
def test_a_deal_is_played_without_naming_the_seats(game):
    assert [name for name in RELEASED.split() if not hasattr(game, name)] == []
    assert set(game.players) == {"random", "basic", "strong"}
    rules, rng = game.presets[game.default_preset], Random(1)
    deck = rng.sample(game.pieces, len(game.pieces))
    state = game.start(Setup(rules, game.opening(rules, 0)), deck)
    while window := game.window(state):
        seat = window.seats[0]
        state = game.act(state, seat, game.players["basic"](game.view(state, seat), rng))
    result = game.result(state)
    assert (len(result.net), result.sides) == (4, game.sides)
