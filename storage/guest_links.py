"""The links that seat guests at tables. Their secrets are stored only as hashes."""

from hashlib import sha256
from typing import NamedTuple

from storage.database import Queries, Transaction


class GuestLink(NamedTuple):
    """A link, as the browser that has just presented it finds it."""

    id: int
    table_id: int
    person_id: int
    is_bound: bool
    """Whether any browser has opened it."""
    is_own: bool
    """Whether this browser is the one that did."""


def _hash(secret: str) -> bytes:
    return sha256(secret.encode()).digest()


async def add(tx: Transaction, table_id: int, person_id: int, secret: str) -> int:
    """Stores a guest's link in place of any earlier one for that table, and returns its id."""
    sql = "REPLACE INTO guest_links (table_id, person_id, secret_hash) VALUES (?, ?, ?)"
    return await tx.insert(sql, table_id, person_id, _hash(secret))


async def find(queries: Queries, secret: str, browser: str) -> GuestLink | None:
    """The link with this secret."""
    row = await queries.one(
        "SELECT id, table_id, person_id, browser_hash FROM guest_links WHERE secret_hash = ?",
        _hash(secret),
    )
    if row is None:
        return None
    link_id, table_id, person_id, bound_to = row
    return GuestLink(link_id, table_id, person_id, bound_to is not None, bound_to == _hash(browser))


async def bind(tx: Transaction, link_id: int, browser: str) -> None:
    """Makes a link work in this browser only."""
    await tx.run("UPDATE guest_links SET browser_hash = ? WHERE id = ?", _hash(browser), link_id)


async def remove(tx: Transaction, link_id: int) -> None:
    await tx.run("DELETE FROM guest_links WHERE id = ?", link_id)
