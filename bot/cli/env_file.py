"""Reads a `.env` file, however an editor or a keyboard left it."""

import io
import locale
import re
import unicodedata
from pathlib import Path

from dotenv.parser import parse_stream

from bot.cli.decoding import encoding_of
from bot.cli.failures import BadSetting

NAMES = (".env", ".env.txt")
"""Notepad adds `.txt` unasked, and Explorer then hides it."""

MAX_BYTES = 100_000

_PUNCTUATION = str.maketrans("＝＃“”＂‘’＇\u3000\xa0", "=#\"\"\"'''  ", "\ufeff\u200b")
_BACKSLASH = "\0"
"""Stands in while the file is parsed, as "C:\\new\\table.db" holds no escapes."""
_OURS = re.compile(r"\s*(export\s+)?(paizhuo_|\w+_proxy)", re.IGNORECASE)


def find() -> Path | None:
    """The file in the working folder, if there is one."""
    return next((path for path in map(Path, NAMES) if path.is_file()), None)


def read(path: Path) -> dict[str, str]:
    """The file's settings, by their names in upper case. No error quotes a value."""
    text = _text(path).translate(_PUNCTUATION).replace("\\", _BACKSLASH)
    values = {}
    # Line by line, so that a quote left open cannot swallow the settings after it.
    for number, line in enumerate(text.splitlines(), 1):
        for binding in parse_stream(io.StringIO(line)):
            if binding.key and binding.value is not None:
                name = unicodedata.normalize("NFKC", binding.key).upper()
                values[name] = binding.value.replace(_BACKSLASH, "\\")
            elif (binding.error or binding.key) and _OURS.match(line):
                raise BadSetting(f"Line {number} of {path} cannot be read. Write it as NAME=value.")
    return values


def _text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise BadSetting(f"Cannot read {path}: {error.strerror}.") from None
    if len(data) > MAX_BYTES:
        raise BadSetting(
            f"{path} is larger than {MAX_BYTES:,} bytes, so it is not a list of settings."
        )
    try:
        return data.decode(encoding_of(data))
    except UnicodeDecodeError:  # What Notepad calls ANSI.
        return data.decode(locale.getencoding(), errors="replace")
