"""What the ledger holds: play, money, and the undoing of either."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, TypeAlias

import msgspec

from storage.values import StoredValues

Kind: TypeAlias = Literal[
    "hand", "nets", "fine", "payment", "expense", "debt", "conversion", "stake", "undo"
]
"""`nets` is everybody's result in any game, and `stake` is a stake applied to earlier play."""


class LedgerLine(NamedTuple):
    """An amount between two people. `payer` owes it, or in a payment they paid it."""

    payer: int
    payee: int
    tai: int | None
    amount: int
    debt: int
    """Added to what payer owes payee: the amount, its negative if paid, or 0 with a computer."""
    currency: str | None = None
    """None for its entry's."""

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


class Scale(NamedTuple):
    """What scores are counted in. Only those of one scale can be added up."""

    game: str
    """One of the bot's games, a name that people gave, or empty."""
    unit: str = ""
    """A currency, or empty for the game's own tai, levels or points."""


class Tally(NamedTuple):
    """What an entry adds to the standings: the nets of one game, as `Scale` describes it."""

    game: str
    unit: str
    shares: tuple[Share, ...]

    @property
    def scale(self) -> Scale:
        return Scale(self.game, self.unit)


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
    facts: StoredValues = msgspec.field(default_factory=dict)
    """What the result told of the deal, such as who dealt and the points."""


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
    """One thing that happened, in a chat's ledger."""

    chat_id: int
    key: str
    """Names what happened, so that it cannot be recorded twice."""
    kind: Kind
    at: float
    """When it was recorded."""
    session_id: int | None
    author_id: int | None
    stake: int
    currency: str
    lines: tuple[LedgerLine, ...]
    hand: Hand | None = None
    tally: Tally | None = None
    """For nets and for a fine."""
    note: str = ""
    details: StoredValues = field(default_factory=dict)
    """What only its kind needs, such as a rate."""
    played_at: float = 0
    """When it happened. Unless it is given, the ledger takes `at`."""
    reverses: int | None = None
    """For an undo, the number of the entry that it undoes."""
    replaces: int | None = None
    """The number of the undone entry that this one corrects or puts back."""
    restores: int | None = None
    """The number of the entry of which this is a copy: one put back, or as it was uncorrected."""
    batch: int | None = None
    """What entries that were recorded together share: the first number that their command took."""
    number: int = 0
    """Counts from 1 in each chat. The ledger gives it."""
    place: int = 0
    """Its place in the order of play: its number, or the place of the entry that it replaces."""
    undone: Undoing | None = None
    replaced_by: int | None = None
    """The number of the entry that corrected it or put it back."""

    @property
    def play(self) -> Tally | None:
        """What it adds to the standings. None for anything but a hand, nets or a fine."""
        return Tally(self.hand.game, "", self.hand.shares) if self.hand else self.tally

    @property
    def people(self) -> tuple[int, ...]:
        """The players, or else everyone in its lines."""
        if play := self.play:
            return tuple(share.person for share in play.shares)
        return tuple(dict.fromkeys(person for line in self.lines for person in line[:2]))

    @property
    def takes_back(self) -> bool:
        """Whether it is an entry as it was before a correction, which it replaces."""
        return self.restores not in (None, self.replaces)

    def gain(self, share: Share) -> int:
        """What a player gained: a hand's score if they won it, or in any other play their net."""
        return share.won * self.hand.score if self.hand else share.net

    def currency_of(self, line: LedgerLine) -> str:
        return self.currency if line.currency is None else line.currency

    def postings(self) -> dict[tuple[str, int], int]:
        """What it adds to each balance, by currency and person. Each currency sums to zero."""
        change: Counter[tuple[str, int]] = Counter()
        for line in self.lines:
            change[self.currency_of(line), line.payer] -= line.debt
            change[self.currency_of(line), line.payee] += line.debt
        return {whose: amount for whose, amount in change.items() if amount}
