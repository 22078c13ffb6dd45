"""Four people play through the sandbox's HTTP API, seeing only what is sent to them."""

import re
from random import Random
from types import SimpleNamespace

from tests.support.party import NAMES, data_of, next_tap
from tests.support.visitor import Visitor, buttons, text_of


def seen(message):
    return SimpleNamespace(text=text_of(message), buttons=buttons(message))


class Evening:
    def __init__(self, world, visitor):
        self.world = world
        self.visitor = visitor
        self.rng = Random(0)

    async def _then(self, action):
        answer = await action
        await self.world.settle()
        await self.visitor.refresh()
        return answer

    async def say(self, text):
        visitor = self.visitor
        await self._then(visitor.say(visitor.people[0], visitor.group, text))

    async def press(self, person, chat, label):
        message = self.visitor.keyboard_message(chat)
        return await self._then(self.visitor.press(person, message, label))

    async def gather(self, game):
        visitor = self.visitor
        await self.say(f"/{game}")
        for person in visitor.people:
            link = (await self.press(person, visitor.group, "Join"))["url"]
            await self._then(visitor.open_link(person, link))

    async def play_hand(self, restart_after=None):
        """Gives the result as the group got it."""
        visitor, taps = self.visitor, 0
        while not data_of(seen(visitor.keyboard_message(visitor.people[0])), "ready"):
            panels = {person: visitor.keyboard_message(person) for person in visitor.people}
            wishes = ((p, next_tap(seen(panel), self.rng)) for p, panel in panels.items())
            person, data = next(wish for wish in wishes if wish[1])
            await self._then(visitor.tap(person, panels[person], data))
            if (taps := taps + 1) == restart_after:
                await self._then(self.world.restart(downtime=600))
        return text_of(visitor.messages(visitor.group)[-2])

    async def get_ready(self):
        for person in self.visitor.people:
            await self.press(person, person, "Ready")


def nets(line):
    found = re.findall(rf"({'|'.join(NAMES)})\s([+−]?\d+)", line)
    assert len(found) == 4
    return {name: int(number.replace("−", "-")) for name, number in found}


async def test_four_people_play_mahjong_across_a_restart_and_the_scores_add_up(world):
    world.group(world.people(*NAMES, started=False))
    async with Visitor(world.telegram.url) as visitor:
        evening = Evening(world, visitor)
        await evening.gather("mahjong")
        await evening.press(visitor.people[0], visitor.group, "Deal")
        results = [await evening.play_hand(restart_after=15)]
        await evening.get_ready()
        results.append(await evening.play_hand())
        await evening.say("/scores")
        book = text_of(visitor.messages(visitor.group)[-1])
    hands = [nets("\n".join(text.partition("\n\nTotals")[0].splitlines()[-2:])) for text in results]
    totals = nets(results[-1].partition("Totals")[2])
    assert [sum(hand.values()) for hand in hands] == [0, 0]
    assert totals == {name: hands[0][name] + hands[1][name] for name in NAMES}
    assert any(totals.values())
    for name, total in totals.items():
        assert re.search(rf"{name}\D+{abs(total)}\b", book)


async def test_four_people_play_a_shengji_match_to_its_end_across_a_restart(world):
    world.group(world.people(*NAMES, started=False))
    async with Visitor(world.telegram.url) as visitor:
        evening, ann = Evening(world, visitor), visitor.people[0]
        await evening.gather("shengji")
        await evening.say("/settings")
        for label in ("Shengji", "Levels", "First level", "K"):
            await evening.press(ann, visitor.group, label)
        await evening.press(ann, ann, "Deal")
        result = await evening.play_hand(restart_after=40)
        while "new match" not in buttons(visitor.keyboard_message(ann))[0]["text"]:
            await evening.get_ready()
            result = await evening.play_hand()
    assert "the match" in result
    assert world.sql("SELECT over, in_play FROM matches") == [(1, 0)]
