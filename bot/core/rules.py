"""The rules that a chat plays by."""

from games.protocol import AnyGame, Values
from storage.chats import ChosenRules, Settings


def chosen_rules(settings: Settings, game: AnyGame) -> ChosenRules:
    """The preset that a chat has chosen for a game, and its changes to it."""
    return settings.rules.get(game.name) or ChosenRules(game.default_preset)


def rules_in_force(settings: Settings, game: AnyGame) -> Values:
    """The chat's preset with its house rules laid over it."""
    chosen = chosen_rules(settings, game)
    return {**game.presets[chosen.preset], **chosen.changes}


def nearest_preset(game: AnyGame, rules: Values) -> ChosenRules:
    """Describes a set of rules as the preset that they differ from least, and those differences."""
    candidates = (
        ChosenRules(name, {key: value for key, value in rules.items() if preset.get(key) != value})
        for name, preset in game.presets.items()
    )
    return min(candidates, key=lambda chosen: len(chosen.changes))
