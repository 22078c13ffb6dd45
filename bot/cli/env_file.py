"""Finds and reads the `.env` file."""

import io
import json
import re
from pathlib import Path

from dotenv.parser import parse_stream

from bot.cli.failures import BadSetting
from games.text import narrow

NAMES = (".env", ".env.txt")
"""The names that the file may have. Notepad adds `.txt`, and Explorer hides it."""

MAX_BYTES = 100_000

_SYNTAX = str.maketrans("＝＃“”＂‘’＇\u3000\xa0", "=#\"\"\"'''  ", "\ufeff\u200b")
"""Only the file's own syntax is narrowed, since a path must keep its full-width characters."""
_BACKSLASH = "\0"
"""Replaces each backslash during parsing, so that "C:\\new\\table.db" is not read as escapes."""
_OUR_SETTING = re.compile(r"\s*(export\s+)?(paizhuo_|\w+_proxy)", re.IGNORECASE)


def find() -> Path | None:
    """The settings file in the working folder, if there is one."""
    return next((path for path in map(Path, NAMES) if path.is_file()), None)


def read(path: Path) -> dict[str, str]:
    """The file's settings, by their names in upper case. No error quotes a value."""
    text = _read_text(path).translate(_SYNTAX).replace("\\", _BACKSLASH)
    values = {}
    # Line by line, so that a quote left open cannot swallow the settings after it.
    for number, line in enumerate(text.splitlines(), 1):
        for binding in parse_stream(io.StringIO(line)):
            if binding.key and binding.value is not None:
                name = narrow(binding.key).upper()
                values[name] = binding.value.replace(_BACKSLASH, "\\")
            elif (binding.error or binding.key) and _OUR_SETTING.match(line):
                raise BadSetting(f"Line {number} of {path} cannot be read. Write it as NAME=value.")
    return values


def _read_text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise BadSetting(f"Cannot read {path}: {error.strerror}.") from None
    if len(data) > MAX_BYTES:
        raise BadSetting(
            f"{path} is larger than {MAX_BYTES:,} bytes, so it is not a list of settings."
        )
    # Bad bytes are harmless in a comment. `settings.value` refuses them in a setting.
    return data.decode(json.detect_encoding(data), errors="replace")
