"""The deal log: what each deal started from, and every move made in it."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Literal, TypeAlias

import msgspec

from storage.database import Queries, Transaction
from storage.values import StoredValues, dump

Outcome: TypeAlias = Literal["playing", "scored", "ended", "redealt"]


@dataclass(frozen=True, slots=True, kw_only=True)
class StoredDeal:
    id: int = 0
    match_id: int
    version: int
    rules: Mapping[str, bool | int | str]
    standing: Mapping[str, bool | int | str]
    players: tuple[int, ...]
    deck: str
    """Tiles or cards in notation, with spaces between."""
    salt: str
    seconds: int
    """For a turn. 0 is no limit."""
    started_at: float
    outcome: Outcome = "playing"
    result: str | None = None
    """As JSON."""


async def add(tx: Transaction, deal: StoredDeal) -> StoredDeal:
    deal_id = await tx.insert(
        "INSERT INTO deals (match_id, version, rules, standing, players, deck, salt, seconds,"
        " started_at) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
        deal.match_id,
        deal.version,
        dump(deal.rules),
        dump(deal.standing),
        dump(deal.players),
        deal.deck,
        deal.salt,
        deal.seconds,
        deal.started_at,
    )
    return replace(deal, id=deal_id)


async def get(queries: Queries, deal_id: int) -> StoredDeal | None:
    row = await queries.one(
        "SELECT match_id, version, rules, standing, players, deck, salt, seconds, started_at,"
        " outcome, result FROM deals WHERE id = ?",
        deal_id,
    )
    if row is None:
        return None
    match_id, version, rules, standing, players, deck, salt, seconds, started, outcome, result = row
    return StoredDeal(
        id=deal_id,
        match_id=match_id,
        version=version,
        rules=msgspec.json.decode(rules, type=StoredValues),
        standing=msgspec.json.decode(standing, type=StoredValues),
        players=msgspec.json.decode(players, type=tuple[int, ...]),
        deck=deck,
        salt=salt,
        seconds=seconds,
        started_at=started,
        outcome=outcome,
        result=result,
    )


async def add_move(tx: Transaction, deal_id: int, number: int, seat: int, action: str) -> None:
    await tx.run(
        "INSERT INTO moves (deal_id, number, seat, action) VALUES (?, ?, ?, ?)",
        deal_id,
        number,
        seat,
        action,
    )


async def moves(queries: Queries, deal_id: int) -> list[tuple[int, str]]:
    """Each as its seat and its text, in order."""
    sql = "SELECT seat, action FROM moves WHERE deal_id = ? ORDER BY number"
    return [(seat, action) for seat, action in await queries.all(sql, deal_id)]


async def conclude(tx: Transaction, deal_id: int, outcome: Outcome, result: object = None) -> None:
    sql = "UPDATE deals SET outcome = ?, result = ? WHERE id = ?"
    await tx.run(sql, outcome, None if result is None else dump(result), deal_id)


async def any_scored(queries: Queries, match_id: int) -> bool:
    sql = "SELECT 1 FROM deals WHERE match_id = ? AND outcome = 'scored' LIMIT 1"
    return await queries.one(sql, match_id) is not None
