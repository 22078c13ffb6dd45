"""The only two ways in which tests reach past the table service's interface."""

from bot.core.tables import dealing


def whole_table(service, table_id):
    """A table with its hidden pieces. It must be in memory."""
    return service.registry.runners[table_id].table


async def rush(service, table_id, until):
    """Deals and makes safe moves for everyone, in one transaction, until `until(table)` holds."""
    async with service.registry.change(table_id) as change:
        while not until(table := change.table):
            if table.in_hand:
                seat = table.window.seats[0]
                action = table.engine.safe_move(table.view(seat))
                await dealing.move(change, seat, action, dealing.stand_in_for(table, seat))
            else:
                await dealing.deal(change)
