"""Taps on a panel: late, doubled, forged, or asked about twice."""

import pytest

from games.protocol import Decision
from tests.support.party import data_of, dealt, moves_on
from tests.support.world import a_world


async def test_a_double_tap_makes_one_move(world):
    party = await dealt(world)
    (player,) = party.asked
    taps = [world.telegram.tap(player, party.panel(player), party.safe_data(player)) for _ in "12"]
    await world.settle()
    assert len(party.moves) == 1
    assert "Too late" in taps[1].answer.text


async def test_a_repeated_update_has_no_second_effect(world):
    party = await dealt(world)
    world.telegram.updates.repeat()
    before = len(world.posts(party.group))
    await party.say(party.people[0], "/help")
    assert len(world.posts(party.group)) == before + 1


async def test_two_claims_at_once_go_by_the_rules_and_not_by_who_was_first(tmp_path):
    states = []
    for order in (1, -1):
        async with a_world(tmp_path / str(order)) as world:
            party = await dealt(world)
            await party.reach(Decision.SEALED, seats=2)
            before = len(party.moves)
            claims = [(person, moves_on(party.panel(person))[0]) for person in party.asked]
            for person, data in claims[::order]:
                world.telegram.tap(person, party.panel(person), data.replace(":m:", ":y:"))
            await world.settle()
            assert len(party.moves) == before + len(claims)
            assert "pass" not in [action for _, action in party.moves[before:]]
            states.append([party.table.view(seat) for seat in range(4)])
    assert states[0] == states[1]


async def test_a_sealed_answer_changes_nothing_that_others_see(world):
    party = await dealt(world, "shengji")
    first, sent = party.asked[0], len(world.telegram.calls)
    await party.step()
    assert {call.chat for call in world.telegram.calls[sent:]} == {None, first.id}
    assert (
        "Too late"
        in (await world.tap(first, party.panel(first), party.safe_data(party.asked[0]))).text
    )


async def test_only_a_seats_owner_moves_for_it(world):
    people = world.people("Ann", "Bo", "Cy", "Di", "Eve")
    party = await dealt(world, people=people)
    (player,) = party.asked
    data, other = party.safe_data(player), party.others(player)[0]
    assert "not seated" in (await world.tap(people[4], party.board, data)).text
    assert "Too late" in (await world.tap(other, party.panel(other), data)).text
    assert party.moves == []


async def test_a_button_from_an_old_hand_or_an_ended_table_is_harmless(world):
    party = await dealt(world)
    (player,) = party.asked
    data = party.safe_data(player)
    await party.finish_hand()
    (ready,) = data_of(party.panel(player), "ready")
    await party.say(player, "/deal")
    assert "hand is over" in (await world.tap(player, party.panel(player), data)).text
    await party.finish_hand()
    assert "earlier hand" in (await world.tap(player, party.panel(player), ready)).text
    await party.say(player, "/end")
    assert "has ended" in (await world.tap(player, world.dm(player).last, data)).text
    await world.restart()
    assert "has ended" in (await world.tap(player, world.dm(player).last, data)).text


FORGED = [
    *("t", "t:", "t:1", "t:1:", "t:x:join", "t:-1:join", "t:１:join", "t:99:join", "t:1:join:9"),
    *("t:1:m", "t:1:m:1:0:", "t:1:m:1:0:nonsense", "t:1:m:1::pass", "t:1:hint:1:x", "t:1:draw"),
    *(
        "t:" + "9" * 40 + ":join",
        "v:1:deck",
        "v:1:0",
        "v:1",
        "open:chess",
        "open:mahjong:x",
        "?",
        ":",
    ),
]


@pytest.mark.parametrize("game", ["mahjong", "shengji"])
async def test_data_that_we_never_issued_gets_a_toast_and_changes_nothing(world, game):
    party = await dealt(world, game)
    player, before = party.asked[0], party.table
    for data in FORGED:
        assert (await world.tap(player, party.panel(player), data)).text, data
    assert party.table is before


async def test_passing_up_a_win_asks_once_more(world):
    party = await dealt(world)

    def may_win(table):
        return (
            table.in_hand
            and table.window.decision is Decision.SEALED
            and any(
                table.engine.write(table.engine.safe_move(table.view(seat))) == "win"
                for seat in table.window.seats[:1]
            )
        )

    await party.rush(may_win)
    player, before = party.asked[0], party.moves
    panel = party.panel(player)
    keyboard = panel.keyboard
    await world.press(player, panel, "Pass")
    assert party.moves == before
    await world.press(player, panel, "go back")
    assert panel.keyboard == keyboard
    await world.press(player, panel, "Pass")
    await world.press(player, panel, "✓")
    assert party.moves[len(before)][1] == "pass"


async def test_display_can_ask_for_a_second_tap_and_do_without_pictures(world):
    party = await dealt(world)
    (player,) = party.asked
    await world.say(player, world.dm(player), "/display text")
    world.sql("UPDATE people SET confirms = 1")
    panel = party.panel(player)
    assert panel.photo is None
    await world.tap(player, panel, moves_on(panel)[-1])
    assert party.moves == []
    await world.press(player, panel, "✓")
    assert len(party.moves) == 1


async def test_toggling_a_card_edits_only_the_keyboard(world):
    party = await dealt(world, "shengji")
    await party.reach(Decision.LONG)
    (dealer,) = party.asked
    panel, sent = party.panel(dealer), len(world.telegram.calls)
    await world.tap(dealer, panel, data_of(panel, "m")[1])
    await world.press(dealer, panel, "✓")
    methods = {call.method for call in world.telegram.calls[sent:] if call.chat}
    assert methods == {"editMessageReplyMarkup"}


@pytest.mark.parametrize("game", ["mahjong", "shengji"])
async def test_a_refresh_leaves_an_onlookers_keyboard_as_it_is(world, game):
    party = await dealt(world, game)
    await party.reach(Decision.TURN)
    onlooker = party.at((party.table.window.seats[0] + 3) % 4)
    keyboard, text = party.panel(onlooker).keyboard, party.panel(onlooker).text
    await party.step()
    assert onlooker not in party.asked
    assert party.panel(onlooker).text != text
    assert party.panel(onlooker).keyboard == keyboard


async def test_a_hint_marks_a_move_unless_the_chat_has_none(world):
    party = await dealt(world)
    (player,) = party.asked
    panel = party.panel(player)
    (hint,) = data_of(panel, "hint")
    answer = await world.tap(player, panel, hint)
    assert answer.text in panel.text
    assert sum(button["text"].startswith("★") for button in panel.buttons) == 1
    world.sql("""UPDATE chats SET settings = '{"hints": false}'""")
    await world.restart()
    panel = party.panel(player)
    assert not data_of(panel, "hint")
    assert "Hints are off" in (await world.tap(player, panel, hint)).text


async def test_the_phone_buzzes_only_for_someone_who_has_looked_away(world):
    party = await dealt(world, count=1)
    (ann,) = party.people
    await party.step()
    panel = party.panel(ann)
    await party.step()
    assert party.panel(ann) is panel
    await world.wait(31)
    moves = len(party.moves)
    await party.rush(lambda table: table.deal.moves > moves and 0 in table.turns)
    assert panel.deleted
    assert moves_on(party.panel(ann))


async def test_a_turn_comes_below_whatever_was_asked_for_while_waiting(world):
    party = await dealt(world, count=2)
    await party.step()
    while len(party.asked) != 1:
        await party.step()
    (waiting,) = party.others(party.asked[0])
    await world.tap(waiting, party.panel(waiting), f"t:{party.table_id}:n")
    await world.say(waiting, world.dm(waiting), "/rules")
    while waiting not in party.asked:
        await party.step()
    assert moves_on(world.dm(waiting).last)
