"""What the export says of each entry. The columns and their meanings are kept for ever."""

import sqlite3
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from datetime import datetime
from decimal import Decimal
from typing import NamedTuple, TypeAlias

from bot.core.scorebook.counting.protocol import DEALER, decode
from bot.core.scorebook.zones import zone_of
from storage.book import export
from storage.book.entry import MatchTransition
from storage.book.export import ExportedChat, ExportedPerson, StoredEntry, StoredLine, StoredSeat
from storage.book.settings import TAI

COLUMNS = (
    *("entry", "time", "chat", "session", "game", "kind", "from", "to", "tai", "amount"),
    *("currency", "debt", "number", "reverses", "winners", "score", "from_id", "to_id"),
    *("recorded_by", "deal", "chat_title", "played_at", "note", "replaces", "losers"),
    *("dealer", "points", "levels_before", "levels_after", "nets", "details"),
)

Cell: TypeAlias = str | int | Decimal | None
Cells: TypeAlias = tuple[Cell, ...]

_CENT = Decimal("0.01")
_NO_LINE: StoredLine = (None, None, 0, 0, 0, None)


class ExportedEntry(NamedTuple):
    """An entry's lines, and the three runs of cells that all of its rows share."""

    start: tuple[int, str, int, int | None, str | None, str]
    """From `entry` to `kind`."""
    middle: Cells
    """From `number` to `score`."""
    end: Cells
    """From `recorded_by` on."""
    currency: str
    lines: Sequence[StoredLine]


def in_units(amount: int, currency: str) -> int | Decimal:
    """A stored amount in whole units of its currency."""
    return amount if currency == TAI else amount * _CENT


class Sheet:
    """One chat's ledger, read an entry at a time. `computer_name` words a computer's seat."""

    def __init__(
        self,
        connection: sqlite3.Connection,
        chat: ExportedChat,
        computer_name: Callable[[str], str],
    ) -> None:
        self._connection, self._chat = connection, chat
        self._zone = zone_of(chat.zone, chat.language)
        people = export.people(connection, chat.id)
        of_owners = _names(people, computer_name)
        self.owners: dict[int | None, int | None] = {None: None}
        self.names: dict[int | None, str | None] = {None: None}
        for person, known in people.items():
            self.owners[person], self.names[person] = known.owner, of_owners[known.owner]

    def entries(self) -> Iterator[ExportedEntry]:
        """Every entry, the oldest first. One without a line is given an empty one."""
        return map(self._exported, export.entries(self._connection, self._chat.id))

    def rows(self) -> Iterator[Cells]:
        """A row for each line of the ledger."""
        names, owners = self.names, self.owners
        for start, middle, end, usual, lines in self.entries():
            for payer, payee, tai, amount, debt, own in lines:
                currency = usual if own is None else own
                money = (in_units(amount, currency), currency or "tai", in_units(debt, currency))
                line = (names[payer], names[payee], tai, *money)
                yield (*start, *line, *middle, owners[payer], owners[payee], *end)

    def _exported(self, entry: StoredEntry) -> ExportedEntry:
        names, seats = self.names, entry.seats
        players = [] if entry.kind == "fine" else seats
        winners = " & ".join([f"{names[who]}" for _, who, _, won in players if won])
        losers = " & ".join([f"{names[who]}" for _, who, _, won in players if winners and not won])
        time = self._time(entry.at)
        played = time if entry.played_at == entry.at else self._time(entry.played_at)
        return ExportedEntry(
            (entry.id, time, self._chat.telegram_id, entry.session, entry.game or None, entry.kind),
            (entry.number, entry.reverses, winners or None, entry.score),
            (
                *(names[entry.author], entry.deal, self._chat.title, played, entry.note or None),
                *(entry.replaces, losers or None, *self._of_deal(entry.transition, seats)),
                self._nets(seats, entry.unit or TAI) if seats and not entry.transition else None,
                None if entry.details == "{}" else entry.details,
            ),
            entry.currency,
            entry.lines or [_NO_LINE],
        )

    def _time(self, at: float) -> str:
        return datetime.fromtimestamp(at, self._zone).isoformat(timespec="seconds")

    def _of_deal(self, transition: MatchTransition | None, seats: Sequence[StoredSeat]) -> Cells:
        """The cells from `dealer` to `levels_after`."""
        if transition is None:
            return (None,) * 4
        facts, dealer = transition.facts, _dealer(transition)
        return (
            None if dealer is None else self.names[seats[dealer][1]],
            facts.get("points"),
            *(self._levels(seats, facts.get(when)) for when in ("levels_before", "levels_after")),
        )

    def _levels(self, seats: Sequence[StoredSeat], levels: object) -> str | None:
        if not levels:
            return None
        pairs = zip(seats, str(levels).split(), strict=True)
        return "; ".join(f"{self.names[seat[1]]} {level}" for seat, level in pairs)

    def _nets(self, seats: Sequence[StoredSeat], unit: str) -> str:
        return "; ".join(f"{self.names[who]} {in_units(net, unit):+}" for _, who, net, _ in seats)


def _dealer(transition: MatchTransition) -> int | None:
    """The seat that dealt: as the result says, as it was entered, or as the match had it."""
    seat = transition.facts.get("dealer")
    if seat is None and transition.entered:
        seat = decode(transition.entered).get(DEALER)
    if seat is None:
        seat = transition.before.standing.get("dealer")
    return None if seat is None else int(seat)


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
