"""Plans for settling up."""

from typing import NamedTuple

import msgspec

from storage.database import Queries, Row, Transaction
from storage.values import dump

KEPT = 3
"""How many plans are kept. Someone may still be paying by one that was just superseded."""


class Due(NamedTuple):
    """An amount from one person to another."""

    payer: int
    payee: int
    amount: int
    currency: str


class Plan(NamedTuple):
    """A numbered list of transfers that cleared all balances when it was made."""

    number: int
    after_entry: int
    """Payments with a higher number pay it off."""
    exact: bool
    """Whether it is known to have the fewest transfers."""
    transfers: tuple[Due, ...]


_SELECT = "SELECT number, after_entry, exact, transfers FROM plans WHERE chat_id = ?"


def _plan(row: Row) -> Plan:
    number, after_entry, exact, transfers = row
    dues = msgspec.json.decode(transfers, type=tuple[Due, ...])
    return Plan(number, after_entry, bool(exact), dues)


async def find(queries: Queries, chat_id: int, number: int) -> Plan | None:
    row = await queries.one(f"{_SELECT} AND number = ?", chat_id, number)
    return _plan(row) if row else None


async def latest(queries: Queries, chat_id: int) -> Plan | None:
    row = await queries.one(f"{_SELECT} ORDER BY number DESC LIMIT 1", chat_id)
    return _plan(row) if row else None


async def save(tx: Transaction, chat_id: int, plan: Plan) -> None:
    """Stores a plan, and deletes all but the latest few."""
    await tx.run(
        "REPLACE INTO plans VALUES (?, ?, ?, ?, ?)",
        *(chat_id, plan.number, plan.after_entry, plan.exact, dump(plan.transfers)),
    )
    await tx.run("DELETE FROM plans WHERE chat_id = ? AND number <= ?", chat_id, plan.number - KEPT)
