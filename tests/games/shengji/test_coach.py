from random import Random

import pytest

from games.shengji import GAME
from games.shengji.actions import Bury, Declare, Pass, Play
from games.shengji.cards import parse
from games.shengji.coach import Advice, Reason, advise, explain
from games.shengji.kitty import Burying
from games.shengji.rules import STANDARD
from tests.games.shengji.positions import dealt, mover, play, position, random_deal


def test_the_advice_is_strongs_move():
    for state in list(random_deal(1))[:-1]:
        view = mover(state)
        assert advise(view).action == GAME.players["strong"](view, Random(0))


def test_reasons_to_declare_or_not():
    view = mover(dealt(STANDARD, dict(enumerate(parse("D7 D2 BJ BJ S3 S4 S5 S6")))))
    suit, jokers = Declare(("D7",)), Declare(("BJ", "BJ"))
    assert explain(view, suit) == Advice(suit, Reason.DECLARE, "D", count=4)
    assert explain(view, jokers) == Advice(jokers, Reason.DECLARE, "NT", count=3)
    assert explain(view, Pass()).reason is Reason.WAIT
    assert explain(view._replace(choices=(Pass(),)), Pass()).reason is Reason.NO_DECLARATION


@pytest.mark.parametrize(
    ("cards", "why"),
    [
        ("D5 D3 C2 C3 C4 C6 C8 C9", {"reason": Reason.BURY_VOID, "suit": "D", "points": 5}),
        ("D3 CK C2 C3 C4 C6 C8 C9", {"reason": Reason.BURY_LOW, "points": 10}),
    ],
)
def test_reasons_to_bury(cards, why):
    state = position("D5 D3 CA CK C2 C3 C4 C6 C8 C9", "", "", "")
    action = Bury(parse(cards))
    assert explain(mover(Burying(state.contract, 0, state.hands, ())), action) == Advice(
        action, **why
    )


@pytest.mark.parametrize(
    ("cards", "why"),
    [
        ("SA SK SK", {"reason": Reason.THROW, "suit": "S"}),
        ("SA S4", {"reason": Reason.RISKY_THROW, "suit": "S"}),
        ("SK", {"reason": Reason.FORCE_OUT, "suit": "S"}),
        ("SA", {"reason": Reason.CASH, "suit": "S"}),
        ("D3", {"reason": Reason.PARTNER_RUFFS, "suit": "D"}),
        ("S4 S4", {"reason": Reason.STRONG_SHAPE, "suit": "S", "count": 1}),
        ("H2", {"reason": Reason.DRAW_TRUMPS, "suit": "T", "count": 35}),
        ("S4", {"reason": Reason.LEAD_LOW, "suit": "S"}),
    ],
)
def test_reasons_to_lead(cards, why):
    state = play(
        position("DA D3 SA SK SK S4 S4 H2", "D2 C8", "C9 H3", "D4 CJ"), "DA", "D2", "C9", "D4"
    )
    action = Play(parse(cards))
    assert explain(mover(state), action) == Advice(action, **why)


@pytest.mark.parametrize(
    ("plays", "hand", "card", "why"),
    [
        (["SK"], "S3 D2", "S3", {"reason": Reason.FORCED}),
        (["SK"], "SA S3", "SA", {"reason": Reason.TAKE, "points": 10}),
        (["SK"], "H5 D2", "H5", {"reason": Reason.RUFF, "points": 15}),
        (["SK"], "H5 D2 D3", "D2", {"reason": Reason.DUCK}),
        (["SK"], "H5 D2", "D2", {"reason": Reason.EMPTY_SUIT, "suit": "D"}),
        (["BJ"], "D5 D3", "D5", {"reason": Reason.KEEP}),
        (["SA", "S2"], "DA D3", "DA", {"reason": Reason.KEEP}),
        (["SA", "S2"], "S5 S3", "S5", {"reason": Reason.FEED, "points": 5}),
        (["SA", "S2"], "SQ S3", "S3", {"reason": Reason.SAVE}),
    ],
)
def test_reasons_to_follow(plays, hand, card, why):
    state = play(position(*[*plays, hand, "", ""][:4]), *plays)
    assert explain(mover(state), Play((card,))) == Advice(Play((card,)), **why)
