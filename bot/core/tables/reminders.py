"""Reminds a player of their turn in a slow game.

Only open turns count, since a reminder of a secret claim would give it away.
"""

from functools import partial

from bot.core.quiet_hours import is_quiet
from bot.core.tables import timeouts
from bot.core.tables.change import Change
from bot.core.tables.events import Reminder
from bot.core.tables.snapshot import snapshot_of
from games.protocol import Decision
from storage import inbox
from storage.people import Person


async def remind(change: Change, by: Person | None) -> None:
    """Reminds the player whose open turn it is, outside their quiet hours.

    In each turn they get one reminder from the bot, and one nudge from the other players.
    """
    table, window = change.table, change.table.window
    if not (table.running and timeouts.is_slow(table) and window):
        return
    seat = window.seats[0]
    if window.decision is Decision.SEALED or seat not in table.active:
        return
    player = table.person_at(seat)
    quiet = is_quiet(change.now, table.quiet_hours.get(player.id))
    key = f"{'nudge' if by else 'reminder'}:{table.deal_id}:{window.id}"
    if player != by and not quiet and await inbox.finish(change.tx, key, change.now):
        reminder = Reminder(snapshot_of(table, player.id), by)
        for listener in change.context.listeners:
            change.tx.after_commit(partial(listener.remind, reminder))
