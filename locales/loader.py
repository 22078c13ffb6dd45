"""Loads the Fluent files and fills in their texts."""

import logging
from collections.abc import Callable
from functools import cache, lru_cache
from pathlib import Path

from fluent.runtime import FluentBundle, FluentResource
from fluent.syntax import ast
from markupsafe import Markup, escape

log = logging.getLogger(__name__)

LANGUAGES = ("en", "zh-Hans", "zh-Hant")
CACHED_TEXTS = 2048
"""How many filled-in texts each language keeps. Fluent is slow, and tables repeat their texts."""

_TRADITIONAL = frozenset({"hant", "tw", "hk", "mo"})


class Say:
    """The texts of one language: `say(key)` for plain text, `say.html(key)` for a message."""

    def __init__(self, language: str) -> None:
        self.language = language
        self._bundle = FluentBundle([language], use_isolating=False)
        self._fill = lru_cache(maxsize=CACHED_TEXTS)(self._format)
        self._keys: list[str] = []
        for path in sorted((Path(__file__).parent / language).glob("*.ftl")):
            resource = FluentResource(path.read_text("utf-8"))
            self._bundle.add_resource(resource)
            self._keys += (each.id.name for each in resource.body if isinstance(each, ast.Message))

    def __call__(self, key: str, /, **details: int | str) -> str:
        """The text `key` as plain text, for buttons, toasts and pictures."""
        return self._fill(key, tuple(details.items()))

    def html(self, key: str, /, **details: int | str) -> Markup:
        """The text `key` as a message's HTML. Each detail is escaped, unless it is `Markup`."""
        safe = {
            name: str(escape(value)) if isinstance(value, str) else value
            for name, value in details.items()
        }
        return Markup(self._fill(key, tuple(safe.items())))

    def templates(self, prefix: str) -> dict[str, str]:
        """The texts whose keys have this prefix, by the rest of the key, for a page to fill in.

        Each argument is left as `{name}`, so these texts cannot choose by an argument's value.
        """
        found = {}
        for key in self._keys:
            if key.startswith(prefix):
                pattern = self._bundle.get_message(key).value
                assert pattern is not None, key
                _, missing = self._bundle.format_pattern(pattern)
                # Each error reads "Unknown external: name".
                names = (str(error).rpartition(" ")[2] for error in missing)
                details = tuple((name, f"{{{name}}}") for name in names)
                found[key.removeprefix(prefix)] = self._format(key, details)
        return found

    def __contains__(self, key: str) -> bool:
        return self._bundle.has_message(key)

    def __reduce__(self) -> tuple[Callable[[str], "Say"], tuple[str]]:
        """Pickles only the language, so that a worker process loads the files itself."""
        return voice, (self.language,)

    def _format(self, key: str, details: tuple[tuple[str, int | str], ...]) -> str:
        pattern = self._bundle.get_message(key).value
        assert pattern is not None, key
        text, errors = self._bundle.format_pattern(pattern, dict(details))
        if errors:
            log.error("The text %s in %s is faulty: %s", key, self.language, errors[0])
        return str(text)


@cache
def voice(language: str) -> Say:
    """The texts of one of `LANGUAGES`, loaded on first use."""
    return Say(language)


def language_of(tag: str | None) -> str:
    """Our nearest language to a tag such as Telegram's `zh-hans` or a browser's `zh-TW`."""
    first, *rest = (tag or "").lower().replace("_", "-").split("-")
    if first == "yue":
        return "zh-Hant"
    if first != "zh":
        return "en"
    return "zh-Hant" if "hans" not in rest and _TRADITIONAL.intersection(rest) else "zh-Hans"
