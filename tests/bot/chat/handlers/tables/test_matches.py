"""A match of Shengji outlives its table."""

from tests.support.party import NAMES, dealt, seated


async def a_match_left_off(world, game="shengji"):
    people = world.people(*NAMES, "Ed")
    party = await dealt(world, game, people=people)
    await party.rush(lambda table: table.deal_id == 3 and not table.in_hand)
    standing = party.table.match.standing
    await party.say(people[0], "/end")
    return people, party.group, standing


async def test_levels_survive_an_end_another_game_and_a_restart(world):
    (ann, bo, cy, di, ed), group, standing = await a_match_left_off(world, "shengji standard")
    mahjong = await dealt(world, "mahjong", people=[ann, bo, cy, di], group=group)
    await mahjong.finish_hand()
    await mahjong.say(ann, "/end")
    await world.restart()
    party = await seated(world, "shengji", people=[ed, di, ann, bo], group=group)
    assert "unfinished match" in party.board.text
    await world.press(ed, party.board, "Go on")
    assert party.table.deal.stored.standing == standing
    assert party.table.deal.stored.rules == party.table.engine.presets["standard"]
    assert [party.at(seat) for seat in range(4)] == [ann, bo, ed, di]


async def test_a_new_match_can_be_chosen_instead(world):
    people, group, standing = await a_match_left_off(world)
    party = await seated(world, "shengji", people=people, group=group)
    await world.press(people[0], party.board, "New match")
    await party.say(people[0], "/deal")
    assert party.table.match.id == 2
    assert party.table.deal.stored.standing != standing


async def test_partners_stay_for_the_whole_match(world):
    party = await dealt(world, "shengji")
    await party.finish_hand()
    answer = await world.tap(party.people[1], party.board, f"t:{party.table_id}:join:0")
    assert "until the match is over" in answer.text


async def test_a_won_match_is_followed_by_a_new_one(world):
    party = await dealt(world, "shengji", 1)
    await party.rush(lambda table: table.match.over)
    await world.press(party.people[0], party.panel(party.people[0]), "new match")
    assert (party.table.match.id, party.table.match.over) == (2, False)


async def test_a_practice_match_is_offered_too(world):
    (ann,) = people = world.people("Ann")
    party = await seated(world, "shengji", 1, people=people, group=world.dm(ann))
    await party.finish_hand()
    await party.say(ann, "/end")
    offer = await party.say(ann, "/shengji")
    await world.press(ann, offer, "Go on")
    assert (party.table.match.id, party.table.in_hand) == (1, True)
