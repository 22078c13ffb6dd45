"""How Shengji looks, and what its buttons mean."""

from bot.chat.screens.protocol import Screen
from bot.chat.screens.shengji import buttons, primer, replay, results, rulebook, scenes, taps
from games.shengji.actions import Action
from games.shengji.view import View

__all__: list[str] = []

SCREEN: Screen[View, Action] = Screen(
    scene=scenes.scene,
    keys=buttons.keyboard,
    tap=taps.tap,
    hint=taps.hint,
    result=results.result,
    standing=results.standing,
    replay=replay.replay,
    rules=rulebook.pages,
    primer=primer.pages,
)
