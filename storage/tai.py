"""Hands that are being picked by buttons for /tai: one for each person in each chat."""

from typing import NamedTuple

from storage.database import Queries, Transaction


class Draft(NamedTuple):
    person_id: int
    hand: str


async def begin(tx: Transaction, chat_id: int, person_id: int, hand: str) -> int:
    sql = "REPLACE INTO tai_drafts (chat_id, person_id, hand) VALUES (?, ?, ?)"
    return await tx.insert(sql, chat_id, person_id, hand)


async def find(queries: Queries, chat_id: int, draft_id: int) -> Draft | None:
    sql = "SELECT person_id, hand FROM tai_drafts WHERE id = ? AND chat_id = ?"
    row = await queries.one(sql, draft_id, chat_id)
    return Draft(*row) if row else None


async def save(tx: Transaction, draft_id: int, hand: str) -> None:
    await tx.run("UPDATE tai_drafts SET hand = ? WHERE id = ?", hand, draft_id)
