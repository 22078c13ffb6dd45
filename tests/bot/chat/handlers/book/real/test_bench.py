import pytest

from tests.support.book import an_evening, data, labels

SIX = "Ann, Bo, Cy, Di, Ed, Boss"


def seats(page):
    return [label[2:] for label in labels(page) if label.startswith("🏆")]


async def test_six_names_are_four_and_a_bench_and_one_tap_swaps(evening):
    page = await evening.seat(SIX)
    assert "Bench: Ed, Boss" in page.text
    swap = data(page, "Ed ⇄ Di")
    for _ in range(2):
        await evening.world.tap(evening.cy, page, swap)
    assert seats(page) == ["Ann", "Bo", "Cy", "Ed"]
    assert "Bench: Boss, Di" in page.text
    await evening.record("Ed 2")
    assert await evening.owed() == {"Ann": -4, "Bo": -2, "Cy": -2, "Ed": 8}


async def test_a_latecomer_joins_the_bench_and_spoils_no_half_entered_hand(table):
    card = table.last
    preview = await table.say(table.ann, "/record Bo 3")
    for label in ("Players", "Bench"):
        await table.press(table.ed, card, label)
    assert await table.press(table.ed, card, "I’m in") == "Ed is on the bench."
    await table.press(table.ann, preview, "Record")
    assert "Bench: Ed" in table.last.text
    assert table.kinds == ["hand"]


async def test_a_swap_is_typed_either_way_round_in_any_script(world):
    evening = await an_evening(world, ("Ann", "Bo", "陈建国", "Marco", "王丽", "王波"))
    await evening.seat("Ann, Bo, 陈建国, Marco")
    lines = [
        *("王丽替Marco", "王麗換成ＭＡＲＣＯ", "Wang Li in for marco", "swap 王丽 and Marco"),
        *("Marco下，王丽上", "Marco in, wangli out", "麻将 Marco换王丽", "Marco replaces 王丽"),
    ]
    for turn, line in enumerate(lines):
        page = await evening.say(evening.ann, f"/record {line}")
        assert seats(page) == ["Ann", "Bo", "陈建国", "Marco" if turn % 2 else "王丽"], line
    assert seats(await evening.answer(evening.bo, "王波替老陈")) == ["Ann", "Bo", "王波", "Marco"]


async def test_people_come_rest_and_go_by_a_line(table):
    async def typed(line):
        return await table.say(table.ann, f"/record {line}")

    assert "Bench: Ed" in (await typed("Ed来了")).text
    assert "Bench: Bo" in (await typed("Bo sits out")).text
    page = await typed("Cy leaves")
    assert (seats(page), "Bench" in page.text) == (["Ann", "Ed", "Bo", "Di"], False)
    assert "4. (free)" in (await typed("Di走了")).text
    assert seats(await table.answer(table.bo, "Boss")) == ["Ann", "Ed", "Bo", "Boss"]
    assert "Neither of them has a seat" in (await typed("Cy for Di")).text
    assert "Cy has no seat" in (await typed("Cy leaves")).text
    question = await typed("Gran for Bo")
    await table.press(table.ann, question, "Add the guest")
    assert seats(question) == ["Ann", "Ed", "Gran (guest)", "Boss"]


@pytest.mark.parametrize(
    ("rotation", "hands", "benches"),
    [
        ("Loser", ["Bo 5", "draw", "Cy 5"], ["Ann", "Ann", "Bo"]),
        ("Winner", ["Bo 5", "Ed 6"], ["Bo", "Ed"]),
        ("Dealer", ["Ann 5", "Cy 6", "draw"], ["Ed", "Ann", "Bo"]),
    ],
)
async def test_a_rotation_says_who_sits_out(evening, rotation, hands, benches):
    page = await evening.seat("Ann, Bo, Cy, Di, Ed")
    for label in ("Players", "Rotation", f"{rotation} sits out"):
        await evening.press(evening.ann, page, label)
    for hand, waiting in zip(hands, benches, strict=True):
        assert f"Bench: {waiting} ·" in (await evening.record(hand)).text


async def test_undoing_or_correcting_a_hand_takes_its_rotation_back(evening):
    page = await evening.seat(SIX)
    for label in ("Players", "Rotation", "Boss next", "Winner sits out"):
        await evening.press(evening.ann, page, label)
    card = await evening.record("Bo 5")
    assert "⇄ Boss is in for Bo." in card.text
    for label in ("Fix #1", "Correct", "Winner", "🏆 Cy", "Record"):
        await evening.press(evening.ann, card, label)
    assert seats(evening.last) == ["Ann", "Bo", "Boss", "Di"]
    await evening.press(evening.ann, await evening.entry(evening.ann, 3), "Undo")
    page = await evening.say(evening.ann, "/record")
    assert seats(page) == ["Ann", "Bo", "Cy", "Di"]
    assert "Bench: Boss, Ed" in page.text


async def test_retyping_a_line_up_offers_to_reseat_and_the_dealer_keeps_the_deal(table):
    await table.record("Bo 1")
    question = await table.say(table.ann, "/record Ed, Cy, Bo, Gran")
    assert "New: Ed, Cy, Bo, Gran (new guest)" in question.text
    reseat = data(question, "Re-seat table 1")
    for _ in range(2):
        await table.world.tap(table.ann, question, reseat)
    assert "East: Bo +4 · dealer" in question.text
    assert seats(question) == ["Ed", "Cy", "Bo", "Gran (guest)"]
    assert table.world.sql("SELECT count(*) FROM real_tables, guests") == [(1,)]


async def test_a_hand_goes_to_the_newest_table_of_its_players(table):
    await table.record("Bo 1")
    assert "Table 2" in (await table.seat("Bo, Cy, Di, Ed")).text
    await table.record("Bo 7")
    assert (await table.owed())["Ann"] == -2
    assert "Table 2" in (await table.say(table.ann, "/record")).text


async def test_a_table_that_sat_out_a_session_is_no_longer_offered(table):
    await table.record("Bo 1")
    await table.world.wait(24 * 3600)
    assert "Table 1" in (await table.say(table.ann, "/record")).text
    await table.seat("Ed, Boss, Gran, Fay")
    await table.record("Gran 1")
    await table.say(table.ann, "/session")
    page = await table.say(table.ann, "/record")
    assert "Table 2" in page.text
    for label in ("Players", "All tables"):
        await table.press(table.ann, page, label)
    assert "Table 1" not in labels(page)
    for label in ("Earlier tables", "Table 1"):
        await table.press(table.ann, page, label)
    assert seats(page) == ["Ann", "Bo", "Cy", "Di"]


async def test_a_table_has_any_size_that_its_game_allows(evening):
    page = await evening.seat("Ann, Bo, Cy")
    await evening.press(evening.ann, page, "Play with 3")
    assert seats(page) == ["Ann", "Bo", "Cy"]
    for label in ("Players", "3 players", "2 players"):
        await evening.press(evening.ann, page, label)
    assert (seats(page), "Bench: Cy" in page.text) == (["Ann", "Bo"], True)
    assert seats(await evening.seat("兩人 Di Ed", "麻將")) == ["Di", "Ed"]
    for line, allowed in {"mahjong 5人": "2 to 4", "shengji 3 players": "4 to 8"}.items():
        assert allowed in (await evening.say(evening.ann, f"/record {line}")).text
    assert "only in Shengji" in (await evening.say(evening.ann, "/record 麻将 找朋友")).text
    crowd = ", ".join(f"Uncle {letter}" for letter in "ABCDEFGHIJKLM")
    assert "8 people at most" in (await evening.seat(crowd)).text


@pytest.mark.parametrize(
    ("line", "shape"),
    [
        ("shengji Ann, Bo, Cy, Di, Ed", (5, "called", 0)),
        (f"shengji {SIX}", (6, "fixed", 0)),
        (f"升级4人 {SIX}", (4, "fixed", 2)),
        ("找朋友 Ann Bo Cy Di", (4, "called", 0)),
        ("shengji 8", (8, "fixed", 0)),
    ],
)
async def test_a_shengji_line_up_gives_its_size_and_partners(evening, line, shape):
    assert "Table 1 · Shengji" in (await evening.say(evening.ann, f"/record {line}")).text
    sql = "SELECT json_array_length(players), partners, json_array_length(bench)"
    assert evening.world.sql(f"{sql} FROM real_tables, matches") == [shape]


async def test_a_hand_won_from_the_bench_asks_whose_seat_was_taken(evening):
    await evening.seat(SIX)
    page = await evening.say(evening.ann, "/record Boss 14")
    assert "Boss is on the bench, so nothing was recorded" in page.text
    await evening.press(evening.ann, page, "Boss ⇄ Cy")
    assert "Boss won 14 tai" in (await evening.record("Boss 14")).text


async def test_a_muddled_hand_is_not_taken_for_a_line_up_or_a_swap(table):
    for line in ("Bo won for sure", "mahjong Bo won big", "Bo大杠上", "Ann, Bo"):
        answer = await table.say(table.ann, f"/record {line}")
        assert "guest" not in answer.text + "".join(labels(answer)), line


async def test_a_line_up_in_reply_to_the_players_page_offers_to_reseat(table):
    await table.press(table.ann, table.last, "Players")
    assert "Re-seat table 1" in labels(await table.answer(table.bo, "Ann, Bo, Cy, Ed"))


async def test_a_fault_in_the_nets_of_someone_on_the_bench_is_named(evening):
    await evening.seat(SIX)
    assert "5.5.5" in (await evening.say(evening.ann, "/record Ed +5 Bo -5.5.5")).text


async def test_long_names_leave_the_swap_buttons_apart_and_the_example_short(evening):
    page = await evening.seat("Ann, Grandmother, Cy, Di, Uncle Li")
    assert {"⇄ Ann", "⇄ Grandmother"} < {*labels(page)}
    assert "/record Grandmother 14," in page.text
