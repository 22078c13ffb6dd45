"""Reads the fields of a question to the referee. A wrong field raises `Illegal`, naming it."""

from collections.abc import Iterable, Mapping
from typing import Any, TypeVar

from games.protocol import Illegal, Question, Values
from games.text import clean

T = TypeVar("T", str, int, bool, list[Any], dict[str, Any])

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
    known = {clean(choice): choice for choice in choices}
    choice = known.get(clean(typed))
    if choice is None:
        listed = ", ".join(known.values())
        raise Illegal("question-choice", field=name, value=typed[:_QUOTED], choices=listed)
    return choice


def preset(question: Question, presets: Mapping[str, Values]) -> Values:
    """The preset that `rules` names, or else the first."""
    return presets[one_of("rules", field(question, "rules", str, next(iter(presets))), presets)]
