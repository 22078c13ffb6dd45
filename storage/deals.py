"""The deal log: what each deal started from, and every move made in it."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Literal, TypeAlias

import msgspec

from storage.database import Queries, Transaction
from storage.values import StoredValues, dump

Outcome: TypeAlias = Literal["playing", "scored", "ended", "redealt"]

MadeBy: TypeAlias = Literal["owner", "timeout", "autopilot", "computer"]
"""Who made a move. One from before this was stored may say "unknown", and has no time."""


@dataclass(frozen=True, slots=True, kw_only=True)
class StoredDeal:
    """What a deal started from, and how it ended."""

    id: int = 0
    match_id: int
    version: int
    rules: Mapping[str, bool | int | str]
    standing: Mapping[str, bool | int | str]
    players: tuple[int, ...]
    """People's ids, by seat."""
    deck: str
    """Tiles or cards in notation, with spaces between."""
    salt: str
    seconds: int
    """The time for a turn. 0 is no limit."""
    started_at: float
    outcome: Outcome = "playing"
    result: str | None = None
    """As JSON."""


async def add(tx: Transaction, deal: StoredDeal) -> StoredDeal:
    """Stores a new deal, and returns it with its id."""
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


async def add_move(
    tx: Transaction, deal_id: int, number: int, seat: int, action: str, at: float, made_by: MadeBy
) -> None:
    sql = "INSERT INTO moves VALUES (?, ?, ?, ?, ?, ?)"
    await tx.run(sql, deal_id, number, seat, action, at, made_by)


async def moves(queries: Queries, deal_id: int) -> list[tuple[int, str]]:
    """A deal's moves in order, each as its seat and its text."""
    sql = "SELECT seat, action FROM moves WHERE deal_id = ? ORDER BY number"
    return [(seat, action) for seat, action in await queries.all(sql, deal_id)]


async def made_by_owner(queries: Queries, deal_id: int) -> set[int]:
    """The numbers, from 0, of a deal's moves that their seat's owner is known to have made."""
    sql = "SELECT number FROM moves WHERE deal_id = ? AND made_by = 'owner'"
    return {number for (number,) in await queries.all(sql, deal_id)}


async def conclude(tx: Transaction, deal_id: int, outcome: Outcome, result: object = None) -> None:
    """Stores how a deal ended."""
    sql = "UPDATE deals SET outcome = ?, result = ? WHERE id = ?"
    await tx.run(sql, outcome, None if result is None else dump(result), deal_id)
