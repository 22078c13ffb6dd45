"""Two decks that give the same public events. No view has a say in what is public."""

from contextlib import suppress
from random import Random
from typing import NamedTuple

from bot.chat.screens.shengji import calling, selection
from games.mahjong.actions import PASS, write_action
from games.mahjong.notation import write_tile
from games.protocol import Decision, Illegal, Setup
from games.shengji.actions import Bury, Call, Pass
from games.shengji.cards import points_in
from games.shengji.deal import Burying, Declaring
from games.shengji.order import TRUMPS

VARIED, WATCHING = (1, 2), (0, 3)
UNTIL_THE_END = 12
"""The last moves are left out, since they turn up whatever was hidden."""


class Mahjong:
    SEED = 6
    """Where the search starts. Any will do, but this one has a twin at once."""
    data = staticmethod(write_action)

    @staticmethod
    def seen(state):
        """What lies on the table, and the watchers' own tiles."""
        return state.flips, state.places, [state.hands[seat] for seat in WATCHING]

    @staticmethod
    def hidden_move(state, seat):
        return PASS if state.claiming and seat in VARIED else None

    @staticmethod
    def hidden(state):
        held = [tile for seat in VARIED for tile in state.hands[seat]]
        return {write_tile(tile) for tile in (*held, *state.wilds, state.wall[0])}

    @staticmethod
    def secrets(states):
        late = states[-1]
        wilds = [sum(tile in late.wilds for tile in late.hands[seat]) for seat in VARIED]
        claims = {(s.step, seat) for s in states for seat in VARIED if s.claiming and s.moves[seat]}
        return *wilds, claims, late.wall[0]


class Shengji:
    SEED = 1

    @staticmethod
    def data(action):
        if isinstance(action, Call):
            return calling.pack(action.called)
        return selection.PASS if action == Pass() else selection.pack(action.cards)

    @staticmethod
    def seen(state):
        if isinstance(state, Declaring):
            return state.window, state.declarations, [state.hand(seat) for seat in WATCHING]
        played = () if isinstance(state, Burying) else (state.trick, state.tricks, state.faults)
        return state.window, state.contract, played, [state.hands[seat] for seat in WATCHING]

    @staticmethod
    def hidden_move(state, seat):
        """The watchers never declare, so that the kitty is kept from them."""
        if isinstance(state, Declaring):
            return Pass() if seat in WATCHING else None
        return Bury(state.picked_up) if isinstance(state, Burying) else None

    @staticmethod
    def hidden(state):
        return {*state.kitty, *(card for seat in VARIED for card in state.hands[seat])}

    @staticmethod
    def secrets(states):
        late = states[-1]
        trumps = [len(late.contract.order.of_suit(late.hands[seat], TRUMPS)) for seat in VARIED]
        return *trumps, points_in(late.kitty)


KINDS = {"mahjong": Mahjong, "shengji": Shengji}


class Step(NamedTuple):
    seat: int
    action: object
    timed_out: bool
    state: object
    """After it."""


def play(game, deck, script, horizon):
    """Open moves follow the script, which is written as it goes where it is empty.

    The varied seats answer first, since a watcher who has answered sees that the table waits.
    """
    kind, rules = KINDS[game.name], game.presets[game.default_preset]
    state = game.start(Setup(rules, game.opening(rules, VARIED[0])), deck)
    while (window := game.window(state)) and window.id < horizon:
        seat = min(window.seats, key=lambda seat: seat in WATCHING)
        action = kind.hidden_move(state, seat)
        if timed_out := _times_out(window):
            action = game.safe_move(game.view(state, seat))
        elif action is None:
            if (window.id, seat) not in script:
                script[window.id, seat] = game.players["basic"](game.view(state, seat), Random(0))
            action = script[window.id, seat]
        state = game.act(state, seat, action)
        yield Step(seat, action, timed_out, state)


def _times_out(window):
    if window.decision is Decision.SEALED:
        return window.seats in [(seat,) for seat in VARIED] and window.id % 4 == 0
    return window.decision is Decision.TURN and window.id % 11 == 5


def events(game, steps):
    """The state after each step that the public or a watcher has seen, with what they saw."""
    last = None
    for step in steps:
        if (seen := KINDS[game.name].seen(step.state)) != last:
            yield (last := seen), step.state


def twins(game):
    """Two decks, each with its steps, that differ in every one of the game's `secrets`."""
    first = KINDS[game.name].SEED
    return next(filter(None, (_twins(game, Random(seed)) for seed in range(first, first + 200))))


def _twins(game, rng):
    kind, deck, script = KINDS[game.name], rng.sample(game.pieces, len(game.pieces)), {}
    whole = list(play(game, deck, script, float("inf")))
    if len(whole) <= 4 * UNTIL_THE_END:
        return None
    horizon = game.window(whole[-UNTIL_THE_END].state).id
    steps = list(play(game, deck, script, horizon))
    wanted = [seen for seen, _ in events(game, steps)]
    secrets = kind.secrets([step.state for step in steps])

    def agrees(tried):
        with suppress(Illegal, ValueError):
            theirs = events(game, play(game, tried, dict(script), horizon))
            return all(ours == seen for ours, (seen, _) in zip(wanted, theirs, strict=True))
        return False

    hidden = kind.hidden(steps[-1].state)
    twin, places = deck, [at for at, piece in enumerate(deck) if piece in hidden]
    for tries in range(400):
        tried = _swapped(twin, *rng.sample(places, 2))
        if agrees(tried):
            twin, twin_steps = tried, list(play(game, tried, dict(script), horizon))
            others = kind.secrets([step.state for step in twin_steps])
            if tries > 100 and all(a != b for a, b in zip(secrets, others, strict=True)):
                return (deck, steps), (twin, twin_steps)
    return None


def _swapped(deck, one, other):
    deck = list(deck)
    deck[one], deck[other] = deck[other], deck[one]
    return deck
