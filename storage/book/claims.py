"""Payments that wait for their receiver to confirm them."""

from typing import NamedTuple

import msgspec

from storage.book.plans import Due
from storage.book.settings import Money
from storage.database import Queries, Transaction
from storage.values import dump


class Particulars(msgspec.Struct, frozen=True, omit_defaults=True):
    """What may be said of a payment besides who paid off how much."""

    note: str = ""
    handed: Money | None = None
    """What changed hands, if that was in another currency than the debt."""
    corrects: int | None = None
    """The number of the payment whose place it takes."""


class Claim(NamedTuple):
    """A payment that its payer or a witness has reported, and its receiver has yet to confirm."""

    id: int
    due: Due
    particulars: Particulars
    reporter: int


async def waiting(queries: Queries, chat_id: int) -> list[Claim]:
    """The unanswered claims. A guest who was claimed meanwhile counts as the claimer."""
    rows = await queries.all(
        "SELECT id, particulars, coalesce(reporter_id, payer_id),"
        " coalesce((SELECT claimed_by FROM guests WHERE person_id = payer_id), payer_id),"
        " coalesce((SELECT claimed_by FROM guests WHERE person_id = payee_id), payee_id),"
        " amount, currency FROM payment_claims"
        " WHERE chat_id = ? AND waiting ORDER BY id",
        chat_id,
    )
    return [
        Claim(claim_id, Due(*due), msgspec.json.decode(particulars, type=Particulars), reporter)
        for claim_id, particulars, reporter, *due in rows
    ]


async def add(
    tx: Transaction, chat_id: int, due: Due, particulars: Particulars, reporter: int
) -> Claim:
    sql = "INSERT INTO payment_claims VALUES (NULL, ?, ?, ?, ?, ?, 1, ?, ?)"
    claim_id = await tx.insert(sql, chat_id, *due, dump(particulars), reporter)
    return Claim(claim_id, due, particulars, reporter)


async def close(tx: Transaction, claim: Claim) -> None:
    await tx.run("UPDATE payment_claims SET waiting = 0 WHERE id = ?", claim.id)
