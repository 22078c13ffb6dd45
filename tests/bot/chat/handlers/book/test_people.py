from tests.support.book import an_evening, data, plain


async def test_a_change_of_name_a_shared_name_and_leaving_keep_each_balance(world):
    evening = await an_evening(world, ("Ann", "Bo", "Bo", "Di", "Ed", "Boss"))
    await evening.seat("Ann, Bo (1), Bo (2), Di")
    question = await evening.say(evening.ann, "/record Bo 1")
    assert [button["text"] for button in question.buttons] == ["Bo (1)", "Bo (2)", "Cancel"]
    await evening.record("Bo (2) 1, Bo(1) 3")
    world.telegram.leave(evening.di, evening.group)
    world.telegram.rename(evening.cy, "Cy")
    await evening.say(evening.cy, "/session")
    assert plain(await evening.say(evening.cy, "/scores")).splitlines()[-4:] == [
        "Bo is owed 8 tai",
        "Cy is owed 4 tai",
        "Di owes 4 tai",
        "Ann owes 8 tai",
    ]


async def test_a_member_claims_a_guests_record_once_its_recorder_agrees(evening):
    world, ed = evening.world, evening.ed
    await evening.seat("Ann, Bo, Cy, Eddie")
    await evening.record("Eddie 5")
    await evening.deal(("Ed", "Di", 3, 4), [(0, 1, 3)])
    lines = world.sql("SELECT * FROM entry_lines")
    page = await evening.say(ed, "/settle")
    for label in ("Explain", "one of the guests"):
        await evening.press(ed, evening.last, label)
    guests = evening.last
    assert "sat at one table" in await evening.press(evening.bo, guests, "Eddie")
    forged = f"book:agree:{evening.id_of('Eddie')}:{evening.id_of('Di')}"
    assert "answered" in (await world.tap(evening.ann, page, forged)).text
    await evening.press(ed, guests, "Eddie")
    asked = evening.last
    agree = data(asked, "Yes")
    assert "for Ann" in (await world.tap(ed, asked, agree)).text
    await world.tap(evening.ann, asked, agree)

    assert world.sql("SELECT * FROM entry_lines") == lines
    assert await evening.owed() == {"Ann": -10, "Bo": -5, "Cy": -5, "Di": 3, "Ed": 17}
    assert "2 hands · won 50% · net +17" in (await evening.say(ed, "/stats")).text
    await world.tap(ed, page, f"book:why:{evening.id_of('Ed')}")
    assert "-3 tai · #2 Di won 3 tai\n+20 tai · #1 Ed won 5 tai" in plain(page)
    assert "Ed +4" in (await evening.record("eddie 1")).text
    assert b"Eddie" not in (await evening.say(ed, "/export")).document


async def test_a_payment_that_waits_while_its_guest_is_claimed_counts_once(evening):
    world, ann, bo = evening.world, evening.ann, evening.bo
    await evening.seat("Ann, Bo, Cy, Eddie")
    await evening.record("Bo 5")
    payment = await evening.say(ann, "/paid Eddie to Bo 2")
    received = data(payment, "Received")
    await world.tap(evening.ed, payment, f"book:claim:{evening.id_of('Eddie')}")
    await evening.press(ann, evening.last, "Yes")
    await evening.say(bo, "/paid from Ed 2")
    assert "answered already" in (await world.tap(bo, payment, received)).text
    assert (await evening.owed())["Ed"] == -3
