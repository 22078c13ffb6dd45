"""Words a finished deal: who won, and the levels for the next deal."""

from collections.abc import Callable, Iterator, Sequence

from markupsafe import Markup

from bot.wording.context import RenderContext
from bot.wording.shengji.summaries import verdict
from bot.wording.shengji.words import (
    level_name,
    seat_names,
)
from games.protocol import Seat, Sides, Values
from games.shengji.cards import LEVELS
from games.shengji.scoring import Outcome, last_level
from games.shengji.standing import Standing, standing_of
from games.shengji.view import View


def own_result(outcome: Outcome, seat: Seat, context: RenderContext) -> Markup:
    """Tells a player whether they won."""
    if seat not in outcome.winners:
        return context.say.html("shengji-result-you-lost")
    if outcome.match_over and seat not in outcome.champions:
        return context.say.html("shengji-result-you-won-the-deal")
    return context.say.html("shengji-result-you-won")


def headline(view: View, context: RenderContext) -> Markup:
    """Who won a finished deal, or the match, and what they gain."""
    say, outcome = context.say, view.outcome
    assert outcome is not None
    title, detail = verdict(view, say)
    if not outcome.match_over:
        side = seat_names(outcome.winners, context)
        return say.html("shengji-result-deal", side=side, title=title, detail=detail)
    return say.html(
        "shengji-result-match",
        side=seat_names(outcome.champions, context),
        count=len(outcome.champions),
        title=title,
    )


def level_lines(view: View, outcome: Outcome, context: RenderContext) -> Iterator[Markup]:
    """Each change of level, or everyone's final level once the match is over."""
    say = context.say
    if outcome.match_over:
        yield say.html("shengji-result-final")
    groups = _level_groups(
        view.standing, lambda seat: (outcome.levels_of(seat), seat in outcome.champions)
    )
    for group in sorted(groups, key=lambda group: group[0] not in outcome.champions):
        side, (before, after) = seat_names(group, context), outcome.levels_of(group[0])
        old, new = level_name(before, say), level_name(after, say)
        if group[0] in outcome.champions:
            last = level_name(last_level(view.rules), say)
            yield say.html("shengji-result-level-past", side=side, old=old, last=last)
        elif outcome.match_over:
            yield _level_line(group, after, context)
        elif old != new:
            yield say.html("shengji-result-level", side=side, old=old, new=new)


def _level_groups(now: Standing, line_of: Callable[[Seat], object]) -> Sides:
    """The seats that share a line: a fixed side, or players of whom the same is to be said."""
    if not now.personal:
        return now.level_groups
    seats = range(now.seats)
    alike = (tuple(other for other in seats if line_of(other) == line_of(seat)) for seat in seats)
    return tuple(dict.fromkeys(alike))


def _level_line(seats: Sequence[Seat], level: str, context: RenderContext) -> Markup:
    side, named = seat_names(seats, context), level_name(level, context.say)
    return context.say.html("shengji-text-side", role="none", side=side, level=named)


def standing_lines(values: Values, context: RenderContext) -> tuple[Markup, ...]:
    """States the levels, and who deals next. Personal levels have a line each, the best first."""
    now, say = standing_of(values), context.say
    groups = _level_groups(now, now.level_of)
    if now.personal:
        groups = tuple(sorted(groups, key=lambda group: -LEVELS.index(now.level_of(group[0]))))
    dealers, level = now.group_of(now.in_rotation), level_name(now.level, say)
    key = "shengji-standing-first" if now.first_deal else "shengji-standing-next"
    return (
        *(_level_line(group, now.level_of(group[0]), context) for group in groups),
        say.html(key, side=seat_names(dealers, context), count=len(dealers), level=level),
    )
