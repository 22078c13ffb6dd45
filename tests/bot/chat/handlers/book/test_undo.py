from games.shengji import GAME as SHENGJI
from games.shengji.scoring import score_deal
from storage import matches
from tests.support.book import data, labels, plain

EIGHTY = SHENGJI.presets["eighty"]
FOUR = ("Ann", "Bo", "Cy", "Di")


async def dealer(table):
    card = await table.say(table.ann, "/record")
    return next(line for line in card.text.splitlines() if "dealer" in line).split()[1]


async def test_undoing_twice_does_not_reverse_twice(table):
    await table.record("Bo 1")
    before = await table.owed()
    await table.record("Cy 5")
    done = await table.say(table.di, "/undo")
    assert "Di undid #2" in done.text
    again = await table.say(table.bo, "/undo")
    assert "#2 was already undone by Di" in again.text
    assert await table.owed() == before
    assert await dealer(table) == "Bo"
    too = data(again, "Undo #1 too")
    for _ in range(2):
        await table.world.tap(table.bo, again, too)
    assert table.kinds == ["hand", "hand", "undo", "undo"]
    assert await table.owed() == {}
    assert await dealer(table) == "Ann"


async def test_only_those_in_it_its_recorder_or_an_admin_may_undo(table):
    await table.record("Bo 1")
    assert "Only someone in #1" in (await table.say(table.ed, "/undo")).text
    page = await table.entry(table.ed, 1)
    assert "Only someone in #1" in await table.press(table.ed, page, "Correct")
    assert "Boss undid" in (await table.say(table.boss, "/undo")).text
    await table.record("Bo 1", by=table.ed)
    assert "takes no number" in (await table.say(table.ed, "/undo 1")).text
    assert "Ed undid" in (await table.say(table.ed, "/undo")).text


async def test_a_hand_played_in_the_chat_needs_a_player_who_gained(evening):
    await evening.deal(FOUR, [(0, 1, 8), (2, 1, 4), (3, 1, 1), (2, 3, 2)])
    assert "gained by it" in (await evening.say(evening.ann, "/undo")).text
    assert "Correct it" not in labels(await evening.entry(evening.ann, 1))
    assert "Di undid" in (await evening.say(evening.di, "/undo")).text


async def test_the_last_hand_of_a_closed_session_can_be_undone(table):
    await table.record("Bo 1")
    await table.record("Cy 5")
    await table.say(table.ann, "/session")
    await table.world.wait(24 * 3600)
    await table.say(table.ann, "/undo")
    assert "Session 1 is over · 1 hand\n" in (await table.say(table.ann, "/scores")).text
    assert (await table.owed())["Bo"] == 4


async def test_the_last_hand_of_a_won_match_at_a_real_table_can_be_undone(evening):
    card = await evening.seat(game="shengji")
    await evening.press(evening.ann, card, "Dealer, levels")
    await evening.press(evening.ann, card, "K")
    assert "win the match" in (await evening.record("Ann dealt 20")).text
    assert evening.world.sql("SELECT over FROM matches") == [(1,)]
    await evening.say(evening.bo, "/undo")
    assert evening.world.sql("SELECT over FROM matches") == [(0,)]
    assert "Ann and Cy: level K" in (await evening.say(evening.ann, "/scores")).text


async def test_the_last_hand_of_a_won_match_in_the_chat_can_be_undone(evening):
    told = []
    evening.world.app.chat.services.change_listeners.append(told.append)
    standing = {**SHENGJI.first_standing(EIGHTY, 4, 0), "level_0": "A", "first_deal": False}
    result = score_deal(EIGHTY, standing, 0, 40).result()
    won = await evening.deal(FOUR, game="shengji", result=result, standing=standing)
    assert won.over
    await evening.say(evening.cy, "/undo")
    match = await matches.get(evening.world.app.chat.services.db.reader, won.id)
    assert (match.over, match.standing) == (False, standing)
    assert [chat.telegram_id for chat in told] == [evening.group.id]
    assert "Ann and Cy: level A" in (await evening.say(evening.ann, "/scores")).text


async def test_a_deal_in_play_keeps_its_dealer(evening):
    await evening.deal(FOUR, [(0, 1, 8)], in_play=True)
    assert "is being played" in (await evening.say(evening.bo, "/undo")).text
    assert evening.world.sql("SELECT standing FROM matches") == [('{"dealer":1}',)]


async def test_hands_undone_out_of_turn_are_all_gone_from_the_dealer_in_the_end(table):
    await table.record("Cy 1")
    await table.record("Cy 2")
    await table.press(table.ann, await table.entry(table.ann, 1), "Undo")
    assert "counted with Bo as dealer, but it was Ann’s turn" in table.last.text
    assert await dealer(table) == "Cy"
    await table.say(table.ann, "/undo")
    assert await dealer(table) == "Ann"


async def test_an_earlier_hand_is_corrected_at_its_own_stake_in_its_own_session(table):
    await table.stake("0.5 €")
    await table.record("Bo 4")
    await table.say(table.ann, "/session")
    await table.stake("2 €")
    await table.record("Cy 1")
    page = await table.entry(table.di, 1)
    for label in ("Correct", "Winner", "🏆 Di", "6"):
        await table.press(table.di, page, label)
    record = data(page, "Record")
    for _ in range(2):
        await table.world.tap(table.di, page, record)
    assert table.kinds == ["hand", "hand", "undo", "hand"]
    assert await table.owed("€") == {"Ann": -800, "Bo": -700, "Cy": 500, "Di": 1000}
    assert "1. Cy +4 · won 1 of 1" in plain(await table.say(table.ann, "/scores"))
    assert await dealer(table) == "Cy"
    assert "#4 took its place" in (await table.entry(table.ann, 1)).text


async def test_correcting_the_last_hand_moves_the_dealer(table):
    card = await table.record("Bo 4")
    for label in ("Fix #1", "Correct", "Winner", "🏆 Ann", "Record"):
        await table.press(table.ann, card, label)
    assert await dealer(table) == "Ann"


async def test_what_was_undone_by_mistake_is_put_back_once_by_whoever_undid_it(table):
    await table.record("Bo 4")
    before = await table.owed()
    undone = await table.say(table.cy, "/undo")
    back = data(undone, "Put it back")
    assert "Ask Cy" in (await table.world.tap(table.bo, undone, back)).text
    for _ in range(2):
        await table.world.tap(table.cy, undone, back)
    assert table.kinds == ["hand", "undo", "hand"]
    assert await table.owed() == before
    assert await dealer(table) == "Bo"


async def corrected_to_ann(table):
    card = await table.record("Bo 4")
    before = await table.owed()
    for label in ("Fix #1", "Correct", "Winner", "🏆 Ann", "Record"):
        await table.press(table.ann, card, label)
    return before


async def test_undo_after_a_correction_takes_back_the_correction_once(table):
    before = await corrected_to_ann(table)
    assert "Cy took back the correction of #1" in (await table.say(table.cy, "/undo")).text
    again = await table.say(table.di, "/undo")
    assert "Cy has taken back the correction already" in again.text
    assert (await table.owed(), await dealer(table)) == (before, "Bo")
    await table.press(table.di, again, "Undo #5 too")
    assert await table.owed() == {}


async def test_undo_after_putting_back_undoes_the_hand(table):
    await table.record("Bo 4")
    await table.press(table.cy, await table.say(table.cy, "/undo"), "Put it back")
    assert "Cy undid #3" in (await table.say(table.cy, "/undo")).text


async def test_an_unchanged_correction_keeps_its_number(table):
    card = await table.record("Bo 4")
    for label in ("Fix #1", "Correct"):
        await table.press(table.ann, card, label)
    assert "what #1 says already" in await table.press(table.ann, card, "Record")
    assert table.kinds == ["hand"]
