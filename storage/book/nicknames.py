"""Nicknames: what else a person is called in one chat."""

from storage.database import Queries, Transaction


async def of_chat(queries: Queries, chat_id: int) -> dict[str, int]:
    """Each nickname, and whose it is."""
    return dict(
        await queries.all("SELECT name, person_id FROM nicknames WHERE chat_id = ?", chat_id)
    )


async def add(tx: Transaction, chat_id: int, name: str, person_id: int) -> None:
    await tx.run("REPLACE INTO nicknames VALUES (?, ?, ?)", chat_id, name, person_id)


async def remove(tx: Transaction, chat_id: int, name: str) -> None:
    await tx.run("DELETE FROM nicknames WHERE chat_id = ? AND name = ?", chat_id, name)
