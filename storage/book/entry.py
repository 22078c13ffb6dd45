"""What the ledger holds: hands, payments, and the undoing of either."""

from collections import Counter
from dataclasses import dataclass
from typing import Literal, NamedTuple

from storage.values import StoredValues


class LedgerLine(NamedTuple):
    """In a hand, `payer` owes `payee`. In a payment, they have paid."""

    payer: int
    payee: int
    tai: int | None
    amount: int
    debt: int
    """Added to what payer owes payee: the amount, its negative if paid, or 0 with a computer."""

    def reversed(self) -> "LedgerLine":
        return self._replace(payer=self.payee, payee=self.payer)


class Share(NamedTuple):
    """How a hand went for one seat."""

    person: int
    net: int
    won: bool


class Undoing(NamedTuple):
    number: int
    author_id: int


@dataclass(frozen=True, slots=True)
class MatchState:
    """Where a match stands between two hands."""

    standing: StoredValues
    over: bool


@dataclass(frozen=True, slots=True)
class MatchTransition:
    before: MatchState
    after: MatchState
    sheet: str = ""
    """What was entered at a real table, in its game's own code."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Hand:
    game: str
    match_id: int
    deal_id: int | None
    """None at a real table."""
    score: int
    shares: tuple[Share, ...]
    course: MatchTransition

    @property
    def players(self) -> tuple[int, ...]:
        return tuple(share.person for share in self.shares)

    @property
    def winners(self) -> tuple[int, ...]:
        return tuple(share.person for share in self.shares if share.won)


@dataclass(frozen=True, slots=True, kw_only=True)
class Entry:
    chat_id: int
    key: str
    kind: Literal["hand", "payment", "undo"]
    at: float
    session_id: int | None
    author_id: int | None
    stake: int
    currency: str
    lines: tuple[LedgerLine, ...]
    hand: Hand | None = None
    reverses: int | None = None
    replaces: int | None = None
    number: int = 0
    """Given by the ledger, like `place` unless the entry takes over another's."""
    place: int = 0
    undone: Undoing | None = None
    replaced_by: int | None = None
    """The number of the entry that corrected it or put it back."""

    @property
    def people(self) -> tuple[int, ...]:
        return self.hand.players if self.hand else self.lines[0][:2]

    def postings(self) -> dict[int, int]:
        """What it adds to each balance. Every line takes what it gives, so they sum to zero."""
        change: Counter[int] = Counter()
        for line in self.lines:
            change[line.payer] -= line.debt
            change[line.payee] += line.debt
        return {person: amount for person, amount in change.items() if amount}
