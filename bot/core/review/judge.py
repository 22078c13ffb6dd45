"""Judges decisions by what `expert` makes of the view that the player had.

The best of several noisy values looks better than it is, and so does the largest of many
differences. So a first pass only names a rival for each move. A second pass measures the two on
newly imagined deals, and that measure alone is believed.
"""

from collections.abc import Awaitable, Callable, Sequence
from random import Random
from typing import Any, NamedTuple, TypeAlias

from bot.core.positions import Position
from bot.core.review.decisions import Choice
from games.lookahead import Analysis, Estimate
from storage.reviews import Finding, Review

WORK = 45.0
"""For a whole review. A unit takes about 100 ms."""
MOST_WORK_AT_ONCE = 5.0
"""A table may have to wait for one analysis, so it is kept to about half a second."""
SURE_ERRORS = 3.0
"""Standard errors by which two moves must differ. It is high, as a review makes many tests."""
GOOD_MOVES = 2
"""How many moves that look good are measured again."""
_FIRST_PASS_SHARE = 0.45

Analyse: TypeAlias = Callable[[Any, int, float, Sequence[Any]], Awaitable[Analysis[Any]]]
"""Asks `expert` about a view, with a seed, a limit of work and the moves that it must include."""


class _Rival(NamedTuple):
    """A move to measure the player's against."""

    choice: Choice
    move: Any
    gain: float
    """How much more the player's move seemed to be worth in the first pass."""


async def review(
    choices: Sequence[Choice],
    analyse: Analyse,
    work: float = WORK,
    report: Callable[[float], object] = lambda done: None,
) -> Review:
    """Judges one player's choices. `report` hears what share is done, after each analysis."""
    rivals = []
    for done, choice in enumerate(choices, 1):
        each = min(MOST_WORK_AT_ONCE / 2, work * _FIRST_PASS_SHARE / len(choices))
        if rival := await _find_rival(choice, analyse, each):
            rivals.append(rival)
        report(_FIRST_PASS_SHARE * done / len(choices))
    rivals.sort(key=lambda rival: -rival.gain)
    rivals = [r for r in rivals if r.gain > 0][:GOOD_MOVES] + [r for r in rivals if r.gain < 0]

    findings = []
    for done, (choice, other, seeming) in enumerate(rivals, 1):
        each = min(MOST_WORK_AT_ONCE, work * (1 - _FIRST_PASS_SHARE) / len(rivals))
        gain = await measure(choice.position, choice.move, other, analyse, each)
        if gain.value * seeming > 0 and is_clear(choice.position, gain):
            write = choice.position.game.write
            findings.append(Finding(choice.number, write(choice.move), write(other), *gain))
        report(_FIRST_PASS_SHARE + (1 - _FIRST_PASS_SHARE) * done / len(rivals))
    findings.sort(key=lambda finding: (not finding.is_mistake, -abs(finding.gain)))
    return Review(len(choices), tuple(findings))


async def measure(
    position: Position, move: Any, other: Any, analyse: Analyse, work: float = MOST_WORK_AT_ONCE
) -> Estimate:
    """How much more `move` is worth than `other`, on deals that no first pass has imagined."""
    analysis = await analyse(position.view, _seed(position, "second"), work, (move, other))
    return analysis.difference(move, other)


def is_clear(position: Position, difference: Estimate) -> bool:
    """Whether a difference is both beyond its noise and large enough to matter."""
    size = abs(difference.value)
    return size >= _least_difference(position) and size > SURE_ERRORS * difference.error


async def _find_rival(choice: Choice, analyse: Analyse, work: float) -> _Rival | None:
    """A move that seems better than the player's, or else a tempting one that seems worse."""
    _, position, played = choice
    game, view = position.game, position.view
    assert game.judging
    plain = game.judging.judged_move(view, game.safe_move(view))
    include = [played] if plain in (None, played) else [played, plain]
    analysis = await analyse(view, _seed(position, "first"), work, include)
    others = [move for move in analysis.candidates if move != played]
    if not others:
        return None
    worth_a_look = _least_difference(position) / 2
    # The others that were dropped early have few outcomes, and so may lead by luck.
    best = others[0] if analysis.move == played else analysis.move
    if (gain := analysis.difference(played, best).value) <= -worth_a_look:
        return _Rival(choice, best, gain)
    tempting = plain if plain in others else others[0]
    gain = analysis.difference(played, tempting).value
    # Taking a win is too plain to praise.
    is_good = gain >= worth_a_look and not position.after(played).is_over
    return _Rival(choice, tempting, gain) if is_good else None


def _least_difference(position: Position) -> float:
    assert position.game.judging
    return position.game.judging.least_difference


def _seed(position: Position, name_of_pass: str) -> int:
    window = position.game.window(position.state)
    assert window
    return Random(f"{name_of_pass} {window.id}").getrandbits(31)
