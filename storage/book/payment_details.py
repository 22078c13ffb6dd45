"""How each person wants to be paid, and the groups in which their debtors may be told."""

from typing import NamedTuple

from storage.database import Queries, Transaction


class PaymentDetails(NamedTuple):
    """An account number or a link, a picture such as a QR code, or both."""

    text: str = ""
    photo_id: str = ""
    """Telegram's id of the picture."""


async def find(queries: Queries, person_id: int) -> PaymentDetails | None:
    sql = "SELECT text, photo_id FROM payment_details WHERE person_id = ?"
    row = await queries.one(sql, person_id)
    return PaymentDetails(*row) if row else None


async def save(tx: Transaction, person_id: int, details: PaymentDetails) -> None:
    await tx.run(
        "INSERT INTO payment_details VALUES (?1, ?2, ?3)"
        " ON CONFLICT DO UPDATE SET text = ?2, photo_id = ?3",
        *(person_id, *details),
    )


async def remove(tx: Transaction, person_id: int) -> None:
    """Deletes a person's details, and with them the choice of groups."""
    await tx.run("DELETE FROM payment_details WHERE person_id = ?", person_id)


async def shared_in(queries: Queries, person_id: int) -> set[int]:
    """The chats in which a person's debtors may have their details."""
    rows = await queries.all("SELECT chat_id FROM shared_details WHERE person_id = ?", person_id)
    return {chat_id for (chat_id,) in rows}


async def set_shared(tx: Transaction, person_id: int, chat_id: int, shared: bool) -> None:
    if shared:
        await tx.run("REPLACE INTO shared_details VALUES (?, ?)", chat_id, person_id)
    else:
        sql = "DELETE FROM shared_details WHERE chat_id = ? AND person_id = ?"
        await tx.run(sql, chat_id, person_id)
