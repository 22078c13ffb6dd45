"""Seasons: a chat's named leagues. A season stores no score, only when it ran."""

from dataclasses import astuple, dataclass

from storage.book.span import Span
from storage.database import Queries, Transaction


@dataclass(frozen=True, slots=True)
class Season:
    """A league that counts all play from its start until its end."""

    number: int
    name: str
    started_at: float
    ended_at: float | None
    started_by: int

    @property
    def span(self) -> Span:
        return Span(self.started_at, self.ended_at or Span().end)


async def of_chat(queries: Queries, chat_id: int) -> list[Season]:
    """A chat's seasons, the newest first."""
    sql = "SELECT number, name, started_at, ended_at, started_by FROM seasons WHERE chat_id = ?"
    return [Season(*row) for row in await queries.all(f"{sql} ORDER BY number DESC", chat_id)]


async def save(tx: Transaction, chat_id: int, season: Season) -> None:
    await tx.run("REPLACE INTO seasons VALUES (?, ?, ?, ?, ?, ?)", chat_id, *astuple(season))
