"""What a table says is true, and says enough."""

import re

import pytest

from tests.support.party import NAMES, data_of, dealt, moves_on, seated


def totals_in(message):
    shown = message.text.partition("Totals: ")[2].replace("−", "-")
    return [int(number) for number in re.findall(r"[-+]\d+", shown)]


async def test_totals_name_those_who_have_left_and_so_sum_to_zero(world):
    party = await dealt(world)
    await party.rush(lambda table: any(table.totals.values()) and not table.in_hand)
    leaver = party.at(max(range(4), key=lambda seat: party.table.deal.result.net[seat]))
    await party.say(leaver, "/leave")
    stayer = party.others(leaver)[0]
    await party.say(stayer, "/deal")
    await party.finish_hand()
    farewell = await party.say(stayer, "/end")
    assert leaver.name in farewell.text
    assert sum(totals_in(farewell)) == 0


async def test_panels_and_results_name_their_rules_and_their_group(world):
    party = await dealt(world, "shengji standard")
    ann = party.people[0]
    assert "👥 Friends · Standard · 🔒" in party.panel(ann).text
    await party.finish_hand()
    assert "👥 Friends · Standard · 🔒" in party.panel(ann).text
    assert any("Standard · 🔒" in post.text for post in world.posts(party.group))


async def test_a_long_time_is_given_in_minutes(world):
    party = await seated(world)
    world.sql("""UPDATE chats SET settings = '{"turn_seconds": 2400}'""")
    await party.say(party.people[0], "/deal")
    assert "You have 40 minutes" in party.panel(party.asked[0]).text


async def test_a_pause_says_who_paused_and_asks_for_no_move(world):
    party = await dealt(world)
    (player,) = party.asked
    assert "Tap a tile" in party.panel(player).text
    other = party.others(player)[0]
    await world.press(other, party.panel(other), "Pause")
    for message in (party.panel(player), party.board):
        assert message.text.startswith(f"⏸ {other.name} has paused")
        assert "Tap a tile" not in message.text


async def test_a_player_who_is_replaced_keeps_their_result(world):
    party = await dealt(world, count=2)
    ann, bo = party.people
    while 1 in party.table.active:
        await (party.step() if ann in party.asked else world.wait(60))
    await party.finish_hand()
    result = party.panel(bo).text.splitlines()[0]
    await party.say(ann, "/deal")
    kept = world.dm(bo).last
    assert kept.text.startswith(result)
    assert "You have left" in kept.text
    assert [button["text"] for button in kept.buttons] == [
        "⏪ Replay",
        "🔒 Check the deck",
        "🎓 Review my play",
    ]


async def test_a_result_can_be_opened_again_after_the_next_deal(world):
    party = await dealt(world)
    ann = party.people[0]
    await party.finish_hand()
    result = party.panel(ann).text.splitlines()[0]
    await party.say(ann, "/deal")
    await world.tap(ann, party.board, "v:1:result")
    (again,) = (post for post in world.posts(world.dm(ann)) if post.text.startswith(result))
    await world.press(ann, again, "Check the deck")
    assert any("SHA-256" in post.text for post in world.posts(world.dm(ann)))


@pytest.mark.parametrize("in_group", [True, False])
async def test_the_decks_code_stays_in_a_message_that_is_never_edited(world, in_group):
    (ann,) = people = world.people("Ann")
    party = await seated(world, count=1, people=people, group=None if in_group else world.dm(ann))
    await party.rush(lambda table: table.in_hand)
    (notice,) = (post for post in world.posts(party.group) if "Dealt" in post.text)
    code = re.search("[0-9a-f]{16}", party.panel(ann).text)[0]
    await party.rush(lambda table: table.deal_id == 2)
    assert (code in notice.text, notice.deleted) == (True, False)
    assert notice.id not in [
        call.parameters.get("message_id")
        for call in world.telegram.calls
        if call.chat == party.group.id
    ]


async def test_someone_who_joins_between_hands_gets_the_lobby_and_not_the_last_result(world):
    ann, bo = world.people("Ann", "Bo")
    party = await dealt(world, count=1, people=[ann, bo])
    await party.finish_hand()
    await world.say(bo, world.dm(bo), "/start")
    await party.say(bo, "/join")
    assert (party.panel(bo).photo, len(data_of(party.panel(bo), "ready"))) == (None, 1)


async def test_leaving_a_practice_hand_asks_first(world):
    (ann,) = people = world.people("Ann")
    party = await seated(world, count=1, people=people, group=world.dm(ann))
    await party.say(ann, "/leave")
    (question,) = (post for post in world.posts(party.group) if data_of(post, "do"))
    assert "counts for nothing" in question.text
    assert party.table.in_hand
    await world.press(ann, question, "practice")
    assert party.table.closed


async def test_asking_for_ones_hand_in_the_group_is_answered_there(world):
    party = await dealt(world)
    assert "sent your hand" in (await party.say(party.people[0], "/hand")).text


async def test_a_mistyped_preset_is_answered_with_names_that_work(world):
    (li,) = world.people("丽", language="zh-hans")
    answer = await world.say(li, world.dm(li), "/mahjong 明间")
    (offered,) = re.findall(r"/mahjong 民\w+", answer.text)
    await world.say(li, world.dm(li), offered)
    assert world.sql("SELECT preset FROM tables") == [("folk",)]


async def test_choosing_a_partner_tells_the_player_who_is_moved(world):
    party = await seated(world, "shengji")
    await world.press(party.people[1], party.board, "With Ann")
    assert party.group.last.text.startswith("Cy, Bo has taken your seat")


async def test_the_lobby_of_a_match_names_its_buttons_and_its_stand_ins(world):
    ann, _, cy, _ = people = world.people(*NAMES)
    party = await dealt(world, "shengji", 2, people=people)
    await party.finish_hand()
    await party.say(ann, "/end")
    party = await seated(world, "shengji", 1, people=[cy], group=party.group)
    assert "match of Ann, Bo goes on only if one of them joins" in party.board.text
    await party.say(ann, "/join")
    assert "“Go on with it” deals" in party.board.text
    await world.press(cy, party.board, "New player on side 1")
    assert "Ann + Cy" in party.board.text
    assert "stand in for Bo" in (await world.press(cy, party.board, "Stand in for Bo")).text
    assert "Cy (for Bo)" in party.board.text


async def test_a_board_that_is_posted_in_place_of_another_game_says_why(world):
    party = await seated(world, count=2)
    board = await party.say(party.people[1], "/shengji")
    assert board is party.board
    assert board.text.startswith("A table of Taipao mahjong is open here already")


async def test_a_second_tap_that_lands_on_the_next_panel_makes_no_move(paced_world):
    world = paced_world
    (ann,) = people = world.people("Ann")
    party = await seated(world, "shengji", 1, people=people, group=world.dm(ann))
    await world.wait(30)
    await world.press(ann, party.panel(ann), "Pass")
    await world.wait(0.2)
    assert moves_on(party.panel(ann))[0].split(":")[4] == str(party.table.window.id)
    moves = party.moves
    assert "double tap" in (await party.step()).text
    assert party.moves == moves
    await world.wait(1)
    await party.step()
    assert len(party.moves) > len(moves)


async def test_nor_does_a_second_tap_on_ready(paced_world):
    world = paced_world
    (ann,) = people = world.people("Ann")
    party = await seated(world, "shengji", 1, people=people, group=world.dm(ann))
    await party.finish_hand()
    await world.wait(30)
    await world.press(ann, party.panel(ann), "Ready")
    await world.wait(0.2)
    assert "double tap" in (await party.step()).text
