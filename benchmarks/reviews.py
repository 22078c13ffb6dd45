"""Reviews the play of computer players, to see that weaker ones get worse reviews.

    python -m benchmarks.reviews [--deals 100] [--game mahjong] [--recheck] [--show]

Each player takes the same seat on the same decks, among `strong` players.
"""

import argparse
import asyncio
import time
from itertools import pairwise
from random import Random
from statistics import median
from typing import Any

from bot.core import catalog
from bot.core.positions import Position
from bot.core.review import judge
from bot.core.review.decisions import Choice
from bot.simulate.estimate import per_deal
from bot.wording.context import RenderContext
from bot.wording.review.protocol import words_of
from games.lookahead import EXPERT, Analysis, Expert, Limit
from games.protocol import AnyGame, Setup
from locales import voice
from storage.reviews import Finding

PLAYERS = ("random", "basic", EXPERT)
RECHECK_WORK = 10.0
NAMES = ("East", "South", "West", "North")


def play(game: AnyGame, expert: Expert[Any, Any], player: str, deck: int) -> list[Choice]:
    """Plays one deal, and returns the decisions of the player who is to be reviewed."""
    assert game.judging
    rng, own, choices = Random(f"review {deck}"), deck % 4, list[Choice]()
    rules, pieces = game.presets[game.default_preset], game.pieces
    state = game.start(Setup(rules, game.opening(rules, 0)), rng.sample(pieces, len(pieces)))
    while window := game.window(state):
        seat = window.seats[0]
        view, name = game.view(state, seat), player if seat == own else "strong"
        if name == EXPERT:
            move = expert(view, Limit(), rng.getrandbits(31)).move
        else:
            move = game.players[name](view, rng)
        if seat == own and (judged := game.judging.judged_move(view, move)) is not None:
            choices.append(Choice(len(choices), Position(game, state, seat), judged))
        state = game.act(state, seat, move)
    return choices


def described(position: Position, mistake: Finding) -> str:
    game, view, say = position.game, position.view, voice("en")
    words, played, better = words_of(game.name), game.read(mistake.played), game.read(mistake.other)
    reason = words.reason(view, better, played, RenderContext(say, NAMES))
    moves = f"{words.move(view, played, say)} -> {words.move(view, better, say)}"
    return f"    {moves} ({words.amount(-mistake.gain, say)}): {reason}"


def interval(values: list[float]) -> str:
    mean, margin = per_deal(values, 1)
    return f"{mean:.1f}" if margin is None else f"{mean:.1f} ± {margin:.1f}"


async def measure(name: str, deals: int, *, recheck: bool, show: bool) -> None:
    game = catalog.game(name)
    assert game.load_expert
    expert, scale = game.load_expert(), 100 if game.has_matches else 1

    async def analyse(view: Any, seed: int, work: float, include: Any) -> Analysis[Any]:
        return expert(view, Limit(work), seed, include)

    accuracy: dict[str, list[float]] = {}
    seconds, said, found = [], [], []
    for player in PLAYERS:
        accuracy[player], costs = [], []
        for deck in range(deals):
            choices, began = play(game, expert, player, deck), time.process_time()
            review = await judge.review(choices, analyse)
            seconds.append(time.process_time() - began)
            accuracy[player].append(100 - 100 * len(review.mistakes) / max(review.judged, 1))
            costs.append(-scale * sum(each.gain for each in review.mistakes))
            for mistake in review.mistakes[:3] if show else ():
                print(described(choices[mistake.number].position, mistake))
            for mistake in review.mistakes[:1] if recheck else ():
                moves = game.read(mistake.other), game.read(mistake.played)
                again = await analyse(choices[mistake.number].position.view, 1, RECHECK_WORK, moves)
                said.append(-scale * mistake.gain)
                found.append(scale * again.difference(*moves).value)
        print(f"{name} {player}: accuracy {interval(accuracy[player])}%, cost {interval(costs)}")
    for worse, better in pairwise(PLAYERS):
        leads = [b - w for w, b in zip(accuracy[worse], accuracy[better], strict=True)]
        print(f"{name}: {better} is more accurate than {worse} by {interval(leads)}")
    print(f"{name}: CPU for a review: median {median(seconds):.1f} s, most {max(seconds):.1f} s")
    if said:
        held = sum(cost > 0 for cost in found)
        print(f"{name}: {held} of {len(said)} costliest mistakes held on new deals;", end=" ")
        print(f"cost {interval(said)} as told, and {interval(found)} as found again")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=100)
    parser.add_argument("--game", choices=catalog.GAMES)
    parser.add_argument("--recheck", action="store_true", help="measure worst mistakes again")
    parser.add_argument("--show", action="store_true", help="print mistakes with their reasons")
    options = parser.parse_args()
    for name in [options.game] if options.game else catalog.GAMES:
        asyncio.run(measure(name, options.deals, recheck=options.recheck, show=options.show))


if __name__ == "__main__":
    main()
