"""Stores what a hand should have started from, where a change to an earlier hand has moved that."""

import msgspec

from storage.book.entry import MatchState
from storage.database import Queries, Transaction
from storage.values import dump


async def from_place(queries: Queries, match_id: int, place: int) -> dict[int, MatchState]:
    """The states by the place of their hand, from this place on."""
    sql = "SELECT place, state FROM due_states WHERE match_id = ? AND place >= ?"
    rows = await queries.all(sql, match_id, place)
    return {at: msgspec.json.decode(state, type=MatchState) for at, state in rows}


async def save(tx: Transaction, match_id: int, place: int, state: MatchState) -> None:
    await tx.run("REPLACE INTO due_states VALUES (?, ?, ?)", match_id, place, dump(state))
