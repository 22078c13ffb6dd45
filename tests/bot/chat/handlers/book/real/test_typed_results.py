"""Nets, fines, several results in one message, and earlier days, through the whole bot."""

from tests.support.book import an_evening, data, labels, plain


async def typed(evening, line, *taps, by=None):
    message = await evening.say(by or evening.ann, f"/record {line}")
    for label in taps:
        await evening.press(by or evening.ann, message, label)
    return message


async def test_nets_need_no_table_and_a_game_keeps_its_first_spelling(evening):
    await typed(evening, "Poker Ann +50 Bo -30 Cy -20", "Record")
    await typed(evening, "ＰＯＫＥＲ Ann輸10 Cy贏10", "Record")
    assert await evening.owed() == {"Ann": 40, "Bo": -30, "Cy": -10}
    assert evening.kinds == ["nets", "nets"]
    assert "Poker" in (await evening.say(evening.ann, "/stats")).text


async def test_points_are_worth_the_stake_and_money_is_itself(evening):
    await evening.stake("€0.50")
    preview = await typed(evening, "Ann +20, Bo and Cy -10 each")
    assert "Ann +20 (+€10)" in plain(preview)
    await evening.press(evening.ann, preview, "Record")
    await typed(evening, "Bo +€2.50 Ann -2,50 euro", "Record")
    await typed(evening, "Bo +3 CHF Ann -3 CHF", "Record")
    assert await evening.owed("€") == {"Ann": 750, "Bo": -250, "Cy": -500}
    assert await evening.owed("CHF") == {"Ann": -300, "Bo": 300}


async def test_nets_that_do_not_sum_to_zero_are_no_hand(table):
    question = await typed(table, "Bo +30 Di +10")
    assert "sum to +40" in question.text
    assert labels(question)[:3] == ["Ann −20 · Cy −20", "Ann −40", "Cy −40"]
    for label in ("Cy −40", "Record"):
        await table.press(table.ann, question, label)
    assert await table.owed() == {"Bo": 30, "Di": 10, "Cy": -40}


async def test_new_names_become_guests_only_when_confirmed(evening):
    question = await typed(evening, "Ann +5 Uncle Li -2 张三输2 李平安 -1 王正 +0")
    assert evening.world.sql("SELECT * FROM people WHERE kind = 'guest'") == []
    for label in ("as guests", "Record"):
        await evening.press(evening.ann, question, label)
    assert await evening.owed() == {"Ann": 5, "Uncle Li": -2, "张三": -2, "李平安": -1}


async def test_nets_by_taps_that_outrun_the_keypad_and_a_restart(evening):
    ann, world = evening.ann, evening.world
    form = await typed(evening, "nets", "Bo")
    keys = [data(form, label) for label in ("1", "2", "9", "⌫", "Lost")]
    for key in keys[:2]:
        await world.tap(ann, form, key)
    await world.restart()
    for key in keys[2:]:
        await world.tap(ann, form, key)
    assert (
        await evening.press(ann, form, "Record")
        == "Nets are for 2 to 20 people, each with a number."
    )
    for label in ("Cy", "The rest", "In points", "€", "Record"):
        await evening.press(ann, form, label)
    assert await evening.owed("€") == {"Bo": -1200, "Cy": 1200}


async def test_a_sheet_is_recorded_once_and_only_as_it_was_shown(evening):
    preview = await typed(evening, "Ann +5 Bo -5")
    seen = data(preview, "Record")
    for label in ("Change", "In points", "$"):
        await evening.press(evening.cy, preview, label)
    assert "changed" in (await evening.world.tap(evening.ann, preview, seen)).text
    record = data(preview, "Record")
    for _ in range(2):
        await evening.world.tap(evening.ann, preview, record)
    assert evening.kinds == ["nets"]
    assert "just recorded the same" in (await typed(evening, "Ann +$5 Bo -$5", by=evening.bo)).text


async def test_a_mended_reply_replaces_its_preview(evening):
    first = await typed(evening, "darts Ann +5 Bo -5")
    second = await evening.answer(evening.bo, "Ann +6 Bo -6")
    assert "darts" in second.text
    assert "already" in await evening.press(evening.ann, first, "Record")
    assert evening.kinds == []


async def test_nets_are_corrected_at_their_own_stake_by_those_who_may(evening):
    await evening.stake("€1")
    await typed(evening, "poker Ann +5 Bo -5", "Record")
    await evening.stake("€2")
    page = await evening.entry(evening.ann, 1)
    assert "Only" in (await evening.world.reply(evening.ed, page, "Ann +1 Bo -1")).text
    preview = await evening.world.reply(evening.bo, page, "Ann +4 Bo -4")
    await evening.press(evening.bo, preview, "Record")
    assert await evening.owed("€") == {"Ann": 400, "Bo": -400}
    page = await evening.entry(evening.ann, 3)
    for label in ("Correct it", "Ann", "Lost", "Bo", "The rest", "Record"):
        await evening.press(evening.ann, page, label)
    assert await evening.owed("€") == {"Ann": -400, "Bo": 400}


async def test_a_command_in_reply_to_a_correction_is_the_correction(table):
    await table.record("Bo 5")
    page = await table.entry(table.ann, 1)
    await table.press(table.ann, page, "Correct it")
    preview = await table.world.reply(table.ann, page, "/record Cy 6")
    await table.press(table.ann, preview, "Record")
    assert await table.owed() == {"Ann": -12, "Bo": -6, "Cy": 24, "Di": -6}


async def test_a_typed_correction_keeps_the_dealer_that_was_named(table):
    await table.record("Bo 5 dealer Di")
    preview = await table.world.reply(table.ann, await table.entry(table.ann, 1), "Cy 6")
    assert "Di -12 · dealer" in plain(preview)


async def test_a_reply_to_a_table_may_name_another_game(table):
    card = table.last
    await table.seat(game="shengji")
    assert "Table 2" in (await table.world.reply(table.ann, card, "/record shengji Bo庄 5")).text
    assert "Tap each player" in (await table.world.reply(table.ann, card, "poker")).text


async def test_a_fine_asks_its_amount_and_leaves_the_dealer(table):
    await typed(table, "Bo 诈胡")
    await table.press(table.ann, await table.answer(table.ann, "15"), "Record")
    either = await typed(table, "penalty Cy 30")
    assert labels(either) == ["30 each, 90 in all", "10 each, 30 in all", "Cancel"]
    await typed(table, "fine Di 4 to Ann", "Record")
    assert table.kinds == ["fine", "fine"]
    assert await table.owed() == {"Ann": 19, "Bo": -45, "Cy": 15, "Di": 11}
    assert "East: Ann" in (await typed(table, "")).text


async def test_three_lines_are_one_hand_or_three(table):
    one = await typed(table, "Bo 14\nAnn 9\nDi 21", "One result")
    await table.press(table.ann, one, "🏆 Bo")
    assert "base 21" in one.text
    await typed(table, "Bo 14\nAnn 9\nDi 21", "3 separate", "Record")
    assert await table.owed() == {"Ann": -62, "Bo": 52, "Cy": -121, "Di": 131}
    assert "East: Di" in (await typed(table, "")).text
    assert "already" in await table.press(table.ann, one, "Record")


async def test_fifty_hands_fit_one_preview_and_no_more_are_taken(table):
    preview = await typed(table, "Di胡3\n" * 50)
    assert "50. Di won 3 tai" in preview.text
    assert "up to 50" in (await typed(table, "Di胡3\n" * 51)).text


async def test_a_sheet_with_a_faulty_line_records_nothing_and_names_the_line(table):
    refusal = await typed(table, "第一把 Bo 14 第二把 Ann 9 banana")
    assert refusal.text.startswith("Line 2: Ann 9 banana\n“banana”")
    mended = await typed(table, "1. Bo 2\n2. Anne 3", "Ann")
    assert "2. Ann won 3 tai · Dealer: Bo" in mended.text
    await table.record("draw")
    assert "changed" in await table.press(table.ann, mended, "Record")
    assert table.kinds == ["hand"]


async def test_a_forgotten_hand_has_its_own_day_and_dealer(table):
    await table.record("Cy 2")
    await typed(table, "昨天 Bo 3", "Di", "Record")
    assert "📅" in table.last.text
    assert (await table.owed())["Di"] == -2 - 6
    assert "East: Bo" in (await typed(table, "")).text
    sessions = table.world.sql("SELECT DISTINCT session_id FROM entries")
    assert len(sessions) == 2


async def test_the_day_may_stand_before_or_after_the_game(evening):
    for line, game in (
        ("poker yesterday Ann -2 Bo +2", "poker"),
        ("Catan yesterday Ann -2 Bo +2", "Catan"),
        ("yesterday Catan Ann -2 Bo +2", "Catan"),
        ("斗地主昨天Ann输2Bo赢2", "斗地主"),
        ("Catan Ann -2 Bo +2 yesterday", "Catan"),
    ):
        await evening.world.wait(10)
        assert f"📅 2026-09-20\n{game}\nBo +2" in plain(await typed(evening, line))


async def test_three_play_mahjong_with_a_least_base(evening):
    rules = '{"rules": {"mahjong": {"preset": "classic", "changes": {"least_base": 3}}}}'
    evening.world.sql("UPDATE chats SET settings = ?", rules)
    await evening.seat("3人 Ann, Bo, Cy")
    await evening.record("west 5 2 4")
    assert await evening.owed() == {"Ann": -18, "Bo": 3, "Cy": 15}


async def test_called_friends_have_their_own_levels(evening):
    card = await evening.seat("Ann, Bo, Cy, Di, Ed, Boss, Gran", game="shengji")
    for label in ("Dealer: Ann", "Cy", "Ed", "Done", "65", "Record"):
        await evening.press(evening.ann, card, label)
    assert "Ann, Cy & Ed go up from 2 to 3\nAnn dealt, with Cy & Ed" in evening.last.text
    assert "Cy dealt, with Bo & Di" in (await typed(evening, "Cy Bo Di up 1")).text
    form = await typed(evening, "160")
    assert "Who joined Cy?" in form.text
    for label in ("Nobody", "Record"):
        await evening.press(evening.ann, form, label)
    assert "Cy dealt, and played alone; the attackers took 160." in evening.last.text


async def test_a_deal_without_its_points_exports_none(evening):
    await evening.seat(game="shengji")
    assert (
        "from 2 to 5\nBo dealt; the points were not noted"
        in (await evening.record("Bo坐庄 小光")).text
    )
    (course,) = evening.world.sql("SELECT course FROM entries")[0]
    assert '"dealer"' in course
    assert '"points"' not in course


async def test_a_count_in_a_private_chat_reaches_the_groups_table(table):
    world, bo = table.world, table.bo
    hand = "123456m 789p 55s pung 666z chow 234s 1f wild 9m 7z"
    await world.press(bo, await world.say(bo, world.dm(bo), f"/tai {hand}"), "Record 9")
    await world.press(bo, world.dm(bo).last, "Table 1")
    card = table.last
    assert "Bo has counted a hand of 9 tai" in card.text
    for label in ("🏆 Bo", "Record"):
        await table.press(table.cy, card, label)
    assert (await table.owed())["Bo"] == 36


async def test_two_play_mahjong(evening):
    await evening.seat("2 players Ann, Bo")
    assert "Cy" not in (await evening.record("Bo 5, Ann 2")).text
    assert await evening.owed() == {"Ann": -10, "Bo": 10}
    await evening.record("Bo 3")
    assert await evening.owed() == {"Ann": -16, "Bo": 16}


async def test_a_member_called_by_a_number_can_be_seated(world):
    evening = await an_evening(world, ("Ann", "Player 2", "A1", "007", "Ed", "Boss"))
    assert "North: 007" in (await evening.seat("me, Player 2, A1, 007")).text


async def test_a_jack_in_the_last_trick_sends_the_dealers_back(evening):
    rules = '{"rules": {"shengji": {"preset": "eighty", "changes": {"jack_drop": true}}}}'
    evening.world.sql("UPDATE chats SET settings = ?", rules)
    page = await evening.seat(game="shengji")
    await evening.press(evening.ann, page, "Dealer, levels")
    await evening.world.tap(evening.ann, page, data(page, "J"))
    form = await typed(evening, "Ann dealt 100", "Change")
    assert "stay" in form.text
    for label in ("A J took the last trick", "Record"):
        await evening.press(evening.ann, form, label)
    assert "from J to 2" in evening.last.text


async def test_one_persons_level_is_set_by_hand(evening):
    page = await evening.seat("Ann, Bo, Cy, Di, Ed", game="shengji")
    await evening.press(evening.ann, page, "Dealer, levels")
    for column in (2, 2, 2, 0):
        row = next(row for row in page.keyboard if len(row) == 3 and "Bo" in row[1]["text"])
        await evening.world.tap(evening.ann, page, row[column]["callback_data"])
    assert {"2 · Ann", "4 · Bo"} <= {*labels(page)}
    assert "Bo goes up from 4" in (await evening.record("Bo dealt alone 65")).text
