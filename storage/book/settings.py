"""A book's settings: what a tai and a level are worth, and the time zone."""

from typing import NamedTuple

from storage.database import Queries, Transaction

TAI = ""
"""The currency of a book without a stake."""


class Money(NamedTuple):
    """An amount in hundredths of a currency, or in whole tai."""

    amount: int
    currency: str


class BookSettings(NamedTuple):
    """The stake and the time zone of one chat's book."""

    stake: int = 1
    """The amount of one tai: in hundredths of the currency, or 1 for `TAI`."""
    currency: str = TAI
    zone: str = ""
    """Empty until one is chosen."""


async def get(queries: Queries, chat_id: int) -> BookSettings:
    row = await queries.one("SELECT stake, currency, zone FROM books WHERE chat_id = ?", chat_id)
    return BookSettings(*row) if row else BookSettings()


async def save(tx: Transaction, chat_id: int, settings: BookSettings) -> None:
    await tx.run("REPLACE INTO books VALUES (?, ?, ?, ?)", chat_id, *settings)


async def level_stake(queries: Queries, chat_id: int) -> Money | None:
    """What one level is worth, if the chat plays for levels and money."""
    row = await queries.one("SELECT amount, currency FROM level_stakes WHERE chat_id = ?", chat_id)
    return Money(*row) if row else None


async def save_level_stake(tx: Transaction, chat_id: int, stake: Money | None) -> None:
    await tx.run("DELETE FROM level_stakes WHERE chat_id = ?", chat_id)
    if stake:
        await tx.run("INSERT INTO level_stakes VALUES (?, ?, ?)", chat_id, *stake)
