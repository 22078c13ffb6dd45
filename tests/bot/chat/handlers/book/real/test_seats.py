from tests.support.book import data, labels


async def test_four_are_seated_by_their_own_tap_by_name_and_as_guests(evening):
    page = await evening.say(evening.ann, "/record")
    opening = data(page, "mahjong")
    for _ in range(2):
        await evening.world.tap(evening.ann, page, opening)
    for _ in range(2):
        await evening.press(evening.cy, page, "I’m in")
    await evening.press(evening.ann, page, "Bo")
    await evening.press(evening.ann, page, "Add a guest")
    assert "cannot be a name" in (await evening.answer(evening.ann, "14")).text
    card = await evening.answer(evening.ann, "奶奶，Uncle Li")
    assert labels(card)[:4] == ["🏆 Cy", "🏆 Bo", "🏆 奶奶 (guest)", "🏆 Uncle Li (guest)"]
    assert evening.world.sql("SELECT count(*) FROM real_tables") == [(1,)]
    assert evening.world.sql("SELECT count(*) FROM guests") == [(2,)]


async def test_a_guest_who_shares_a_members_name_is_someone_else(evening):
    page = await evening.seat("Ann, Bo, Cy")
    await evening.press(evening.ann, page, "Add a guest")
    assert "🏆 Di (2) (guest)" in labels(await evening.answer(evening.ann, "Di"))


async def test_a_guest_is_the_same_person_at_the_next_table(evening):
    await evening.seat("Ann, Bo, Cy, 陳叔")
    await evening.seat("Ed, Di, Boss, 陈叔", "shengji")
    assert evening.world.sql("SELECT name FROM people WHERE kind = 'guest'") == [("陳叔",)]


async def test_a_hand_typed_before_anyone_is_seated_makes_no_guests(evening):
    for line in ("Bo 14, Ann 3", "mahjong 阿宝14台，Ann", "65", "draw"):
        assert "No real table" in (await evening.say(evening.ann, f"/record {line}")).text
    assert evening.world.sql("SELECT * FROM guests") == []


async def test_a_swap_leaves_each_their_own_balance(table):
    card = await table.record("Di 1")
    for label in ("Players", "✕ Di", "Ed"):
        await table.press(table.ann, card, label)
    await table.record("Ed 2")
    assert await table.owed() == {"Ann": -4, "Bo": -5, "Cy": -3, "Di": 4, "Ed": 8}


async def test_a_line_goes_to_the_table_where_it_makes_sense(table):
    await table.seat("Ed, Boss, Gran, Fay")
    await table.seat(game="shengji")
    assert "Table 2" in (await table.record("Gran 3")).text
    assert "Table 1" in (await table.record("Bo 3, Ann 1")).text
    assert "Table 2" in (await table.record("draw", by=table.ed)).text
    assert "Table 3" in (await table.record("Bo dealt 40")).text
    either = await table.say(table.ann, "/record Di 40")
    assert labels(either)[0] == "1. Table 1 · 🏆 Di 40"
    await table.press(table.ann, either, "Table 1")
    assert "Di won 40 tai" in either.text
    assert "Table 2" in (await table.say(table.ed, "/record")).text


async def test_a_closed_table_takes_no_hand_until_it_is_reopened(table):
    card = table.last
    for label in ("Players", "Close table"):
        await table.press(table.ann, card, label)
    assert "No real table" in (await table.say(table.ann, "/record Bo 3")).text
    await table.press(table.ann, card, "Reopen")
    assert "#1, recorded by Ann" in (await table.record("Bo 3")).text


async def test_the_same_four_typed_again_go_on_at_their_table(evening):
    for game in ("mahjong", "台砲"):
        assert "Table 1" in (await evening.seat("Ann, Bo, Cy, Gran", game)).text
    assert "Table 2" in (await evening.seat("Ann, Bo, Cy, Gran", "拖拉機")).text
