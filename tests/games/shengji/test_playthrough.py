"""Whole deals, move by move, so that a change of the rules shows as a diff.

A file's lines that do not start with `#` are the deal as it is stored. The rest is what the
rules made of it. If that has to change, `GAME.version` must be raised.
"""

import json
from pathlib import Path

import pytest

from games.protocol import Setup
from games.shengji import GAME
from games.shengji.cards import show

RECORDED_FIELDS = ("winners", "score", "net", "payments", "standing", "match_over")


def narrate(stored):
    """The stored lines, each followed by what it brought about."""
    rules, standing, deck, *moves = stored
    state = GAME.start(Setup(json.loads(rules), json.loads(standing)), deck.split())
    yield from (rules, standing, deck)
    for move in moves:
        seat, action = move.split(" ", 1)
        before = GAME.view(state, None)
        state = GAME.act(state, int(seat), GAME.read(action))
        yield move
        yield from (f"# {event}" for event in events(before, GAME.view(state, None)))
    result = GAME.result(state)
    assert result.sides == ((0, 2), (1, 3))
    fields = ", ".join(f"{name}={getattr(result, name)!r}" for name in RECORDED_FIELDS)
    yield f"# Result({fields})"


def events(before, after):
    if after.declaration != before.declaration:
        yield f"{show(after.declaration.cards)} stands for {after.declaration.seat}"
    if after.dealer != before.dealer:
        yield f"{after.dealer} deals, with trumps {after.trump} at level {after.level}"
    yield from after.faults[len(before.faults) :]
    for trick in after.tricks[len(before.tricks) :]:
        yield f"{trick.winner} wins {trick.points} points, and the attackers have {after.total}"
    if after.tally:
        yield after.tally


@pytest.mark.parametrize("name", ["eighty", "standard"])
def test_a_stored_deal_plays_as_it_always_did(name):
    lines = (Path(__file__).parent / "playthroughs" / f"{name}.txt").read_text("utf-8").splitlines()
    assert list(narrate([line for line in lines if not line.startswith("#")])) == lines
