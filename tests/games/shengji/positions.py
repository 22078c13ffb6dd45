"""Positions at the table, written as a player would describe them."""

from collections import Counter
from contextlib import contextmanager
from random import Random

import pytest

from games.protocol import Illegal, Setup
from games.shengji import GAME
from games.shengji.actions import Declare, Pass, Play
from games.shengji.cards import parse
from games.shengji.declaring import Contract
from games.shengji.order import order_of
from games.shengji.playing import Playing
from games.shengji.rules import EIGHTY
from games.shengji.sizes import SIZES
from games.shengji.standing import Standing, new_match
from games.shengji.view import Trick
from locales.loader import LANGUAGES, voice
from tests.support import shengji as support

DECK = SIZES[4].deck
HEARTS = order_of("H", "7")
"""Unless a test says otherwise, hearts are trumps at level 7."""
FIRST_DEAL = Standing(("7", "7"), last_dealer=0, dealers_won=False, first_deal=True)


def position(*hands, rules=EIGHTY, order=HEARTS, dealer=0, kitty="C2 C2 C3 C3 C4 C4 C6 C6"):
    """Seat 0 is on lead with these hands left, one for each seat."""
    standing = new_match(rules._replace(start_level=order.level), len(hands), 0)
    contract = Contract(rules, standing, order, (), order.trump + "3", dealer)
    held = tuple(order.sort(parse(hand)) for hand in hands)
    return Playing(contract, 0, 0, held, parse(kitty), Trick.led_by(0, len(hands)))


def play(state, *plays):
    """Each play is made by whoever's turn it is."""
    for cards in plays:
        state = GAME.act(state, state.turn, Play(parse(cards)))
    return state


def dealt(rules, *hands, standing=FIRST_DEAL, kitty=""):
    """A new deal. Each hand maps a card's turn in the dealing, from 0, to that card."""
    seats, size = standing.seats, standing.size
    placed = {
        seats * turn + (seat - standing.last_dealer) % seats: card
        for seat, hand in enumerate(hands)
        for turn, card in hand.items()
    } | dict(enumerate(parse(kitty), seats * size.hand))
    rest = (Counter(size.deck) - Counter(placed.values())).elements()
    deck = [placed.get(place) or next(rest) for place in range(len(size.deck))]
    return GAME.start(Setup(rules._asdict(), standing.values(), seats), deck)


def rounds(state, *each_round):
    """A round is what the seats declare, with "" for a pass."""
    for answers in each_round:
        for seat, cards in enumerate(answers):
            state = GAME.act(state, seat, Declare(parse(cards)) if cards else Pass())
    return state


def random_deal(seed, player=support.legal, rules=None, seats=4):
    """Every state of a seeded deal, by default under house rules drawn at random."""
    rng, deck = Random(seed), SIZES[seats].deck
    rules = rules or {rule.key: rng.choice(rule.choices) for rule in GAME.house_rules}
    standing = GAME.first_standing(rules, seats, seed % seats)
    state = GAME.start(Setup(rules, standing, seats), rng.sample(deck, len(deck)))
    while window := GAME.window(state):
        yield state
        seat = window.seats[0]
        state = GAME.act(state, seat, player(GAME.view(state, seat), rng))
    yield state


def public(state):
    return GAME.view(state, None)


def mover(state):
    """The view of the first seat that has a move to make."""
    return GAME.view(state, GAME.window(state).seats[0])


@contextmanager
def refused(reason, **details):
    """Expects that refusal, and that it can be said in every language."""
    with pytest.raises(Illegal) as caught:
        yield
    error = caught.value
    assert error.key in (reason, f"shengji-illegal-{reason}")
    assert details.items() <= error.details.items()
    for language in LANGUAGES:
        assert "{" not in voice(language)(error.key, **error.details)
