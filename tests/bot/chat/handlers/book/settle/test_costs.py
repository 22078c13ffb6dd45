"""Shared costs, debts from elsewhere, conversions and stakes."""

from tests.support.book import data, labels, plain


def shares(preview):
    return " ".join(plain(preview).split("\n\n")[0].replace("• ", "").splitlines())


async def test_a_cost_is_shared_as_the_line_says(euros):
    all_four = "shared by 4 · dinner Ann €30 Bo €30 陈建国 €30 Marco €30"
    expected = {
        "120 dinner": f"Ann paid €120, {all_four}",
        "dinner １２０€": f"Ann paid €120, {all_four}",
        "10 fish and chips except Marco": "Ann paid €10, shared by 3 · fish and chips"
        " Ann €3.34 Bo €3.33 陈建国 €3.33",
        "Bo垫了90 三文鱼 我2份 Bo1份": "Bo paid €90, shared by 2 · 三文鱼 Bo €30 Ann €60",
        "30 taxi with Bo": "Ann paid €30, shared by 2 · taxi Ann €15 Bo €15",
        "50 paid by Marco, Ann 37.50, Bo 12.50": "Marco paid €50, shared by 2 Ann €37.50 Bo €12.50",
        "$8 Bo's cake, me x3, Marco": "Ann paid $8, shared by 2 · Bo's cake Ann $6 Marco $2",
    }
    shown = {line: shares(await euros.say(euros.ann, f"/split {line}")) for line in expected}
    assert shown == expected
    assert euros.world.sql("SELECT count(*) FROM proposals") == [(1,)]
    for line, cause in {
        "dinner": "one number",
        "120 dinner 3": "second amount",
        "6o pizza": "6o",
        "120 me": "Nobody but the payer",
        "120 Ann 50 Bo": "Some names",
        "120 Bo Bo": "twice",
        "120 Marko": "What is it?",
    }.items():
        assert cause in (await euros.say(euros.ann, f"/split {line}")).text


async def test_a_cost_is_mended_recorded_corrected_and_undone_and_is_no_play(euros):
    stats = (await euros.say(euros.ann, "/stats")).text
    first = await euros.say(euros.ann, "/split 12 dinner")
    preview = await euros.world.reply(euros.ann, first, "120")
    assert not first.buttons
    assert "waiting for Ann" in await euros.press(euros.bo, preview, "Record")
    record = data(preview, "Record")
    for _ in range(2):
        await euros.world.tap(euros.ann, preview, record)
    assert await euros.owed("€") == {"Ann": 6300, "Bo": 5700, "陈建国": -6000, "Marco": -6000}
    assert (await euros.say(euros.ann, "/stats")).text == stats
    await euros.press(euros.bo, await euros.entry(euros.bo, 2), "Correct it")
    await euros.press(euros.bo, await euros.answer(euros.bo, "100"), "Record")
    assert (await euros.owed("€"))["Ann"] == 4800
    await euros.say(euros.bo, "/undo")
    assert (await euros.owed("€"))["Ann"] == 6300
    assert euros.kinds[:4] == ["hand", "expense", "undo", "expense"]


async def test_a_book_without_money_asks_for_the_currency(evening):
    assert "name those who share it" in (await evening.say(evening.ann, "/split 9")).text
    asked = await evening.say(evening.ann, "/split Bo 9 everyone but Boss")
    await evening.press(evening.ann, asked, "€")
    assert "Bo paid €9, shared by 5" in evening.last.text


async def test_a_debt_counts_once_the_other_person_agrees(euros):
    asked = await euros.say(euros.ann, "/owe Marco欠我50 门票")
    assert "Marco owes Ann €50 · 门票" in asked.text
    for outsider in (euros.ann, euros.boss):
        assert "waiting for Marco" in await euros.press(outsider, asked, "Agree")
    await euros.world.restart()
    await euros.press(euros.di, asked, "Agree")
    assert (await euros.owed("€"))["Ann"] == 2300
    await euros.press(euros.ann, await euros.entry(euros.ann, 2), "Correct it")
    await euros.press(euros.di, await euros.answer(euros.ann, "Marco owes me 500"), "No")
    assert (await euros.owed("€"))["Ann"] == 2300


async def test_a_debt_between_two_others_needs_both_and_an_unclear_one_is_asked_about(euros):
    asked = await euros.say(euros.ed, "/owe Ann Marco 5 tai")
    assert [label[:14] for label in labels(asked)[:2]] == ["Ann owes Marco", "Marco owes Ann"]
    await euros.press(euros.ed, asked, "Marco owes Ann")
    proposal = euros.last
    await euros.press(euros.ann, proposal, "Agree")
    assert await euros.owed() == {}
    await euros.press(euros.di, proposal, "Agree")
    assert await euros.owed() == {"Ann": 5, "Marco": -5}
    assert "Ann owes Bo €5" in (await euros.say(euros.ann, "/owe Bo 5")).text


async def test_all_currencies_are_turned_into_one(euros):
    await euros.press(
        euros.ann, await euros.say(euros.ann, "/split 100元 Bo 陈建国 Marco"), "Record"
    )
    await euros.press(euros.bo, await euros.say(euros.bo, "/settle"), "one currency")
    await euros.press(euros.bo, await euros.answer(euros.bo, "1€ = 7.8元"), "€")
    preview = euros.last
    assert "into € · €1 = ¥7.8\n• Ann +¥100 → +€12.82" in preview.text
    await euros.press(euros.bo, preview, "Record")
    assert await euros.owed("¥") == {}
    assert await euros.owed("€") == {"Ann": -1418, "Bo": 8272, "陈建国": -3427, "Marco": -3427}
    await euros.press(euros.bo, await euros.entry(euros.bo, 3), "Correct it")
    await euros.press(euros.bo, await euros.answer(euros.bo, "€1=¥10"), "Record")
    assert (await euros.owed("€"))["Ann"] == -1700


async def test_a_conversion_is_refused_to_an_outsider_and_once_the_balances_have_changed(euros):
    assert "Only someone" in (await euros.say(euros.ed, "/settle 1€=8¥")).text
    assert "“soon”" in (await euros.say(euros.bo, "/settle soon")).text
    preview = await euros.say(euros.bo, "/settle 1€=8¥")
    await euros.say(euros.bo, "/paid from Ann 1")
    assert "has changed" in await euros.press(euros.bo, preview, "Record")


async def test_a_late_stake_applies_once_those_who_would_pay_agree(table):
    await table.record("Bo 5")
    await table.press(table.boss, await table.stake("0.50 €"), "Apply it")
    asked = table.last
    await table.record("Cy 1")
    for payer in (table.ann, table.cy):
        await table.press(payer, asked, "Agree")
    assert "waiting for Di" in await table.press(table.bo, asked, "Agree")
    assert await table.owed() == {"Ann": -10, "Bo": 20, "Cy": -5, "Di": -5}
    await table.press(table.di, asked, "Agree")
    assert await table.owed() == {}
    assert await table.owed("€") == {"Ann": -550, "Bo": 900, "Cy": -50, "Di": -300}
    assert "Undo #3 first" in await table.press(table.ann, await table.entry(table.ann, 1), "Undo")
    await table.say(table.ann, "/undo")
    assert (await table.owed())["Bo"] == 20


async def test_a_late_stake_is_corrected_to_the_stake_now_in_force(table):
    await table.record("Bo 5")
    await table.press(table.boss, await table.stake("1 €"), "Apply it")
    asked = table.last
    for payer in (table.ann, table.cy, table.di):
        await table.press(payer, asked, "Agree")
    await table.stake("2 €")
    await table.press(table.bo, await table.entry(table.bo, 2), "Correct it")
    asked = table.last
    for payer in (table.ann, table.cy, table.di):
        assert (await table.owed("€"))["Bo"] == 2000
        await table.press(payer, asked, "Agree")
    assert await table.owed("€") == {"Ann": -2000, "Bo": 4000, "Cy": -1000, "Di": -1000}
    assert await table.owed() == {}


async def test_a_late_stake_lapses_when_one_of_its_hands_is_undone(table):
    await table.record("Bo 5")
    await table.press(table.boss, await table.stake("1 €"), "Apply it")
    asked = table.last
    await table.say(table.ann, "/undo")
    assert "has changed" in await table.press(table.ann, asked, "Agree")


async def test_a_stake_on_levels(evening):
    await evening.seat(game="shengji")
    await evening.record("Ann dealt 65")
    await evening.world.tap(evening.boss, evening.last, "bnew:ask-level-stake")
    await evening.press(evening.boss, await evening.answer(evening.boss, "每级 2€"), "Apply it")
    asked = evening.last
    assert "Bo -€6" in plain(await evening.say(evening.ann, "/record Cy dealt 30"))
    assert "Bo -€6" in plain(await evening.record("Cy dealt 30"))
    assert await evening.owed("€") == {"Ann": 600, "Bo": -600, "Cy": 600, "Di": -600}
    form = await evening.entry(evening.ann, 2)
    await evening.press(evening.ann, form, "Correct it")
    for label in ("65", "Record"):
        await evening.press(evening.ann, form, label)
    assert evening.kinds == ["hand", "hand", "undo", "hand"]
    for payer in (evening.bo, evening.di):
        await evening.press(payer, asked, "Agree")
    assert await evening.owed("€") == {"Ann": 400, "Bo": -400, "Cy": 400, "Di": -400}


async def test_the_currency_to_convert_into_may_be_named_before_the_rate(euros):
    await euros.press(euros.ann, await euros.say(euros.ann, "/split 100元 Bo"), "Record")
    await euros.say(euros.ann, "/settle in ¥")
    assert "converted into ¥" in (await euros.answer(euros.ann, "1€=8¥")).text
