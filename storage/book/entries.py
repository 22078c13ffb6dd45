"""Reads entries. Each query walks an index from one end, however long the ledger is."""

from typing import NamedTuple

import msgspec

from storage.book.entry import (
    Entry,
    Hand,
    LedgerLine,
    MatchTransition,
    Scale,
    Share,
    Tally,
    Undoing,
)
from storage.book.span import Span
from storage.database import Queries, Row
from storage.values import StoredValues

NOT_UNDONE = (
    "NOT EXISTS (SELECT 1 FROM entries u WHERE u.chat_id = e.chat_id AND u.reverses = e.number)"
)
"""Holds for an entry `e` that has not been undone."""

_IN_SPAN = "chat_id = ? AND kind != 'undo' AND played_at >= ? AND played_at < ?"

PLAIN = (
    *("chat_id", "key", "kind", "at", "session_id", "author_id", "stake", "currency"),
    *("reverses", "replaces", "restores", "number", "place", "played_at", "note", "batch"),
)
"""The fields of an entry that are stored as they are, in columns of the same names."""

_SELECT = f"""
SELECT {", ".join(PLAIN)}, details, game, unit, match_id, deal_id, score, course, rules,
  (SELECT json_array(number, author_id)
   FROM entries u WHERE u.chat_id = e.chat_id AND u.reverses = e.number),
  (SELECT number FROM entries r WHERE r.chat_id = e.chat_id AND r.replaces = e.number),
  (SELECT json_group_array(json_array(position, payer_id, payee_id, tai, amount, debt, currency))
   FROM entry_lines WHERE entry_id = e.id),
  (SELECT json_group_array(json_array(seat, person_id, net, won, side))
   FROM entry_seats WHERE entry_id = e.id)
FROM entries e
"""


class Filter(NamedTuple):
    """Which entries are wanted."""

    span: Span
    game: str | None
    people: tuple[list[int], ...]
    """Who must all be in it, each with the guests whom they have claimed."""


def _entry(row: Row) -> Entry:
    plain, rest = row[: len(PLAIN)], row[len(PLAIN) :]
    details, game, unit, match_id, deal_id, score, transition, rules, *joined = rest
    undone, replacer, lines, seats = joined
    by_seat = sorted(msgspec.json.decode(seats))
    shares = tuple(Share(who, net, bool(won), side) for _, who, net, won, side in by_seat)
    hand = None
    if match_id is not None:
        hand = Hand(
            game=game,
            match_id=match_id,
            deal_id=deal_id,
            score=score,
            shares=shares,
            transition=msgspec.json.decode(transition, type=MatchTransition),
            rules=None if rules is None else msgspec.json.decode(rules, type=StoredValues),
        )
    return Entry(
        **dict(zip(PLAIN, plain, strict=True)),
        lines=tuple(LedgerLine._make(line[1:]) for line in sorted(msgspec.json.decode(lines))),
        hand=hand,
        tally=None if hand or game is None else Tally(game, unit, shares),
        details=msgspec.json.decode(details, type=StoredValues),
        undone=Undoing(*msgspec.json.decode(undone)) if undone else None,
        replaced_by=replacer,
    )


async def _all(queries: Queries, where: str, *values: object) -> list[Entry]:
    return [_entry(row) for row in await queries.all(f"{_SELECT} WHERE {where}", *values)]


async def _first(queries: Queries, where: str, *values: object) -> Entry | None:
    return next(iter(await _all(queries, f"{where} LIMIT 1", *values)), None)


async def count(queries: Queries, chat_id: int) -> int:
    """How many entries a book has, which is also the number of its last."""
    sql = "SELECT number FROM entries WHERE chat_id = ? ORDER BY number DESC LIMIT 1"
    row = await queries.one(sql, chat_id)
    return row[0] if row else 0


async def find(queries: Queries, chat_id: int, number: int) -> Entry | None:
    return await _first(queries, "chat_id = ? AND number = ?", chat_id, number)


async def by_key(queries: Queries, chat_id: int, key: str) -> Entry | None:
    return await _first(queries, "chat_id = ? AND key = ?", chat_id, key)


async def up_to(queries: Queries, chat_id: int, number: int, limit: int) -> list[Entry]:
    """The entries, other than undos, with that number or a lower one, the newest first."""
    where = "chat_id = ? AND number <= ? AND kind != 'undo' ORDER BY number DESC LIMIT ?"
    return await _all(queries, where, chat_id, number, limit)


async def numbers_after(queries: Queries, chat_id: int, number: int, limit: int) -> list[int]:
    """The numbers of the entries, other than undos, that follow one, the oldest first."""
    sql = "SELECT number FROM entries WHERE chat_id = ? AND number > ? AND kind != 'undo'"
    rows = await queries.all(f"{sql} ORDER BY number LIMIT ?", chat_id, number, limit)
    return [number for (number,) in rows]


async def of_batch(queries: Queries, chat_id: int, batch: int, last: int) -> list[Entry]:
    """The entries that were recorded together, up to the number `last`, the oldest first."""
    where = "chat_id = ? AND number BETWEEN ? AND ? AND batch = ? ORDER BY number"
    return await _all(queries, where, chat_id, batch, last, batch)


async def last_not_undone(queries: Queries, chat_id: int) -> Entry | None:
    """The latest entry that stands."""
    where = f"chat_id = ? AND kind != 'undo' AND {NOT_UNDONE} ORDER BY number DESC"
    return await _first(queries, where, chat_id)


async def last_of_match(queries: Queries, match_id: int) -> Entry | None:
    """The last hand in the order of play that has not been undone."""
    where = f"match_id = ? AND kind = 'hand' AND {NOT_UNDONE} ORDER BY place DESC"
    return await _first(queries, where, match_id)


async def played_after(queries: Queries, match_id: int, place: int, limit: int) -> list[Entry]:
    """A match's later hands that have not been undone, in the order of play."""
    where = f"match_id = ? AND kind = 'hand' AND place > ? AND {NOT_UNDONE} ORDER BY place LIMIT ?"
    return await _all(queries, where, match_id, place, limit)


async def played_before(queries: Queries, match_id: int, place: int, limit: int) -> list[Entry]:
    """A match's earlier hands, undone or not, the last played first."""
    where = "match_id = ? AND kind = 'hand' AND place < ? ORDER BY place DESC LIMIT ?"
    return await _all(queries, where, match_id, place, limit)


async def of_session(queries: Queries, session_id: int, scale: Scale, limit: int) -> list[Entry]:
    """A session's play in one game that has not been undone, the last played first."""
    where = f"session_id = ? AND game IS NOT NULL AND +game = ? AND unit = ? AND {NOT_UNDONE}"
    return await _all(queries, f"{where} ORDER BY place DESC LIMIT ?", session_id, *scale, limit)


async def of_span(
    queries: Queries, chat_id: int, span: Span, scale: Scale, limit: int
) -> list[Entry]:
    """The play in one game within a span that has not been undone, the last played first."""
    where = f"{_IN_SPAN} AND game = ? AND unit = ? AND {NOT_UNDONE}"
    order = "ORDER BY played_at DESC, place DESC LIMIT ?"
    return await _all(queries, f"{where} {order}", chat_id, *span, *scale, limit)


async def matching(
    queries: Queries, chat_id: int, wanted: Filter, start: Entry | None, limit: int
) -> list[Entry]:
    """Entries other than undos by when they happened, from `start` or from the latest backwards.

    With a limit below zero, those that follow `start`, the earliest first.
    """
    where, values = [_IN_SPAN], list[object]((chat_id, *wanted.span))
    if wanted.game is not None:
        where.append("game = ?")
        values.append(wanted.game)
    for identities in wanted.people:
        ids = ", ".join(f"{person:d}" for person in identities)
        where.append(
            f"EXISTS (SELECT 1 FROM entry_seats WHERE entry_id = e.id AND person_id IN ({ids})"
            " UNION ALL SELECT 1 FROM entry_lines"
            f" WHERE entry_id = e.id AND (payer_id IN ({ids}) OR payee_id IN ({ids})))"
        )
    beyond, order = ("<=", "DESC") if limit > 0 else (">", "ASC")
    if start:
        where.append(f"(played_at, number) {beyond} (?, ?)")
        values += [start.played_at, start.number]
    sql = f"{' AND '.join(where)} ORDER BY played_at {order}, number {order} LIMIT ?"
    return await _all(queries, sql, *values, abs(limit))


async def play_of_session(queries: Queries, session_id: int) -> list[Entry]:
    """All of a session's play that has not been undone, in the order of play."""
    where = f"session_id = ? AND game IS NOT NULL AND {NOT_UNDONE} ORDER BY place"
    return await _all(queries, where, session_id)


async def last_of_session(queries: Queries, session_id: int) -> int:
    """The number of a session's last hand."""
    sql = "SELECT max(place) FROM entries WHERE session_id = ? AND game IS NOT NULL"
    ((number,),) = await queries.all(sql, session_id)
    return number or 0


async def biggest(queries: Queries, session_id: int, game: str) -> Entry | None:
    """A session's hand with the highest score in one game."""
    where = f"session_id = ? AND game = ? AND kind = 'hand' AND {NOT_UNDONE}"
    return await _first(queries, f"{where} ORDER BY score DESC, id", session_id, game)


async def payments_after(queries: Queries, chat_id: int, number: int) -> list[Entry]:
    """The payments with a higher number that have not been undone, the oldest first."""
    sql = (
        f"{_SELECT} INDEXED BY payments_by_chat"
        f" WHERE chat_id = ? AND number > ? AND kind = 'payment' AND {NOT_UNDONE} ORDER BY number"
    )
    return [_entry(row) for row in await queries.all(sql, chat_id, number)]


async def last_payments(queries: Queries, chat_id: int, limit: int) -> list[Entry]:
    """The latest payments that have not been undone, the newest first."""
    sql = (
        f"{_SELECT} INDEXED BY payments_by_chat"
        f" WHERE chat_id = ? AND kind = 'payment' AND {NOT_UNDONE} ORDER BY number DESC LIMIT ?"
    )
    return [_entry(row) for row in await queries.all(sql, chat_id, limit)]


async def late_stakes(queries: Queries, chat_id: int, session_id: int) -> list[Entry]:
    """The stakes that were applied to a session afterwards, and have not been undone."""
    sql = (
        f"{_SELECT} INDEXED BY late_stakes_by_session"
        f" WHERE session_id = ? AND chat_id = ? AND kind = 'stake' AND {NOT_UNDONE} ORDER BY number"
    )
    return [_entry(row) for row in await queries.all(sql, session_id, chat_id)]
