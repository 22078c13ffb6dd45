"""Stores which lessons each person has done."""

from storage.database import Queries, Transaction


async def done(queries: Queries, person_id: int, game: str) -> set[str]:
    """The names of the lessons of a game that a person has done."""
    sql = "SELECT lesson FROM lessons_done WHERE person_id = ? AND game = ?"
    return {lesson for (lesson,) in await queries.all(sql, person_id, game)}


async def mark_done(tx: Transaction, person_id: int, game: str, lesson: str) -> None:
    await tx.run("INSERT OR IGNORE INTO lessons_done VALUES (?, ?, ?)", person_id, game, lesson)
