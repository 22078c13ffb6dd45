"""The life of a deal: dealing, moving and scoring. Each step is stored as it happens."""

import secrets
from dataclasses import replace
from typing import Any

from bot.core.errors import Refusal
from bot.core.scorebook.played import record_deal
from bot.core.tables import closing, deal_log, seats, waiting
from bot.core.tables.change import Change
from bot.core.tables.events import (
    DealDiscarded,
    DealEnded,
    DealStarted,
    MatchSetAside,
    PlayerReplaced,
)
from bot.core.tables.loading import refreshed
from bot.core.tables.table import CurrentDeal, Table
from games.protocol import Seat
from storage import deals, matches, people
from storage.deals import MadeBy, StoredDeal
from storage.matches import Match
from storage.tables import Chair

SALT_BYTES = 16


async def deal(change: Change, *, with_computers: bool = True) -> None:
    """Fills the free seats with computer players or takes them away, shuffles and deals."""
    if change.table.in_hand:
        raise Refusal("table-already-dealt")
    players = await _fill_seats(change, with_computers)
    match = await _match_for(change, players)
    table, game = change.table, change.table.engine
    deck = list(game.deck_for(table.next_rules, len(players)))
    change.context.rng.shuffle(deck)
    stored = StoredDeal(
        match_id=match.id,
        version=game.version,
        rules=table.next_rules,
        standing=match.standing,
        players=players,
        deck=" ".join(deck),
        salt=secrets.token_hex(SALT_BYTES),
        seconds=table.chat.settings.turn_seconds,
        started_at=change.now,
    )
    stored = await deals.add(change.tx, stored)
    begun = CurrentDeal(stored, deal_log.first_state(game, stored), moves=0)
    table = replace(table, match_id=match.id, deal_id=stored.id, deal=begun, paused=False)
    change.table = await refreshed(change.tx, replace(table, active_at=change.now))
    await change.publish(DealStarted(change.public))
    await _score_if_over(change)


async def _fill_seats(change: Change, with_computers: bool) -> tuple[int, ...]:
    """Settles who plays: those who are here, then the queue, then computers. Returns their ids."""
    if change.table.deal_id and change.table.active:
        # Autopilot finishes a hand for someone, but runs up no further debts in their name.
        for seat in change.table.users.keys() - change.table.active.keys():
            await change.publish(PlayerReplaced(change.public, seat))
            change.table = change.table.with_chair(seat, None)
        await waiting.refill(change)
    table = change.table
    if not with_computers and table.can_play_without_computers:
        table = seats.resized(table, len(table.users))
    chairs = [
        table.users.get(seat) or Chair((await people.computer_for(change.tx, seat)).id)
        for seat in table.seats
    ]
    table = replace(table, chairs=tuple(replace(chair, ready=False) for chair in chairs))
    change.table = await refreshed(change.tx, table)
    return tuple(chair.person for chair in chairs)


async def _match_for(change: Change, players: tuple[int, ...]) -> Match:
    """Stores the match that the next deal belongs to: the table's own, or else a new one."""
    table, game, match = change.table, change.table.engine, change.table.match
    if table.owners and table.deal_id and not table.in_match:
        await change.publish(MatchSetAside(change.public))
    if match is None or not table.continues_match:
        if match and not game.has_matches:
            change.table = replace(table, earlier_matches=(*table.earlier_matches, match.id))
        lot = change.context.rng.choice(table.seats)
        match = Match(
            chat_id=table.chat_id,
            topic=table.topic,
            game=table.game,
            real=False,
            players=players,
            owners=(0,) * len(players),
            standing=game.first_standing(table.next_rules, len(players), lot),
            updated_at=change.now,
        )
    else:
        added = (0,) * (len(players) - len(match.players))
        grown = table.standing_for(len(players)) or match.standing
        match = replace(match, owners=match.owners + added, standing=grown)
    # Whoever plays in a seat that is nobody's comes to own it. In any other, they only stand in.
    owners, standing = list(match.owners), match.standing
    for seat in table.users:
        if not owners[seat]:
            owners[seat] = players[seat]
            standing = game.seat_newcomer(table.next_rules, standing, seat)
    match = replace(match, players=players, owners=tuple(owners), standing=standing)
    return await matches.save(change.tx, replace(match, in_play=True, updated_at=change.now))


async def move(change: Change, seat: Seat, action: Any, made_by: MadeBy) -> None:
    """Makes a move, and scores the hand if it was the last. Raises `Illegal` if it is refused."""
    table, game, current = change.table, change.table.engine, change.table.deal
    assert current
    state = game.act(current.state, seat, action)
    text = game.write(action)
    await deals.add_move(
        change.tx, current.stored.id, current.moves, seat, text, change.now, made_by
    )
    moved = replace(current, state=state, moves=current.moves + 1)
    change.table = replace(table, deal=moved, active_at=change.now)
    await _score_if_over(change)


def stand_in_for(table: Table, seat: Seat) -> MadeBy:
    """Who moves for a seat when no person does."""
    return "autopilot" if seat in table.users else "computer"


async def play_out(change: Change) -> None:
    """Finishes the hand with safe moves, and scores it."""
    while window := change.table.window:
        table, seat = change.table, window.seats[0]
        action = table.engine.safe_move(table.view(seat))
        await move(change, seat, action, stand_in_for(table, seat))


async def _score_if_over(change: Change) -> None:
    table, tx = change.table, change.tx
    if table.in_hand:
        return
    assert table.deal
    assert table.match
    result = table.engine.result(table.deal.state)
    await deals.conclude(tx, table.deal.stored.id, "scored", result)
    await record_deal(tx, table.chat, table.match, table.deal.stored.id, result, change.now)
    after = replace(table.match, standing=result.standing, over=result.match_over, in_play=False)
    await matches.save(tx, replace(after, updated_at=change.now))
    scored = replace(
        table,
        deal=replace(table.deal, result=result),
        hands_played=table.hands_played + 1,
        dealer_changes=table.dealer_changes + (result.standing != table.deal.stored.standing),
    )
    change.table = await refreshed(tx, scored)
    await change.publish(DealEnded(change.public))
    change.table = seats.after_hand(change.table)
    if scored.length and scored.progress >= scored.length.count:
        await closing.close(change, "finished")
    else:
        await waiting.rotate(change, result)
        await waiting.refill(change)


async def redeal_if_unplayable(change: Change) -> None:
    """Deals again if a corrected rule has made a stored move illegal. The old log is kept."""
    table = change.table
    if table.deal or not (table.deal_id and table.match and table.match.in_play):
        return
    await deals.conclude(change.tx, table.deal_id, "redealt")
    await change.publish(DealDiscarded(change.public))
    await deal(change)
