"""Positions for the screen's tests, written as at the table, and a finger to tap them with."""

from random import Random

import pytest

from bot.chat.screens.protocol import Draft, Redraft
from bot.chat.screens.shengji import SCREEN
from bot.wording.context import RenderContext
from games.protocol import Setup
from games.shengji import GAME
from games.shengji.cards import parse
from games.shengji.order import order_of
from games.shengji.rules import rules_of
from games.shengji.standing import Standing
from games.shengji.view import Declaration, Phase, Pick, Trick, View
from locales import voice
from tests.support.shengji import legal

NAMES = ("Ann", "Bo", "Chen", "Dai")


class Panel:
    """Seat 0's keyboard, with hearts trumps at level 7."""

    context = RenderContext(voice("en"), NAMES)

    def __init__(self, hand, lead="", *, preset="eighty", due=True, bury=False, **house):
        self.draft = Draft()
        self.rules = rules_of({**GAME.presets[preset], **house})
        self.hand = hand
        self.turn(lead, due=due, bury=bury)

    def turn(self, lead="", *, due=True, bury=False):
        order = order_of("H", "7")
        hand, led = order.sort(parse(self.hand)), order.sort(parse(lead))
        leader = (3 if due else 2) if led else (0 if due else 1)
        pick = Pick(8, 8) if bury else Pick(len(led) or 1, len(led) or len(hand))
        self.view = View(
            rules=self.rules,
            standing=Standing(("7", "4"), 0, dealers_won=True, first_deal=False),
            seat=0,
            window=9,
            phase=Phase.BURYING if bury else Phase.PLAYING,
            order=order,
            declarations=(Declaration(0, ("H7",)),),
            hand=hand,
            hand_sizes=(len(hand),) * 4,
            pick=pick if due else None,
            turn=(leader + bool(led)) % 4,
            dealer=0,
            trick=None if bury else Trick(leader, (led,) if led else (), leader, 4),
        )

    @property
    def keys(self):
        return [key for row in SCREEN.keys(self.view, self.draft, self.context) for key in row]

    @property
    def labels(self):
        return [key.label.translate({0xFE0E: None, 0xFE0F: None}) for key in self.keys]

    def send(self, data):
        answer = SCREEN.tap(self.view, self.draft, data, self.context)
        if isinstance(answer, Redraft):
            self.draft = answer.draft
        return answer

    def tap(self, *labels):
        for label in labels:
            answer = self.send(self.keys[self.labels.index(label)].data)
        return answer


@pytest.fixture
def panel():
    return Panel


@pytest.fixture(scope="session")
def deals():
    """Rough deals, with throws and revokes, each a list of (state, seat that moved, action)."""
    played = []
    for seed, house in enumerate([{}, {"revokes": "penalty"}] * 2):
        rng = Random(seed)
        rules = {**GAME.presets["eighty" if seed < 2 else "standard"], **house}
        state = GAME.start(Setup(rules, GAME.opening(rules, 1)), rng.sample(GAME.pieces, 108))
        steps = [(state, None, None)]
        while window := GAME.window(state):
            seat = rng.choice(window.seats)
            action = legal(GAME.view(state, seat), rng)
            state = GAME.act(state, seat, action)
            steps.append((state, seat, action))
        played.append(steps)
    return played
