"""Replay, and the check that the deck was never changed."""

import re
from hashlib import sha256

import pytest

from locales import voice
from tests.support.party import NAMES, dealt


async def test_the_revealed_deck_matches_the_seal_shown_at_the_start(world):
    party = await dealt(world)
    ann = party.people[0]
    seal = re.search("🔒 ([0-9a-f]{16})", party.board.text)[1]
    assert seal in party.panel(ann).text
    await party.finish_hand()
    await world.press(ann, party.panel(ann), "Check the deck")
    revealed = world.dm(ann).last.text.splitlines()[-1]
    assert sha256(revealed.encode()).hexdigest().startswith(seal)
    assert sorted(revealed.split()[1:]) == sorted(party.table.engine.pieces)


@pytest.mark.parametrize("what", ["deck", "replay", "3"])
async def test_a_hand_in_play_is_never_opened(world, what):
    party = await dealt(world)
    ann, sent = party.people[0], len(world.telegram.calls)
    assert "finished hand" in (await world.tap(ann, party.panel(ann), f"v:1:{what}")).text
    assert not any(call.chat for call in world.telegram.calls[sent:])


@pytest.mark.parametrize("game", ["mahjong", "shengji"])
async def test_an_onlooker_steps_through_a_replay_in_their_dm(world, game):
    people = world.people(*NAMES, "Ed")
    party = await dealt(world, game, people=people)
    await party.finish_hand()
    ed, result = people[4], next(post for post in world.posts(party.group) if post.photo)
    world.telegram.open_link(ed, (await world.press(ed, result, "Replay")).url)
    await world.settle()
    replay = world.dm(ed).last
    steps = int(re.search(r"step 0 of (\d+)", replay.text)[1])
    for arrow, step in (("▶️", 1), ("⏩", 9), ("◀️", 8), ("⏭", steps), ("▶️", steps)):
        await world.press(ed, replay, arrow)
        assert f"step {step} of" in replay.text


async def test_someone_outside_the_group_gets_no_replay(world):
    party = await dealt(world, count=1)
    await party.finish_hand()
    (eve,) = world.people("Eve")
    assert "your own group" in (await world.say(eve, world.dm(eve), "/start review-1-replay")).text


@pytest.mark.parametrize("game", ["mahjong", "shengji"])
async def test_the_deck_comes_with_a_key_to_its_notation(world, game):
    party = await dealt(world, game, 1, language="zh-hans")
    (ann,) = party.people
    await party.finish_hand()
    await world.press(ann, party.panel(ann), "验牌")
    assert world.dm(ann).last.text.startswith(voice("zh-Hans").html(f"{game}-notation").striptags())
