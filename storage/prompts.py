"""Stores the questions that wait for a typed answer, one for each person in each chat."""

from storage.database import Queries, Transaction


async def ask(tx: Transaction, chat_id: int, person_id: int, route: str, now: float) -> None:
    """Stores a question, in place of any earlier one to this person in this chat."""
    await tx.run("REPLACE INTO prompts VALUES (?, ?, ?, ?)", chat_id, person_id, route, now)


async def pending(queries: Queries, chat_id: int, person_id: int, since: float) -> str | None:
    """The route of a person's open question, unless it was asked before `since`."""
    sql = "SELECT route FROM prompts WHERE chat_id = ? AND person_id = ? AND asked_at >= ?"
    row = await queries.one(sql, chat_id, person_id, since)
    return row[0] if row else None


async def withdraw(tx: Transaction, chat_id: int, person_id: int) -> None:
    """Deletes a person's open question."""
    await tx.run("DELETE FROM prompts WHERE chat_id = ? AND person_id = ?", chat_id, person_id)
