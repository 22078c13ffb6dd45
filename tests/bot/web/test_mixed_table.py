"""One table, at which some play in the app and some by buttons."""

import pytest

from bot.chat.handlers.tables.board_presenter import SLOW_BOARD
from bot.core.tables import seats
from games.protocol import Decision
from tests.support.app import refused, safe_action
from tests.support.party import dealt, moves_on, seated


def calls_to(world, chat_id):
    return [call.method for call in world.telegram.calls if call.chat == chat_id]


async def until_turn_of(party, person):
    seat = party.seat(person)
    await party.rush(lambda table: seat not in table.turns)
    await party.rush(lambda table: seat in table.turns and table.window.decision is Decision.TURN)


@pytest.fixture
async def party(web_world):
    return await dealt(web_world)


async def test_without_an_address_the_chat_has_no_sign_of_the_app(world):
    party = await dealt(world)
    buttons = [*party.board.buttons, *party.panel(party.people[0]).buttons]
    assert not any("Open table" in button["text"] for button in buttons)
    assert "setChatMenuButton" not in {call.method for call in world.telegram.calls}


async def test_the_panel_the_board_and_the_menu_button_open_the_app(party, tabs):
    world, ann = party.world, party.people[0]
    apps = world.telegram.apps
    assert "?start=table-1#" in apps.open_button(ann, party.panel(ann), "Open table").url
    data = apps.open_button(ann, party.board, "Open table").data
    tab = await tabs.saying({"type": "Hello", "launch_data": data})
    assert tab.welcome["start"] == "table-1"
    assert apps.open_menu(ann).url.startswith(world.config.web_url)
    places = await tab.call("ListPlaces")
    assert [(each["title"], each["is_own"]) for each in places["tables"]] == [
        ("Taipao mahjong · Friends", True)
    ]
    assert [each["title"] for each in places["books"]] == ["Friends", "My own book"]


async def test_without_a_main_app_the_boards_button_leads_through_the_dm(web_world):
    web_world.telegram.apps.main_url = None
    await web_world.restart()
    party = await seated(web_world, count=2)
    ann, url = party.people[0], party.board.buttons[-1]["url"]
    web_world.telegram.open_link(ann, url)
    await web_world.settle()
    assert web_world.dm(ann).last.buttons[0]["web_app"]["url"].endswith("/?start=table-1")


async def test_the_dm_is_left_alone_until_the_app_is_out_of_sight(party, tabs):
    world, ann = party.world, party.people[0]
    tab = await tabs.at(party, ann)
    before = calls_to(world, ann.id)
    await until_turn_of(party, ann)
    await tab.move(safe_action(party, party.seat(ann)))
    await until_turn_of(party, ann)
    assert calls_to(world, ann.id) == before
    await tab.set_visible(False)
    assert "sendPhoto" in calls_to(world, ann.id)[len(before) :]
    made = len(party.moves)
    await world.tap(ann, party.panel(ann), party.safe_data(ann))
    assert len(party.moves) == made + 1
    assert (await tab.catch_up()).table["deal"]["window"] is None


async def test_a_closed_socket_sends_the_turn_to_the_dm_unless_another_is_open(party, tabs):
    ann = party.people[0]
    phone, laptop = await tabs.at(party, ann), await tabs.at(party, ann)
    await until_turn_of(party, ann)
    due = f":{party.table.deal_id}:{party.table.window.id}:"
    await phone.close()
    assert not any(due in data for data in moves_on(party.panel(ann)))
    await laptop.close()
    assert {due in data for data in moves_on(party.panel(ann))} == {True}


async def test_a_tap_in_the_dm_is_shown_there_although_the_app_is_open(party, tabs):
    ann = party.people[0]
    await until_turn_of(party, ann)
    await tabs.at(party, ann)
    await party.step()
    assert not moves_on(party.panel(ann))


async def test_a_repeated_move_is_made_once_from_any_socket_and_across_a_restart(party, tabs):
    ann = party.people[0]
    await until_turn_of(party, ann)
    table, made = party.table, len(party.moves)
    move = {"table": table.id, "deal": table.deal_id, "window": table.window.id}
    move["action"] = safe_action(party, party.seat(ann))
    await (await tabs.at(party, ann)).call("Move", call_id="the-same-call-id", **move)
    await party.world.restart()
    other = await tabs.at(party, ann)
    await other.call("Move", call_id="the-same-call-id", **move)
    with refused("Too late"):
        await other.call("Move", **move)
    assert len(party.moves) == made + 1


async def test_the_clock_in_the_app_is_the_deadline(party, tabs):
    world, ann = party.world, party.people[0]
    tab = await tabs.at(party, ann)
    await until_turn_of(party, ann)
    seconds = (await tab.catch_up()).shown["seconds"]
    assert tab.shown["seconds_left"] == seconds == party.table.deal.stored.seconds
    await world.wait(seconds - 7)
    assert (await tabs.at(party, ann)).shown["seconds_left"] == 7
    await world.wait(7)
    assert party.table.users[party.seat(ann)].misses == 1


async def test_with_all_in_the_app_the_board_is_slow_and_says_so(web_world, tabs):
    party = await seated(web_world)
    await party.say(party.people[0], "/settings")
    opened = [await tabs.at(party, person) for person in party.people]
    await opened[0].press("Deal")
    assert "only every two minutes" in party.board.text
    before = calls_to(web_world, party.group.id)
    for _ in range(8):
        await web_world.wait(SLOW_BOARD / 10)
        seat = party.table.window.seats[0]
        await opened[seat].move(safe_action(party, seat))
    assert calls_to(web_world, party.group.id) == before
    await web_world.wait(SLOW_BOARD * 0.3)
    assert len(calls_to(web_world, party.group.id)) == len(before) + 1
    await opened[0].set_visible(False)
    await party.rush(lambda table: table.deal.moves > 12)
    assert "only every two minutes" not in party.board.text
    await party.finish_hand()
    assert any("Replay" in str(post.buttons) for post in web_world.posts(party.group))


async def test_a_whole_evening_needs_no_chat(web_world, tabs):
    people = web_world.people("Ann", "Bo", "Cy")
    party = await seated(web_world, count=1, people=people)
    ann, bo, cy = [await tabs.at(party, person) for person in people]
    await bo.press("Join")
    await ann.press("Play as 2")
    await cy.press("Wait for a seat")
    await bo.press("Pause")
    assert (await cy.catch_up()).table["banner"].startswith("⏸ Bo has paused")
    await ann.press("Play on")
    await ann.call("React", table=party.table_id, reaction="wow")
    assert '"reaction":"wow"' in (await cy.catch_up()).frames[-1]
    await party.finish_hand()
    step = await cy.call("AskReplay", deal=party.table.deal_id, step=10**6)
    assert step["step"] == step["last_step"] > 0
    assert cy.table["seat"] == 2
    for tab in (ann, bo, cy):
        await tab.press("Ready")
    assert len(cy.table["deal"]["players"]) == 3
    assert "other players agree" in (await ann.press("End the table"))["note"]
    for tab in (bo, cy):
        await tab.press("End it")
    assert (await ann.catch_up()).table["can_rematch"]
    again = [(await tab.call("Rematch", table=tab.table["id"]))["table"] for tab in (ann, bo)]
    assert again == [party.table_id] * 2
    assert len(party.table.users) == 2


async def test_a_practice_table_in_the_app_leaves_the_dm_alone(web_world, tabs):
    (ann,) = web_world.people("Ann")
    party = await seated(web_world, count=1, people=[ann], group=web_world.dm(ann))
    tab = await tabs.at(party, ann)
    before = calls_to(web_world, ann.id)
    await party.finish_hand()
    await tab.press("Ready")
    assert calls_to(web_world, ann.id) == before


async def test_the_app_adds_no_row_to_a_panel_or_a_result(party):
    def row_with_app(person):
        rows = party.panel(person).markup["inline_keyboard"]
        return next([each["text"] for each in row] for row in rows if "web_app" in str(row))

    assert row_with_app(party.asked[0]) == ["💡 Hint", "⏸ Pause", "📱 Open table"]
    await party.finish_hand()
    assert row_with_app(party.people[0]) == ["Ready", "📱 Open table", "⏪ Replay"]


async def test_a_page_that_comes_back_into_sight_is_sent_its_clock(party, tabs):
    ann = party.people[0]
    tab = await tabs.at(party, ann)
    await tab.set_visible(False)
    await until_turn_of(party, ann)
    await party.world.wait(7)
    await tab.set_visible(True)
    assert (await tab.catch_up()).shown["seconds_left"] == tab.shown["seconds"] - 7


async def test_a_player_without_a_dm_keeps_the_seat_and_times_out_as_usual(web_world, tabs):
    ann, bo = *web_world.people("Ann"), *web_world.people("Bo", started=False)
    party = await seated(web_world, count=1, people=[ann, bo])
    tab = await tabs.at(party, bo)
    await tab.press("Join")
    await tab.close()
    await party.say(ann, "/deal")
    tab = await tabs.at(party, bo)
    await until_turn_of(party, bo)
    await tab.move(safe_action(party, party.seat(bo)))
    await web_world.restart()
    await until_turn_of(party, bo)
    assert party.asked == [bo]
    assert not any("autopilot" in post.text for post in web_world.posts(party.group))
    await web_world.wait(party.table.deal.stored.seconds)
    assert party.table.users[party.seat(bo)].misses == 1


async def test_a_secret_answer_after_a_missed_turn_sends_the_others_nothing(party, tabs):
    await party.reach(Decision.SEALED, seats=2)
    person, seat = party.asked[0], party.seat(party.asked[0])
    async with party.world.app.tables.registry.change(party.table_id) as change:
        change.table = seats.miss_turn(change.table, seat)
    other = await tabs.at(party, party.others(person)[0])
    seen = len(other.frames)
    await (await tabs.at(party, person)).move(safe_action(party, seat))
    assert (await other.catch_up()).frames[seen:] == []


async def test_someone_who_queued_in_the_app_is_not_sent_to_their_dm(web_world, tabs):
    people = web_world.people("Ann", "Bo")
    party = await dealt(web_world, count=1, people=people)
    await (await tabs.at(party, people[1])).press("Wait")
    await party.finish_hand()
    assert any(post.text.endswith("it is yours.") for post in web_world.posts(party.group))


@pytest.mark.parametrize("game", ["mahjong", "shengji"])
async def test_the_state_after_each_move_is_the_one_that_a_new_page_gets(web_world, tabs, game):
    party = await dealt(web_world, game)
    stayed, came = [await tabs.at(party, party.people[0]) for _ in range(2)]
    for number in range(1, 16):
        await party.rush(lambda table, number=number: table.deal.moves >= number)
        if number % 4 == 0:
            await web_world.wait(party.table.deal.stored.seconds)
        await came.call("Watch", table=party.table_id)
        assert (await stayed.catch_up()).table == came.table
