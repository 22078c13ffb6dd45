"""How Shengji looks and is tapped."""

from bot.chat.screens.protocol import Screen
from bot.chat.screens.shengji import endings, keys, rulebook, scenes, taps
from games.shengji.actions import Action
from games.shengji.view import View

__all__: list[str] = []

SCREEN: Screen[View, Action] = Screen(
    scene=scenes.scene,
    keys=keys.keys,
    tap=taps.tap,
    hint=taps.hint,
    result=endings.result,
    standing=endings.standing,
    replay=endings.replay,
    rules=rulebook.pages,
)
