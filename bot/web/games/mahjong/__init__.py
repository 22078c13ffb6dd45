"""Shows mahjong in the Mini App."""

from typing import NoReturn

from bot.web.games.mahjong.messages import MahjongScene
from bot.web.games.mahjong.scenes import replay, scene
from bot.web.games.protocol import AppScreen, Hint
from bot.wording.context import RenderContext
from bot.wording.mahjong.hints import advice_line
from games.mahjong.actions import Action, write_action
from games.mahjong.coach import advise
from games.mahjong.deal import dealer_in
from games.mahjong.view import View
from games.protocol import Illegal, Values


def _answer(view: View, question: str, context: RenderContext) -> NoReturn:
    """Refuses every question, as a scene holds all that the page needs."""
    raise Illegal("mahjong-illegal-action")


def _hint(view: View, context: RenderContext, action: Action | None = None) -> Hint:
    advice = advise(view, action)
    return Hint(write_action(advice.action), advice_line(advice, context.say))


def _standing(values: Values, context: RenderContext) -> list[str]:
    dealer = dealer_in(values, len(context.names))
    return [context.say("mahjong-next-dealer", name=context.names[dealer])]


SCREEN: AppScreen[View, Action, MahjongScene] = AppScreen(
    scene=scene, answer=_answer, hint=_hint, standing=_standing, replay=replay
)
