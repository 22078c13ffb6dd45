"""Reads the game or preset that is typed after a command."""

from bot.chat.handlers.menus import labels
from bot.chat.handlers.menus.phrases import letters_and_digits
from bot.chat.routing.request import Request
from bot.core import catalog
from bot.core.errors import Refusal
from bot.wording.names import short
from games.protocol import AnyGame
from locales import LANGUAGES, voice


def read_game_and_preset(request: Request) -> tuple[AnyGame, str]:
    """Reads a game, a preset or both, each from part of its name in any of our languages."""
    typed, voices = letters_and_digits(request.text), [voice(language) for language in LANGUAGES]
    games = [catalog.game(name) for name in catalog.GAMES]
    names = {
        game.name: [game.name, *(letters_and_digits(labels.game_name(game, say)) for say in voices)]
        for game in games
    }
    for game in games:
        if len(typed) > 1 and any(typed in name for name in names[game.name]):
            return game, ""
    for game in games:
        for preset in game.presets:
            words = [
                preset,
                *(letters_and_digits(labels.preset_name(game, preset, say)) for say in voices),
            ]
            for split in range(min(len(typed) - 1, max(map(len, names[game.name])) + 1)):
                first, rest = typed[:split], typed[split:]
                of_game = any(first in name for name in names[game.name])
                if of_game and any(word.startswith(rest) for word in words):
                    return game, preset
    say = request.say
    known = say("menu-separator").join(
        say(
            "menu-pair",
            name=labels.game_name(game, say),
            value=" / ".join(labels.preset_name(game, preset, say) for preset in game.presets),
        )
        for game in games
    )
    raise Refusal("menu-rules-unknown", typed=short(request.text), known=known)
