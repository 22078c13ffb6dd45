"""The one test that every game must pass: seeded random deals, checked at every step.

A game lends it `tests/support/<game>.py`, with:

    pieces(state)                     every tile or card, wherever it is
    legal(view, rng)                  a move that the rules must accept
    illegal(view, rng)                a move that they must refuse
    shuffle_hidden(state, seat, rng)  the same deal as far as that seat, or the public, can tell
    check(state)                      asserts the game's own invariants

SIMULATED_DEALS sets how many deals are played at the usual table, under each preset and under
changing house rules. Every other size of table gets a fifth as many.
"""

import os
from collections import Counter
from importlib import import_module
from itertools import chain
from random import Random

import pytest

from bot.core import catalog
from games.protocol import Decision, Illegal, Setup
from tests.support import duel

DEALS = int(os.environ.get("SIMULATED_DEALS", "40"))
BATCH = 500
"""A long run is many tests, so that it shows progress and a failure is quick to repeat."""

MOST_MOVES = 1000
HOUSE_RULES = "house-rules"
DEALS_PER_HOUSE = 2
"""How many deals in a row share their house rules, so that a standing is handed on."""

GAMES = {game.name: game for game in (*map(catalog.game, catalog.GAMES), duel.GAME)}


def runs():
    """Each game, rulebook and size of table, with the numbers of its deals, in batches."""
    for name, game in GAMES.items():
        sizes = {preset: game.seat_counts(rules) for preset, rules in game.presets.items()}
        sizes[HOUSE_RULES] = tuple(dict.fromkeys(chain(*sizes.values())))
        for rulebook, counts in sizes.items():
            for seats in counts:
                deals = range(DEALS if seats == counts[0] else max(1, DEALS // 5))
                for first in deals[::BATCH]:
                    label = f"{name}-{rulebook}-{seats}-{first}"
                    yield pytest.param(name, rulebook, seats, deals[first:][:BATCH], id=label)


def house(game, seats, number):
    """The house rules of a deal. Each takes its values in turn, and a number its ends first."""
    rules = {}
    for rule in game.house_rules:
        rounds, turn = divmod(number // DEALS_PER_HOUSE, len(rule.choices))
        rng = Random(f"{game.name}/{seats}/{rule.key}/{rounds}")
        values = rng.sample(rule.choices, len(rule.choices))
        if isinstance(rule.choices, range):
            values.sort(
                key=lambda value, rule=rule: value not in (rule.choices[0], rule.choices[-1])
            )
        rules[rule.key] = values[turn]
    return rules


@pytest.mark.parametrize(("name", "rulebook", "size", "numbers"), list(runs()))
def test_random_deals_keep_every_invariant(name, rulebook, size, numbers):
    game = GAMES[name]
    lent = import_module(f"tests.support.{name}")
    rules, standing = game.presets.get(rulebook), None
    for number in numbers:
        rng = QuickRandom(f"{name}/{rulebook}/{size}/{number}")
        if rulebook == HOUSE_RULES and number % DEALS_PER_HOUSE == 0:
            rules, standing = house(game, size, number), None
        seats = size if size in game.seat_counts(rules) else game.usual_seats(rules)
        standing = standing or game.first_standing(rules, seats, rng.randrange(seats))
        setup = Setup(rules, standing, seats)
        deal = Deal(game, lent, setup, rng)
        try:
            result = deal.play()
        except Exception as error:
            error.add_note(f"deal {number}: {setup}\ndeck {' '.join(deal.deck)}\nlog {deal.log}")
            raise
        standing = None if result.match_over else result.standing


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_forty_deals_try_every_named_choice_and_both_ends_of_every_number(game):
    seats = len(game.seats)
    houses = [house(game, seats, number) for number in range(0, 40, DEALS_PER_HOUSE)]
    for rule in game.house_rules:
        ends = (rule.choices[0], rule.choices[-1])
        due = ends if isinstance(rule.choices, range) else rule.choices
        assert {rules[rule.key] for rules in houses} >= set(due), rule.key


class QuickRandom(Random):
    """Shuffles by sorting, which is quicker. There is a shuffle at every step."""

    def shuffle(self, items):
        items[:] = self.sample(items, len(items))

    def sample(self, items, size):
        draw = self.random
        return sorted(items, key=lambda _: draw())[:size]


class Deal:
    def __init__(self, game, lent, setup, rng):
        self.game, self.lent, self.setup, self.rng = game, lent, setup, rng
        self.seats = range(setup.seats)
        pieces = game.deck_for(setup.rules, setup.seats)
        self.deck = rng.sample(pieces, len(pieces))
        self.pieces = sorted(pieces)
        self.onlookers = (*self.seats, None)
        # Careless play reaches odd positions, and sensible play reaches wins.
        self.sense = rng.choice((0, 0.5, 0.9))
        self.log = []

    def play(self):
        game = self.game
        states = [game.start(self.setup, self.deck)]
        while window := game.window(states[-1]):
            assert len(states) < MOST_MOVES, "the deal does not end"
            self.check_position(states[-1])
            states.append(self.step(states[-1], window))
        self.check_position(states[-1])
        self.check_refusal(states[-1], self.rng.choice(self.seats), game.read(self.log[-1][1]))
        self.check_replay(states)
        return self.checked_result(states[-1])

    def step(self, state, window):
        game, rng = self.game, self.rng
        assert window.seats
        assert len(window.seats) == 1 or window.decision is Decision.SEALED
        seat = rng.choice(window.seats)
        view = game.view(state, seat)
        sampled, safe = self.lent.legal(view, rng), game.safe_move(view)
        outcomes = {move: game.act(state, seat, move) for move in dict.fromkeys((sampled, safe))}
        for move in outcomes:
            assert game.read(game.write(move)) == move

        self.check_refusal(state, seat, self.lent.illegal(view, rng))
        if idle := [other for other in self.seats if other not in window.seats]:
            self.check_refusal(state, rng.choice(idle), sampled)

        move = safe if window.decision is Decision.TURN and rng.random() < self.sense else sampled
        self.log.append((seat, game.write(move)))
        self.check_window(state, window, seat, outcomes[move])
        return outcomes[move]

    def check_position(self, state):
        assert sorted(self.lent.pieces(state)) == self.pieces, "a piece was lost or doubled"
        self.lent.check(state)
        seat = self.rng.choice(self.onlookers)
        view = self.game.view(state, seat)
        shuffled = self.game.view(self.lent.shuffle_hidden(state, seat, self.rng), seat)
        assert shuffled == view, f"seat {seat} can tell what is hidden from it"
        assert hash(shuffled) == hash(view)

    def check_refusal(self, state, seat, move):
        """That the state is unchanged shows in the replay, which makes no such attempts."""
        try:
            self.game.act(state, seat, move)
        except Illegal:
            return
        raise AssertionError(f"seat {seat} was allowed {move}")

    def check_window(self, before, window, seat, after):
        game = self.game
        following = game.window(after)
        waiting = tuple(other for other in window.seats if other != seat)
        if not waiting:
            assert following is None or following.id > window.id
            return
        assert following == window._replace(seats=waiting), "a sealed answer moved the window"
        for other in self.onlookers:
            if other != seat:
                assert game.view(after, other) == game.view(before, other), "a sealed answer shows"

    def check_replay(self, states):
        state = self.game.start(self.setup, self.deck)
        for played, (seat, text) in zip(states, self.log, strict=False):
            assert state == played
            state = self.game.act(state, seat, self.game.read(text))
        assert state == states[-1]

    def checked_result(self, state):
        game = self.game
        result = game.result(state)
        assert [type(gain) for gain in result.net] == [int for _ in self.seats]
        assert sum(result.net) == 0
        assert sorted(seat for side in result.sides for seat in side) == list(self.seats)
        for known in game.sides_for(self.setup.rules, self.setup.seats):
            assert len(known) == 1 or known in result.sides, "known partners were parted"
        assert all(len({result.net[seat] for seat in side}) == 1 for side in result.sides)
        assert not result.winners or result.winners in result.sides
        assert game.has_matches or not result.match_over
        assert result.standing.keys() == self.setup.standing.keys()
        paid = Counter()
        for payer, payee, tai in result.payments:
            assert payer != payee
            assert type(tai) is int
            assert tai > 0
            paid.update({payer: -tai, payee: tai})
        assert not paid or tuple(paid[seat] for seat in self.seats) == result.net
        return result
