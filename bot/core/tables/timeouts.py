"""How long a table waits: for a decision, and before it counts as abandoned."""

from bot.core.tables.table import Table
from games.protocol import Decision

SHORTEST_SEALED = 15
"""The fewest seconds for a secret decision. With less, a player can hardly read the question."""

_MINUTE, _HOUR = 60, 3600


def seconds_to_decide(table: Table) -> int:
    """The time for the decision that is due. 0 is no limit, as when nobody else is waiting."""
    if not (table.deal and table.window and table.deal.stored.seconds) or len(table.users) < 2:
        return 0
    turn = table.deal.stored.seconds
    return {
        Decision.TURN: turn,
        Decision.SEALED: max(turn // 3, SHORTEST_SEALED),
        Decision.LONG: turn * 2,
    }[table.window.decision]


def abandoned_in(table: Table, now: float, online_for: float) -> float:
    """The seconds until anyone may end the table, if nothing happens at it. 0 if they may now.

    `online_for` is how long players have been able to reach the bot.
    """
    if not table.in_hand:
        idle = 15 * _MINUTE
    elif table.deserted:
        idle = 30 * _MINUTE
    elif table.running and seconds_to_decide(table):
        # Deadlines keep such a table moving, unless the bot was down or a turn cannot be sent.
        silence = min(now - table.active_at, online_for)
        return max(seconds_to_decide(table) + 30 * _MINUTE - silence, 0)
    else:
        idle = (3 if table.deal and table.deal.stored.seconds else 24) * _HOUR
    return max(table.active_at + idle - now, 0)
