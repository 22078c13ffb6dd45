"""Lines in people's own words, through the whole bot: what each is taken for, or is asked."""

from tests.support.book import an_evening, labels, plain


async def check(evening, command, expected):
    """Each line's answer, with its buttons, must hold the text that is expected of it."""
    wrong = {}
    for line, part in expected.items():
        await evening.world.wait(5)
        answer = await evening.say(evening.ann, f"{command} {line}")
        shown = " | ".join([*plain(answer).splitlines(), *labels(answer)]).replace("−", "-")
        if part not in shown:
            wrong[line] = shown
    assert wrong == {}


async def test_mahjong_hands(table):
    await check(
        table,
        "/record",
        {
            "Bo 2x14": "Bo won 14 tai, doubled to 28",
            "14 for Bo": "Bo won 14 tai",
            "Bo just won again, 9 tai!": "Bo won 9 tai",
            "这把Bo又胡了 9台啦 哈哈": "Bo won 9 tai",
            "Bo沒胡 3 Di胡 9": "Di won 9 tai",
            "Ann dealt into Bo 9": "Bo won 9 tai",
            "Ann 3, Bo 14": "🏆 Ann 3 · Bo 14 · Cy 0 · Di 0 | 2. 🏆 Bo 14 · Ann 3",
            "Bo 3, Ann 5": "Bo won 3 tai",
            "Bo 3 15 0 0": "Bo won 3 tai",
            "Bo 28 each": "🏆 Bo 14 | 🏆 Bo 28",
        },
    )


async def test_nets(table):
    shared = "Ann +15 | Bo -5 | Cy -5 | Di -5"
    await check(
        table,
        "/record",
        {
            "Ann +15 others -5": shared,
            "Ann +15, the rest -15": shared,
            "Ann贏15 其他三家各輸5": shared,
            "Ann +15 三家各输5": shared,
            "Ann +15 everyone -5": shared,
            "Ann +15 others -15 each": "sum to -30",
            "Ed +15 others -5": "who the others are",
            "Ann +20 Bo -5 Di the rest": "Di -15",
            "Ann won €20 from Bo": "Ann +€20 | Bo -€20",
            "Ann赢Bo 20元": "Ann +¥20 | Bo -¥20",
            "Bo输给Ann 20": "Ann +20 | Bo -20",
            "Ann赢Bo 20 Cy -20": "no number after Ann",
            "Ann正20 Bo负20": "Ann +20 | Bo -20",
            "Ann +5 Bo -5 poker": "poker | Ann +5",
            "poker Ann 50 Bo 30": "sum to +80",
        },
    )


async def test_kuai_is_asked_about_in_a_book_of_euros(table):
    await table.stake("€1")
    for line, shown in {
        "/record Ann贏20塊錢 Bo輸20塊": "Ann +€20",
        "/split 12块5 牛排 Bo Cy": "Ann paid €12.50, shared by 2 · 牛排",
        "/owe Bo 5 bucks": "Ann owes Bo €5",
    }.items():
        await table.press(table.ann, await table.say(table.ann, line), "€")
        assert shown in plain(table.last)


async def test_shengji_deals(evening):
    await evening.seat(game="shengji")
    await evening.record("Ann dealt 65")
    await check(
        evening,
        "/record",
        {
            "我们输了 120": "Bo & Di go up",
            "Bo won 120": "Bo & Di go up",
            "庄家赢了 40分": "Ann & Cy go up",
            "闲家赢了 40分": "the other side wins",
            "we won 120": "the other side wins",
            "Bo上台 85分": "attackers took 85",
        },
    )


async def test_shared_costs_and_debts(table):
    await table.stake("€1")
    await table.record("Bo 5")
    without_di = "shared by 3 · 晚饭 | • Ann €40 | • Bo €40 | • Cy €40"
    await check(
        table,
        "/split",
        {
            "120 晚饭 Di没吃": without_di,
            "120 晚饭 Di不算": without_di,
            "120 dinner, Cy and Di didn't eat": "shared by 2 · dinner | • Ann €60 | • Bo €60",
            "30 each dinner": "Ann paid €120, shared by 4 · dinner",
            "每人30 晚饭 Bo Cy": "Ann paid €60, shared by 2",
            "120 dinner Bo Zed": "“Zed”",
            "120 dinner with Bo at Luigi": "shared by 2 · dinner at Luigi",
            "120 dinner w/o Di": "shared by 3 · dinner",
            "40 pizza from Bo": "Bo bears it all | Bo bears half | Bo is left out | Bo paid it",
            "给Bo买礼物 40": "“买礼物”",
            "120 Bo没付": "Bo bears it all",
            "120 Bo Zed Cy": "“Zed”",
            "120 Bo Cy dinner": "shared by 2 · dinner",
        },
    )
    await check(
        table,
        "/owe",
        {
            "borrowed 50 from Bo": "Ann owes Bo €50",
            "I am owed 50 by Bo": "Ann owes Bo €50 | Bo owes Ann €50",
            "cadged 50 from Bo": "Bo owes Ann €50 | Ann owes Bo €50",
        },
    )


async def test_each_answer_about_a_lone_name_shares_the_cost_so(table):
    await table.stake("€1")
    await table.record("Bo 5")
    for label, shown in {
        "bears it all": "Ann paid €1,200, shared by 1 · pizza",
        "bears half": "Ann paid €1,200, shared by 2 · pizza",
        "left out": "Ann paid €1,200, shared by 3 · pizza",
        "paid it": "Bo paid €1,200, shared by 4 · pizza",
    }.items():
        await table.press(table.ann, await table.say(table.ann, "/split 1200 pizza Bo"), label)
        assert shown in plain(table.last)


async def test_payments(table):
    await table.record("Bo 5")
    await check(
        table,
        "/paid",
        {
            "I will pay Bo 2": "still to be paid",
            "还欠Bo 2": "still to be paid",
            "Bo 2o": "“2o” cannot be read",
            "Bo 3 for 2 beers": "Did Ann pay Bo 3 tai? | 2 beers",
            "venmo'd Bo 4 yesterday": "Did Ann pay Bo 4 tai? | yesterday",
            "转给Bo 5了哈": "Did Ann pay Bo 5 tai?",
            "Bo and I are even": "Ann paid Bo 10",
        },
    )


async def test_a_reply_that_says_no_corrects_the_hand_that_it_answers(table):
    first = await table.record("Bo 5")
    await table.record("Cy 6")
    preview = await table.world.reply(table.bo, first, "不對，應該是 Bo 7")
    assert "Correcting #1" in preview.text
    preview = await table.world.reply(table.bo, preview, "sorry, Bo 8")
    assert "Correcting #1" in preview.text
    assert "Bo won 8" in preview.text
    assert "Drawn hand" in (await table.world.reply(table.bo, first, "no winner")).text


async def test_a_nickname_may_come_before_its_person(evening):
    await check(evening, "/nickname", {"Bobby = Bo": "Bo is now also called Bobby"})


async def test_changes_of_seat(world):
    evening = await an_evening(world, ("Ann", "Bo", "Cy", "Di", "王丽", "Boss"))
    await evening.seat()
    await check(
        evening,
        "/record",
        {
            "Wang Li 8": "王丽 is not seated",
            "thanks for that": "“thanks” is not a player",
            "讓王麗來替Di吧": "North: 王丽",
            "我休息一下": "East: Di",
            "Cy is leaving now": "West: Ann",
            "Cy回来了": "Bench: Cy",
            "I’m out": "West: Cy",
            "count me in": "Bench: Ann",
        },
    )
