"""Shows Shengji in the Mini App."""

from bot.web.games.protocol import AppScreen
from bot.web.games.shengji import decisions, scenes
from bot.web.games.shengji.messages import ShengjiScene
from games.shengji.actions import Action
from games.shengji.view import View

SCREEN: AppScreen[View, Action, ShengjiScene] = AppScreen(
    scene=scenes.scene,
    answer=decisions.answer,
    hint=decisions.hint,
    standing=scenes.standing,
    replay=scenes.replay,
)
