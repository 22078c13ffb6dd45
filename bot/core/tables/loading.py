"""Reads a table from the database, and rebuilds its deal by replaying the moves."""

import logging
from collections import Counter
from dataclasses import replace

import msgspec

from bot.core.scorebook.played import match_totals
from bot.core.tables import deal_log
from bot.core.tables.table import CurrentDeal, Table
from games.protocol import AnyGame, Illegal, Result
from storage import chats, deals, matches, people, quiet_hours, tables
from storage.database import Queries
from storage.tables import StoredTable

log = logging.getLogger(__name__)


async def load(queries: Queries, stored: StoredTable) -> Table:
    """The whole table. If the rules no longer accept its deal, it has a `deal_id` but no `deal`."""
    chat = await chats.get(queries, stored.chat_id)
    table = Table(**vars(stored), chat=chat, active_at=await tables.active_at(queries, stored.id))
    if stored.deal_id:
        table = replace(table, deal=await _replayed(queries, table.engine, stored.deal_id))
    return await refreshed(queries, table)


async def refreshed(queries: Queries, table: Table) -> Table:
    """The table with its chat, people, match and scores read again, as others may change them."""
    match = await matches.get(queries, table.match_id) if table.match_id else None
    ids = [chair.person for chair in table.chairs if chair]
    totals: Counter[int] = Counter()
    for match_id in (*table.earlier_matches, match.id) if match else ():
        totals.update(await match_totals(queries, match_id))
    ids += (*table.waiting, *totals)
    ids += (person for each in table.invitations for person in (each.guest, each.host))
    ids += (*match.players, *match.owners) if match else ()
    ids += table.deal.stored.players if table.deal else ()
    return replace(
        table,
        preset=table.preset and await tables.preset_of(queries, table.id),
        chat=await chats.get(queries, table.chat_id),
        people=await people.by_id(queries, ids),
        match=match,
        totals=dict(totals),
        quiet_hours=await quiet_hours.get(queries, ids),
    )


async def _replayed(queries: Queries, game: AnyGame, deal_id: int) -> CurrentDeal | None:
    """The deal after its stored moves. None if they now fail, or lead to another result."""
    stored = await deals.get(queries, deal_id)
    assert stored
    moves = await deals.moves(queries, deal_id)
    try:
        *_, state = deal_log.states(game, stored, moves)
        found = None if game.window(state) else game.result(state)
    except Illegal:
        return None
    except Exception:
        # Raising would leave a table that can be neither played at nor ended.
        log.exception("Deal %d cannot be replayed", deal_id)
        return None
    kept = msgspec.json.decode(stored.result, type=Result) if stored.result else None
    return CurrentDeal(stored, state, len(moves), kept) if found == kept else None
