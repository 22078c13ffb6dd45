"""Two deals that differ only in hidden pieces look the same to everyone else."""

from math import inf

import pytest

from bot.chat.handlers.tables import presenter
from bot.chat.messages.content import Picture
from bot.core import catalog
from bot.core.tables.timeouts import seconds_to_decide
from tests.end_to_end.twin_chats import Stacked, render, transcripts
from tests.end_to_end.twin_deals import KINDS, VARIED, WATCHING, events, twins
from tests.support.party import data_of, dealt
from tests.support.world import a_world


async def take(party, step):
    """Makes a move by its key, at times after a hint, or lets it time out. Gives the toasts."""
    world, table, person = party.world, party.table, party.at(step.seat)
    if step.timed_out:
        await world.wait(seconds_to_decide(table))
        return []
    taps = data_of(party.panel(person), "hint") if table.window.id % 5 < 2 else []
    key = KINDS[table.game].data(step.action)
    taps.append(f"t:{table.id}:m:{table.deal_id}:{table.window.id}:{key}")
    toasts = [await world.tap(person, party.panel(person), data) for data in taps]
    for sure in data_of(party.panel(person), "y"):
        toasts.append(await world.tap(person, party.panel(person), sure))
    return toasts


async def sent(folder, game, deck, steps):
    """Every call to each chat, with each picture's hash, and every toast."""
    async with a_world(folder, drawn=True, rng=Stacked(deck)) as world:
        party = await dealt(world, game.name)
        for seat in VARIED:
            await world.say(party.at(seat), world.dm(party.at(seat)), "/display text")
        toasts = {seat: [] for seat in game.seats}
        for step in steps:
            toasts[step.seat] += await take(party, step)
            assert party.table.deal.state == step.state
            if (
                game.name == "mahjong"
                and step.seat == 0
                and step.state.offer
                and not step.timed_out
            ):
                # A made-up tap on the window that is open only if somebody can claim.
                probe = f"t:1:hint:1:{2 * step.state.step}"
                toasts[0].append(await world.tap(party.at(0), party.panel(party.at(0)), probe))
        return transcripts(party, toasts)


def views(game, steps):
    """What a screen or a computer player is given, whether or not it shows it."""
    return [
        [game.view(state, seat) for seat in (None, *WATCHING)] for _, state in events(game, steps)
    ]


@pytest.mark.parametrize("name", catalog.GAMES)
async def test_hidden_pieces_change_nothing_that_others_are_sent(
    tmp_path, monkeypatch, caplog, name
):
    # Timing aside: a claim that times out in one twin must not turn a later edit into a send.
    monkeypatch.setattr(presenter, "LOOKED_AWAY", inf)
    monkeypatch.setattr(Picture, "render", render)
    game = catalog.game(name)
    (deck, steps), (twin, twin_steps) = twins(game)
    assert views(game, steps) == views(game, twin_steps)
    assert {step.seat in VARIED for step in steps if step.timed_out} == {True, False}
    caplog.set_level("DEBUG", "bot")
    first = await sent(tmp_path / "first", game, deck, steps)
    logged = caplog.messages
    second = await sent(tmp_path / "second", game, twin, twin_steps)
    assert caplog.messages == 2 * logged
    for watcher in ("group", *WATCHING):
        assert len(first[watcher]) > 20
        assert first[watcher] == second[watcher]
    for seat in VARIED:
        assert first[seat] != second[seat]
    for seat in game.seats:
        assert any("💡" in each for each in first[seat])
