"""Shows a finished deal: its result, the levels for the next deal, and its replay."""

from collections.abc import Sequence

from markupsafe import Markup

from bot.chat.messages.content import Picture, lines
from bot.chat.screens.protocol import RenderContext, Scene
from bot.chat.screens.shengji.result_picture import draw_replay, draw_result
from bot.chat.screens.shengji.scenes import (
    fault_line,
    kitty_line,
    overview,
    play_lines,
    previous_line,
)
from bot.chat.screens.shengji.summaries import count_lines, shown_trick, verdict
from bot.chat.screens.shengji.words import card_names, side_name
from games.protocol import Seat, Values
from games.shengji.actions import Action, Bury, Declare, Pass, Play
from games.shengji.standing import side_of, standing_of
from games.shengji.view import FailedThrow, Revoke, View


def result(view: View, context: RenderContext) -> Scene:
    """The scene that ends a deal: who won, the attackers' points, and the change of level."""
    say, outcome = context.say, view.outcome
    assert outcome is not None
    side = side_name(outcome.winners, context)
    title, detail = verdict(outcome, say)
    key = "shengji-result-match" if outcome.match_over else "shengji-result-deal"
    headline = say.html(key, side=side, title=title, detail=detail)
    count = [
        say.html("shengji-count-line", label=label, points=points)
        for label, points in count_lines(view, say)
    ]
    old, new = outcome.old_levels[outcome.winners], outcome.new_levels[outcome.winners]
    change = (
        None
        if old == new or outcome.match_over
        else say.html("shengji-result-level", side=side, old=old, new=new)
    )
    caption = lines(headline, *count, change)
    text = lines(
        headline, "", previous_line(view, context), kitty_line(view, context), "", *count, change
    )
    return Scene(Picture(draw_result, (view, RenderContext(say, context.names))), caption, text)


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


def replay(
    views: Sequence[View],
    before: Sequence[View],
    moves: Sequence[tuple[Seat, Action]],
    context: RenderContext,
) -> Scene:
    """One step of a replay with every hand open, captioned with the move that led to it."""
    seat, action = moves[0] if len(moves) == 1 else (None, None)
    say, view = context.say, views[0]
    if seat is None or action is None:
        caption = say.html("shengji-replay-start")
    else:
        caption = _move_caption(view, seat, action, context)
    trick = shown_trick(view)
    hands = [
        say.html("shengji-text-play", name=name, cards=card_names(own.hand, say))
        for name, own in zip(context.names, views, strict=True)
        if own.hand
    ]
    kitty = next((kitty_line(own, context) for own in views if own.kitty), None)
    table = lines(*overview(view, context), *(play_lines(trick, context) if trick else ()))
    text = lines(caption, "", table, "", say.html("shengji-replay-hands"), *hands, kitty)
    return Scene(
        Picture(draw_replay, (tuple(views), RenderContext(say, context.names))), caption, text
    )


def _move_caption(view: View, seat: Seat, action: Action, context: RenderContext) -> Markup:
    say, name = context.say, context.names[seat]
    if isinstance(action, Pass):
        return say.html("shengji-replay-pass", name=name)
    cards = card_names(view.order.sort(action.cards), say)
    match action:
        case Declare():
            return say.html("shengji-text-declared", name=name, cards=cards)
        case Bury():
            return say.html("shengji-replay-bury", name=name, cards=cards)
        case Play():
            if fault := _fault_of(view, seat):
                return fault_line(fault, context)
            played = say.html("shengji-replay-play", name=name, cards=cards)
            if view.lead:
                return played
            trick = view.tricks[-1]
            winner = context.names[trick.winner]
            return lines(played, say.html("shengji-replay-won", name=winner, points=trick.points))


def _fault_of(view: View, seat: Seat) -> FailedThrow | Revoke | None:
    """The fault that this seat has just made. After a revoke, it is still to play."""
    fault = view.faults[-1] if view.faults else None
    if fault is None or fault.seat != seat or fault.trick != len(view.tricks):
        return None
    return fault if isinstance(fault, FailedThrow) or view.turn == seat else None
