"""Marks the coach's move on a panel."""

from dataclasses import replace

from bot.chat.screens.protocol import Draft, Redraft
from bot.wording.context import RenderContext
from bot.wording.mahjong.hints import advice_line, ready_line
from games.mahjong.actions import Action, write_action
from games.mahjong.coach import advise
from games.mahjong.view import View


def hint(view: View, draft: Draft, context: RenderContext, action: Action | None = None) -> Redraft:
    """Marks a move, or else that of `strong`, in the draft, and gives its reason as the toast."""
    say = context.say
    if not view.moves:
        return Redraft(draft, ready_line(view, say) or say("mahjong-hint-none"))
    advice = advise(view, action)
    return Redraft(replace(draft, marked=write_action(advice.action)), advice_line(advice, say))
