"""Entries that wait for somebody's agreement before they go into the ledger."""

from typing import NamedTuple

import msgspec

from storage.book.entry import Entry
from storage.database import Queries, Row, Transaction
from storage.values import dump

KEPT_SECONDS = 30 * 24 * 3600


class Proposal(NamedTuple):
    """A draft, and who has yet to agree to it. A correction's draft says what it `replaces`."""

    id: int
    entry: Entry
    awaiting: tuple[int, ...]


def _proposal(row: Row) -> Proposal:
    proposal_id, entry, awaiting = row
    decode = msgspec.json.decode
    return Proposal(proposal_id, decode(entry, type=Entry), decode(awaiting, type=tuple[int, ...]))


async def waiting(queries: Queries, chat_id: int, now: float) -> list[Proposal]:
    """A book's proposals that have not lapsed, the oldest first."""
    sql = "SELECT id, entry, awaiting FROM proposals WHERE chat_id = ? AND made_at > ? ORDER BY id"
    return [_proposal(row) for row in await queries.all(sql, chat_id, now - KEPT_SECONDS)]


async def add(tx: Transaction, entry: Entry, awaiting: tuple[int, ...]) -> Proposal:
    """Stores a proposal, and deletes those of its book that have lapsed."""
    sql = "DELETE FROM proposals WHERE chat_id = ? AND made_at <= ?"
    await tx.run(sql, entry.chat_id, entry.at - KEPT_SECONDS)
    sql = "INSERT INTO proposals VALUES (NULL, ?, ?, ?, ?)"
    proposal_id = await tx.insert(sql, entry.chat_id, entry.at, dump(entry), dump(awaiting))
    return Proposal(proposal_id, entry, awaiting)


async def save_awaiting(tx: Transaction, proposal: Proposal) -> None:
    sql = "UPDATE proposals SET awaiting = ? WHERE id = ?"
    await tx.run(sql, dump(proposal.awaiting), proposal.id)


async def remove(tx: Transaction, proposal: Proposal) -> None:
    await tx.run("DELETE FROM proposals WHERE id = ?", proposal.id)
