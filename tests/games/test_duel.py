"""Duel, the tests' own game, has what the tests of other sizes of table rely on."""

from random import Random

import pytest

from bot.chat.screens.lookup import screen_of
from bot.chat.screens.protocol import Draft
from bot.core import catalog
from bot.wording.context import RenderContext
from games.protocol import Setup, each_alone
from locales import voice
from tests.support import duel


def test_it_is_offered_only_while_installed():
    with pytest.MonkeyPatch.context() as patch:
        duel.install(patch)
        assert catalog.GAMES[-1] == "duel"
        assert catalog.game("duel") is duel.GAME
        assert voice("zh-Hant")("duel-name") == "Duel"
    assert "duel" not in catalog.GAMES
    assert "duel-name" not in voice("zh-Hant")


@pytest.mark.parametrize(
    ("preset", "sides", "net"),
    [
        ("pair", ((0,), (1,)), (1, -1)),
        ("crowd", ((0, 1), (2,), (3,), (4,), (5,), (6,)), (-2, -2, -2, -2, -2, -2, 12)),
    ],
)
def test_a_deal_is_played_from_its_screen(monkeypatch, preset, sides, net):
    duel.install(monkeypatch)
    game, screen = catalog.game("duel"), screen_of("duel")
    rules = game.presets[preset]
    seats = game.usual_seats(rules)
    context = RenderContext(voice("en"), tuple("ABCDEFG"[:seats]))
    deck = game.deck_for(rules, seats)
    state = game.start(Setup(rules, {"leader": 1}, seats), deck[::-1] if seats == 2 else deck)
    while window := game.window(state):
        view = game.view(state, window.seats[0])
        assert "Your hand: D" in screen.scene(view, context).text
        button = screen.keys(view, Draft(), context)[0][-1]
        move = screen.tap(view, Draft(), button.data, context)
        assert move.action == game.players["basic"](view, Random(0))
        state = game.act(state, view.seat, move.action)

    assert game.sides_for(rules, seats) == each_alone(seats)
    assert (game.result(state).sides, game.result(state).net) == (sides, net)
    scene = screen.result(game.view(state, None), context)
    assert "B pays" in scene.text
    assert scene.picture.render().startswith(b"\xff\xd8")
