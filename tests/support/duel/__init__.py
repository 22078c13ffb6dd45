"""Duel, a third game that exists only in the tests, to show that nothing assumes the other two.

After `install`, `/duel` opens two seats and `/duel crowd` opens seven. The other functions are
those that `tests/games/test_simulation.py` asks of every game.
"""

import sys
from dataclasses import replace
from functools import cache
from importlib import import_module
from itertools import islice
from pathlib import Path

from fluent.runtime import FluentResource

from bot.core import catalog
from locales import LANGUAGES, Say, voice
from tests.support.duel import rules, screen
from tests.support.duel.rules import GAME


def install(monkeypatch):
    """Adds Duel to the games on offer, in this process, until the test ends."""
    # A module that was first imported during the test would keep the longer list for good.
    import_module("bot.app")
    offered = catalog.GAMES
    for name, module in list(sys.modules.items()):
        if name.startswith("bot.") and vars(module).get("GAMES") is offered:
            monkeypatch.setattr(module, "GAMES", (*offered, GAME.name))
    monkeypatch.setitem(sys.modules, "games.duel", rules)
    monkeypatch.setitem(sys.modules, "bot.chat.screens.duel", screen)
    for language in LANGUAGES:
        monkeypatch.setattr(voice(language), "_bundle", _texts_with_duel(language))


@cache
def _texts_with_duel(language):
    bundle = Say(language)._bundle
    bundle.add_resource(FluentResource(Path(__file__).with_name("duel.ftl").read_text("utf-8")))
    return bundle


def pieces(state):
    groups = (*state.hands, *state.shown, state.sealed, state.undealt)
    return [rules.write(card) for group in groups for card in group if card is not None]


def legal(view, rng):
    return rng.choice(view.hand)


def illegal(view, rng):
    return rng.choice([card for card in range(1, 2 * rules.HAND) if card not in view.hand])


def shuffle_hidden(state, seat, rng):
    if rules.window(state) is None:
        return state
    others = [other for other in range(len(state.hands)) if other != seat]
    hidden = [*state.undealt]
    for other in others:
        hidden += filter(None, (*state.hands[other], state.sealed[other]))
    cards = iter(rng.sample(hidden, len(hidden)))
    hands, sealed = list(state.hands), list(state.sealed)
    for other in others:
        hands[other] = tuple(sorted(islice(cards, len(hands[other]))))
        sealed[other] = sealed[other] and next(cards)
    return replace(state, hands=tuple(hands), sealed=tuple(sealed), undealt=tuple(cards))


def check(state):
    for hand, shown, sealed in zip(state.hands, state.shown, state.sealed, strict=True):
        assert len(hand) + len(shown) + (sealed is not None) == rules.HAND
        assert sealed is None or len(shown) == rules.ROUNDS
