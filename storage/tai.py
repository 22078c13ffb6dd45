"""Stores the hands being entered with /tai's buttons, one for each person in each chat."""

from typing import NamedTuple

from storage.database import Queries, Transaction


class Draft(NamedTuple):
    """A hand entered so far, and who is entering it."""

    person_id: int
    hand: str


async def begin(tx: Transaction, chat_id: int, person_id: int, hand: str) -> int:
    """Starts a draft in place of the person's earlier one, and returns its id."""
    sql = "REPLACE INTO tai_drafts (chat_id, person_id, hand) VALUES (?, ?, ?)"
    return await tx.insert(sql, chat_id, person_id, hand)


async def find(queries: Queries, chat_id: int, draft_id: int) -> Draft | None:
    """The draft with this id, if it still exists and belongs to this chat."""
    sql = "SELECT person_id, hand FROM tai_drafts WHERE id = ? AND chat_id = ?"
    row = await queries.one(sql, draft_id, chat_id)
    return Draft(*row) if row else None


async def save(tx: Transaction, draft_id: int, hand: str) -> None:
    """Replaces a draft's hand."""
    await tx.run("UPDATE tai_drafts SET hand = ? WHERE id = ?", hand, draft_id)
