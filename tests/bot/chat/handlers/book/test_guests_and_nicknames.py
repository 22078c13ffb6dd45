import pytest

from tests.support.book import an_evening, data, labels


@pytest.fixture
async def friends(world):
    return await an_evening(world, ("Ann", "Bo", "陈建国", "Marco", "王丽", "王波"))


async def test_pinyin_matches_and_a_near_miss_is_asked_about(friends):
    page = await friends.say(friends.ann, "/record mahjong Ann, Bo, Wang Li, Marko")
    assert labels(page) == ["Marco", "New guest: Marko", "Cancel"]
    await friends.press(friends.ann, page, "Marco")
    assert labels(page)[:4] == ["🏆 Ann", "🏆 Bo", "🏆 王丽", "🏆 Marco"]
    assert friends.world.sql("SELECT * FROM guests") == []


async def test_a_new_guest_is_added_only_when_confirmed_and_only_once(friends):
    asked = [await friends.say(friends.ann, "/record 麻将 我 王波 建国 阿婆") for _ in range(3)]
    await friends.press(friends.ann, asked[0], "Cancel")
    assert friends.world.sql("SELECT * FROM guests") == []
    for page in asked[1:]:
        await friends.press(friends.ann, page, "Add the guest")
        assert labels(page)[:4] == ["🏆 Ann", "🏆 王波", "🏆 陈建国", "🏆 阿婆 (guest)"]
    assert friends.world.sql("SELECT count(*) FROM guests, real_tables") == [(1,)]


async def test_a_nickname_is_given_used_and_removed(friends):
    await friends.seat("Ann, Bo, 陈建国, Marco")
    for line in ("Marco = 马哥, Big M", "陳建國叫胖子", "bo Bobby", "Annie"):
        page = await friends.say(friends.ann, f"/nickname {line}")
    assert "Ann: Annie\nBo: Bobby\n陈建国: 胖子\nMarco: Big M, 马哥" in page.text
    assert "Marco won 3 tai" in (await friends.record("馬哥 3, pangzi 2")).text
    await friends.press(friends.bo, page, "✕ 马哥")
    assert "Marco: Big M\n" in page.text


async def test_a_nickname_that_would_mislead_is_refused_or_asked_about(friends):
    for line, cause in {
        "Bo = marco": "already means Marco",
        "Bo = 十四": "read as a number",
        "Bo =": "no name",
        "Bo = 我": "my own words",
        "Bo = 台": "my own words",
        "Bo = Ka, Ke, Ki, Ko, Ku, Ky": "5 nicknames at most",
    }.items():
        refusal = await friends.say(friends.ann, f"/nickname {line}")
        assert cause in refusal.text
    assert friends.world.sql("SELECT * FROM nicknames") == []
    question = await friends.say(friends.ann, "/nickname Marko Polo")
    assert labels(question)[:2] == ["Marco = Polo", "Ann = Marko Polo"]
    await friends.press(friends.ann, question, "Marco = Polo")
    assert "Marco is now also called Polo" in question.text


async def test_a_member_with_a_guests_name_is_offered_the_guests_record_at_once(world):
    ann, bo, cy = people = world.people("Ann", "Bo Chen", "Cy")
    group = world.group(people)
    question = await world.say(ann, group, "/record mahjong Ann, Bo, Gran, Di")
    await world.press(ann, question, "Add 3 guests")
    await world.press(ann, await world.say(ann, group, "/record Bo 14"), "Record")
    assert "guest with your name" not in (await world.say(cy, group, "/help")).text
    await world.say(bo, group, "/help")
    offer = world.posts(group)[-1]
    assert "answers this first" in (await world.press(ann, offer, "I am Bo")).text
    await world.press(bo, offer, "I am Bo")
    await world.press(ann, next(m for m in world.posts(group) if "claims" in m.text), "Yes")
    assert "Bo Chen +112" in (await world.say(bo, group, "/scores")).text
    assert sum("guest with your name" in post.text for post in world.posts(group)) == 0


async def test_two_guests_are_merged_and_then_claimed_as_one(evening):
    ann, world = evening.ann, evening.world
    await evening.seat("Ann, Bo, Fay, Gran")
    await evening.record("Gran 1")
    await evening.seat("Ann, Bo, Cy, 外婆")
    await evening.record("外婆 2")
    page = await evening.say(ann, "/guests")
    for label in ("Merge", "Gran"):
        await evening.press(ann, page, label)
    assert "sat at one table" in await evening.press(ann, page, "Fay")
    await evening.press(ann, page, "外婆")
    merge = data(page, "Yes")
    assert "whoever added both" in (await world.tap(evening.bo, page, merge)).text
    for _ in range(2):
        await world.tap(ann, page, merge)
    await evening.record("Gran 3")
    assert (await evening.owed())["外婆"] == 24
    await world.tap(evening.ed, page, f"book:claim:{evening.id_of('外婆')}")
    await evening.press(ann, evening.last, "Yes")
    assert (await evening.owed())["Ed"] == 24


async def test_the_plan_points_out_a_guest_with_the_name_of_a_member(evening):
    await evening.seat("Ann, Bo, Cy, Gran")
    await evening.record("Gran 5")
    assert "/guests" not in (await evening.say(evening.ann, "/settle")).text
    evening.world.sql("UPDATE people SET name = 'Ed' WHERE name = 'Gran'")
    assert "the same person as Ed" in (await evening.say(evening.ann, "/settle")).text
