"""Rates players with openskill, afresh each time, so that an undone hand leaves no trace."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from openskill.models import PlackettLuce, PlackettLuceRating

from storage.book.entry import Share

HANDS = 1000
"""How many of a game's latest hands count."""


def rate(hands: Iterable[Sequence[Share]]) -> dict[int, float]:
    """Each player's ordinal: the skill that they very likely have at least. It starts at 0.

    In each hand the winners rank first and the other sides by their net. A draw counts for nothing.
    """
    model = PlackettLuce()
    ratings: dict[int, PlackettLuceRating] = defaultdict(model.rating)
    for shares in hands:
        sides = dict.fromkeys(share.side for share in shares)
        teams = [[share for share in shares if share.side == side] for side in sides]
        results = [(team[0].won, sum(share.net for share in team)) for team in teams]
        before = [[ratings[share.person] for share in team] for team in teams]
        if len(teams) > 1 and any(won for won, _ in results):
            ranks = [float(sum(other > result for other in results)) for result in results]
            for team, after in zip(teams, model.rate(before, ranks=ranks), strict=True):
                ratings.update(zip((share.person for share in team), after, strict=True))
    return {person: rating.ordinal() for person, rating in ratings.items()}
