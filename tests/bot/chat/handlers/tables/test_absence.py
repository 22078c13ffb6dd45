"""Deadlines, autopilot, pauses, and people who go away."""

from bot.sandbox.errors import bad_gateway, too_many_requests
from games.protocol import Decision
from tests.support.party import data_of, dealt, moves_on


async def test_a_missed_turn_is_logged_as_the_safe_move(world):
    party = await dealt(world)
    table, (player,) = party.table, party.asked
    seat = party.seat(player)
    await world.wait(59.9)
    assert party.moves == []
    await world.wait(0.1)
    assert party.moves == [(seat, table.engine.write(table.engine.safe_move(table.view(seat))))]
    assert "Time ran out" in party.panel(player).text


async def test_one_person_has_no_deadline_and_the_table_sleeps(world):
    party = await dealt(world, count=1)
    moves, data = party.moves, party.safe_data(party.people[0])
    await world.wait(7 * 24 * 3600)
    assert party.moves == moves
    assert world.app.tables.registry.runners == {}
    await world.tap(party.people[0], party.panel(party.people[0]), data)
    assert len(party.moves) > len(moves)


async def test_a_tap_just_as_the_deadline_passes_wins_and_moves_once(world):
    party = await dealt(world)
    (player,) = party.asked
    await world.wait(59.99)
    data = moves_on(party.panel(player))[-1]
    world.telegram.tap(player, party.panel(player), data)
    world.clock.ring_next(world.clock.time + 0.02)
    await world.settle()
    assert party.moves == [(party.seat(player), data.split(":", 5)[5])]
    assert party.table.chairs[party.seat(player)].misses == 0


async def test_a_tap_just_after_it_is_told_so(world):
    party = await dealt(world)
    (player,) = party.asked
    data = party.safe_data(player)
    await world.wait(60)
    assert "Too late" in (await world.tap(player, party.panel(player), data)).text
    assert len(party.moves) == 1


async def test_two_missed_turns_mean_autopilot_and_nobody_left_means_a_pause(world):
    party = await dealt(world, count=2)
    await world.wait(600)
    assert "until someone comes back" in party.board.text
    moves, ann = party.moves, party.people[0]
    await world.wait(3600)
    assert party.moves == moves
    await world.press(ann, party.panel(ann), "I'm back")
    assert party.asked == [ann]
    assert "On autopilot: Bo" in party.board.text


async def test_a_pause_stops_the_clock_and_playing_on_starts_it_afresh(world):
    party = await dealt(world)
    (player,) = party.asked
    data, other = party.safe_data(player), party.others(player)[0]
    await world.wait(50)
    await world.press(other, party.panel(other), "Pause")
    await world.wait(3600)
    assert "paused" in (await world.tap(player, party.panel(player), data)).text
    await world.press(player, party.board, "Play on")
    await world.wait(59)
    assert party.moves == []
    await world.wait(1)
    assert len(party.moves) == 1


async def test_a_deadline_starts_only_when_the_panel_has_gone_out(world):
    party = await dealt(world, "shengji")
    await party.reach(Decision.TURN)
    following = party.at((party.table.window.seats[0] + 1) % 4)
    world.telegram.faults.fail(too_many_requests(200), chat=following.id)
    await party.step()
    moves = party.moves
    await world.wait(259)
    assert party.moves == moves
    await world.wait(1)
    assert len(party.moves) == len(moves) + 1


async def test_downtime_gives_a_fresh_deadline_and_a_buzz(world):
    party = await dealt(world)
    (player,) = party.asked
    panel = party.panel(player)
    await world.wait(50)
    await world.restart(downtime=3600)
    assert panel.deleted
    await world.wait(59)
    assert party.moves == []
    await world.wait(1)
    assert len(party.moves) == 1


async def test_ten_minutes_without_telegram_time_nobody_out(world):
    party = await dealt(world)
    world.telegram.faults.outage = True
    await world.wait(600)
    world.telegram.faults.clear()
    await world.wait(59)
    assert party.moves == []
    await world.wait(17)
    assert len(party.moves) == 1


async def test_leaving_in_mid_hand_is_autopilot_until_it_is_scored(world):
    party = await dealt(world)
    (leaver,) = party.asked
    seat = party.seat(leaver)
    assert "until this hand is scored" in (await party.say(leaver, "/leave")).text
    assert party.moves[0][0] == seat
    await party.finish_hand()
    assert party.table.chairs[seat] is None
    assert "You have left" in world.dm(leaver).last.text
    assert leaver.name in world.dm(leaver).last.text
    assert not data_of(world.dm(leaver).last, "ready")


async def test_a_hand_that_everyone_leaves_is_still_scored(world):
    party = await dealt(world, count=1)
    await party.say(party.people[0], "/leave")
    assert world.sql("SELECT outcome FROM deals") == [("scored",)]
    assert "Everyone has left" in party.group.last.text


async def test_a_player_who_blocks_the_bot_is_on_autopilot_and_can_return(world):
    party = await dealt(world)
    (player,) = party.asked
    world.telegram.block(player)
    await world.settle()
    notice = party.group.last
    assert f"{player.name}, I cannot send you your hand" in notice.text
    assert party.moves
    world.telegram.open_link(player, notice.buttons[0]["url"])
    await world.settle()
    assert len(party.table.active) == 4
    assert world.dm(player).last.photo


async def test_a_deleted_panel_comes_back(world):
    party = await dealt(world)
    onlooker = party.others(party.asked[0])[0]
    world.telegram.delete(party.panel(onlooker))
    await party.step()
    assert party.panel(onlooker).photo
    old = party.panel(onlooker)
    assert (await world.say(onlooker, world.dm(onlooker), "/hand")).photo
    assert old.deleted


async def test_a_player_who_leaves_the_group_cannot_come_back_to_the_hand(world):
    party = await dealt(world)
    (player,) = party.asked
    world.telegram.leave(player, party.group)
    await world.settle()
    answer = await world.tap(player, world.dm(player).last, f"t:{party.table_id}:back")
    assert "Only members" in answer.text
    await party.finish_hand()
    assert len(party.table.users) == 3


async def test_hiccups_on_the_line_give_nobody_more_time(world):
    party = await dealt(world)
    world.telegram.faults.fail(bad_gateway(), method="getUpdates")
    await world.wait(61)
    assert len(party.moves) == 1


async def test_someone_who_is_away_is_not_waited_for_or_dealt_in_again(world):
    party = await dealt(world, count=2)
    ann, bo = party.people
    await party.finish_hand()
    await world.press(ann, party.panel(ann), "Ready")
    world.telegram.block(bo)
    await world.settle()
    assert party.table.in_hand
    assert list(party.table.users) == [0]
    assert any("Bo is away" in post.text for post in world.posts(party.group))


async def test_leaving_the_table_as_well_is_no_way_back_to_it(world):
    party = await dealt(world)
    (player,) = party.asked
    world.telegram.leave(player, party.group)
    await world.say(player, world.dm(player), "/leave")
    answer = await world.tap(player, world.dm(player).last, f"t:{party.table_id}:back")
    assert "Only members" in answer.text


async def test_a_player_who_rejoins_the_group_takes_the_seat_back_with_join(world):
    party = await dealt(world)
    player = party.others(party.asked[0])[0]
    world.telegram.leave(player, party.group)
    await world.settle()
    world.telegram.join(player, party.group)
    await party.say(player, "/join")
    assert party.seat(player) in party.table.active


async def test_a_leaver_whose_last_panel_was_waiting_gets_it_after_a_restart(world):
    party = await dealt(world)
    leaver = party.people[1]
    await party.say(leaver, "/leave")
    panel = party.panel(leaver)
    world.telegram.faults.fail(too_many_requests(30), chat=leaver.id)
    await party.finish_hand()
    await world.restart()
    assert "You have left" in panel.text


async def test_a_player_who_deletes_the_panel_on_their_turn_gets_one_with_the_time_out(world):
    party = await dealt(world)
    (player,) = party.asked
    old = party.panel(player)
    world.telegram.delete(old)
    await world.wait(60)
    assert party.panel(player) is not old
    assert "Time ran out" in party.panel(player).text
