"""Gives a player the review of their own decisions, or its progress."""

from bot.core.review import accuracy
from bot.core.review.decisions import OwnDeal, open_own_deal
from bot.core.review.service import Progress
from bot.web import requests
from bot.web.games.catalog import screen_of
from bot.web.handlers.caller import Caller
from bot.web.handlers.finished_deals import players_of
from bot.web.responses import (
    AccuracyWeek,
    ReviewedDecision,
    ReviewProgress,
    ReviewShown,
    ReviewState,
)
from bot.wording.review.accuracy import overall_line, week_lines
from bot.wording.review.report import context_of, progress_line, report, title_of
from bot.wording.review.retry import retry_page
from storage.reviews import Review


async def review(caller: Caller, request: requests.AskReview) -> ReviewState:
    visitor, say = caller.visitor, caller.say
    if visitor.link:
        await visitor.table(visitor.link.table_id, even_closed=True)
    deal = await open_own_deal(caller.services.db.reader, request.deal, caller.person)
    await visitor.check_listed(deal.finished.chat.telegram_id)
    state = await caller.services.reviews.ask(deal, wait=request.wait)
    if isinstance(state, Progress):
        text = progress_line(state, deal, say)
        return ReviewState(ReviewProgress(title_of(deal, say), text, state.done), None)
    return ReviewState(None, await _shown(caller, deal, state))


async def _shown(caller: Caller, deal: OwnDeal, review: Review) -> ReviewShown:
    say, game = caller.say, deal.finished.game.name
    worded, context = report(deal, review, say), context_of(deal, say)
    decisions = [
        ReviewedDecision(
            is_mistake=each.is_mistake,
            when=each.when,
            worth=each.worth,
            worse=each.worse,
            better=each.better,
            reason=each.reason,
            retry_page=retry_page(deal.id, each.number) if each.is_mistake else None,
            scene=screen_of(game).scene(each.position.view, context),
        )
        for each in worded.decisions
    ]
    games = await accuracy.of_person(caller.services.db.reader, caller.person.id)
    own = next(each for each in games if each.game == game)
    return ReviewShown(
        game=game,
        title=worded.title,
        accuracy=worded.accuracy,
        notes=worded.notes,
        players=players_of(deal.finished, context),
        seat=deal.finished.stored.players.index(caller.person.id),
        decisions=decisions,
        overall=overall_line(own, say),
        weeks=[AccuracyWeek(*line) for line in week_lines(own, say)],
    )
