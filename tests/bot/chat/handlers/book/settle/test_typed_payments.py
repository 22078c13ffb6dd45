"""What a typed payment is taken to mean, against who owes whom."""

from tests.support.book import labels, plain

WAITING = "SELECT count(*) FROM payment_claims WHERE waiting"


def choices(question):
    listed = [line[3:] for line in plain(question).splitlines() if line[1:3] == ". "]
    return listed or [label.replace("\N{NO-BREAK SPACE}", " ") for label in labels(question)[:-1]]


async def claimed(evening, line, by=None):
    """What the receiver is asked after a line. The report is then withdrawn."""
    question = await evening.say(by or evening.ann, f"/paid {line}")
    said = " · ".join(plain(question).splitlines()[:-1])
    if "Not received" in labels(question):
        await evening.press(by or evening.ann, question, "Not received")
    return said.removeprefix("⏳ Did ")


async def test_lines_with_one_meaning_go_to_the_receiver(euros):
    expected = {
        "Bo 20 cash": "Ann pay Bo €20? · cash",
        "Bo 20 in cash": "Ann pay Bo €20? · cash",
        "Bo 20 by card": "Ann pay Bo €20? · by card",
        "Bo 20 via PayPal": "Ann pay Bo €20? · PayPal",
        "via Monzo to Bo 20": "Ann pay Bo €20? · Monzo",
        "Bo 20 for dinner with Marco on 3 May": "Ann pay Bo €20? · dinner with Marco on 3 May",
        "发了红包给Bo 20": "Ann pay Bo €20? · 红包",
        "微信轉了Ｂｏ　２０歐": "Ann pay Bo €20? · 微信",
        "Bo 20 备注：<b>上周</b>": "Ann pay Bo €20? · <b>上周</b>",
        "Bo 12欧50": "Ann pay Bo €12.50?",
        "Bo 十二欧五": "Ann pay Bo €12.50?",
        "Bo 12 euros 05": "Ann pay Bo €12.05?",
        "Bo 12欧半": "Ann pay Bo €12.50?",
        "Bo 全部": "Ann pay Bo €27?",
        "跟Bo两清": "Ann pay Bo €27?",
        "Bo all": "Ann pay Bo €27?",
        "20": "Ann pay Bo €20?",
        "I paid 20": "Ann pay Bo €20?",
        "替陈建国付给Bo 20": "陈建国 pay Bo €20? · Ann saw it paid.",
        "Bo 20 for Marco": "Marco pay Bo €20? · Ann saw it paid.",
        "陈建国 to Bo 20": "陈建国 pay Bo €20? · Ann saw it paid.",
        "Bo 160元 = 20€": "Ann pay Bo €20? · handed over as ¥160 (€1 = ¥8)",
        "Bo 150元 汇率7.8": "Ann pay Bo €19.23? · handed over as ¥150 (€1 ≈ ¥7.8003)",
        "Bo 160 rmb at 0.125": "Ann pay Bo €20? · handed over as ¥160 (€1 = ¥8)",
    }
    assert {line: await claimed(euros, line) for line in expected} == expected
    assert "payment" not in euros.kinds


async def test_a_receiver_who_is_not_named_is_never_the_typist(euros):
    expected = [
        (euros.ann, "Marco paid 20€", ["Marco paid Bo €20", "Marco paid Ann €20"]),
        (euros.ann, "陈建国付了20欧", ["陈建国 paid Bo €20", "陈建国 paid Ann €20"]),
        (euros.ann, "Bo paid 20", ["Ann paid Bo €20", "Bo paid Ann €20"]),
        (euros.ann, "Bo 20?", ["Ann paid Bo €20"]),
        (euros.bo, "Marco paid 20", ["Marco paid Bo €20"]),
        (euros.bo, "跟Ann两清", ["Ann paid Bo €27"]),
        (euros.bo, "收到20", [f"{who} paid Bo €20" for who in ("Ann", "陈建国", "Marco")]),
    ]
    asked = [(by, line, choices(await euros.say(by, f"/paid {line}"))) for by, line, _ in expected]
    assert asked == expected
    assert (euros.kinds, euros.world.sql(WAITING)) == (["hand"], [(0,)])


async def test_what_cannot_be_a_payment_is_refused_with_its_cause(euros):
    for line, cause in {
        "还没转给Bo": "not paid",
        "Zed 20": "Zed",
        "Bo 20 30": "one number",
        "Marco": "give the amount",
        "Marco 20 CHF": "CHF",
    }.items():
        assert cause in (await euros.say(euros.ann, f"/paid {line}")).text
    assert euros.world.sql(WAITING) == [(0,)]


async def test_an_unknown_word_becomes_a_note_only_if_the_typist_says_so(euros):
    asked = await euros.say(euros.ann, "/paid Bo 20 gladly")
    assert "“gladly”" in asked.text
    await euros.press(euros.ann, asked, "A note")
    assert "€20?\ngladly" in euros.last.text


async def test_a_reply_to_the_plan_reports_the_repliers_transfer(euros):
    plan = await euros.say(euros.bo, "/settle")
    for remark in ("thanks", "ok", "👍", "好的", "yes"):
        assert "does not say" in (await euros.world.reply(euros.ann, plan, remark)).text
    assert "Did Ann pay Bo €27?" in (await euros.world.reply(euros.ann, plan, "已转")).text
    assert "name who paid whom" in (await euros.world.reply(euros.ed, plan, "已转")).text


async def test_several_payments_in_one_line(euros):
    await euros.say(euros.bo, "/paid from Ann 20 陈建国 10")
    await euros.say(euros.bo, "/paid 5 from Marco, 6 from Ann")
    assert await euros.owed("€") == {"Ann": -100, "Bo": 4600, "陈建国": -2000, "Marco": -2500}
    await euros.say(euros.bo, "/paid 收到Ann和陈建国各1")
    assert await euros.owed("€") == {"Bo": 4400, "陈建国": -1900, "Marco": -2500}
    asked = await euros.say(euros.di, "/paid Bo 20 陈建国 10")
    assert "nothing to pay 陈建国" in asked.text
    assert euros.world.sql(WAITING) == [(0,)]
    await euros.press(euros.di, asked, "anyway")
    assert euros.world.sql(WAITING) == [(2,)]


async def test_kuai_in_a_book_of_euros_is_asked_about_with_euros_first(euros):
    assert choices(await euros.say(euros.ann, "/paid Bo 20块"))[0] == "Ann paid Bo €20"


async def test_a_payment_in_another_currency_pays_off_the_debt_at_a_rate_that_both_see(euros):
    asked = await euros.say(euros.ann, "/paid 微信转了Bo 160元")
    assert choices(asked) == [
        "Ann paid Bo €27 · handed over as ¥160 (€1 ≈ ¥5.9259) · 微信",
        "Ann paid Bo ¥160, at another rate to €…",
    ]
    await euros.press(euros.ann, asked, "another rate")
    claim = await euros.answer(euros.ann, "1€ = 8元")
    assert "€20?\nhanded over as ¥160 (€1 = ¥8)\n微信" in claim.text
    await euros.press(euros.bo, claim, "Received")
    assert "Ann paid Bo €20 · handed over as ¥160 (€1 = ¥8) · 微信" in euros.last.text
    assert ((await euros.owed("€"))["Ann"], await euros.owed("¥")) == (-700, {})
    again = await euros.say(euros.di, "/paid Bo 80元")
    assert choices(again)[0] == "Marco paid Bo €10 · handed over as ¥80 (€1 = ¥8)"
