"""How often a rating puts two simulated players of known strength in the right order.

Ours is measured beside openskill's Plackett-Luce model, and beside the mean net of a hand.
"""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from itertools import combinations
from random import Random
from statistics import fmean
from typing import TypeAlias

import click
from openskill.models import PlackettLuce, PlackettLuceRating

from benchmarks.known_players import SHAPES, simulated
from bot.core.scorebook.ratings import rate
from storage.book.entry import Share

Hands: TypeAlias = Sequence[Sequence[Share]]

STRENGTHS = [0.15 * step for step in range(8)]


def plackett_luce(hands: Hands) -> dict[int, float]:
    """openskill's ordinal, with the winners first in each hand and the other sides by their net."""
    model = PlackettLuce()
    ratings: dict[int, PlackettLuceRating] = defaultdict(model.rating)
    for shares in hands:
        teams = [[s for s in shares if s.side == side] for side in {s.side for s in shares}]
        results = [(team[0].won, team[0].net) for team in teams]
        ranks = [float(sum(other > result for other in results)) for result in results]
        before = [[ratings[share.person] for share in team] for team in teams]
        for team, after in zip(teams, model.rate(before, ranks=ranks), strict=True):
            ratings.update(zip((share.person for share in team), after, strict=True))
    return {person: rating.ordinal() for person, rating in ratings.items()}


def mean_net(hands: Hands) -> dict[int, float]:
    nets = defaultdict(list)
    for share in (share for hand in hands for share in hand):
        nets[share.person].append(share.net)
    return {person: fmean(each) for person, each in nets.items()}


def in_order(rated: Mapping[int, float]) -> float:
    """The share of pairs in which the stronger player is rated higher."""
    return fmean(rated[weak] < rated[strong] for weak, strong in combinations(sorted(rated), 2))


METHODS: dict[str, Callable[[Hands], Mapping[int, float]]] = {
    "ours": rate,
    "openskill": plackett_luce,
    "mean net": mean_net,
}


@click.command()
@click.option("--groups", default=40, show_default=True, help="How many groups are simulated.")
def main(groups: int) -> None:
    random = Random(1)
    click.echo(f"{'% of pairs in order':28}" + "".join(f"{name:>11}" for name in METHODS))
    for name, shape in SHAPES.items():
        for count in (100, 500):
            books = [simulated(STRENGTHS, shape, count, random) for _ in range(groups)]
            shares = (fmean(in_order(method(b)) for b in books) for method in METHODS.values())
            click.echo(f"{f'{name}, {count}':28}" + "".join(f"{100 * s:11.1f}" for s in shares))


if __name__ == "__main__":
    main()
