"""A book's settings: what a tai is worth, and the time zone."""

from typing import NamedTuple

from storage.database import Queries, Transaction

TAI = ""
"""The currency of a book without a stake."""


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
