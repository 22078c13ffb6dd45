"""What the ledger holds: hands, payments, and the undoing of either."""

from collections import Counter
from dataclasses import dataclass
from typing import Literal, NamedTuple

import msgspec

from storage.values import StoredValues


class LedgerLine(NamedTuple):
    """An amount between two people. In a hand, `payer` owes it. In a payment, they paid it."""

    payer: int
    payee: int
    tai: int | None
    amount: int
    debt: int
    """Added to what payer owes payee: the amount, its negative if paid, or 0 with a computer."""

    def reversed(self) -> "LedgerLine":
        """The line that cancels this one."""
        return self._replace(payer=self.payee, payee=self.payer)


class Share(NamedTuple):
    """How a hand went for one seat."""

    person: int
    net: int
    won: bool
    side: int
    """Seats of one hand that have the same side won or lost together."""


class Undoing(NamedTuple):
    """The entry that undid another, and who made it."""

    number: int
    author_id: int


@dataclass(frozen=True, slots=True)
class MatchState:
    """Where a match stands between two hands."""

    standing: StoredValues
    over: bool


class MatchTransition(msgspec.Struct, frozen=True):
    """A match before and after one hand. It is stored as JSON, in the column `course`."""

    before: MatchState
    after: MatchState
    entered: str = msgspec.field(default="", name="sheet")
    """The numbers that were entered at a real table, such as `d0t14w3`. Otherwise empty."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Hand:
    """What the entry of a hand holds besides its lines."""

    game: str
    match_id: int
    deal_id: int | None
    """None at a real table."""
    score: int
    shares: tuple[Share, ...]
    """By seat."""
    transition: MatchTransition
    rules: StoredValues | None
    """The rules that it was counted by. None if it was recorded before they were stored."""

    @property
    def players(self) -> tuple[int, ...]:
        return tuple(share.person for share in self.shares)

    @property
    def winners(self) -> tuple[int, ...]:
        return tuple(share.person for share in self.shares if share.won)


@dataclass(frozen=True, slots=True, kw_only=True)
class Entry:
    """One hand, payment or undo in a chat's ledger."""

    chat_id: int
    key: str
    """Names what happened, so that it cannot be recorded twice."""
    kind: Literal["hand", "payment", "undo"]
    at: float
    session_id: int | None
    author_id: int | None
    stake: int
    currency: str
    lines: tuple[LedgerLine, ...]
    hand: Hand | None = None
    reverses: int | None = None
    """For an undo, the number of the entry that it undoes."""
    replaces: int | None = None
    """The number of the undone entry that this one corrects or puts back."""
    number: int = 0
    """Counts from 1 in each chat. The ledger gives it."""
    place: int = 0
    """Its place in the order of play: its number, or the place of the entry that it replaces."""
    undone: Undoing | None = None
    replaced_by: int | None = None
    """The number of the entry that corrected it or put it back."""

    @property
    def people(self) -> tuple[int, ...]:
        """The players of a hand, or the payer and payee of a payment."""
        return self.hand.players if self.hand else self.lines[0][:2]

    def postings(self) -> dict[int, int]:
        """What it adds to each balance. Every line takes what it gives, so they sum to zero."""
        change: Counter[int] = Counter()
        for line in self.lines:
            change[line.payer] -= line.debt
            change[line.payee] += line.debt
        return {person: amount for person, amount in change.items() if amount}
