"""Two deals that differ only in hidden pieces look the same to everyone else."""

import json
from contextlib import suppress
from itertools import count
from random import Random

import pytest

from bot import catalog
from bot.tables import dealing, log
from games.protocol import Decision, Illegal, Setup
from tests.support.party import dealt
from tests.support.world import a_world

VARIED, WATCHING = (1, 2), (0, 3)
UNTIL_THE_END = 12
"""The last moves are left out, since they turn up whatever was hidden."""


class Stacked(Random):
    def __init__(self, deck):
        super().__init__(0)
        self.deck = deck

    def shuffle(self, pieces):
        pieces[:] = self.deck

    def choice(self, seats):
        return seats[0]


def play(game, deck, script):
    """Yields each move and the state after it. The varied seats never claim or declare, and on
    their turns they repeat the script, which is written as it goes if it is empty."""
    rules = game.presets[game.default_preset]
    state = game.start(Setup(rules, game.opening(rules, 0)), deck)
    while window := game.window(state):
        seat = window.seats[0]
        if window.decision is Decision.SEALED and seat in VARIED:
            action = game.read("pass")
        elif (action := script.get((window.id, seat))) is None:
            action = script[window.id, seat] = game.players["basic"](
                game.view(state, seat), Random(0)
            )
        state = game.act(state, seat, action)
        yield seat, action, state


def events(game, deck, script, horizon):
    """What the public and the watchers know, each time that it changes."""
    last = None
    for _, _, state in play(game, deck, script):
        window = game.window(state)
        known = [game.view(state, seat) for seat in (None, *WATCHING)]
        if known != last:
            yield (last := known)
        if window is None or window.id >= horizon:
            return


def twin_decks(game):
    """A deck, another that differs in what only the varied seats see, and how far they agree."""
    chance, script = Random(3), {}
    decks = (chance.sample(game.pieces, len(game.pieces)) for _ in count())
    deck = next(deck for deck in decks if len(list(play(game, deck, {}))) > 4 * UNTIL_THE_END)
    states = [state for _, _, state in play(game, deck, script)]
    late = states[-UNTIL_THE_END]
    horizon = game.window(late).id
    wanted = list(events(game, deck, script, horizon))
    held = {piece for seat in VARIED for piece in game.view(late, seat).hand}
    places = [at for at, piece in enumerate(deck) if piece in held] or range(len(deck))
    twin = deck
    for _ in range(150):
        one, other = chance.sample(places, 2)
        tried = list(twin)
        tried[one], tried[other] = tried[other], tried[one]
        with suppress(Illegal, ValueError):
            pairs = zip(events(game, tried, dict(script), horizon), wanted, strict=True)
            if all(ours == theirs for ours, theirs in pairs):
                twin = tried
    twin_late = next(
        s for _, _, s in play(game, twin, dict(script)) if game.window(s).id >= horizon
    )
    assert all(game.view(late, seat).hand != game.view(twin_late, seat).hand for seat in VARIED)
    return deck, twin, script, horizon


async def sent(folder, game, deck, script, horizon):
    """Every call to each chat, with each picture's hash."""
    async with a_world(folder, drawn=True, chance=Stacked(deck)) as world:
        party = await dealt(world, game.name)
        for seat in VARIED:
            await world.say(party.at(seat), world.dm(party.at(seat)), "/display text")
        for seat, action, _ in play(game, deck, dict(script)):
            async with world.app.hall.change(party.table_id) as change:
                await dealing.move(change, seat, action)
            await world.settle()
            if party.table.window.id >= horizon:
                break
        random_words = (log.seal(party.table.deal.stored), party.table.secret)
        chats = {"group": party.group.id} | {seat: party.at(seat).id for seat in range(4)}
        return {
            name: [
                _written(call, random_words) for call in world.telegram.calls if call.chat == chat
            ]
            for name, chat in chats.items()
        }


def _written(call, random_words):
    """Without what differs in any two runs: message ids, upload names, the seal and the link."""
    given = {**call.parameters, "message_id": None}
    if media := given.get("media"):
        given["media"] = {**media, "media": None}
    text = json.dumps([call.method, given, list(call.uploads.values())], ensure_ascii=False)
    for word in random_words:
        text = text.replace(word, "")
    return text


@pytest.mark.parametrize("name", catalog.GAMES)
async def test_hidden_pieces_change_nothing_that_others_are_sent(tmp_path, name):
    game = catalog.game(name)
    deck, twin, script, horizon = twin_decks(game)
    first = await sent(tmp_path / "first", game, deck, script, horizon)
    second = await sent(tmp_path / "second", game, twin, script, horizon)
    for watcher in ("group", *WATCHING):
        assert len(first[watcher]) > 20
        assert first[watcher] == second[watcher]
    for seat in VARIED:
        assert first[seat] != second[seat]
