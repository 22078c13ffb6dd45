"""The Shengji table in a browser."""

import pytest
import pytest_asyncio
from playwright.async_api import expect

from games.shengji import GAME
from games.shengji.rules import rules_of
from games.shengji.view import Phase
from tests.games.shengji.positions import dealt, mover, play, position, public, random_deal
from tests.support.app_shengji import card, press_move, selected
from tests.support.browser import open_page
from tests.support.stage import SMALL_PHONE, open_stage

pytestmark = [pytest.mark.asyncio(loop_scope="module"), pytest.mark.xdist_group("shengji-page")]

NAMES = ("Ann", "Bo", "Christopher W…", "王大妈", "Ed", "Florence", "Computer 1", "Hana")
STANDARD = rules_of(GAME.presets["standard"])
HANDS = ("SA SK S9 S9 H3", "S3 S3 S4 D9 DK", "S2 S8 SJ HA HK", "SA S10 BJ D2 D3")
SCREENS = ((360, 640), (740, 360), (1200, 800))

MISPLACED = """() => {
  const parts = `#hand button, .bar button, .clock, .who, .place .fan, .calls li, .meter,
    .remarks > :not(:empty)`;
  const boxes = [...document.querySelectorAll(parts)]
    .map((node) => [node.className || node.ariaLabel, node.getBoundingClientRect()])
    .filter(([, box]) => box.width);
  const meet = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  return boxes.flatMap(([name, box], index) => [
    ...(box.left < 0 || box.right > innerWidth || box.bottom > innerHeight ? [name] : []),
    ...boxes.slice(0, index).filter(([, other]) => meet(box, other)).map(([on]) => [name, on]),
  ]);
}"""
COVERED = """words => [...document.querySelectorAll(".who, .place .fan, .bar button, #hand button")]
  .filter((node) => {
    const [a, b] = [words, node].map((each) => each.getBoundingClientRect());
    return a.left < b.right && b.left < a.right && a.top + 1 < b.bottom && b.top + 1 < a.bottom;
  })
  .map((node) => node.className)"""


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def shared_stage():
    async with (
        open_page(has_touch=True, reduced_motion="reduce") as page,
        open_stage(page, "shengji", NAMES) as stage,
    ):
        yield stage


@pytest_asyncio.fixture(loop_scope="module")
async def stage(shared_stage):
    await shared_stage.page.set_viewport_size(SMALL_PHONE)
    await shared_stage.mount(accepts=True)
    return shared_stage


@pytest.fixture
def phone(stage):
    return stage.page


def first_of(deal, phase):
    return next(state for state in deal if public(state).phase is phase)


def fullest(seats):
    """The largest hand, and the last turn of the widest trick."""
    deal = list(random_deal(1, GAME.players["basic"], GAME.presets["friends"], seats))
    last_turns = [s for s in deal if (t := public(s).trick) and len(t.plays) == seats - 1]
    return first_of(deal, Phase.BURYING), max(last_turns, key=lambda s: len(public(s).lead))


async def test_nothing_overflows_or_overlaps_at_any_size(stage, phone):
    for seats in range(4, 9):
        burying, playing = fullest(seats)
        for width, height in SCREENS if seats in (4, 8) else SCREENS[:1]:
            await phone.set_viewport_size({"width": width, "height": height})
            for state, seat in ((burying, mover(burying).seat), (playing, playing.turn)):
                await stage.show(state, seat)
                assert await phone.evaluate(MISPLACED) == [], (seats, width)
                assert (await phone.locator("#hand button").first.bounding_box())["width"] >= 20
            await phone.get_by_role("button", name="Hint").tap()
            await expect(phone.locator(".bubble")).not_to_be_empty()
            assert await phone.locator(".bubble").evaluate(COVERED) == [], (seats, width, "hint")
            await stage.replay(playing)
            assert await phone.evaluate(MISPLACED) == [], (seats, width, "replay")


async def test_a_selection_made_ahead_lasts_and_is_checked_before_it_is_sent(stage, phone):
    await stage.show(position(*HANDS, rules=STANDARD), 2, "dealt")
    for name in ("HA", "S2"):
        await card(phone, name).tap()
    await stage.go_on("play S9 S9")
    assert await selected(phone) == ["S2"]
    await expect(card(phone, "HA")).to_be_disabled()
    await expect(phone.locator("#moves button")).to_have_count(0)
    await card(phone, "S8").tap()
    await stage.go_on("play S3 S3")
    await expect(phone.locator("[aria-live]")).to_contain_text("Bo plays 3 of spades, 3 of spades")
    await phone.locator("#moves button").dblclick()
    await expect(phone.locator("#hand button")).to_have_count(3)
    assert await stage.sent() == ["play S8 S2"]

    await stage.show(position(*HANDS), 0, "dealt")
    for name in ("H3", "SA"):
        await card(phone, name).tap()
    await expect(phone.locator(".bubble")).to_contain_text("all of one suit")
    await expect(phone.locator("#moves button")).to_be_disabled()


async def test_a_swept_throw_is_asked_about_twice_and_is_seen_to_fail(stage, phone):
    await stage.show(position(*HANDS), 0, "dealt")
    await card(phone, "SA").hover()
    await phone.mouse.down()
    await card(phone, "SK").hover()
    await phone.mouse.up()
    assert await selected(phone) == ["SA", "SK"]
    await phone.get_by_role("button", name="Throw").dblclick()
    await expect(phone.locator(".bubble")).to_contain_text("may fail")
    assert await stage.sent() == []
    await press_move(phone)
    await stage.go_on()
    await expect(phone.locator(".fault-notice")).to_contain_text("Penalty: 10")
    await expect(card(phone, "SA")).to_be_visible()
    await expect(phone.locator(".meter b")).to_have_text("10")


async def test_the_keyboard_plays_and_a_refused_move_is_put_back(stage, phone):
    await stage.show(play(position(*HANDS), "SA"), 1)
    await phone.evaluate("accepts = false")
    for key in ("Tab", "ArrowRight", "Space", "Tab", "Enter"):
        await phone.keyboard.press(key)
    await expect(card(phone, "S3").first).to_be_visible()
    await phone.wait_for_function("() => document.activeElement.closest('#hand')")
    await expect(phone.locator("#moves button")).to_be_enabled()
    assert (await stage.sent(), await selected(phone)) == (["play S3"], ["S3"])
    await expect(phone.locator(".place").first.locator(".face")).to_have_count(0)


async def test_declaring_burying_and_calling_take_a_few_taps(stage, phone):
    await stage.show(dealt(STANDARD, {0: "H7", 1: "H7"}), 0, "dealt")
    await phone.get_by_role("button", name="Declare ♥️77").tap()
    deal = list(random_deal(1, GAME.players["basic"], GAME.presets["friends"], 5))
    burying = first_of(deal, Phase.BURYING)
    await stage.show(burying, mover(burying).seat, "dealt")
    await expect(phone.locator("#hand .picked-up")).to_have_count(8)
    await stage.skip_a_second()
    await phone.get_by_role("button", name="Suggest").tap()
    await expect(phone.locator(".status")).to_contain_text("8 of 8 selected")
    await press_move(phone)
    await stage.go_on()
    await phone.locator(".call-pad .ranks button", has_text="Q").tap()
    await phone.get_by_role("button", name="2nd", exact=True).tap()
    await press_move(phone)
    await stage.go_on()
    await expect(phone.locator(".calls")).to_have_text("2ndQ0 played")
    assert [action.split()[0] for action in await stage.sent()] == ["declare", "bury", "call"]
