"""Dealing, moving, scoring and ending: each is stored as it happens."""

import secrets
from dataclasses import replace
from typing import Any

from markupsafe import Markup

from bot.chat.handlers.tables import log, notices, seating
from bot.chat.handlers.tables.change import Change
from bot.chat.handlers.tables.loading import refreshed
from bot.chat.handlers.tables.table import Deal
from bot.chat.handlers.tables.wording import voice_of
from bot.core.errors import Refusal
from bot.core.scorebook.played import record_deal
from games.protocol import Seat
from storage import deals, matches, people
from storage.deals import StoredDeal
from storage.matches import Match
from storage.tables import Chair

SALT_BYTES = 16


async def deal(change: Change) -> None:
    """Fills the empty seats with computer players, shuffles and deals."""
    tx, game = change.tx, change.table.engine
    if change.table.in_hand:
        raise Refusal("table-already-dealt")
    table = await refreshed(tx, change.table)
    if table.deal_id and table.active:
        # Autopilot finishes a hand for someone, but runs up no further debts in their name.
        for seat in table.users.keys() - table.active.keys():
            await change.announce(notices.stood_down(table, seat))
            table = table.with_chair(seat, None)
    chairs = tuple(
        [
            replace(table.users[seat], ready=False)
            if seat in table.users
            else Chair((await people.computer_for(tx, seat)).id)
            for seat in game.seats
        ]
    )
    players = tuple(chair.person for chair in chairs)
    rules, match = table.next_rules, table.match
    if match is None or match.over:
        match = Match(
            chat_id=table.chat_id,
            topic=table.topic,
            game=table.game,
            real=False,
            players=players,
            standing=game.opening(rules, change.rng.choice(game.seats)),
            updated_at=change.now,
        )
    match = replace(match, players=players, in_play=True, updated_at=change.now)
    match = await matches.save(tx, match)
    deck = list(game.pieces)
    change.rng.shuffle(deck)
    stored = StoredDeal(
        match_id=match.id,
        version=game.version,
        rules=rules,
        standing=match.standing,
        players=players,
        deck=" ".join(deck),
        salt=secrets.token_hex(SALT_BYTES),
        seconds=table.chat.settings.turn_seconds,
        started_at=change.now,
    )
    stored = await deals.add(tx, stored)
    begun = Deal(stored, log.first_state(game, stored), moves=0)
    table = replace(table, chairs=chairs, match_id=match.id, deal_id=stored.id, deal=begun)
    change.table = await refreshed(tx, replace(table, paused=False, active_at=change.now))
    for seat, chair in change.table.users.items():
        if chair.blocked and not table.chat.private:
            await change.announce(notices.out_of_touch(change.table, seat, change.services))
    await _score_if_over(change)


async def move(change: Change, seat: Seat, action: Any) -> None:
    """Raises `Illegal`, with nothing changed, for a move that the rules refuse."""
    table, game = change.table, change.table.engine
    assert table.deal
    current = table.deal
    state = game.act(current.state, seat, action)
    await deals.add_move(change.tx, current.stored.id, current.moves, seat, game.write(action))
    moved = replace(current, state=state, moves=current.moves + 1)
    change.table = replace(table, deal=moved, active_at=change.now)
    await _score_if_over(change)


async def play_out_and_close(change: Change, why: Markup) -> None:
    """Finishes the hand with safe moves."""
    while window := change.table.window:
        seat = window.seats[0]
        await move(change, seat, change.table.engine.safe_move(change.table.view(seat)))
    if not change.table.closed:
        await close(change, why)


async def close_by_vote(change: Change, why: Markup) -> None:
    """One vote is no agreement: it would let a loser void the hand while the others are away."""
    chairs = change.table.users.values()
    alone = sum(chair.wants_end for chair in chairs) == 1 < len(chairs)
    await (play_out_and_close if alone else close)(change, why)


async def carry_on(change: Change) -> None:
    """Acts on what all those who are present want, which may be so because another has gone."""
    table = change.table
    present = table.active.values()
    if table.closed:
        return
    if not present:
        if table.paused and not table.deserted:
            change.table = replace(table, paused=False)
    elif table.in_hand and all(chair.wants_end for chair in present):
        await close_by_vote(change, voice_of(table).html("table-closed"))
    elif not table.in_hand and all(chair.ready for chair in present):
        await deal(change)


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
    table = await refreshed(tx, replace(table, deal=replace(table.deal, result=result)))
    change.table = seating.after_hand(table)
    if not table.chat.private:
        await change.announce(notices.result(table))
    await close_if_empty(change)


async def deal_again_if_spoilt(change: Change) -> None:
    """A corrected rule may have made a stored move illegal. Its log is kept."""
    table = change.table
    if table.deal or not (table.deal_id and table.match and table.match.in_play):
        return
    await deals.conclude(change.tx, table.deal_id, "redealt")
    await change.announce(notices.plain(table, "table-redealt"))
    await deal(change)


async def close(change: Change, why: Markup | None) -> None:
    """A hand that is still being played counts for nothing. With no `why`, nothing is posted."""
    table = change.table
    if table.in_hand and table.deal and table.match:
        await deals.conclude(change.tx, table.deal.stored.id, "ended")
        await matches.save(change.tx, replace(table.match, in_play=False))
        change.table = replace(table, deal_id=None, deal=None)
    change.table = replace(change.table, closed=True, paused=False)
    if why:
        await change.announce(notices.closed(table, why))


async def close_if_empty(change: Change) -> None:
    table = change.table
    if not table.users:
        await close(change, voice_of(table).html("table-closed-empty"))
