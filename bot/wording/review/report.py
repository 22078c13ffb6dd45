"""Words a review: its progress, its summary, and the decisions that it shows."""

from typing import NamedTuple

from bot.core.positions import Position
from bot.core.review.accuracy import Accuracy
from bot.core.review.decisions import OwnDeal
from bot.core.review.service import Progress
from bot.wording.context import RenderContext
from bot.wording.names import labels
from bot.wording.review.protocol import words_of
from locales import Say
from storage.reviews import Finding, Review

MOST_MISTAKES = 3


class ShownDecision(NamedTuple):
    """A mistake or a good move, in plain text."""

    number: int
    position: Position
    is_mistake: bool
    when: str
    worth: str
    """What the move cost or gained."""
    worse: str
    better: str
    """The two moves, each with a label that says which the player made."""
    reason: str
    """What speaks for the better one."""


class Report(NamedTuple):
    """A review in plain text."""

    title: str
    accuracy: str
    notes: list[str]
    decisions: list[ShownDecision]
    """The costliest mistakes, and then the good moves."""


def context_of(deal: OwnDeal, say: Say) -> RenderContext:
    return RenderContext(say, labels(deal.finished.players, say))


def title_of(deal: OwnDeal, say: Say) -> str:
    return say("review-title", game=say(f"{deal.finished.game.name}-name"))


def progress_line(progress: Progress, deal: OwnDeal, say: Say) -> str:
    if progress.is_loading:
        return say("review-loading")
    return say("review-working", count=len(deal.choices))


def report(deal: OwnDeal, review: Review, say: Say) -> Report:
    judged, mistakes = review.judged, len(review.mistakes)
    notes = [say("review-count", judged=judged, sound=judged - mistakes, mistakes=mistakes)]
    if mistakes > MOST_MISTAKES:
        notes.append(say("review-costliest", count=MOST_MISTAKES))
    if deal.made_by_others:
        notes.append(say("review-left-out", count=deal.made_by_others))
    shown = (*review.mistakes[:MOST_MISTAKES], *review.good_moves)
    return Report(
        title_of(deal, say),
        say("review-accuracy", percent=Accuracy(1, judged, mistakes).percent),
        notes,
        [_decision(deal, each, say) for each in shown if each.number in deal.choices],
    )


def _decision(deal: OwnDeal, finding: Finding, say: Say) -> ShownDecision:
    position = deal.choices[finding.number].position
    game, view, words = position.game, position.view, words_of(position.game.name)
    played, other = game.read(finding.played), game.read(finding.other)
    own = say("review-played", move=words.move(view, played, say))
    rival, amount = words.move(view, other, say), words.amount(abs(finding.gain), say)
    if finding.is_mistake:
        worth = say("review-cost", amount=amount)
        moves = own, say("review-better", move=rival)
        reason = words.reason(view, other, played, context_of(deal, say))
    else:
        worth = say("review-gained", amount=amount)
        moves = say("review-avoided", move=rival), own
        reason = words.reason(view, played, other, context_of(deal, say))
    when = words.when(view, say)
    return ShownDecision(finding.number, position, finding.is_mistake, when, worth, *moves, reason)
