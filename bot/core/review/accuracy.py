"""A person's accuracy: the share of their judged decisions in which no mistake was found."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import UTC, date, datetime, timedelta
from typing import NamedTuple

from storage import reviews
from storage.database import Queries
from storage.reviews import ReviewedDeal

WEEKS = 8


class Accuracy(NamedTuple):
    """The decisions of some reviewed deals."""

    deals: int
    judged: int
    mistakes: int

    @property
    def percent(self) -> int:
        """Rounded down, so that 100 means no mistake at all."""
        return 100 * (self.judged - self.mistakes) // self.judged


class GameAccuracy(NamedTuple):
    game: str
    overall: Accuracy
    weeks: dict[date, Accuracy]
    """The latest weeks in which a reviewed deal was played, by their Monday in UTC, in order."""


async def of_person(queries: Queries, person_id: int) -> list[GameAccuracy]:
    """A person's accuracy in each game in which they have had a deal reviewed."""
    by_game: dict[str, list[ReviewedDeal]] = defaultdict(list)
    for deal in await reviews.of_person(queries, person_id):
        by_game[deal.game].append(deal)
    return [GameAccuracy(game, _sum(own), _by_week(own)) for game, own in sorted(by_game.items())]


def _by_week(deals: Sequence[ReviewedDeal]) -> dict[date, Accuracy]:
    weeks: dict[date, list[ReviewedDeal]] = defaultdict(list)
    for deal in deals:
        day = datetime.fromtimestamp(deal.started_at, UTC).date()
        weeks[day - timedelta(day.weekday())].append(deal)
    return {monday: _sum(weeks[monday]) for monday in sorted(weeks)[-WEEKS:]}


def _sum(deals: Sequence[ReviewedDeal]) -> Accuracy:
    judged, mistakes = sum(d.judged for d in deals), sum(d.mistakes for d in deals)
    return Accuracy(len(deals), judged, mistakes)
