"""Players' reviews of their own decisions, each kept as it was first made."""

from dataclasses import dataclass
from typing import NamedTuple

import msgspec

from storage.database import Queries, Transaction


@dataclass(frozen=True, slots=True)
class Finding:
    """A decision in which the player's move and one other clearly differ in worth."""

    number: int
    """How many moves of the deal came before it."""
    played: str
    other: str
    """A better move, or a worse one that the player avoided. Both are as in the deal log."""
    gain: float
    """How much more the player's move is worth, in tai or as a chance to win."""
    error: float
    """The standard error of `gain`."""

    @property
    def is_mistake(self) -> bool:
        return self.gain < 0


@dataclass(frozen=True, slots=True)
class Review:
    """What was found in the decisions that one player made in one deal."""

    judged: int
    findings: tuple[Finding, ...]
    """The mistakes, the costliest first, and then the good moves, the best first."""

    @property
    def mistakes(self) -> tuple[Finding, ...]:
        return tuple(each for each in self.findings if each.is_mistake)

    @property
    def good_moves(self) -> tuple[Finding, ...]:
        return tuple(each for each in self.findings if not each.is_mistake)


class ReviewedDeal(NamedTuple):
    game: str
    started_at: float
    judged: int
    mistakes: int


async def add(tx: Transaction, person_id: int, deal_id: int, review: Review) -> None:
    findings = msgspec.json.encode(review.findings).decode()
    sql = "INSERT INTO reviews VALUES (?, ?, ?, ?, ?)"
    await tx.run(sql, person_id, deal_id, review.judged, len(review.mistakes), findings)


async def find(queries: Queries, person_id: int, deal_id: int) -> Review | None:
    sql = "SELECT judged, findings FROM reviews WHERE person_id = ? AND deal_id = ?"
    row = await queries.one(sql, person_id, deal_id)
    return Review(row[0], msgspec.json.decode(row[1], type=tuple[Finding, ...])) if row else None


async def of_person(queries: Queries, person_id: int) -> list[ReviewedDeal]:
    """The deals that a person has had reviewed, in the order in which they were played."""
    rows = await queries.all(
        "SELECT game, deals.started_at, judged, mistakes FROM reviews"
        " JOIN deals ON deals.id = deal_id JOIN matches ON matches.id = match_id"
        " WHERE person_id = ? ORDER BY deal_id",
        person_id,
    )
    return [ReviewedDeal(*row) for row in rows]
