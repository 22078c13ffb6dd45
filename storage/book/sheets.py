"""Stores sheets: results that have been typed or tapped, and wait to be recorded together."""

from datetime import date
from typing import Literal, TypeAlias

import msgspec

from storage.book.drafts import KEPT_SECONDS
from storage.database import Queries, Transaction


class HandItem(msgspec.Struct, frozen=True, tag="hand"):
    """A hand at a real table, which stood at `revision` before the sheet's first hand."""

    table: int
    revision: int
    entered: str
    day: date | None = None


class NetsItem(msgspec.Struct, frozen=True, tag="nets"):
    """What each person gained in one game, or by a fine."""

    game: str
    currency: str
    """Empty where the nets are points at the stake. Otherwise they are hundredths."""
    nets: dict[int, int]
    day: date | None = None
    kind: Literal["nets", "fine"] = "nets"
    note: str = ""

    @property
    def excess(self) -> int:
        """What the nets sum to. They can be recorded when it is zero."""
        return sum(self.nets.values())


Item: TypeAlias = HandItem | NetsItem


class Sheet(msgspec.Struct, frozen=True):
    """Results in the order of play."""

    items: tuple[Item, ...]
    corrects: int = 0
    """The number of the entry whose place its one item takes."""
    digits: str = ""
    """What has been tapped of a number that is not finished."""
    version: int = 0
    """Goes up with each change of its items."""


async def add(tx: Transaction, chat_id: int, sheet: Sheet, now: float) -> int:
    """Stores a new sheet, and drops the chat's expired ones. Returns its id."""
    sql = "DELETE FROM sheets WHERE chat_id = ? AND touched_at < ?"
    await tx.run(sql, chat_id, now - KEPT_SECONDS)
    sql = "INSERT INTO sheets VALUES (NULL, ?, ?, ?) RETURNING id"
    row = await tx.one(sql, chat_id, msgspec.json.encode(sheet).decode(), now)
    assert row
    return int(row[0])


async def find(queries: Queries, chat_id: int, sheet_id: int) -> Sheet | None:
    """A sheet, unless it was recorded or dropped."""
    sql = "SELECT body FROM sheets WHERE id = ? AND chat_id = ?"
    row = await queries.one(sql, sheet_id, chat_id)
    return msgspec.json.decode(row[0], type=Sheet) if row else None


async def save(tx: Transaction, sheet_id: int, sheet: Sheet, now: float) -> None:
    sql = "UPDATE sheets SET body = ?, touched_at = ? WHERE id = ?"
    await tx.run(sql, msgspec.json.encode(sheet).decode(), now, sheet_id)


async def drop(tx: Transaction, chat_id: int, sheet_id: int) -> None:
    await tx.run("DELETE FROM sheets WHERE id = ? AND chat_id = ?", sheet_id, chat_id)
