"""The export's rows, as CSV and as JSON. The columns and their meanings are kept for ever."""

import csv
import re
import sqlite3
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from datetime import datetime
from decimal import Decimal
from functools import lru_cache
from io import StringIO
from itertools import islice
from typing import TypeAlias

import msgspec

from bot.core.scorebook.zones import zone_of
from storage.book import export
from storage.book.export import ExportedChat, ExportedPerson
from storage.book.settings import TAI

COLUMNS = (
    *("entry", "time", "chat", "session", "game", "kind", "from", "to", "tai", "amount"),
    *("currency", "debt", "number", "reverses", "winners", "score", "from_id", "to_id"),
    *("recorded_by", "deal", "chat_title"),
)

Cell: TypeAlias = str | int | Decimal | None
Cells: TypeAlias = tuple[Cell, ...]

_TYPED = tuple(
    map(COLUMNS.index, ("from", "to", "currency", "winners", "recorded_by", "chat_title"))
)
"""The columns whose text came from people."""

_NOT_TEXT = re.compile(r"\s*[-=+@]|[\t\r]|[\d\s.,:/%e-]*\d%?\s*$", re.IGNORECASE)
"""What a spreadsheet would run as a formula, or turn into a number or a date."""

_CENT = Decimal("0.01")
_BATCH = 500


def ledger_rows(
    connection: sqlite3.Connection, chat: ExportedChat, computer_name: Callable[[str], str]
) -> Iterator[Cells]:
    """A row for each line of a chat's ledger. `computer_name` words a computer's seat number."""
    people = export.people(connection, chat.id)
    of_owners = _names(people, computer_name)
    owner: dict[int | None, int] = {person: known.owner for person, known in people.items()}
    name = {person: of_owners[owner[person]] for person in owner}
    zone = zone_of(chat.zone, chat.language)
    for entry, owed in export.entries(connection, chat.id):
        time = datetime.fromtimestamp(entry.at, zone).isoformat(timespec="seconds")
        winners = " & ".join(name[winner] for winner in entry.winners) or None
        for payer, payee, tai, amount, debt, own in owed or [(None, None, 0, 0, 0, None)]:
            currency = entry.currency if own is None else own
            unit = 1 if currency == TAI else _CENT
            yield (
                *(entry.id, time, chat.telegram_id, entry.session, entry.game, entry.kind),
                *(name.get(payer), name.get(payee), tai, amount * unit),
                *(currency or "tai", debt * unit, entry.number, entry.reverses),
                *(winners, entry.score, owner.get(payer), owner.get(payee)),
                *(name.get(entry.author), entry.deal, chat.title),
            )


def _names(
    people: Mapping[int, ExportedPerson], computer_name: Callable[[str], str]
) -> dict[int, str]:
    """Whole names, numbered where two share one, so that a pivot table keeps them apart."""
    seen: Counter[str] = Counter()
    names = {}
    for person, (owner, kind, name) in people.items():
        if owner == person:
            if kind == "computer":
                name = computer_name(name)
            seen[name.casefold()] += 1
            count = seen[name.casefold()]
            names[person] = name if count == 1 else f"{name} ({count})"
    return names


@lru_cache(maxsize=1024)
def _as_text(cell: Cell) -> Cell:
    risky = isinstance(cell, str) and _NOT_TEXT.match(unicodedata.normalize("NFKC", cell))
    return f"'{cell}" if risky else cell


def as_csv(rows: Iterable[Cells]) -> Iterator[bytes]:
    """Writes rows as CSV, with a byte order mark, without which Excel misreads Chinese."""
    yield (",".join(COLUMNS) + "\r\n").encode("utf-8-sig")
    remaining = iter(rows)
    while batch := [list(row) for row in islice(remaining, _BATCH)]:
        for cells in batch:
            for column in _TYPED:
                cells[column] = _as_text(cells[column])
        text = StringIO()
        csv.writer(text).writerows(batch)
        yield text.getvalue().encode()


def as_json(rows: Iterable[Cells]) -> Iterator[bytes]:
    """Writes rows as a JSON array of objects."""
    encoder = msgspec.json.Encoder(decimal_format="number")
    yield b"["
    for index, row in enumerate(rows):
        yield (b",\n" if index else b"\n") + encoder.encode(dict(zip(COLUMNS, row, strict=True)))
    yield b"\n]\n"


WRITERS: Mapping[str, Callable[[Iterable[Cells]], Iterator[bytes]]] = {
    "csv": as_csv,
    "json": as_json,
}
