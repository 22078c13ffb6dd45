"""A newcomer plays a whole hand of each game in Chromium, at a phone's width."""

import pytest

from bot.core.catalog import GAMES
from tests.support import browser
from tests.support.world import a_world


@pytest.mark.parametrize("game", GAMES)
async def test_a_hand_is_played_and_scored(tmp_path, page, game):
    async with a_world(tmp_path, drawn=True) as world:
        (ann,) = people = world.people("Ann")
        world.group(people)
        await browser.visit(page, world.telegram.url)
        await browser.pane(page, "dm").get_by_text(f"/{game}").first.click()
        await world.telegram.until(lambda: world.posts(world.dm(ann)))
        while True:
            await world.settle()
            panel = world.dm(ann).last
            wanted = next(
                data
                for button in reversed(panel.buttons)
                if _plays_on(data := button["callback_data"])
            )
            if ":ready:" in wanted:
                break
            await browser.tap(page, page.locator(f'[data-callback="{wanted}"]'))
        result = browser.messages(page, "dm").last
        await result.locator("[data-callback*=':ready:']").wait_for()
        assert panel.text.splitlines()[0] in await result.inner_text()
        picture = await result.locator("img").element_handle()
        await page.wait_for_function("image => image.naturalWidth == 720", arg=picture)
        assert await page.evaluate("document.documentElement.scrollWidth") == 360
        assert world.sql("SELECT outcome FROM deals") == [("scored",)]


def _plays_on(data):
    if not data.startswith("t:"):
        return False
    _, _, verb, *rest = data.split(":")
    return verb in ("y", "ready") or (verb == "m" and rest[1] and rest[2] != "open")
