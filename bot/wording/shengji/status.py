"""Says what a deal is waiting for, and what went wrong in it."""

from markupsafe import Markup

from bot.wording.context import RenderContext
from bot.wording.shengji.words import card_names
from games.shengji.actions import Declare
from games.shengji.view import FailedThrow, Phase, Revoke, View


def status_line(view: View, context: RenderContext) -> Markup:
    """What the reader must do, or whose turn it is."""
    say = context.say
    if view.phase is Phase.DECLARING:
        dealt = {"count": view.hand_sizes[0], "total": view.size.hand}
        if view.choices:
            key = "shengji-status-declare" if len(view.choices) > 1 else "shengji-status-only-pass"
            return say.html(key, **dealt)
        if isinstance(view.answer, Declare):
            return say.html("shengji-status-declared", cards=card_names(view.answer.cards, say))
        return say.html(
            "shengji-status-passed" if view.answer else "shengji-status-declaring", **dealt
        )
    if view.turn is None:
        return say.html("shengji-status-over")
    name = context.names[view.turn]
    if view.phase is not Phase.PLAYING:
        return _status_before_play(view, name, context)
    if not view.lead:
        return say.html("shengji-status-lead" if view.pick else "shengji-status-leading", name=name)
    key = "shengji-status-follow" if view.pick else "shengji-status-following"
    return say.html(key, name=name, cards=card_names(view.lead, say))


def _status_before_play(view: View, name: str, context: RenderContext) -> Markup:
    say, size = context.say, view.size
    if not view.due:
        return say.html("shengji-status-waiting", name=name, phase=view.phase.value)
    if view.phase is Phase.CALLING:
        return say.html("shengji-status-call", count=size.friends)
    if view.phase is Phase.COUNTERING:
        return say.html("shengji-status-counter", count=len(view.choices) - 1)
    key = "shengji-status-bury" if view.seat == view.dealer else "shengji-status-bury-again"
    return say.html(key, count=size.kitty)


def fault_line(fault: FailedThrow | Revoke, context: RenderContext) -> Markup:
    """Describes a failed throw or a revoke, and its fine."""
    say, name = context.say, context.names[fault.seat]
    if isinstance(fault, Revoke):
        return say.html("shengji-text-revoke", name=name, count=fault.withheld, fine=fault.fine)
    shown, led = card_names(fault.shown, say), card_names(fault.led, say)
    return say.html("shengji-text-throw", name=name, shown=shown, led=led, fine=fault.fine)
