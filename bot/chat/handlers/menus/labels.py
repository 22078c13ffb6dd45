"""The names of games, presets, rules and their values, as the menus show them."""

from bot.chat.messages.durations import duration
from games.protocol import AnyGame, HouseRule, Value
from locales import Say
from storage.chats import ChosenRules


def game_name(game: AnyGame, say: Say) -> str:
    return say(f"{game.name}-name")


def preset_name(game: AnyGame, preset: str, say: Say) -> str:
    return say(f"{game.name}-preset-{preset}")


def section_name(game: AnyGame, section: str, say: Say) -> str:
    return say(f"{game.name}-section-{section}")


def rule_name(game: AnyGame, rule: HouseRule, say: Say) -> str:
    return say(f"{game.name}-rule-{rule.key}")


def rule_path(game: AnyGame, rule: HouseRule, say: Say) -> str:
    """A rule's name after its section's, since some make no sense alone."""
    return f"{section_name(game, rule.section, say)} › {rule_name(game, rule, say)}"


def value_name(game: AnyGame, rule: HouseRule, value: Value, say: Say) -> str:
    if isinstance(value, bool):
        return switch_name(value, say)
    return str(value) if isinstance(value, int) else say(f"{game.name}-choice-{rule.key}-{value}")


def switch_name(on: bool, say: Say) -> str:
    return say("menu-on" if on else "menu-off")


def time_name(seconds: int, say: Say) -> str:
    """A turn time in words. Zero means no limit."""
    return duration(seconds, say) if seconds else say("menu-time-none")


def changed_rules(game: AnyGame, chosen: ChosenRules) -> list[HouseRule]:
    """The house rules that the chat has set differently from its preset."""
    preset = game.presets[chosen.preset]
    return [
        rule
        for rule in game.house_rules
        if chosen.changes.get(rule.key, preset[rule.key]) != preset[rule.key]
    ]


def summary(game: AnyGame, chosen: ChosenRules, say: Say) -> str:
    """The preset and the number of changes, such as "Classic, with 2 house rules"."""
    preset = preset_name(game, chosen.preset, say)
    return say("menu-chosen", preset=preset, count=len(changed_rules(game, chosen)))


def differences(game: AnyGame, chosen: ChosenRules, say: Say) -> list[str]:
    """A line for each house rule, with the value that it replaces."""
    return [
        say(
            "menu-difference",
            rule=rule_path(game, rule, say),
            value=value_name(game, rule, chosen.changes[rule.key], say),
            usual=value_name(game, rule, game.presets[chosen.preset][rule.key], say),
        )
        for rule in changed_rules(game, chosen)
    ]
