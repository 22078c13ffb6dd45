"""Two deals in which different players hold the called card look the same until it is played."""

from contextlib import suppress
from itertools import count, product
from random import Random

import pytest

from bot.chat.messages.content import Picture
from bot.chat.screens.protocol import Draft
from bot.chat.screens.shengji import SCREEN
from bot.wording.context import RenderContext
from games.protocol import Illegal, Setup
from games.shengji import GAME
from games.shengji.playing import Playing
from games.shengji.sizes import SIZES
from locales import voice
from tests.end_to_end.twin_chats import Stacked, render, transcripts
from tests.end_to_end.twin_deals import VARIED, Shengji
from tests.support.party import EIGHT_NAMES, data_of, dealt
from tests.support.world import a_world

RULES = GAME.presets["friends"]


def start(seats, deck):
    return GAME.start(Setup(RULES, GAME.first_standing(RULES, seats, VARIED[0]), seats), deck)


def until_a_friend_shows(seats, deck):
    """Safe moves up to the first that answers a call, and the seat and the card that would."""
    state, moves = start(seats, deck), []
    while window := GAME.window(state):
        seat = window.seats[0]
        action = GAME.safe_move(GAME.view(state, seat))
        state = GAME.act(state, seat, action)
        for call in state.calls if isinstance(state, Playing) else ():
            if call.friend is not None:
                return moves, seat, call.card
        moves.append((seat, action))
    return [], None, None


def states(seats, deck, moves):
    state = start(seats, deck)
    return [state := GAME.act(state, seat, action) for seat, action in moves]


def twins(seats):
    """Two decks, the moves of both, and the seats that hold the called card in one or the other."""
    size = SIZES[seats]
    for seed in count():
        deck = Random(seed).sample(size.deck, len(size.deck))
        moves, friend, card = until_a_friend_shows(seats, deck)
        if len(moves) < 5 * seats or friend == VARIED[0]:
            continue
        owner = [(VARIED[0] + place) % seats for place in range(seats * size.hand)]
        late = states(seats, deck, moves)[-1]
        held = [at for at, seat in enumerate(owner) if (seat, deck[at]) == (friend, card)]
        for one, (other, seat) in product(held, enumerate(owner)):
            if len(held) == 1 and seat != VARIED[0] and card not in late.hands[seat]:
                twin = list(deck)
                twin[one], twin[other] = twin[other], twin[one]
                with suppress(Illegal):
                    assert card in states(seats, twin, moves)[-1].hands[seat]
                    return deck, twin, moves, {friend, seat}
    raise AssertionError


def given_to(seat, state):
    """All that a seat or the public is shown or advised, and what a computer would do there."""
    view = GAME.view(state, seat)
    context = RenderContext(voice("en"), EIGHT_NAMES[: view.seats])
    moves = [player(view, Random(0)) for player in GAME.players.values() if view.due]
    hint = SCREEN.hint(view, Draft(), context)
    return view, SCREEN.scene(view, context), SCREEN.keys(view, Draft(), context), hint, moves


@pytest.mark.parametrize("seats", SIZES)
def test_no_view_screen_hint_or_computer_player_knows_who_holds_the_called_card(seats):
    deck, twin, moves, holders = twins(seats)
    for one, other in zip(states(seats, deck, moves), states(seats, twin, moves), strict=True):
        for seat in {None, *range(seats)} - holders:
            assert given_to(seat, one) == given_to(seat, other)
    assert all(given_to(seat, one) != given_to(seat, other) for seat in holders)


async def sent(folder, seats, deck, moves):
    """Every call to each chat, and the toast of a hint before each move."""
    async with a_world(folder, drawn=True, rng=Stacked(deck)) as world:
        party = await dealt(world, "shengji friends", seats)
        toasts = {seat: [] for seat in range(seats)}
        for (seat, action), state in zip(moves, states(seats, deck, moves), strict=True):
            person = party.at(seat)
            if isinstance(state, Playing):
                for hint in data_of(party.panel(person), "hint"):
                    toasts[seat].append(await world.tap(person, party.panel(person), hint))
            table = party.table
            data = f"t:{table.id}:y:{table.deal_id}:{table.window.id}:{Shengji.data(action)}"
            await world.tap(person, party.panel(person), data)
            assert party.table.deal.state == state
        return transcripts(party, toasts)


async def test_the_chat_sends_nothing_that_tells_who_holds_the_called_card(tmp_path, monkeypatch):
    monkeypatch.setattr(Picture, "render", render)
    deck, twin, moves, holders = twins(5)
    first = await sent(tmp_path / "first", 5, deck, moves)
    second = await sent(tmp_path / "second", 5, twin, moves)
    assert {chat for chat in first if first[chat] != second[chat]} == holders
    assert all(any("Called" in call for call in calls) for calls in first.values())
