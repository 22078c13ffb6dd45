"""Opens a table: whether an older one must give way, and which match the new one is offered."""

import secrets
from dataclasses import replace

from bot.core import catalog
from bot.core.actor import Actor
from bot.core.errors import Refusal
from bot.core.rules import chosen_rules, rules_in_force
from bot.core.tables import closing, dealing, seats
from bot.core.tables.change import Change
from bot.core.tables.commands import Place, TableConfig
from bot.core.tables.events import TableOpened
from storage import chats, matches, tables
from storage.database import Queries
from storage.people import Person
from storage.tables import StoredTable

SECRET_BYTES = 6
LONGEST = {"hands": 64, "rounds": 16}


class PlaceTaken(Refusal):
    """Another table is open in that place, and does not give way."""

    def __init__(self, table_id: int) -> None:
        super().__init__("table-place-taken")
        self.table_id = table_id


async def close_old_table(change: Change, opener: Person, config: TableConfig) -> None:
    """Closes the table that stands where a new one is wanted, or raises `PlaceTaken`.

    A lobby gives way if it is abandoned, or if its only player wants another game. A hand in play
    gives way only at a practice table, and only if its player has agreed.
    """
    old = change.table
    if old.chat.private:
        gives_way = not old.in_hand or config.replaces == old.id
    else:
        alone = old.users.keys() == {old.seat_of(opener.id)}
        wants_another = (
            config.game != old.game
            or config.preset not in (None, old.preset)
            or config.seats not in (None, len(old.chairs))
            or config.length not in (None, old.length)
        )
        gives_way = not old.in_hand and ((alone and wants_another) or not change.abandoned_in)
    if not gives_way:
        raise PlaceTaken(old.id)
    await closing.close(change, "replaced")


async def new_table(
    queries: Queries, place: Place, opener: Person, config: TableConfig
) -> StoredTable:
    """An empty table, not stored yet, with the unfinished match that it may go on with."""
    game, settings = catalog.game(config.game), (await chats.get(queries, place.chat_id)).settings
    rules = game.presets[config.preset] if config.preset else rules_in_force(settings, game)
    counts = game.seat_counts(rules)
    if config.seats not in (None, *counts):
        raise Refusal("open-no-seats", fewest=min(counts), most=max(counts))
    if config.length and not 0 < config.length.count <= LONGEST[config.length.unit]:
        raise Refusal("open-no-length", hands=LONGEST["hands"], rounds=LONGEST["rounds"])
    table = StoredTable(
        chat_id=place.chat_id,
        topic=place.topic,
        game=game.name,
        preset=config.preset,
        secret=secrets.token_hex(SECRET_BYTES),
        chairs=(None,) * (config.seats or game.usual_seats(rules)),
        fixed_seats=config.seats is not None,
        length=config.length,
        gentle=config.gentle,
    )
    if game.has_matches:
        table = await _with_unfinished_match(queries, table, opener.id)
    if table.preset == chosen_rules(settings, game).preset:
        table = replace(table, preset=None)
    return table


async def seat_opener(change: Change, opener: Actor) -> None:
    """Seats whoever opened the table. A practice table with no match to offer deals at once."""
    change.table = seats.sit(change.table, opener.person)
    if opener.in_app:
        change.table = seats.note_app_user(change.table, opener.person.id)
    await change.publish(TableOpened(change.public, opener.person))
    if change.table.chat.private and not change.table.match_id:
        await dealing.deal(change)


async def _with_unfinished_match(queries: Queries, table: StoredTable, opener: int) -> StoredTable:
    """Adds the opener's latest match here, or else the chat's, unless it is won or in use."""
    match = await matches.last_scored(queries, table.chat_id, table.game, opener)
    if match is None or match.over:
        match = await matches.last_scored(queries, table.chat_id, table.game)
    if match is None or match.over:
        return table
    if table.fixed_seats and len(match.players) != len(table.chairs):
        return table
    last = await tables.last_of_match(queries, table.chat_id, match.id)
    if last and not last.closed:
        return table
    return replace(table, match_id=match.id, preset=table.preset or (last or table).preset)
