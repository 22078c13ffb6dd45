"""Writes the export as CSV or as JSON, a piece at a time."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import lru_cache
from itertools import chain, islice

import msgspec

from bot.core.scorebook.export import COLUMNS, Cells, Sheet, in_units

_NOT_TEXT = re.compile(r"\s*[-=+@]|[\t\r]|[\d\s.,:/%e-]*\d%?\s*$", re.IGNORECASE)
"""What a spreadsheet would run as a formula, or turn into a number or a date."""

_NEEDS_QUOTES = re.compile(r'[,"\r\n]')
_BATCH = 500
_CACHED = 4096


@lru_cache(maxsize=_CACHED)
def csv_text(text: str | None) -> str:
    """Text as a field of a CSV file, which a spreadsheet will take for text."""
    if text is None:
        return ""
    if _NOT_TEXT.match(unicodedata.normalize("NFKC", text)):
        text = f"'{text}"
    return '"{}"'.format(text.replace('"', '""')) if _NEEDS_QUOTES.search(text) else text


def _fields(cells: Cells) -> str:
    return ",".join(
        ["" if c is None else csv_text(c) if isinstance(c, str) else str(c) for c in cells]
    )


@lru_cache(maxsize=_CACHED)
def _money(tai: int | None, amount: int, debt: int, currency: str) -> str:
    return _fields((tai, in_units(amount, currency), currency or "tai", in_units(debt, currency)))


def _csv_lines(sheet: Sheet) -> Iterator[str]:
    """The rows of `Sheet.rows`. What an entry's rows share is written once, unlike by `csv`."""
    names = {person: csv_text(name) for person, name in sheet.names.items()}
    ids = {person: _fields((owner,)) for person, owner in sheet.owners.items()}
    for first, second, last, usual, lines in sheet.entries():
        start, middle, end = _fields(first), _fields(second), _fields(last)
        for payer, payee, tai, amount, debt, own in lines:
            money = _money(tai, amount, debt, usual if own is None else own)
            yield (
                f"{start},{names[payer]},{names[payee]},{money},"
                f"{middle},{ids[payer]},{ids[payee]},{end}\r\n"
            )


def as_csv(sheets: Iterable[Sheet]) -> Iterator[bytes]:
    """Writes CSV, with a byte order mark, without which Excel misreads Chinese."""
    yield (",".join(COLUMNS) + "\r\n").encode("utf-8-sig")
    lines = chain.from_iterable(map(_csv_lines, sheets))
    while batch := "".join(islice(lines, _BATCH)):
        yield batch.encode()


def as_json(sheets: Iterable[Sheet]) -> Iterator[bytes]:
    """Writes a JSON array of objects."""
    encoder = msgspec.json.Encoder(decimal_format="number")
    yield b"["
    for index, row in enumerate(chain.from_iterable(map(Sheet.rows, sheets))):
        yield (b",\n" if index else b"\n") + encoder.encode(dict(zip(COLUMNS, row, strict=True)))
    yield b"\n]\n"


WRITERS: Mapping[str, Callable[[Iterable[Sheet]], Iterator[bytes]]] = {
    "csv": as_csv,
    "json": as_json,
}
