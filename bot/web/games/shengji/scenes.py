"""Turns a view of a Shengji deal into the scene that the page draws."""

from collections.abc import Iterable, Sequence
from typing import Literal

from markupsafe import Markup

from bot.web.games.shengji import decisions
from bot.web.games.shengji.messages import (
    ShengjiCall,
    ShengjiCountLine,
    ShengjiDeclaration,
    ShengjiFault,
    ShengjiResult,
    ShengjiScene,
    ShengjiSeat,
    ShengjiTrick,
)
from bot.wording.context import RenderContext
from bot.wording.shengji import results
from bot.wording.shengji.replay import caption_lines
from bot.wording.shengji.status import fault_line, status_line
from bot.wording.shengji.summaries import count_lines, reasons, recent_faults
from bot.wording.shengji.words import level_name
from games.protocol import Seat, Values
from games.shengji.actions import Action, Declare
from games.shengji.cards import Cards, points_in
from games.shengji.order import TRUMPS
from games.shengji.standing import standing_of
from games.shengji.view import FailedThrow, Trick, View

_MOST_FAULTS = 3
"""A player can revoke again and again, and a scene must stay small."""


def scene(view: View, context: RenderContext) -> ShengjiScene:
    """A position or a result, as one seat or the public sees it."""
    say, order = context.say, view.order
    level = level_name(view.level, say)
    return ShengjiScene(
        phase=view.phase.value,
        step=view.window,
        status=status_line(view, context).striptags(),
        title=say("shengji-picture-trump", suit=view.trump or "none", level=level),
        trump=view.trump,
        level=level,
        trumps=order.faces[TRUMPS],
        points=view.total,
        target=view.size.target,
        has_friends=view.standing.personal,
        seats=_seats(view, context),
        dealer=view.dealer,
        turn=view.turn,
        declaration=_declaration(view),
        calls=[ShengjiCall(*call) for call in view.calls],
        trick=_trick(view.trick, len(view.tricks)) if view.trick else None,
        last_trick=_trick(view.tricks[-1], len(view.tricks) - 1) if view.tricks else None,
        faults=_faults(view, context),
        kitty_size=view.size.kitty,
        kitty=view.kitty,
        kitty_points=points_in(view.kitty),
        hand=list(order.by_suit(view.hand).values()),
        sealed=view.answer.cards if isinstance(view.answer, Declare) else (),
        offers=decisions.offers(view, say),
        pick=decisions.pick(view),
        calling=decisions.calling(view),
        result=_result(view, context),
    )


def _seats(view: View, context: RenderContext) -> list[ShengjiSeat]:
    dealers, attackers = view.dealers, view.attackers

    def side(seat: Seat) -> Literal["dealers", "attackers", "unknown"]:
        return "dealers" if seat in dealers else "attackers" if seat in attackers else "unknown"

    return [
        ShengjiSeat(
            side(seat),
            level_name(view.standing.level_of(seat), context.say),
            view.points_of(seat),
            _played_by(view, seat) if view.outcome else (),
        )
        for seat in range(view.seats)
    ]


def _played_by(view: View, seat: Seat) -> Cards:
    return view.order.sort(card for trick in view.tricks for card in trick.by_seat[seat])


def _declaration(view: View) -> ShengjiDeclaration | None:
    if view.declaration:
        return ShengjiDeclaration(*view.declaration)
    return ShengjiDeclaration(None, (view.turned,)) if view.turned else None


def _trick(trick: Trick, number: int) -> ShengjiTrick:
    by_seat = trick.by_seat
    plays = [by_seat.get(seat, ()) for seat in range(trick.seats)]
    return ShengjiTrick(number, trick.leader, plays, trick.winner, trick.points)


def _faults(view: View, context: RenderContext) -> list[ShengjiFault]:
    recent = recent_faults(view)[-_MOST_FAULTS:]
    return [
        ShengjiFault(
            number,
            fault.seat,
            fault.shown if isinstance(fault, FailedThrow) else (),
            fault.fine,
            fault_line(fault, context).striptags(),
        )
        for number, fault in enumerate(recent, len(view.faults) - len(recent))
    ]


def _result(view: View, context: RenderContext) -> ShengjiResult | None:
    if (outcome := view.outcome) is None:
        return None
    *count, total = (ShengjiCountLine(*line) for line in count_lines(view, context.say))
    own = Markup() if view.seat is None else results.own_result(outcome, view.seat, context)
    return ShengjiResult(
        own=own.striptags(),
        winners=outcome.winners,
        headline=results.headline(view, context).striptags(),
        count=count,
        total=total,
        reasons=list(reasons(view, context.say)),
        levels=_plain(results.level_lines(view, outcome, context)),
    )


def standing(values: Values, context: RenderContext) -> list[str]:
    """The levels in one line, unless a new match begins, and who deals next."""
    *levels, dealing = _plain(results.standing_lines(values, context))
    return [dealing] if standing_of(values).first_deal else [" · ".join(levels), dealing]


def replay(
    views: Sequence[View],
    before: Sequence[View],
    moves: Sequence[tuple[Seat, Action]],
    seat: Seat | None,
    context: RenderContext,
) -> tuple[ShengjiScene, str]:
    """A step of a finished deal, with every hand and the kitty face up, and its caption."""
    kitty = next((view.kitty for view in views if view.kitty), ())
    public = views[0]._replace(seat=seat, hand=(), choices=(), answer=None, pick=None, kitty=kitty)
    shown = scene(public if public.outcome else public._replace(seat=None), context)
    if not public.outcome:
        for each, view in zip(shown.seats, views, strict=True):
            each.hand = view.hand
    return shown, " · ".join(_plain(caption_lines(public, before[0], moves, context)))


def _plain(lines: Iterable[Markup]) -> list[str]:
    return [line.striptags() for line in lines]
