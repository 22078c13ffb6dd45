"""A lesson in a browser."""

from playwright.async_api import expect

from tests.support.app import launch
from tests.support.app_shengji import card
from tests.support.browser import open_page


async def test_a_wrong_try_is_explained_and_the_right_one_is_remembered(web_world):
    async with open_page(reduced_motion="reduce") as page:
        await page.goto(launch(web_world, *web_world.people("Ann")).url)
        await page.get_by_role("button", name="Learn Shengji").click()
        await page.get_by_role("button", name="1. Following suit").click()
        for played, words, onward in (
            ("SJ", "is higher and took the trick", "Try again"),
            ("SA", "Whoever wins a trick", "Next lesson"),
        ):
            await card(page, played).click(position={"x": 8, "y": 12})
            await page.locator('#moves .primary[aria-disabled="false"]').click()
            await expect(page.locator(".exercise-card")).to_contain_text(words)
            await expect(page.locator(f'.place [data-card="{played}"]')).to_be_visible()
            await page.locator(".ways .primary", has_text=onward).click()
        await expect(page.locator(".title")).to_have_text("2. Points")
        await page.get_by_role("button", name="Close").click()
        await expect(page.locator(".row").first).to_have_text("✓ 1. Following suit")
