"""Reads the fields of a question to the referee. A wrong field raises `Illegal`, naming it."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, TypeVar, cast

from games.protocol import HouseRule, Illegal, Question, Value, Values
from games.text import clean

T = TypeVar("T", str, int, bool, list[Any], dict[str, Any])
V = TypeVar("V", bound=Value)

_QUOTED = 40
"""How much of a wrong value is quoted back."""


def field(question: Question, name: str, kind: type[T], default: T | None = None) -> T:
    """The field `name`, of exactly that JSON type. Without a default it is required."""
    value = question.get(name)
    if value is None:
        if default is None:
            raise Illegal("question-missing", field=name)
        return default
    if type(value) is not kind:
        raise Illegal("question-type", field=name, kind=kind.__name__)
    return value


def texts(question: Question, name: str, *, optional: bool = False) -> list[str]:
    """A field that is a list of strings."""
    values = field(question, name, list, [] if optional else None)
    if not all(isinstance(value, str) for value in values):
        raise Illegal("question-type", field=name, kind="texts")
    return values


def one_of(name: str, typed: str, choices: Iterable[str]) -> str:
    """The choice that `typed` means, whatever its case, width and outer spaces."""
    known = {clean(each): each for each in choices}
    meant = known.get(clean(typed))
    if meant is None:
        listed = ", ".join(known.values())
        raise Illegal("question-choice", field=name, value=typed[:_QUOTED], choices=listed)
    return meant


def preset(question: Question, presets: Mapping[str, Values]) -> Values:
    """The preset that `rules` names, or else the first."""
    return presets[one_of("rules", field(question, "rules", str, next(iter(presets))), presets)]


def rules_in(
    question: Question, presets: Mapping[str, Values], house_rules: Iterable[HouseRule]
) -> Values:
    """The rules that a question is asked under: its preset, with the changes in `house_rules`."""
    known = {rule.key: rule for rule in house_rules}
    changes: dict[str, Value] = {}
    for typed, value in field(question, "house_rules", dict, {}).items():
        rule = known.get(clean(typed))
        if rule is None:
            raise Illegal("question-house-rule", value=typed[:_QUOTED], choices=", ".join(known))
        name = f"house_rules.{rule.key}"
        if rule.key in changes:
            raise Illegal("referee-twice", field=name)
        changes[rule.key] = choice({name: value}, name, rule.choices)
    return {**preset(question, presets), **changes}


def choice(question: Question, name: str, choices: Sequence[V], default: V | None = None) -> V:
    """A field that must be one of `choices`, which are all of one type."""
    example: Any = choices[0]
    value = field(question, name, type(example), cast("Any", default))
    if isinstance(value, str):
        return cast("V", one_of(name, value, map(str, choices)))
    if value in choices:
        return cast("V", value)
    if isinstance(choices, range) and choices.step == 1:
        raise Illegal("question-range", field=name, least=choices[0], most=choices[-1])
    listed = ", ".join(map(str, choices))
    raise Illegal("question-choice", field=name, value=str(value)[:_QUOTED], choices=listed)
