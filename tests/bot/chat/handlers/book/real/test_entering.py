from tests.support.book import data, labels, plain

RULEBOOK = {"Ann": -54, "Bo": 112, "Cy": -39, "Di": -19}
"""South wins with 14 tai; East has a base of 3, West 0 and North 5."""


def button(message, row, label):
    return next(b["callback_data"] for b in message.keyboard[row] if b["text"] == label)


async def test_a_hand_by_five_taps_that_outrun_the_keyboard_and_a_restart(table):
    world, ann = table.world, table.ann
    card = table.last
    await table.press(ann, card, "🏆 Bo")
    assert await table.press(ann, card, "Record") == "Tap the hand’s number first."
    tai, *rest = [button(card, 2, "14"), button(card, 5, "3"), button(card, 9, "5")]
    record = data(card, "Record")
    await world.tap(ann, card, tai)
    await world.restart()
    toasts = [(await world.tap(ann, card, tap)).text for tap in rest]
    assert toasts[-1] == "🏆 Bo 14 · Ann 3 · Cy 0 · Di 5"
    assert "14 tai, doubled to 28\nAnn -54 · dealer · base 3" in plain(card)
    assert table.kinds == []
    await world.tap(ann, card, record)
    assert await table.owed() == RULEBOOK
    assert "East: Bo +112 · dealer" in table.last.text


async def test_large_numbers_have_a_page_and_can_be_typed(table):
    card = table.last
    await table.press(table.ann, card, "🏆 Ann")
    await table.press(table.ann, card, "Di’s base")
    await table.press(table.ann, card, "22")
    assert card.keyboard[9][-1] | {"callback_data": ""} == {
        "text": "22",
        "style": "primary",
        "callback_data": "",
    }
    await table.press(table.ann, card, "Ann’s tai")
    await table.press(table.ann, card, "Another number")
    assert "from 0 to 500" in (await table.answer(table.ann, "9000")).text
    preview = await table.answer(table.ann, "１１１台")
    await table.press(table.ann, preview, "Record")
    assert await table.owed() == {"Ann": 1332, "Bo": -466, "Cy": -466, "Di": -400}


async def test_the_dealer_stays_after_winning_and_moves_on_after_a_draw(table):
    assert "East: Ann +12 · dealer" in (await table.record("Ann 2")).text
    assert "East: Bo -4 · dealer" in plain(await table.record("draw"))
    await table.press(table.ed, table.last, "Dealer")
    await table.press(table.ed, table.last, "Dealer: Di")
    assert "Di -2 · dealer" in plain(await table.record("Bo 1"))


async def test_the_chats_rules_decide_the_doubling(table):
    folk = '{"rules": {"mahjong": {"preset": "folk", "changes": {"cap": 25}}}}'
    table.world.sql("UPDATE chats SET settings = ?", folk)
    assert "10 tai, doubled to 20" in (await table.record("Bo 10")).text
    assert "14 tai, capped at 25" in (await table.record("Bo 14")).text


async def test_a_double_tap_and_a_resent_update_make_one_entry(table):
    telegram = table.world.telegram
    preview = await table.say(table.ann, "/record Bo 14, Ann 3, Di 5")
    record = data(preview, "Record")
    telegram.updates.repeat(1.0)
    taps = [telegram.tap(table.ann, preview, record) for _ in range(2)]
    await table.world.settle()
    assert table.kinds == ["hand"]
    assert await table.owed() == RULEBOOK
    assert taps[1].answer.text == "Ann has recorded that hand already, as #1."


async def test_two_people_recording_one_hand_at_once_make_one_entry(table):
    previews = {who: await table.say(who, "/record Bo 14 3 0 5") for who in (table.ann, table.cy)}
    for who, preview in previews.items():
        table.world.telegram.press(who, preview, "Record")
    await table.world.settle()
    assert table.kinds == ["hand"]
    assert [preview.text for preview in previews.values()] == ["Recorded as #1."] * 2


async def test_the_same_hand_typed_just_after_it_was_recorded_is_asked_about(table):
    await table.record("Bo 14 3 0 5")
    preview = await table.say(table.cy, "/record Bo 14 3 0 5")
    assert "Ann has just recorded #1 Bo won 28" in preview.text
    await table.press(table.cy, preview, "Record")
    assert table.kinds == ["hand"]
    await table.press(table.cy, preview, "It is a new hand")
    assert table.kinds == ["hand", "hand"]


async def test_record_never_takes_a_change_by_another_that_was_not_yet_shown(table):
    card = await table.say(table.ann, "/record Bo 5")
    seen = data(card, "Record")
    await table.press(table.cy, card, "Change")
    await table.press(table.cy, card, "9")
    toast = await table.world.tap(table.ann, card, seen)
    assert toast.text.startswith("Cy has just changed this hand")
    assert table.kinds == []


async def test_a_preview_is_void_once_the_players_have_changed(table):
    card = table.last
    preview = await table.say(table.ann, "/record Di 5")
    for label in ("Players", "✕ Di", "Ed"):
        await table.press(table.ann, card, label)
    assert "changed" in await table.press(table.ann, preview, "Record")
    assert table.kinds == []
    assert "🏆 Ed" in labels(preview)


async def test_a_cancelled_hand_leaves_nothing_behind(table):
    card = await table.say(table.ann, "/record Bo 14, Ann 3")
    for label in ("Change", "Cancel", "🏆 Bo"):
        await table.press(table.ann, card, label)
    assert "Tap Bo’s tai" in card.text


async def test_a_count_from_tai_needs_only_its_winner(table):
    counted = table.last
    await table.world.tap(table.ann, counted, "rec:tai:14")
    card = table.last
    assert card is not counted
    await table.press(table.ann, card, "🏆 Bo")
    await table.press(table.ann, card, "Record")
    assert (await table.owed())["Bo"] == 112


async def test_a_mistyped_answer_can_be_mended(table):
    await table.press(table.cy, table.last, "Type it")
    refusal = await table.answer(table.cy, "Zed 14")
    assert "“Zed” is not a player" in refusal.text
    assert "For example: Bo 14, Ann 3, Cy 5" in refusal.text
    assert "Bo +112" in (await table.answer(table.cy, "bo 14")).text


async def test_shengji_keeps_the_levels_and_the_dealer(evening):
    card = await evening.seat(game="shengji")
    assert "4. Di dealt" in (await evening.say(evening.ann, "/record 35")).text
    for label in ("Dealer: Bo", "35", "Record"):
        await evening.press(evening.ann, card, label)
    assert "Bo & Di go up from 2 to 5" in evening.last.text
    second = await evening.record("120")
    assert "Ann & Cy go up from 2 to 4\nDi dealt; the attackers took 120." in second.text
    scores = (await evening.say(evening.ed, "/scores")).text
    assert "Ann and Cy: level 4\nBo and Di: level 5" in scores
    assert await evening.owed() == {}
    exported = (await evening.say(evening.ed, "/export")).document.decode()
    assert ",shengji,hand,,,0,0,tai,0,1,,Bo & Di,3,,,Ann,,Friends," in exported
