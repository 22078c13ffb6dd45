"""What has been tapped so far of a real table's hand, for each message that takes one."""

from typing import NamedTuple

from storage.database import Queries, Transaction

KEPT_SECONDS = 2 * 24 * 3600


class Draft(NamedTuple):
    """A hand that is being entered."""

    slot: str
    """Names the hand that it is a draft of."""
    entered: str
    touched_by: int
    """Who changed it last."""


async def find(queries: Queries, chat_id: int, message_id: int, slot: str) -> Draft | None:
    """The draft on a message, unless it is one of another hand."""
    row = await queries.one(
        "SELECT target, sheet, touched_by FROM hand_drafts"
        " WHERE chat_id = ? AND message_id = ? AND target = ?",
        *(chat_id, message_id, slot),
    )
    return Draft(*row) if row else None


async def save(tx: Transaction, chat_id: int, message_id: int, draft: Draft, now: float) -> None:
    """Stores a message's draft, and drops the chat's expired ones."""
    sql = "DELETE FROM hand_drafts WHERE chat_id = ? AND touched_at < ?"
    await tx.run(sql, chat_id, now - KEPT_SECONDS)
    sql = "REPLACE INTO hand_drafts VALUES (?, ?, ?, ?, ?, ?)"
    await tx.run(sql, chat_id, message_id, *draft, now)


async def drop(tx: Transaction, chat_id: int, message_id: int) -> None:
    sql = "DELETE FROM hand_drafts WHERE chat_id = ? AND message_id = ?"
    await tx.run(sql, chat_id, message_id)
