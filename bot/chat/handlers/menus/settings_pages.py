"""The pages of /settings. A button's data names the value that it sets, so a repeat is harmless."""

from collections.abc import Sequence
from dataclasses import replace

from bot.chat.handlers.menus import labels
from bot.chat.handlers.menus.buttons import QUIET, SETTINGS, button
from bot.chat.messages.button_data import pack
from bot.chat.messages.content import Button, Content, rows
from bot.core import catalog
from bot.core.rules import chosen_rules, rules_in_force
from bot.wording.text import lines
from games.protocol import AnyGame, HouseRule, Value
from locales import Say
from storage.chats import Chat, ChosenRules, Settings

TURN_TIMES = (20, 30, 45, 60, 90, 120, 300, 1800, 3600, 7200, 28800, 86400, 0)
COMPUTERS = ("basic", "strong", "expert")

_MAX_LISTED_CHOICES = 16
"""A number with more choices than this is set by step buttons, and not from a list."""
_STEPS = (-5, -1, 0, 1, 5)
_SHORT_LABEL = 3


def _button(label: str, *fields: object, ticked: bool = False) -> Button:
    return button(label, SETTINGS, *fields, ticked=ticked)


def _back(say: Say, *fields: object) -> tuple[Button]:
    return (_button(say("menu-back"), *fields),)


def _pair(say: Say, name: str, value: str) -> str:
    return say("menu-pair", name=name, value=value)


def _game_labels(settings: Settings, say: Say) -> dict[str, str]:
    games = map(catalog.game, catalog.GAMES)
    return {
        game.name: _pair(
            say,
            labels.game_name(game, say),
            labels.summary(game, chosen_rules(settings, game), say),
        )
        for game in games
    }


def _time_label(settings: Settings, say: Say) -> str:
    return _pair(say, say("menu-time"), labels.time_name(settings.turn_seconds, say))


def _hints_label(on: bool, say: Say) -> str:
    return _pair(say, say("menu-hints"), labels.switch_name(on, say))


def _rotation_label(on: bool, say: Say) -> str:
    return _pair(say, say("menu-rotation"), labels.switch_name(on, say))


def _computers_label(player: str, say: Say) -> str:
    return _pair(say, say("menu-computers"), say(f"menu-computers-{player}"))


def main_page(chat: Chat, say: Say) -> Content:
    """The first page. A private chat has no turn time, hints switch or rotation."""
    current = chat.settings
    games = [
        _button(f"{text} ›", "game", name) for name, text in _game_labels(current, say).items()
    ]
    hints = tuple(
        _button(_hints_label(on, say), "hints", on, ticked=on == current.hints)
        for on in (True, False)
    )
    time = _button(f"{_time_label(current, say)} ›", "time")
    rotation = _button(f"{_rotation_label(current.rotation, say)} ›", "rotation")
    quiet = button(f"{say('menu-quiet-key')} ›", QUIET)
    by_kind = ((quiet,),) if chat.private else ((time,), (rotation,), hints)
    computers = _button(f"{_computers_label(current.computers, say)} ›", "computers")
    # The score book's pages have no owner, so in a group they open in a message of their own.
    route = "book" if chat.private else "bnew"
    book = (
        Button(say("menu-stake"), pack(route, "stake")),
        Button(say("menu-zone"), pack(route, "zone")),
    )
    return Content(
        say.html("menu-settings-private" if chat.private else "menu-settings-group"),
        (*rows(games, 1), *by_kind, (computers,), book, (_button(say("menu-done"), "done"),)),
    )


def closed_page(chat: Chat, say: Say) -> Content:
    """The summary without buttons that replaces the menu after Done."""
    current = chat.settings
    group_only = (
        ()
        if chat.private
        else (
            _time_label(current, say),
            _rotation_label(current.rotation, say),
            _hints_label(current.hints, say),
        )
    )
    shown = (
        *_game_labels(current, say).values(),
        *group_only,
        _computers_label(current.computers, say),
    )
    return Content(lines(say.html("menu-settings-closed"), *shown))


def turn_time_page(settings: Settings, say: Say) -> Content:
    """The page that offers each turn time."""
    times = [
        _button(
            labels.time_name(seconds, say), "time", seconds, ticked=seconds == settings.turn_seconds
        )
        for seconds in TURN_TIMES
    ]
    return Content(say.html("menu-time-page"), (*rows(times, 3), _back(say)))


def rotation_page(settings: Settings, say: Say) -> Content:
    """The page that explains taking turns for seats, and turns it on or off."""
    switches = tuple(
        _button(labels.switch_name(on, say), "rotation", on, ticked=on == settings.rotation)
        for on in (True, False)
    )
    return Content(say.html("menu-rotation-page"), (switches, _back(say)))


def computers_page(settings: Settings, say: Say) -> Content:
    """The page that describes each computer player, and chooses one."""
    players = tuple(
        _button(say(f"menu-computers-{name}"), "computers", name, ticked=name == settings.computers)
        for name in COMPUTERS
    )
    return Content(say.html("menu-computers-page"), (players, _back(say)))


def game_page(settings: Settings, game: AnyGame, usual: ChosenRules, say: Say) -> Content:
    """A game's presets and sections. `usual` is what the chat plays when a table names none."""
    chosen = chosen_rules(settings, game)
    changed = labels.changed_rules(game, chosen)
    presets = [
        _button(labels.preset_name(game, p, say), "preset", game.name, p, ticked=p == chosen.preset)
        for p in game.presets
    ]
    marked = {rule.section for rule in changed}
    sections = [
        _button(
            labels.section_name(game, s, say) + (" ✎" if s in marked else " ›"),
            "section",
            game.name,
            s,
        )
        for s in dict.fromkeys(rule.section for rule in game.house_rules)
    ]
    reset = (_button(say("menu-reset"), "preset", game.name, chosen.preset),) if changed else ()
    name, rules = labels.game_name(game, say), labels.summary(game, chosen, say)
    text = lines(
        say.html("menu-game-heading", game=name, rules=rules),
        *labels.differences(game, chosen, say),
        say.html("menu-game-table", usual=labels.summary(game, usual, say))
        if usual != chosen
        else None,
        "",
        say.html("menu-game-page"),
    )
    return Content(text, (*rows(presets, 2), *rows(sections, 2), _back(say) + reset))


def confirm_preset_page(settings: Settings, game: AnyGame, preset: str, say: Say) -> Content:
    """The page that asks before a preset replaces the chat's house rules."""
    name = labels.preset_name(game, preset, say)
    text = lines(
        say.html("menu-drop", preset=name),
        *labels.differences(game, chosen_rules(settings, game), say),
    )
    sure = _button(say("menu-drop-key", preset=name), "preset", game.name, preset, "sure")
    return Content(text, ((replace(sure, style="danger"),), _back(say, "game", game.name)))


def section_page(settings: Settings, game: AnyGame, section: str, say: Say) -> Content:
    """The rules of one section, each as a button with its present value."""
    values = rules_in_force(settings, game)
    changed = labels.changed_rules(game, chosen_rules(settings, game))

    def rule_button(rule: HouseRule) -> Button:
        value = labels.value_name(game, rule, values[rule.key], say)
        label = _pair(say, labels.rule_name(game, rule, say), value)
        return _button("✎ " * (rule in changed) + label, "rule", game.name, rule.key)

    rules = [rule_button(rule) for rule in game.house_rules if rule.section == section]
    name = labels.section_name(game, section, say)
    text = say.html("menu-section-page", game=labels.game_name(game, say), section=name)
    return Content(text, (*rows(rules, 1), _back(say, "game", game.name)))


def has_steppers(rule: HouseRule) -> bool:
    """Whether a rule has too many values to list, and is set by step buttons or by typing."""
    return isinstance(rule.choices, range) and len(rule.choices) > _MAX_LISTED_CHOICES


def rule_page(settings: Settings, game: AnyGame, rule: HouseRule, say: Say) -> Content:
    """The page on which one rule's value is chosen."""
    current = rules_in_force(settings, game)[rule.key]

    def name(value: Value) -> str:
        return labels.value_name(game, rule, value, say)

    def value_buttons(values: Sequence[Value]) -> list[Button]:
        return [
            _button(name(v), "value", game.name, rule.key, v, ticked=v == current) for v in values
        ]

    preset_labels = [
        _pair(say, labels.preset_name(game, preset, say), name(values[rule.key]))
        for preset, values in game.presets.items()
    ]
    back = _back(say, "section", game.name, rule.section)
    if has_steppers(rule):
        at = rule.choices.index(current)
        near = [rule.choices[at + step] for step in _STEPS if 0 <= at + step < len(rule.choices)]
        presets = [
            _button(label, "value", game.name, rule.key, values[rule.key])
            for label, values in zip(preset_labels, game.presets.values(), strict=True)
        ]
        typing = _button(say("menu-type"), "type", game.name, rule.key)
        keyboard = (tuple(value_buttons(near)), *rows(presets, 2), (*back, typing))
    else:
        narrow = all(len(name(value)) <= _SHORT_LABEL for value in rule.choices)
        keyboard = (*rows(value_buttons(rule.choices), 5 if narrow else 1), back)
    heading = say.html(
        "menu-rule-page",
        game=labels.game_name(game, say),
        rule=labels.rule_path(game, rule, say),
        value=name(current),
        about=say.html(f"{game.name}-about-{rule.key}"),
    )
    return Content(lines(heading, " · ".join(preset_labels)), keyboard)
