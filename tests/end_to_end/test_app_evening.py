"""A whole deal by touch, with one person in the app, one on buttons and one guest."""

import asyncio
from contextlib import suppress
from random import Random

import pytest
from playwright.async_api import Error as PlaywrightError
from playwright.async_api import expect

from bot.core import catalog
from tests.support import app_mahjong, app_shengji
from tests.support.browser import another_page, open_page
from tests.support.party import next_tap, seated

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "reduced_motion": "reduce"}
PLAY_BY_TOUCH = {"mahjong": app_mahjong.play_by_touch, "shengji": app_shengji.play_by_touch}


class FaultyLine:
    """Passes a page's frames on, but drops the socket once, just after its second move."""

    def __init__(self):
        self.moves = []

    def connect(self, page_side):
        server_side = page_side.connect_to_server()
        is_cut = False

        async def to_server(frame):
            nonlocal is_cut
            server_side.send(frame)
            if '"type":"Move"' in frame:
                self.moves.append(frame)
                if len(self.moves) == 2:
                    is_cut = True
                    await page_side.close()

        page_side.on_message(to_server)
        server_side.on_message(lambda frame: is_cut or page_side.send(frame))


async def keep_playing(page, play_by_touch):
    while True:
        with suppress(PlaywrightError):  # The page may change under the finger.
            await page.wait_for_function("() => document.querySelector('#moves button')")
            await play_by_touch(page)
        await asyncio.sleep(0.02)


@pytest.mark.parametrize("game", catalog.GAMES)
async def test_a_deal_is_played_through_a_dropped_connection_and_a_restart(web_world, game):
    world, line, rng = web_world, FaultyLine(), Random(0)
    party = await seated(world, game, 2)
    ann, bo = party.people
    ann_seat, bo_seat = map(party.seat, party.people)

    async def play_until(reached):
        """Bo taps his buttons and the computer moves, while the two pages play by themselves."""
        async with asyncio.timeout(200):
            while not reached(party.table):
                if bo_seat in party.table.turns:
                    await world.tap(bo, party.panel(bo), next_tap(party.panel(bo), rng))
                await world.settle()
                await asyncio.sleep(0.01)

    async with (
        open_page(**PHONE) as page,
        another_page(page.context.browser, **PHONE, locale="zh-CN") as guest,
        asyncio.TaskGroup() as tasks,
    ):
        await page.route_web_socket("**/socket*", line.connect)
        await page.goto(world.telegram.apps.open_button(ann, party.panel(ann), "Open table").url)
        await page.get_by_role("button", name="Invite someone").tap()
        await page.get_by_label("Their name").fill("<b>阿婆")
        await page.get_by_role("button", name="Make the link").tap()
        await guest.goto(await page.get_by_role("textbox", name="The link for").input_value())
        await page.get_by_role("button", name="Close").tap()
        await expect(page.locator(".lobby")).to_contain_text("<b>阿婆")
        await guest.locator('[data-command="Deal"]').last.tap()
        await page.locator("#hand button").first.wait_for()
        players = [tasks.create_task(keep_playing(p, PLAY_BY_TOUCH[game])) for p in (page, guest)]

        await play_until(lambda table: len(line.moves) > 3 and bo_seat in table.turns)
        assert line.moves[1] == line.moves[2], "The unanswered move is sent again"
        await world.stop()
        await expect(page.locator("#status")).to_have_text("Reconnecting…")
        await expect(guest.locator("#status")).to_be_visible()
        await world.start()
        await play_until(lambda table: not table.in_hand)
        for player in players:
            player.cancel()

        for each in (page, guest):
            await expect(each.locator('[data-command="Ready"]')).to_be_visible()
            await expect(each.locator("#status")).to_be_hidden()
    made_by = "SELECT made_by, count(*) FROM moves WHERE seat = ? GROUP BY 1"
    assert world.sql(made_by, ann_seat) == [("owner", len(set(line.moves)))]
    assert {by for seat in party.table.users for by, _ in world.sql(made_by, seat)} == {"owner"}
    assert sum(party.table.totals.values()) == 0 < len(party.table.totals)
