"""How long a table waits: for a decision, and before it counts as abandoned."""

from bot.core.quiet_hours import deadline_after
from bot.core.tables.table import Table
from games.protocol import Decision, Seat

SHORTEST_SEALED = 15
"""The fewest seconds for a secret decision. With less, a player can hardly read the question."""

_MINUTE, _HOUR = 60, 3600

SLOW_TURN = 10 * _MINUTE
"""From this turn time on, players can be nudged and are reminded."""

QUIET_HOURS_TURN = _HOUR
"""From this turn time on, a player's quiet hours do not count against their open turns."""

REMINDER_WITHOUT_LIMIT = _HOUR
"""When a player is reminded if turns have no limit. With a limit, it is at half time."""


def is_slow(table: Table) -> bool:
    """Whether several people are playing a hand with long turns, or with no limit."""
    if not (table.deal and table.in_hand) or len(table.users) < 2:
        return False
    return not 0 < table.deal.stored.seconds < SLOW_TURN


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


def with_quiet_hours(table: Table, seat: Seat, start: float, seconds: float) -> float:
    """How long it takes from `start` until a player has had so many seconds for an open turn."""
    assert table.deal
    if 0 < table.deal.stored.seconds < QUIET_HOURS_TURN:
        return seconds
    return deadline_after(start, seconds, table.quiet_hours.get(table.users[seat].person)) - start


def abandoned_in(table: Table, now: float, online_for: float) -> float:
    """The seconds until anyone may end the table, if nothing happens at it. 0 if they may now.

    `online_for` is how long players have been able to reach the bot.
    """
    if not table.in_hand:
        idle = 15 * _MINUTE
    elif table.deserted:
        idle = 30 * _MINUTE
    elif table.running and table.deal and seconds_to_decide(table):
        # Deadlines keep such a table moving, unless the bot was down or a turn cannot be sent.
        # Anyone may learn this time, so it must not depend on who is secretly waited for.
        silence = min(now - table.active_at, online_for)
        seconds = max(seconds_to_decide(table), table.deal.stored.seconds)
        allowed = max(with_quiet_hours(table, seat, now - silence, seconds) for seat in table.users)
        return max(allowed + 30 * _MINUTE - silence, 0)
    else:
        idle = (3 if table.deal and table.deal.stored.seconds else 24) * _HOUR
    return max(table.active_at + idle - now, 0)
