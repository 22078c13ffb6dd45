"""The mahjong table in a browser."""

import asyncio

import pytest
import pytest_asyncio
from playwright.async_api import expect

from games.mahjong import GAME
from tests.support.app_mahjong import move_button, play_by_touch, settle, tile
from tests.support.browser import another_page, open_page
from tests.support.mahjong_screens import NAMES, after, dealt, played
from tests.support.stage import SMALL_PHONE, open_stage

pytestmark = [pytest.mark.asyncio(loop_scope="module"), pytest.mark.xdist_group("mahjong-page")]

ONE_FROM_READY = "123456m23478p555s9s11z"
LONG_NAMES = ("Computer 1", "王阿姨王阿姨王", "WWWWWWWWWWWWWW", "Bartholomew")

FAULTS = """() => {
  const stage = document.querySelector(".stage").getBoundingClientRect();
  const parts = [...document.querySelectorAll(".board .tile, .badge, .dock button, .clock, .note")]
    .filter(node => node.offsetWidth)
    .map(node => [node.getAttribute("aria-label") ?? node.className, node.getBoundingClientRect()]);
  const shared = (a, b) => Math.min(
    Math.min(a.right, b.right) - Math.max(a.left, b.left),
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top),
  );
  const isInside = box => box.left >= stage.left && box.right <= stage.right + 0.5
    && box.top >= stage.top && box.bottom <= stage.bottom + 0.5;
  return parts.flatMap(([name, box], at) => [
    ...(isInside(box) ? [] : [`${name} is outside`]),
    ...parts.slice(at + 1).filter(([, other]) => shared(box, other) > 2)
      .map(([other]) => `${name} overlaps ${other}`),
  ]);
}"""
ADD_FOOTER = """() => document.querySelector(".felt").appendChild(document.createElement("footer"))
  .appendChild(document.createElement("p")).append("Bo deals next.")"""
NARROWEST = "nodes => Math.min(...nodes.map(node => node.offsetWidth))"


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def shared_page():
    async with open_page(has_touch=True) as page, open_stage(page, "mahjong", NAMES) as table:
        yield table


@pytest_asyncio.fixture(loop_scope="module")
async def table(shared_page):
    await shared_page.page.set_viewport_size(SMALL_PHONE)
    await shared_page.page.emulate_media(reduced_motion="reduce")
    await shared_page.mount()
    return shared_page


def fullest(seats, step=-2):
    """The last position in play of whichever of some deals puts most on the table."""
    ends = (played(seed, seats)[step][0] for seed in range(1, 24, 2))
    return max(ends, key=lambda end: sum(len(p.discards) + 4 * len(p.melds) for p in end.places))


async def test_the_fullest_tables_fit_every_screen(table):
    seven_claims = after(dealt("5m", "3455567m123p99789s7z", flips="9p7z"), 0, "discard 5m")
    for width, height in ((360, 640), (740, 360), (1200, 800)):
        await table.page.set_viewport_size({"width": width, "height": height})
        for state in (*map(fullest, (2, 3, 4)), seven_claims):
            for seat in (None, GAME.window(state).seats[0]):
                await table.show(state, seat, names=LONG_NAMES)
                assert await table.page.evaluate(FAULTS) == [], (width, len(state.hands), seat)
            assert await table.page.locator("#hand button").evaluate_all(NARROWEST) >= 33
            discards = table.page.locator(".river .tile")
            assert await discards.count() == sum(len(place.discards) for place in state.places)
            assert await discards.evaluate_all(NARROWEST) >= 17
        await expect(table.page.locator("#moves button")).to_have_count(7)


async def test_every_hand_fits_face_up_above_the_footer(table):
    for width, height in ((360, 535), (740, 255)):
        await table.page.set_viewport_size({"width": width, "height": height})
        for seats in (2, 3, 4):
            await table.show(end := fullest(seats, step=-1), 0, names=LONG_NAMES)
            await table.page.get_by_role("button", name="Table").tap()
            assert await table.page.evaluate(FAULTS) == [], (width, seats)
            assert await table.page.locator(".board .shown .tile").count() == sum(
                map(len, end.hands)
            )


async def test_a_visit_to_another_game_leaves_none_of_its_styles(table):
    await table.show(played(4)[-1][0], 0)
    before = await table.page.screenshot()
    await table.page.evaluate('new stage.constructor({}).load("shengji").then(() => {})')
    await table.mount()
    await table.show(played(4)[-1][0], 0)
    assert await table.page.screenshot() == before


async def test_a_second_tap_discards_at_once_and_a_refusal_puts_the_tile_back(table):
    page = table.page
    await table.show(dealt(ONE_FROM_READY), 0)
    await settle(table.page)
    await tile(table.page, "9s").tap()
    await expect(page.locator(".waits .tile")).to_have_count(2)
    assert await table.sent() == []

    await tile(table.page, "9s").tap()
    await expect(page.locator("[data-side=bottom] .river .tile")).to_have_count(1)
    await expect(page.locator("#moves button")).to_have_count(0)
    await settle(table.page)
    await tile(table.page, "1z").dblclick()
    assert await table.sent() == ["discard 9s"]

    await page.evaluate("answer(false)")
    await expect(page.locator("#hand button")).to_have_count(17)
    await expect(page.locator(".river .tile")).to_have_count(0)
    assert await play_by_touch(page)
    assert await table.sent() == ["discard 9s", "discard 1z"]


async def test_a_flick_discards_but_not_a_wild_or_a_short_drag(table):
    async def drag(code, distance):
        await tile(table.page, code).hover()
        box = await tile(table.page, code).bounding_box()
        await table.page.mouse.down()
        await table.page.mouse.move(box["x"], box["y"] + box["height"] / 2 - distance, steps=2)
        await table.page.mouse.up()

    await table.show(dealt("1m7z"), 0)
    await settle(table.page)
    await drag("7z", 90)
    await expect(table.page.locator(".note")).to_have_text("A wild stays in your hand.")
    await drag("1m", 20)
    assert await table.sent() == []
    await drag("1m", 90)
    assert await table.sent() == ["discard 1m"]


async def test_passing_up_a_win_takes_a_second_thought(table):
    state = after(dealt("6p", ONE_FROM_READY.replace("9s", "")), 0, "discard 6p")
    await table.show(state, 1)
    await move_button(table.page, "pass").dblclick()
    await expect(table.page.locator(".note")).to_contain_text("Pass it up?")
    assert await table.sent() == []
    await move_button(table.page, "back").tap()
    await move_button(table.page, "chow").tap()
    assert await table.sent() == []
    await move_button(table.page, "chow").tap()
    assert await table.sent() == ["chow 678p"]


async def test_a_tile_lifted_out_of_turn_marks_its_copies_and_stays_lifted(table):
    page, state = table.page, dealt("2z", "3z", "2z")
    await table.show(state, 2)
    await tile(table.page, "2z").tap()
    await table.show(state := after(state, 0, "discard 2z"), 2, "moved")
    await expect(page.locator(".river .copy")).to_have_count(1)
    await expect(page.locator("[aria-live]")).to_have_text("Ann discarded South")
    assert not await play_by_touch(page)
    await table.show(after(state, 1, "discard 3z"), 2, "moved")
    await expect(move_button(page, "discard")).to_have_accessible_name("Discard South")


async def test_the_keyboard_plays_the_coachs_move(table):
    page = table.page
    await table.show(dealt(ONE_FROM_READY), 0)
    await settle(table.page)
    await page.get_by_role("button", name="Hint").press("Enter")
    await expect(page.locator(".note")).to_contain_text("ready on 6p or 9p")
    await expect(page.locator("#hand .advised")).to_have_accessible_name("9s")
    await tile(table.page, "5s").focus()
    for key in ("Escape", "ArrowRight", "Enter", "Enter"):
        assert await table.sent() == []
        await page.keyboard.press(key)
    assert await table.sent() == ["discard 9s"]
    await expect(page.locator("#hand :focus")).to_have_count(1)


async def test_the_result_counts_up_until_it_is_tapped(shared_page):
    *_, (before, _, _), (end, _, _) = played(4)
    winner = end.ending.winner
    async with (
        another_page(shared_page.page.context.browser, has_touch=True) as page,
        open_stage(page, "mahjong", NAMES) as table,
    ):
        counted = page.locator(".winning li:visible")
        await page.evaluate(ADD_FOOTER)
        await table.show(before, winner)
        await page.clock.install(time=0)
        await page.clock.pause_at(3600)
        showing = asyncio.create_task(table.show(end, winner, "moved"))
        while not await counted.count():
            await page.clock.run_for(200)
        await showing
        assert await counted.count() == 1 < len(end.ending.counts[winner].lines)
        await expect(page.locator(".payments")).to_be_hidden()
        await expect(page.locator("footer p")).to_be_hidden()
        await page.get_by_role("heading", name=f"You win! +{end.ending.net[winner]}").tap()
        await expect(page.locator(".payments")).to_be_visible()
        await expect(page.locator("footer p")).to_be_visible()


async def test_the_next_deal_takes_the_place_of_the_result(table):
    await table.show(played(4)[-1][0], 0)
    await table.show(dealt(seats=3), 0, "dealt")
    await expect(table.page.locator(".outcome")).to_have_count(0)
    await expect(table.page.locator(".board .badge")).to_have_count(3)
    await expect(table.page.locator("#hand button")).to_have_count(17)
    assert await table.page.evaluate(FAULTS) == []


async def test_the_result_says_once_who_won_and_keeps_gains_apart_from_totals(table):
    await table.show(played(4)[-1][0], None)
    card = table.page.locator(".gain").first
    total, gain = [await card.locator(part).bounding_box() for part in (".detail", ".net")]
    assert total["y"] + total["height"] <= gain["y"] + 1
    assert (await table.page.locator(".outcome header").inner_text()).count(" wins") == 1
