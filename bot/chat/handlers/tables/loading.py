"""A table out of the database, with its deal rebuilt by replay."""

import logging
from dataclasses import replace

import msgspec

from bot.chat.handlers.tables import log
from bot.chat.handlers.tables.table import Deal, Table
from bot.core.scorebook.played import match_totals
from games.protocol import AnyGame, Illegal, Result
from storage import chats, deals, matches, people, tables
from storage.database import Queries
from storage.tables import StoredTable


async def load(queries: Queries, stored: StoredTable) -> Table:
    """A deal that the rules no longer accept is left out, though its id is still there."""
    table = Table(**vars(stored), chat=await chats.get(queries, stored.chat_id))
    if stored.deal_id:
        table = replace(table, deal=await _replayed(queries, table.engine, stored.deal_id))
    return await refreshed(queries, table)


async def refreshed(queries: Queries, table: Table) -> Table:
    """With all that others may change read again: the chat, the people and the score book."""
    match = await matches.get(queries, table.match_id) if table.match_id else None
    ids = [chair.person for chair in table.chairs if chair]
    ids += match.players if match else ()
    ids += table.deal.stored.players if table.deal else ()
    return replace(
        table,
        preset=table.preset and await tables.preset_of(queries, table.id),
        chat=await chats.get(queries, table.chat_id),
        people=await people.by_id(queries, ids),
        match=match,
        totals=await match_totals(queries, match.id) if match else {},
    )


async def _replayed(queries: Queries, game: AnyGame, deal_id: int) -> Deal | None:
    stored = await deals.get(queries, deal_id)
    assert stored
    moves = await deals.moves(queries, deal_id)
    try:
        *_, state = log.states(game, stored, moves)
        found = None if game.window(state) else game.result(state)
    except Illegal:
        return None
    except Exception:
        # Else its table could be neither played at nor ended.
        logging.getLogger(__name__).exception("Deal %d cannot be replayed", deal_id)
        return None
    kept = msgspec.json.decode(stored.result, type=Result) if stored.result else None
    return Deal(stored, state, len(moves), kept) if found == kept else None
