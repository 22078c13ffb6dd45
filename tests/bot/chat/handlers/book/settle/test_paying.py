import pytest

from tests.support.book import data, labels, plain

FIVE = ("Ann", "Bo", "Cy", "Di", "Ed")


@pytest.fixture
async def debts(evening):
    """Ann -30, Bo -20, Cy +10, Di +20 and Ed +20."""
    await evening.deal(FIVE[:4], [(0, 3, 20), (1, 2, 10)])
    await evening.deal(("Ann", "Bo", "Cy", "Ed"), [(0, 3, 10), (1, 3, 10)])
    return evening


def transfers(plan):
    return plain(plan).split("\n\n")[1].splitlines()


async def test_three_transfers_stay_as_they_are_while_they_are_paid_off(debts):
    plan = await debts.say(debts.ann, "/settle")
    assert transfers(plan) == ["1. Ann → Cy 10 tai", "2. Ann → Ed 20 tai", "3. Bo → Di 20 tai"]
    await debts.press(debts.cy, plan, "Ann → Cy")
    await debts.say(debts.di, "/paid from Bo 5")
    await debts.world.restart()
    expected = [
        "1. Ann → Cy 10 tai ✅",
        "2. Ann → Ed 20 tai",
        "3. Bo → Di 20 tai",
        "    15 tai left",
    ]
    assert transfers(plan) == expected
    assert transfers(await debts.say(debts.bo, "/settle")) == expected
    await debts.press(debts.di, plan, "Bo → Di")
    await debts.press(debts.ed, plan, "Ann → Ed")
    assert "Nobody owes anything" in plan.text
    assert await debts.owed() == {}


async def test_a_payers_word_waits_for_the_receiver(debts):
    plan = await debts.say(debts.ann, "/settle")
    await debts.press(debts.bo, plan, "Bo → Di")
    claim = debts.last
    assert "waiting for Di" in await debts.press(debts.bo, plan, "Bo → Di")
    assert "⏳ Di to confirm 20 tai" in plain(plan)
    received = data(claim, "Received")
    for outsider in (debts.bo, debts.boss):
        assert "Only Di" in (await debts.world.tap(outsider, claim, received)).text
    assert "payment" not in debts.kinds
    for _ in range(2):
        await debts.world.tap(debts.di, claim, received)
    assert debts.kinds.count("payment") == 1
    assert "3. Bo → Di 20 tai ✅" in transfers(plan)


async def test_a_claim_that_is_denied_records_nothing(debts):
    claim = await debts.say(debts.bo, "/paid Di")
    received = data(claim, "Received")
    await debts.press(debts.di, claim, "Not received")
    assert "answered already" in (await debts.world.tap(debts.di, claim, received)).text
    assert "payment" not in debts.kinds


async def test_a_payment_that_both_report_counts_once_in_either_order(debts):
    claim = await debts.say(debts.bo, "/paid Di 5")
    received = data(claim, "Received")
    await debts.say(debts.di, "/paid Bo to Di 5")
    assert "answered already" in (await debts.world.tap(debts.di, claim, received)).text
    assert "recorded a moment ago" in (await debts.say(debts.bo, "/paid Di 5")).text
    assert (await debts.owed())["Bo"] == -15
    asked = await debts.say(debts.di, "/paid Bo to Di 5")
    second = data(asked, "second one")
    for _ in range(2):
        await debts.world.tap(debts.di, asked, second)
    assert (await debts.owed())["Bo"] == -10


async def test_the_receivers_tap_on_a_partly_claimed_transfer_confirms_that_part(debts):
    plan = await debts.say(debts.ann, "/settle")
    await debts.press(debts.bo, await debts.say(debts.bo, "/paid"), "A part")
    await debts.answer(debts.bo, "５台")
    tick = data(plan, "Bo → Di")
    for _ in range(2):
        await debts.world.tap(debts.di, plan, tick)
    assert (await debts.owed())["Bo"] == -15


async def test_a_payment_outside_the_plan_calls_for_a_new_one(debts):
    old = await debts.say(debts.ann, "/settle")
    await debts.say(debts.di, "/paid Ann paid me 20")
    assert "changed" in await debts.press(debts.di, old, "Bo → Di")
    assert "balances have changed" in old.text
    await debts.press(debts.di, old, "New plan")
    assert transfers(debts.last) == ["1. Ann → Cy 10 tai", "2. Bo → Ed 20 tai"]
    await debts.press(debts.cy, debts.last, "Ann → Cy")
    assert "paid already" in await debts.press(debts.cy, old, "Ann → Cy")


async def test_a_line_that_may_mean_either_way_is_asked_about(debts):
    asked = await debts.say(debts.di, "/paid Bo 20")
    assert [label[:10] for label in labels(asked)] == ["Bo paid Di", "Di paid Bo", "Cancel"]
    await debts.press(debts.di, asked, "Bo paid Di")
    assert "Bo" not in await debts.owed()


async def test_an_absurd_payment_is_refused(debts):
    assert "far too large" in (await debts.say(debts.di, "/paid from Bo 20000")).text
    assert "not a whole number" in (await debts.say(debts.di, "/paid from Bo 2.5")).text
    assert "above zero" in (await debts.say(debts.di, "/paid from Bo 0")).text
    assert "payment" not in debts.kinds


async def test_an_admin_stands_in_for_a_receiver_who_has_left(debts):
    debts.world.telegram.leave(debts.di, debts.group)
    claim = await debts.say(debts.bo, "/paid Di 20")
    assert "Di has left" in claim.text
    await debts.press(debts.boss, claim, "Received")
    assert "Di" not in await debts.owed()


async def test_repayments_never_count_as_winnings(debts):
    async def standings():
        scores = (await debts.say(debts.ann, "/scores")).text.split("\n\n")[:2]
        return scores, (await debts.say(debts.ann, "/stats")).text

    before = await standings()
    await debts.say(debts.di, "/paid from Bo 20")
    assert debts.kinds[-1] == "payment"
    assert await standings() == before
    await debts.say(debts.bo, "/undo")
    assert await standings() == before
    assert (await debts.owed())["Bo"] == -20


async def test_a_fractional_stake_leaves_no_stray_cent_and_reprices_nothing(table):
    await table.record("Ann 1")
    await table.stake("$0.07")
    for line in ("Bo 14 3 0 5", "Cy 3 1 1 2", "Di 7"):
        await table.record(line)
    assert await table.owed() == {"Ann": 6, "Bo": -2, "Cy": -2, "Di": -2}
    assert await table.owed("$") == {"Ann": -455, "Bo": 679, "Cy": -287, "Di": 63}
    plan = await table.say(table.ann, "/settle")
    assert "Cy → Bo $2.24" in plan.text
    receivers = {"Ann": table.ann, "Bo": table.bo, "Di": table.di}
    for label in [label for label in labels(plan) if "→" in label]:
        await table.press(receivers[label.split()[-1]], plan, label)
    assert table.world.sql("SELECT DISTINCT amount FROM balances") == [(0,)]


async def test_a_balance_is_explained_hand_by_hand(debts):
    await debts.say(debts.cy, "/paid from Ann 4")
    await debts.press(debts.ed, await debts.say(debts.ed, "/settle"), "Explain")
    await debts.press(debts.ed, debts.last, "Ann")
    assert plain(debts.last).splitlines()[1:6] == [
        "Ann owes 26 tai",
        "",
        "+4 tai · #3 Ann paid Cy 4 tai",
        "-10 tai · #2 Ed won 10 tai",
        "-20 tai · #1 Di won 20 tai",
    ]


async def test_a_tap_on_a_transfer_never_confirms_a_claim_of_more_than_it_showed(debts):
    plan = await debts.say(debts.ann, "/settle")
    await debts.press(debts.bo, await debts.say(debts.bo, "/paid Di 200"), "anyway")
    await debts.press(debts.di, plan, "Bo → Di")
    assert "payment" not in debts.kinds
    assert "200 tai" in plain(debts.last)
    await debts.press(debts.di, debts.last, "Not received")
    await debts.press(debts.di, plan, "Bo → Di")
    assert "Bo" not in await debts.owed()


async def test_a_currency_by_another_name_has_the_same_balances(table):
    await table.stake("¥1")
    await table.record("Bo 1")
    await table.stake("2 块")
    await table.record("Bo 1")
    assert table.world.sql("SELECT DISTINCT currency FROM balances") == [("¥",)]


async def test_a_plan_that_nobody_has_tapped_shows_a_part_payment(debts):
    await debts.say(debts.ann, "/session")
    posted = debts.last
    await debts.say(debts.di, "/paid from Bo 7")
    assert "13 tai left" in plain(posted)


async def test_a_paid_transfer_keeps_its_row_so_a_double_tap_pays_no_other(debts):
    plan = await debts.say(debts.cy, "/settle")
    await debts.press(debts.ann, plan, "Ann → Cy")
    for _ in range(2):
        await debts.world.tap(debts.cy, plan, plan.keyboard[0][0]["callback_data"])
    assert labels(plan)[:3] == ["✅ Ann → Cy", "2. Ann → Ed", "3. Bo → Di"]
    assert debts.world.sql("SELECT count(*), sum(waiting) FROM payment_claims") == [(1, 0)]


async def test_a_double_tap_that_confirms_a_part_does_not_pay_the_rest(debts):
    plan = await debts.say(debts.ann, "/settle")
    await debts.say(debts.bo, "/paid Di 5")
    for _ in range(2):
        await debts.press(debts.di, plan, "Bo → Di")
    assert (await debts.owed())["Bo"] == -15
    await debts.world.wait(5)
    await debts.press(debts.di, plan, "Bo → Di")
    assert "Bo" not in await debts.owed()


async def test_more_than_is_owed_is_asked_about(debts):
    asked = await debts.say(debts.di, "/paid from Bo 200")
    assert "200 tai is more than the 20 tai" in plain(asked)
    assert "payment" not in debts.kinds
    await debts.press(debts.di, asked, "It was 20")
    assert "Bo" not in await debts.owed()


@pytest.mark.parametrize("how", ["command", "button", "reply"])
async def test_a_claim_that_is_answered_with_less_closes(debts, how):
    claim = await debts.say(debts.bo, "/paid Di 20")
    received = data(claim, "Received")
    if how == "command":
        await debts.say(debts.di, "/paid from Bo 7")
    elif how == "reply":
        await debts.world.reply(debts.di, claim, "收到 7")
    else:
        await debts.press(debts.di, claim, "Another amount")
        await debts.answer(debts.di, "7")
    assert "recorded 7 tai instead" in plain(claim)
    assert "answered already" in (await debts.world.tap(debts.di, claim, received)).text
    assert (await debts.owed())["Bo"] == -13


@pytest.mark.parametrize(("reply", "left"), [("收到了", 0), ("yes", 0), ("还没收到", -20)])
async def test_a_claim_is_answered_in_words(debts, reply, left):
    claim = await debts.say(debts.bo, "/paid Di 20")
    await debts.world.reply(debts.di, claim, reply)
    assert (await debts.owed()).get("Bo", 0) == left
    assert not claim.buttons


async def test_an_onlooker_reports_what_they_saw(debts):
    plan = await debts.say(debts.ann, "/settle")
    await debts.press(debts.boss, plan, "Bo → Di")
    assert debts.world.sql("SELECT count(*) FROM payment_claims") == [(0,)]
    await debts.press(debts.boss, debts.last, "I saw it")
    claim = debts.last
    assert "Boss saw it paid" in claim.text
    await debts.press(debts.di, claim, "Received")
    assert "Bo" not in await debts.owed()


async def test_superseded_plans_are_deleted(debts):
    first = await debts.say(debts.ann, "/settle")
    tick = data(first, "Bo → Di")
    for _ in range(4):
        await debts.deal(FIVE[:4], [(0, 3, 1)])
        await debts.say(debts.ann, "/settle")
    assert debts.world.sql("SELECT number FROM plans") == [(3,), (4,), (5,)]
    assert "too old" in (await debts.world.tap(debts.di, first, tick)).text


async def test_a_payers_correction_waits_for_the_receiver_too(debts):
    await debts.say(debts.di, "/paid from Bo 5 cash")
    await debts.press(debts.bo, await debts.entry(debts.bo, 3), "Correct it")
    claim = await debts.answer(debts.bo, "20")
    assert (await debts.owed())["Bo"] == -15
    await debts.press(debts.di, claim, "Received")
    assert "Bo" not in await debts.owed()
    assert "Bo paid Di 20 tai · cash" in plain(debts.last)


async def test_a_remark_neither_confirms_nor_denies_a_claim(debts):
    claim = await debts.say(debts.bo, "/paid Di 20")
    for remark in ("ok", "不好意思 收到了", "received?", "no, 7"):
        assert await debts.world.reply(debts.di, claim, remark)
    assert "Received" in labels(claim)
    assert "payment" not in debts.kinds


async def test_the_receiver_is_warned_of_a_claim_that_is_no_longer_owed_in_full(debts):
    first = await debts.say(debts.bo, "/paid Di 20")
    await debts.press(debts.di, await debts.say(debts.bo, "/paid Di 15"), "Received")
    await debts.press(debts.di, first, "Received")
    assert "20 tai is more than the 5 tai" in plain(first)
    await debts.press(debts.di, first, "It was 5")
    assert "Bo" not in await debts.owed()
    assert debts.world.sql("SELECT sum(waiting) FROM payment_claims") == [(0,)]
