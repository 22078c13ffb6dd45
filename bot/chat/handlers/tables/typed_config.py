"""Reads what follows `/mahjong` or `/shengji`: a preset, a number of players, and a length."""

import re
from dataclasses import replace
from functools import cache
from typing import Literal

from bot.chat.typed.numbers import COUNTS, value_of
from bot.core.errors import Refusal
from bot.core.fold import fold
from bot.core.tables.commands import TableConfig
from games.protocol import AnyGame
from locales import LANGUAGES, Say, voice
from storage.tables import Length

LONGEST_TEXT = 60
LONGEST_QUOTE = 30
"""How many characters of what was not understood are quoted back."""

_UNITS: tuple[Literal["seats", "hands", "rounds"], ...] = ("seats", "hands", "rounds")


def read_config(game: AnyGame, typed: str, say: Say) -> tuple[TableConfig, int | None]:
    """The table that was asked for, and any number that came with no word to say what it counts."""
    refusal = _not_understood(game, typed, say)
    if len(typed) > LONGEST_TEXT:
        raise refusal
    text = fold(typed)
    if preset := _preset(game, text):
        return TableConfig(game.name, preset), None
    counts: dict[str, int] = {}

    def take(found: re.Match[str]) -> str:
        unit, value = _words().get(found["unit"] or "", ""), value_of(found["count"])
        if value is None or value != int(value) or unit in counts:
            raise refusal
        counts[unit] = int(value)
        return " "

    rest = " ".join(_count_pattern().sub(take, re.sub("[,、]", " ", text)).split())
    config = TableConfig(game.name, _preset(game, rest), seats=counts.get("seats"))
    if (rest and not config.preset) or len(counts.keys() - {"seats"}) > 1:
        raise refusal
    for unit in _UNITS:
        if unit != "seats" and unit in counts:
            config = replace(config, length=Length(counts[unit], unit))
    return config, counts.get("")


def _preset(game: AnyGame, text: str) -> str | None:
    """The preset with this key, or whose name in any of our languages starts so."""
    for preset in game.presets:
        names = [fold(voice(language)(f"{game.name}-preset-{preset}")) for language in LANGUAGES]
        if text == preset or (len(text) > 1 and any(name.startswith(text) for name in names)):
            return preset
    return None


def _not_understood(game: AnyGame, typed: str, say: Say) -> Refusal:
    names = (say(f"{game.name}-preset-{preset}").lower() for preset in game.presets)
    choices = say("table-comma").join(f"/{game.name} {name}" for name in names)
    return Refusal(
        "open-not-understood", typed=typed[:LONGEST_QUOTE], choices=choices, game=game.name
    )


@cache
def _words() -> dict[str, str]:
    """What each word after a number counts, in all our languages."""
    return {
        fold(word): unit
        for unit in _UNITS
        for language in LANGUAGES
        for word in voice(language)(f"open-words-{unit}").split()
    }


@cache
def _count_pattern() -> re.Pattern[str]:
    """Matches a number with its word, or one that ends a word, unlike the 八十 of 八十分."""
    words = "|".join(map(re.escape, sorted(_words(), key=len, reverse=True)))
    return re.compile(rf"(?P<count>{COUNTS.pattern})(?: ?(?P<unit>{words})(?![a-z])|(?!\S))")
