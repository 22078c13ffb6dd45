"""Shows a finished deal: its result, and the levels for the next deal."""

from collections.abc import Callable, Iterator, Sequence

from markupsafe import Markup

from bot.chat.messages.content import Picture, lines, units
from bot.chat.screens.protocol import CAPTION_ROOM, RenderContext, Scene
from bot.chat.screens.shengji.result_picture import draw_result
from bot.chat.screens.shengji.scenes import calls_line, fitted, kitty_line, previous_line
from bot.chat.screens.shengji.summaries import count_lines, reasons, verdict
from bot.chat.screens.shengji.words import level_name, seat_names
from games.protocol import Seat, Sides, Values
from games.shengji.scoring import Outcome, last_level
from games.shengji.standing import Standing, standing_of
from games.shengji.view import View


def result(view: View, context: RenderContext) -> Scene:
    """The scene that ends a deal: who won, the attackers' points, and the change of level."""
    say, outcome = context.say, view.outcome
    assert outcome is not None
    own = None if view.seat is None else _own_result(outcome, view.seat, context)
    top = lines(own, headline(view, context))
    *sources, total = (
        say.html("shengji-count-line", label=label, points=points)
        for label, points in count_lines(view, say)
    )
    bottom = (total, *reasons(view, say), *_levels(view, outcome, context))
    caption = lines(top, *sources, *bottom)
    if units(caption.striptags()) > CAPTION_ROOM:
        caption = fitted(top, *bottom)  # The picture has the whole count.
    table = (calls_line(view, context), previous_line(view, context), kitty_line(view, context))
    text = lines(top, "", *table, "", *sources, *bottom)
    # Every seat sees the same picture, so it is drawn and uploaded once.
    drawn = (view._replace(seat=None), RenderContext(say, context.names))
    return Scene(Picture(draw_result, drawn), caption, text)


def _own_result(outcome: Outcome, seat: Seat, context: RenderContext) -> Markup:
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


def _levels(view: View, outcome: Outcome, context: RenderContext) -> Iterator[Markup]:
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


def standing(values: Values, context: RenderContext) -> Markup:
    """States the levels, and who deals next. Players at the same personal level share a line."""
    now, say = standing_of(values), context.say
    groups = _level_groups(now, now.level_of)
    dealers, level = now.group_of(now.in_rotation), level_name(now.level, say)
    key = "shengji-standing-first" if now.first_deal else "shengji-standing-next"
    return lines(
        *(_level_line(group, now.level_of(group[0]), context) for group in groups),
        say.html(key, side=seat_names(dealers, context), count=len(dealers), level=level),
    )
