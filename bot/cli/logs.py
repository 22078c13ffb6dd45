"""Short logs on standard error, in which no secret can appear."""

import logging
import os
import re
import sys
import threading
from collections.abc import Iterable
from types import TracebackType
from urllib.parse import quote

log = logging.getLogger(__name__)

OURS = ("bot", "games", "locales", "storage")

_HIDDEN = "[hidden]"
_ANY_TOKEN = re.compile(r"(?<![0-9])[0-9]{5,}(?::|%3[Aa])[A-Za-z0-9_-]{30,}")
_URL_PASSWORD = re.compile(r"(?<=://)[^/\s]*@")
_GUESSABLE = 8
"""A secret shorter than this is hidden only within its token, as it may be an ordinary word."""


def redact(text: str, token: str) -> str:
    """The text without this token, anything shaped like one, or the password of a proxy."""
    _, _, secret = token.partition(":")
    forms: Iterable[str] = (token, quote(token), secret if len(secret) >= _GUESSABLE else "")
    for form in filter(None, forms):
        text = text.replace(form, _HIDDEN)
    return _URL_PASSWORD.sub(f"{_HIDDEN}@", _ANY_TOKEN.sub(_HIDDEN, text))


class _Redacting(logging.Formatter):
    """Works on the finished line, so arguments and tracebacks are covered too."""

    def __init__(self, token: str) -> None:
        # systemd's journal adds the time itself.
        time = "" if "JOURNAL_STREAM" in os.environ else "%(asctime)s "
        super().__init__(f"{time}%(levelname)s %(message)s", "%Y-%m-%d %H:%M:%S")
        self._token = token

    def format(self, record: logging.LogRecord) -> str:
        return redact(super().format(record), self._token)


def start(level: int, token: str) -> None:
    """Sends all that Python or a library would print on standard error through one filter."""
    handler = logging.StreamHandler()
    handler.setFormatter(_Redacting(token))
    handler.addFilter(_fit_to_show)
    logging.basicConfig(level=max(level, logging.WARNING), handlers=[handler], force=True)
    for package in OURS:
        logging.getLogger(package).setLevel(level)
    logging.captureWarnings(True)
    logging.raiseExceptions = False  # A faulty call would print its arguments as they are.
    sys.excepthook = _uncaught
    threading.excepthook = lambda e: _uncaught(e.exc_type, e.exc_value, e.exc_traceback)
    sys.unraisablehook = lambda e: _uncaught(e.exc_type, e.exc_value, e.exc_traceback)


def _fit_to_show(record: logging.LogRecord) -> bool:
    """Below WARNING, libraries such as telegram and aiosqlite log whole hands and decks."""
    return record.levelno >= logging.WARNING or record.name.partition(".")[0] in OURS


def _uncaught(
    kind: type[BaseException], error: BaseException | None, trace: TracebackType | None
) -> None:
    log.critical("Unexpected error", exc_info=(kind, error or kind(), trace))
