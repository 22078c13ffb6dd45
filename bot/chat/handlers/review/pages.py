"""The messages of a review: its progress, its summary, one decision, and accuracy over time."""

from collections.abc import Sequence

from markupsafe import Markup

from bot.chat.handlers.learning.exercises import link_button, position_message
from bot.chat.handlers.tables.buttons import ACCURACY, REVIEW
from bot.chat.messages.button_data import pack
from bot.chat.messages.content import Button, Content, rows
from bot.core.review.accuracy import GameAccuracy
from bot.core.review.decisions import OwnDeal
from bot.core.review.service import Progress
from bot.wording.exercises import Link
from bot.wording.review.accuracy import overall_line, week_lines
from bot.wording.review.report import (
    Report,
    ShownDecision,
    context_of,
    progress_line,
    title_of,
)
from bot.wording.review.retry import retry_page
from bot.wording.text import lines
from locales import Say

PROGRESS_STEPS = 4
"""Each step is an edit, and a DM may have about 20 a minute."""


def progress_page(progress: Progress, deal: OwnDeal, say: Say) -> Content:
    steps = min(int(progress.done * PROGRESS_STEPS), PROGRESS_STEPS - 1)
    bar = _bar(2 * steps + 1, 2 * PROGRESS_STEPS)
    return Content(lines(_bold(title_of(deal, say)), progress_line(progress, deal, say), bar))


def summary_page(report: Report, deal: OwnDeal, say: Say, app_url: str | None) -> Content:
    parts = [_bold(report.title), _bold(report.accuracy), *report.notes]
    for decision in report.decisions:
        parts += ["", _decision_lines(decision)]
    parts += ["", say.html("review-method-short")]
    positions = (
        Button(_heading(each), pack(REVIEW, deal.id, each.number)) for each in report.decisions
    )
    last = [Button(say("accuracy-button"), pack(ACCURACY))]
    if app_url:
        last.append(Button(say("review-in-app"), web_app=f"{app_url}?start=review-{deal.id}"))
    return Content(lines(*parts), (*rows(positions, 2), tuple(last)))


def decision_page(report: Report, index: int, deal: OwnDeal, say: Say) -> Content:
    """The table as the player saw it, with what the review says of their move."""
    decision, count = report.decisions[index], len(report.decisions)
    ways = [Button(say("review-back"), pack(REVIEW, deal.id))]
    if count > 1:
        following = (index + 1) % count
        label = say("review-next", number=following + 1, count=count)
        ways.append(Button(label, pack(REVIEW, deal.id, report.decisions[following].number)))
    retry = Link(say("review-retry"), retry_page(deal.id, decision.number), is_main=True)
    keyboard = (*rows([link_button(retry)] if decision.is_mistake else [], 1), tuple(ways))
    words, context = _decision_lines(decision), context_of(deal, say)
    return position_message(deal.person, decision.position, context, words, keyboard)


def accuracy_page(games: Sequence[GameAccuracy], say: Say) -> Content:
    parts: list[str] = [say.html("accuracy-title")]
    for game in games:
        parts += ["", _bold(overall_line(game, say))]
        for label, percent in week_lines(game, say):
            parts.append(f"{_bar(percent // 10, 10)} {percent}% · {label}")
    return Content(lines(*parts, "", say("accuracy-about" if games else "accuracy-none")))


def _heading(decision: ShownDecision) -> str:
    return f"{'❌' if decision.is_mistake else '👍'} {decision.when}"


def _decision_lines(decision: ShownDecision) -> Markup:
    heading = _bold(_heading(decision)) + f" · {decision.worth}"
    return lines(heading, decision.worse, decision.better, decision.reason)


def _bar(filled: int, length: int) -> str:
    return "▰" * filled + "▱" * (length - filled)


def _bold(text: str) -> Markup:
    return Markup("<b>{}</b>").format(text)
