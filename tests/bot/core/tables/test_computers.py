"""How a worker process comes by a computer's move."""

import subprocess
import sys
import threading
from dataclasses import replace
from random import Random

import pytest

from bot.core import catalog
from bot.core.tables import computers
from games.lookahead import Analysis
from games.mahjong import GAME
from games.protocol import Setup

DECK = Random(1).sample(GAME.pieces, len(GAME.pieces))
VIEW = GAME.view(GAME.start(Setup(GAME.presets["classic"], {"dealer": 0}), DECK), 0)
STRONG = GAME.players["strong"](VIEW, Random(0))


@pytest.fixture
def loaded_by(monkeypatch):
    """Gives mahjong another way to load its expert, in a process that has loaded none."""
    monkeypatch.setattr(computers, "_experts", {})
    computers._loader.cache_clear()
    yield lambda load: monkeypatch.setattr(
        catalog, "game", lambda name: replace(GAME, load_expert=load)
    )
    computers._loader.cache_clear()


def test_strong_stands_in_until_the_expert_is_loaded(loaded_by, monkeypatch):
    compiled, limits = threading.Event(), []

    def expert(view, limit, seed, include=()):
        limits.append(limit)
        return Analysis("looked ahead", {})

    loaded_by(lambda: compiled.wait() and expert)
    with monkeypatch.context() as patch:
        patch.setattr(computers, "LOADING_WAIT", 0)
        assert computers.choose("mahjong", "expert", VIEW, 0) == STRONG
        assert computers.analyse("mahjong", VIEW, 0, 1) is None
    compiled.set()
    computers._loader("mahjong").join()
    assert computers.analyse("mahjong", VIEW, 0, 1).move == "looked ahead"
    monkeypatch.setattr(computers, "THINKING_SECONDS", -1)
    assert computers.choose("mahjong", "expert", VIEW, 0, 2) == "looked ahead"
    assert [(limit.work, limit.should_stop()) for limit in limits] == [(1, False), (2, True)]


@pytest.mark.parametrize("load", [None, lambda: 1 / 0], ids=["none", "broken"])
def test_strong_plays_for_an_expert_that_cannot_be_had(loaded_by, load):
    loaded_by(load)
    computers._loader("mahjong").join()
    assert computers.choose("mahjong", "expert", VIEW, 0) == STRONG
    with pytest.raises(LookupError):
        computers.analyse("mahjong", VIEW, 0, 1)


def test_the_expert_thinks_less_when_the_workers_are_busy_or_the_decision_is_secret():
    assert [computers.work_for(load) for load in (0, 0.5, 9)] == [3, 0.75, 0.2]
    assert computers.work_for(0, sealed=True) == 1


def test_the_bot_and_the_games_start_without_the_compiler():
    script = """
import sys, bot.app, bot.cli
from bot.core import catalog
list(map(catalog.game, catalog.GAMES))
sys.exit("numba" in sys.modules)
"""
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0
