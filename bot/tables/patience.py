"""How long a table waits for people."""

from bot.tables.table import Table
from games.protocol import Decision

MISSES_TO_AUTOPILOT = 2
SHORTEST_SEALED = 15
"""Seconds. Any less, and a panel is hardly read before it has expired."""

_MINUTE, _HOUR = 60, 3600


def seconds_to_decide(table: Table) -> int:
    """For the decision that is due. 0 is no limit, as when nobody else is kept waiting."""
    if not (table.deal and table.window and table.deal.stored.seconds) or len(table.users) < 2:
        return 0
    turn = table.deal.stored.seconds
    return {
        Decision.TURN: turn,
        Decision.SEALED: max(turn // 3, SHORTEST_SEALED),
        Decision.LONG: turn * 2,
    }[table.window.decision]


def abandoned_at(table: Table) -> float:
    """When anyone may clear the table, if nothing happens at it until then."""
    if not table.in_hand:
        return table.active_at + 15 * _MINUTE
    if table.deserted:
        return table.active_at + 30 * _MINUTE
    slow = table.deal is not None and not table.deal.stored.seconds
    return table.active_at + (24 if slow else 3) * _HOUR
