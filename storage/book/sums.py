"""Reads the ledger's running sums. A claimed guest's are counted as the claimer's."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from storage.database import Queries, Row

Balances: TypeAlias = dict[str, dict[int, int]]
"""By currency and person. Below zero owes; nobody who is square is listed."""

OWNER = "coalesce((SELECT claimed_by FROM guests g WHERE g.person_id = s.person_id), s.person_id)"
"""Whose record a row `s` belongs to."""


class Posting(NamedTuple):
    """What the entry with this number added to a balance."""

    number: int
    currency: str
    amount: int


def _balances(rows: list[Row]) -> Balances:
    by_currency: Balances = defaultdict(dict)
    for currency, person, amount in rows:
        if amount:
            by_currency[currency][person] = amount
    return dict(by_currency)


async def balances(queries: Queries, chat_id: int) -> Balances:
    """What everyone in a chat owes or is owed now."""
    sql = f"SELECT currency, {OWNER}, sum(amount) FROM balances s WHERE chat_id = ? GROUP BY 1, 2"
    return _balances(await queries.all(sql, chat_id))


async def of_session(queries: Queries, session_id: int) -> tuple[Balances, Balances]:
    """What a session's play added to the balances, and what all else during it added."""
    rows = await queries.all(
        f"SELECT currency, {OWNER}, sum(played), sum(paid) FROM session_balances s"
        " WHERE session_id = ? GROUP BY 1, 2",
        session_id,
    )
    return _balances([row[:3] for row in rows]), _balances([(*row[:2], row[3]) for row in rows])


async def currencies(queries: Queries, chat_id: int) -> list[str]:
    """Every currency in which something has ever been owed."""
    sql = "SELECT DISTINCT currency FROM balances WHERE chat_id = ? ORDER BY 1"
    return [currency for (currency,) in await queries.all(sql, chat_id)]


async def of_match(queries: Queries, match_id: int) -> dict[int, int]:
    """Each player's net in a match."""
    sql = f"SELECT {OWNER}, sum(net) FROM match_scores s WHERE match_id = ? GROUP BY 1"
    return dict(await queries.all(sql, match_id))


async def postings(
    queries: Queries, chat_id: int, people: Sequence[int], skip: int, limit: int
) -> list[Posting]:
    """What each entry added to the joint balance of these people, the newest first."""
    each = " UNION ALL ".join(
        f"SELECT number, currency, amount FROM postings WHERE chat_id = ?1 AND person_id = ?{index}"
        for index in range(4, 4 + len(people))
    )
    sql = f"{each} ORDER BY number DESC, currency DESC LIMIT ?2 OFFSET ?3"
    return [Posting(*row) for row in await queries.all(sql, chat_id, limit, skip, *people)]
