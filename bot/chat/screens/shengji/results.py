"""Shows a finished deal: its result, and the levels for the next deal."""

from collections.abc import Iterator

from markupsafe import Markup

from bot.chat.messages.content import Picture, lines
from bot.chat.screens.protocol import RenderContext, Scene
from bot.chat.screens.shengji.result_picture import draw_result
from bot.chat.screens.shengji.scenes import kitty_line, previous_line
from bot.chat.screens.shengji.summaries import count_lines, reason, verdict
from bot.chat.screens.shengji.words import side_name
from games.protocol import Values
from games.shengji.scoring import Outcome
from games.shengji.standing import side_of, standing_of
from games.shengji.view import View


def result(view: View, context: RenderContext) -> Scene:
    """The scene that ends a deal: who won, the attackers' points, and the change of level."""
    say, outcome = context.say, view.outcome
    assert outcome is not None
    side = side_name(outcome.winners, context)
    title, detail = verdict(outcome, say)
    key = "shengji-result-match" if outcome.match_over else "shengji-result-deal"
    headline = say.html(key, side=side, title=title, detail=detail)
    if view.seat is not None:
        won = side_of(view.seat) == outcome.winners
        own = say.html("shengji-result-you-won" if won else "shengji-result-you-lost")
        headline = lines(own, headline)
    count = lines(
        *(
            say.html("shengji-count-line", label=label, points=points)
            for label, points in count_lines(view, say)
        ),
        reason(view.rules, outcome, say),
        *_levels(outcome, context),
    )
    text = lines(headline, "", previous_line(view, context), kitty_line(view, context), "", count)
    # Every seat sees the same picture, so it is drawn and uploaded once.
    drawn = (view._replace(seat=None), RenderContext(say, context.names))
    return Scene(Picture(draw_result, drawn), lines(headline, count), text)


def _levels(outcome: Outcome, context: RenderContext) -> Iterator[Markup]:
    """The winners' change of level, or everyone's final level once the match is over."""
    say, side = context.say, side_name(outcome.winners, context)
    old, new = outcome.old_levels[outcome.winners], outcome.new_levels[outcome.winners]
    if outcome.match_over:
        losers = 1 - outcome.winners
        yield say.html("shengji-result-final")
        yield say.html("shengji-result-level-past", side=side, old=old)
        yield say.html(
            "shengji-text-side",
            role="none",
            side=side_name(losers, context),
            level=outcome.new_levels[losers],
        )
    elif old != new:
        yield say.html("shengji-result-level", side=side, old=old, new=new)


def standing(values: Values, context: RenderContext) -> Markup:
    """States each side's level, and which side deals next."""
    now = standing_of(values)
    dealers = side_of(now.in_rotation)
    sides = [
        context.say.html(
            "shengji-text-side", role="none", side=side_name(side, context), level=level
        )
        for side, level in enumerate(now.levels)
    ]
    key = "shengji-standing-first" if now.first_deal else "shengji-standing-next"
    return lines(*sides, context.say.html(key, side=side_name(dealers, context), level=now.level))
