"""Stores the open questions about which of several readings of a typed line was meant."""

from typing import NamedTuple

import msgspec

from storage.book.drafts import KEPT_SECONDS
from storage.database import Queries, Transaction
from storage.values import dump


class Reading(NamedTuple):
    """One thing that a line may mean. Give either `data` or `line`."""

    label: str
    data: str = ""
    """The data of a button of the book, of any length. Picking the reading taps that button."""
    line: str = ""
    """A clearer line, which is read in place of the one that was typed."""


class WhichQuestion(NamedTuple):
    """An open question."""

    asker: int
    """Who typed the line."""
    route: str
    """Where the line went."""
    readings: list[Reading]


async def add(tx: Transaction, chat_id: int, question: WhichQuestion, now: float) -> int:
    """Stores a question, and drops the chat's expired ones. Returns its id."""
    sql = "DELETE FROM which_questions WHERE chat_id = ? AND asked_at < ?"
    await tx.run(sql, chat_id, now - KEPT_SECONDS)
    row = await tx.one(
        "INSERT INTO which_questions VALUES (NULL, ?, ?, ?, ?, ?) RETURNING id",
        *(chat_id, question.asker, question.route, dump(question.readings), now),
    )
    assert row
    return int(row[0])


async def find(queries: Queries, chat_id: int, question_id: int) -> WhichQuestion | None:
    """A question, unless it was answered or has expired."""
    sql = "SELECT asker_id, route, readings FROM which_questions WHERE id = ? AND chat_id = ?"
    row = await queries.one(sql, question_id, chat_id)
    if row is None:
        return None
    return WhichQuestion(row[0], row[1], msgspec.json.decode(row[2], type=list[Reading]))


async def remove(tx: Transaction, question_id: int) -> None:
    await tx.run("DELETE FROM which_questions WHERE id = ?", question_id)
