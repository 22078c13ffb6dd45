"""Words the coach's hints, and the warnings before a risky move."""

from bot.wording.shengji.words import called_name, called_names, card_names, suit_name
from games.shengji import choices
from games.shengji.actions import Action, Call, Pass, Play
from games.shengji.coach import Advice
from games.shengji.rules import FINE
from games.shengji.view import View
from locales import Say


def hint_line(view: View, advice: Advice, say: Say) -> str:
    """Names the advised move, and gives its reason."""
    action, suit = advice.action, suit_name(advice.suit, say)
    if isinstance(action, Pass):
        move = say("shengji-key-pass")
    elif isinstance(action, Call):
        move = called_names(action.called, say)
    else:
        move = card_names(view.order.sort(action.cards), say)
    reason = say(
        f"shengji-hint-{advice.reason.value}", suit=suit, count=advice.count, points=advice.points
    )
    return say("shengji-tap-hint", move=move, reason=reason)


def warning(view: View, action: Action, say: Say) -> str:
    """Why to think again about a legal move: a throw may fail, or a call can find no friend.

    A revoke gets no warning where it is fined: the group chose to have it go unchecked.
    """
    if isinstance(action, Play) and not choices.is_certain(view, view.order.sort(action.cards)):
        return say("shengji-tap-throw", penalty=view.rules.throw_penalty, fine=FINE)
    for called in action.called if isinstance(action, Call) else ():
        in_play = view.size.decks - view.kitty.count(called.card)
        if called.ordinal > in_play or view.hand.count(called.card) == in_play:
            return say("shengji-tap-lonely-call", call=called_name(called, say))
    return ""
