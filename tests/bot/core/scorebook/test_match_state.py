"""The dealer and the levels of a real table, whatever is corrected, undone or swapped."""

from random import Random

import pytest

from bot.core.scorebook import corrections, lineups, real_tables, recording, recount, seating
from bot.core.scorebook.counting.lookup import counting_of
from bot.core.scorebook.counting.protocol import DEALER, decode
from bot.core.scorebook.counting.shengji import ALONE
from bot.core.scorebook.seating import Shape
from games.protocol import Setup
from games.shengji.standing import standing_of
from storage.book import entries

EVERYONE = ("Ann", "Bo", "Cy", "Di", "Ed", "Boss")


class Table:
    def __init__(self, club, number):
        self.club, self.number = club, number

    async def now(self):
        return await self.club.read(real_tables.get, self.number)

    async def do(self, command, *arguments, **options):
        return await self.club.do("Boss", command, self.number, *arguments, **options)

    async def record(self, entered):
        async def command(book, number, *, key):
            slot = recording.next_hand(book, await real_tables.get(book, number))
            return await recording.record(book, slot, entered, key=key, insist=True)

        return await self.do(command)

    async def correct(self, entry, **changes):
        entered = {**decode(entry.hand.transition.entered), **changes}

        async def command(book, *, key):
            slot = await recording.correction_of(book, entry.number)
            return await recording.record(book, slot, entered, key=key)

        return await self.club.do("Boss", command)

    async def hands(self):
        match = (await self.now()).match
        return await entries.played_after(self.club.service.db.reader, match.id, 0, 99)

    async def levels(self):
        match = (await self.now()).match
        names = {self.club.id(name): name for name in EVERYONE}
        standing = standing_of(match.standing)
        return {names[who]: standing.level_of(seat) for seat, who in enumerate(match.players)}


async def a_table(club, game, shape, names=EVERYONE):
    people = [club.id(name) for name in names]
    return Table(club, (await club.do("Ann", lineups.open_table, game, people, shape)).number)


@pytest.mark.parametrize(
    ("game", "shape", "field", "values"),
    [
        ("mahjong", Shape(4, ""), "w", range(5)),
        ("shengji", Shape(4, "fixed"), "s", range(0, 200, 5)),
        ("shengji", Shape(5, "called"), "s", range(0, 200, 5)),
    ],
)
async def test_a_table_stands_as_a_plain_replay_of_its_hands_says(club, game, shape, field, values):
    table, random = await a_table(club, game, shape), Random(5)
    first = await table.now()
    async with club.open("Ann") as book:
        rules = seating.rules_at(book, first)
    counting, extra = counting_of(game), {"t": 3} if game == "mahjong" else {ALONE: 1}
    recounts = 0
    for _ in range(40):
        hands, step = await table.hands(), random.random()
        if len(hands) < 3 or step < 0.4:
            await table.record({field: random.choice(values), **extra})
            continue
        hand = random.choice(hands)
        if step < 0.6:
            await club.do("Boss", corrections.undo, hand.number)
        else:
            old = decode(hand.hand.transition.entered)[field]
            await table.correct(hand, **{field: random.choice([*{*values} - {old}]), **extra})
        if random.random() < 0.5 and await club.read(recount.miscounts_after, hand):
            await club.do("Boss", recount.recount_after, hand.number)
            assert await club.read(recount.miscounts_after, hand) == []
            recounts += 1
        standing = first.match.standing
        for each in await table.hands():
            entered = decode(each.hand.transition.entered)
            standing = counting.count(Setup(rules, standing, shape.seats), entered).result.standing
        assert (await table.now()).match.standing == standing
    assert recounts


async def test_a_dealer_who_was_set_by_hand_or_named_is_not_questioned(club):
    table = Table(club, 1)
    first = await table.record({"w": 1, "t": 5})
    await table.do(recording.adjust, {DEALER: 0})
    second = await table.record({"w": 2, "t": 6})
    await table.record({"w": 2, "t": 7, DEALER: 3})
    for hand in (first, second):
        corrected = await table.correct(hand, **({"t": 9} if hand is first else {"w": 0}))
        assert await club.read(recount.miscounts_after, corrected) == []


async def test_a_level_set_by_hand_outlasts_a_correction_before_it(club):
    table = await a_table(club, "shengji", Shape(4, "fixed"))
    first = await table.record({DEALER: 0, "s": 60})
    await table.do(recording.adjust, {"y": 7})
    await table.record({"s": 60})
    await table.correct(first, s=20)
    assert await table.levels() == {"Ann": "6", "Bo": "9", "Cy": "6", "Di": "9"}


async def test_a_personal_level_goes_to_the_bench_and_back_with_its_player(club):
    table = await a_table(club, "shengji", Shape(5, "called"))
    ann, bo, boss = map(club.id, ("Ann", "Bo", "Boss"))
    first = await table.record({DEALER: 0, "s": 60, ALONE: 1})
    earned = (await table.levels())["Ann"]
    await table.do(lineups.swap, boss, ann)
    assert earned != (await table.levels())["Boss"] == "2"
    await table.record({DEALER: 2, "s": 60, ALONE: 1})
    await table.correct(first, s=80)
    await table.do(lineups.swap, ann, bo)
    assert (await table.levels())["Ann"] == "2"
    await table.do(lineups.reshape, Shape(6, "called"))
    assert (await table.levels())["Cy"] == earned


async def test_a_side_keeps_its_level_when_it_is_reseated(club):
    table = await a_table(club, "shengji", Shape(4, "fixed"))
    await table.record({DEALER: 0, "s": 60})
    before = await table.levels()
    await table.do(lineups.reseat, [*map(club.id, ("Bo", "Ann", "Di", "Cy"))], Shape(4, "fixed"))
    assert await table.levels() == before
    assert standing_of((await table.now()).match.standing).in_rotation == 3


async def test_a_recount_that_changed_only_levels_can_be_taken_back(club):
    table = await a_table(club, "shengji", Shape(4, "fixed"))
    first = await table.record({DEALER: 0, "s": 60})
    second = await table.record({"s": 60})
    await table.correct(first, s=20)
    await club.do("Boss", recount.recount_after, first.number)
    original = await club.read(corrections.uncorrected, (await table.hands())[-1])
    assert original.number == second.number
