"""Sets up logging to standard error, with tokens and passwords hidden."""

import logging
import os
import re
import sys
import threading
from collections.abc import Iterable
from types import TracebackType
from urllib.parse import quote

log = logging.getLogger(__name__)

OUR_PACKAGES = ("bot", "games", "locales", "storage")

_HIDDEN = "[hidden]"
_ANY_TOKEN = re.compile(r"(?<![0-9])[0-9]{5,}(?::|%3[Aa])[A-Za-z0-9_-]{30,}")
_URL_PASSWORD = re.compile(r"(?<=://)[^/\s]*@")
_SHORTEST_SECRET = 8
"""A secret shorter than this is hidden only within its token, as it may be an ordinary word."""


def redact(text: str, token: str) -> str:
    """The text without this token, anything shaped like one, or the password of a proxy."""
    _, _, secret = token.partition(":")
    forms: Iterable[str] = (token, quote(token), secret if len(secret) >= _SHORTEST_SECRET else "")
    for form in filter(None, forms):
        text = text.replace(form, _HIDDEN)
    return _URL_PASSWORD.sub(f"{_HIDDEN}@", _ANY_TOKEN.sub(_HIDDEN, text))


class _RedactingFormatter(logging.Formatter):
    """Hides secrets in the finished line, which includes arguments and tracebacks."""

    def __init__(self, token: str) -> None:
        # systemd's journal adds the time itself.
        time = "" if "JOURNAL_STREAM" in os.environ else "%(asctime)s "
        super().__init__(f"{time}%(levelname)s %(message)s", "%Y-%m-%d %H:%M:%S")
        self._token = token

    def format(self, record: logging.LogRecord) -> str:
        return redact(super().format(record), self._token)


def start(level: int, token: str) -> None:
    """Sends logs, warnings and uncaught errors to standard error, with secrets hidden."""
    handler = logging.StreamHandler()
    handler.setFormatter(_RedactingFormatter(token))
    handler.addFilter(_is_safe_to_log)
    logging.basicConfig(level=max(level, logging.WARNING), handlers=[handler], force=True)
    for package in OUR_PACKAGES:
        logging.getLogger(package).setLevel(level)
    logging.captureWarnings(True)
    logging.raiseExceptions = False  # A faulty call would print its arguments as they are.
    sys.excepthook = _log_uncaught
    threading.excepthook = lambda e: _log_uncaught(e.exc_type, e.exc_value, e.exc_traceback)
    sys.unraisablehook = lambda e: _log_uncaught(e.exc_type, e.exc_value, e.exc_traceback)


def _is_safe_to_log(record: logging.LogRecord) -> bool:
    """Drops libraries' records below WARNING, which can hold whole hands and decks."""
    return record.levelno >= logging.WARNING or record.name.partition(".")[0] in OUR_PACKAGES


def _log_uncaught(
    kind: type[BaseException], error: BaseException | None, trace: TracebackType | None
) -> None:
    log.critical("Unexpected error", exc_info=(kind, error or kind(), trace))
