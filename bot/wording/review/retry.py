"""Lets a player try a position of their review again, and judges the new move."""

import re
from functools import partial
from typing import Any

from bot.core.errors import Refusal
from bot.core.positions import Position
from bot.core.review import judge
from bot.core.review.decisions import OwnDeal, open_own_deal
from bot.core.review.service import analyse
from bot.wording.exercises import Exercise, Feedback, Learner, Link, exercise_page
from bot.wording.review.protocol import words_of
from bot.wording.review.report import context_of
from storage import reviews
from storage.reviews import Finding


def retry_page(deal_id: int, number: int) -> str:
    """The page on which to try the decision with this number again."""
    return exercise_page(f"deal-{deal_id}-{number}")


async def exercise(learner: Learner, words: list[str]) -> Exercise:
    """The exercise for a mistake in the learner's own review. The words are its deal and number."""
    if not re.fullmatch(r"[0-9]{1,15}-[0-9]{1,4}", "-".join(words)):
        raise Refusal("exercise-unknown")
    deal_id, number = map(int, words)
    say, reader = learner.say, learner.db.reader
    deal = await open_own_deal(reader, deal_id, learner.person)
    review = await reviews.find(reader, learner.person.id, deal_id)
    found = [each for each in review.mistakes if each.number == number] if review else []
    if not found or number not in deal.choices:
        raise Refusal("exercise-unknown")
    _, position, played = deal.choices[number]
    own, view, players = words_of(position.game.name), position.view, deal.finished.players
    return Exercise(
        position=position,
        context=context_of(deal, say),
        computers=frozenset(seat for seat, each in enumerate(players) if each.kind == "computer"),
        title=own.when(view, say),
        task=say("review-retry-task", move=own.move(view, played, say)),
        back=Link(say("review-back"), f"review-{deal_id}"),
        judge=partial(_feedback, learner, deal, found[0]),
    )


async def _feedback(
    learner: Learner, deal: OwnDeal, mistake: Finding, action: Any, after: Position
) -> Feedback:
    """Measures a new move against the better one of the review."""
    _, position, played = deal.choices[mistake.number]
    say, game, view = learner.say, position.game, position.view
    words, context = words_of(game.name), context_of(deal, say)
    move, better = deal.judging.judged_move(view, action), game.read(mistake.other)
    if move is None:
        return Feedback(False, say("review-retry-not-judged"), (after,))
    if move == better:
        reason = words.reason(view, better, played, context)
        return Feedback(True, say("review-retry-found", reason=reason), (after,))
    loss, name = -mistake.gain, words.move(view, better, say)
    if move != played:
        ask = partial(analyse, learner.ai_pool, game.name)
        difference = await judge.measure(position, better, move, ask)
        loss = difference.value
        if loss < 0 or not judge.is_clear(position, difference):
            return Feedback(True, say("review-retry-as-good", move=name), (after,))
    text = say(
        "review-retry-worse",
        move=name,
        amount=words.amount(loss, say),
        reason=words.reason(view, better, move, context),
    )
    return Feedback(False, text, (after,))
