"""Plays duplicate deals: each deck is replayed with the players moved on by one side."""

import multiprocessing
import signal
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from math import isqrt
from random import Random
from typing import Any, NamedTuple, TypeAlias

from bot.core import catalog
from games.lookahead import EXPERT, Limit
from games.protocol import AnyGame, Result, Seat, Setup, Sides, Values

LONGEST_RUN = 20
"""Decks in a row that one process plays: about the length of a match."""

Player: TypeAlias = Callable[[Any, Random], Any]


@dataclass(frozen=True, slots=True, kw_only=True)
class Trial:
    """The settings of a simulation. Equal settings give equal results."""

    game: str
    preset: str
    players: tuple[str, ...]
    """The computer players, as they sit for the first play of each deck."""
    decks: int
    seed: int
    work: float = 1.0
    """How much `expert` thinks about each decision."""

    @property
    def seats(self) -> int:
        return len(self.players)


class DeckScore(NamedTuple):
    """Each listed player's wins and net score on one deck, summed over its replays."""

    wins: tuple[int, ...]
    net: tuple[int, ...]


def rotations(sides: Sides) -> list[tuple[Seat, ...]]:
    """For each replay of a deck, the seat of each listed player.

    Where partners are only found in play, each seat is a side, so everyone sits everywhere.
    """
    seatings = []
    for turn in range(len(sides)):
        moved = sides[turn:] + sides[:turn]
        seat_of = {
            listed: seat
            for before, after in zip(sides, moved, strict=True)
            for listed, seat in zip(before, after, strict=True)
        }
        seatings.append(tuple(seat_of[listed] for listed in sorted(seat_of)))
    return seatings


def play(trial: Trial, jobs: int) -> Iterator[DeckScore]:
    """Yields the score of every deck, in order. The number of processes changes only the speed."""
    length = min(isqrt(trial.decks), LONGEST_RUN)
    runs = [range(trial.decks)[first : first + length] for first in range(0, trial.decks, length)]
    if min(jobs, len(runs)) == 1:
        for run in runs:
            yield from _play_run(trial, run)
        return
    _players(trial)  # Compiles `expert` once, so that the processes find it on disk.
    # Ctrl-C reaches every process, and only this one should answer it.
    with multiprocessing.get_context("spawn").Pool(
        min(jobs, len(runs)), signal.signal, (signal.SIGINT, signal.SIG_IGN)
    ) as pool:
        for scores in pool.imap(partial(_scores_of, trial), runs):
            yield from scores


def _scores_of(trial: Trial, run: range) -> list[DeckScore]:
    """Plays a run of decks in a worker process, which cannot return a generator."""
    return list(_play_run(trial, run))


def _play_run(trial: Trial, run: range) -> Iterator[DeckScore]:
    """Plays some decks in a row, and yields the score of each.

    A match goes on from deck to deck, so that later levels are played as well as the first.
    """
    game = catalog.game(trial.game)
    rules = game.presets[trial.preset]
    seats, pieces = range(trial.seats), game.deck_for(rules, trial.seats)
    seatings = rotations(game.sides_for(rules, trial.seats))
    players = _players(trial)
    standing: Values | None = None
    for number in run:
        rng = Random(f"{trial.seed}/{number}")
        deck = rng.sample(pieces, len(pieces))
        standing = standing or game.first_standing(rules, trial.seats, rng.choice(seats))
        setup = Setup(rules, standing, trial.seats)
        replays = []
        for seating in seatings:
            seated = [players[seating.index(seat)] for seat in seats]
            replays.append((seating, _play_deal(game, setup, deck, seated, rng)))
        yield DeckScore(
            wins=tuple(sum(seating[i] in r.winners for seating, r in replays) for i in seats),
            net=tuple(sum(r.net[seating[i]] for seating, r in replays) for i in seats),
        )
        _, followed = replays[number % len(replays)]
        standing = followed.standing if game.has_matches and not followed.match_over else None


def _players(trial: Trial) -> list[Player]:
    game = catalog.game(trial.game)
    players = dict(game.players)
    if EXPERT in trial.players and game.load_expert:
        expert, limit = game.load_expert(), Limit(trial.work)
        players[EXPERT] = lambda view, rng: expert(view, limit, rng.getrandbits(64)).move
    return [players[name] for name in trial.players]


def _play_deal(
    game: AnyGame, setup: Setup, deck: Sequence[str], players: Sequence[Player], rng: Random
) -> Result:
    state = game.start(setup, deck)
    while window := game.window(state):
        seat = window.seats[0]
        state = game.act(state, seat, players[seat](game.view(state, seat), rng))
    return game.result(state)
