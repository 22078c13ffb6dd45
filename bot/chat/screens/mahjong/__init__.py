"""How Taipao mahjong looks, and what its buttons mean."""

from bot.chat.screens.mahjong import buttons, hints, primer, result, rulebook, scenes
from bot.chat.screens.protocol import Screen
from games.mahjong.actions import Action
from games.mahjong.view import View

SCREEN: Screen[View, Action] = Screen(
    scene=scenes.scene,
    keys=buttons.keyboard,
    tap=buttons.tap,
    hint=hints.hint,
    result=result.result,
    standing=result.standing,
    replay=scenes.replay,
    rules=rulebook.pages,
    primer=primer.pages,
)
