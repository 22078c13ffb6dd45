"""What a player that looks ahead is asked and what it answers, and how it compares moves."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from math import fsum, inf, sqrt
from operator import sub
from typing import Generic, NamedTuple, Protocol, TypeAlias, TypeVar

Action = TypeVar("Action")
View_contra = TypeVar("View_contra", contravariant=True)

EXPERT = "expert"
"""The name of the computer player that looks ahead."""

ROUNDS = 8
"""A search stops about this many times to drop moves and to ask whether its time is up."""
_CLEARLY_WORSE = 2.5
"""Standard errors behind the leading move at which a move is dropped."""
_FEWEST_SAMPLES = 8
"""With fewer, a standard error means too little."""


class Limit(NamedTuple):
    """How much to think about one decision."""

    work: float = 1.0
    """1 takes about 100 ms. The same view, seed and work give the same answer."""
    should_stop: Callable[[], bool] = lambda: False
    """Asked between rounds. It lets a caller who has a clock end the search early."""


class Estimate(NamedTuple):
    """A mean and its standard error: tai in mahjong, and the chance to win in Shengji."""

    value: float
    error: float


@dataclass(frozen=True, slots=True)
class Analysis(Generic[Action]):
    """The moves that were considered in one position, and how each turned out."""

    move: Action
    """The move to make. Another may have a higher value, by too little to be trusted."""
    samples: dict[Action, list[float]]
    """Each candidate's outcomes. The nth of every list comes from the same imagined deals.

    The list of a move that was dropped early is shorter.
    """

    @property
    def candidates(self) -> dict[Action, Estimate]:
        """Each candidate's value, the highest first.

        A value is measured against `move` on the deals that they share, so all can be compared.
        """
        chosen = _estimate(self.samples[self.move]).value
        values = {
            move: Estimate(chosen + self.difference(move, self.move).value, _estimate(own).error)
            for move, own in self.samples.items()
        }
        return dict(sorted(values.items(), key=lambda item: -item[1].value))

    def difference(self, move: Action, other: Action) -> Estimate:
        """How much better `move` is than `other`. Luck that they share is not in its error."""
        return _difference(self.samples[move], self.samples[other])


class Expert(Protocol[View_contra, Action]):
    """A player that looks ahead. It imagines what is hidden from the view alone."""

    def __call__(
        self, view: View_contra, limit: Limit, seed: int, include: Collection[Action] = ()
    ) -> Analysis[Action]:
        """Analyses a view that has moves. The legal moves in `include` are followed to the end."""


@dataclass(frozen=True, slots=True)
class Judging(Generic[View_contra, Action]):
    """What a review must know of a game, beside its `expert`."""

    judged_move: Callable[[View_contra, Action], Action | None]
    """A move that was made, as `expert` names it. None if it was forced, or cannot be judged."""
    least_difference: float
    """A smaller one between two moves may come from the playouts' own imperfect play."""


PlayOut: TypeAlias = Callable[[Sequence[Action], range], Sequence[Sequence[float]]]
"""Gives, for each of some moves, its outcome in each of the imagined deals with these numbers."""


def compare(
    moves: Sequence[Action],
    play_out: PlayOut[Action],
    samples: int,
    should_stop: Callable[[], bool],
    include: Collection[Action] = (),
    caution: float = 1.0,
) -> Analysis[Action]:
    """Shares about `samples` outcomes among the moves, and drops those that fall clearly behind.

    The first move is the one to make unless another leads it by `caution` standard errors.
    """
    outcomes: dict[Action, list[float]] = {move: [] for move in (*moves, *include)}
    running, usual, played = list(outcomes), moves[0], 0
    left = samples
    while True:
        count = max(_FEWEST_SAMPLES, samples // (ROUNDS * len(running)))
        batches = play_out(running, range(played, played + count))
        for move, batch in zip(running, batches, strict=True):
            outcomes[move] += batch
        played, left = played + count, left - count * len(running)
        leader = max(running, key=lambda move: fsum(outcomes[move]))
        running = [
            move
            for move in running
            if move in include or not _leads(outcomes[leader], outcomes[move], _CLEARLY_WORSE)
        ]
        if len(running) == 1 or left < count * len(running) / 2 or should_stop():
            break
    stays = usual in running and not _leads(outcomes[leader], outcomes[usual], caution)
    return Analysis(usual if stays else leader, outcomes)


def _leads(outcomes: Sequence[float], others: Sequence[float], errors: float) -> bool:
    lead = _difference(outcomes, others)
    return lead.value > errors * lead.error


def _difference(outcomes: Sequence[float], others: Sequence[float]) -> Estimate:
    return _estimate(list(map(sub, outcomes, others)))


def _estimate(outcomes: Sequence[float]) -> Estimate:
    count = len(outcomes)
    mean = fsum(outcomes) / count
    squares = fsum([(outcome - mean) ** 2 for outcome in outcomes])
    return Estimate(mean, sqrt(squares / (count - 1) / count) if count > 1 else inf)
