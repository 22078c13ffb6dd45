"""A player reads their review in Chromium, and tries a position again."""

from tests.support.app import launch
from tests.support.judge import played


async def test_a_review_leads_to_the_position_and_back(web_world, judge, page):
    party = await played(web_world)
    await page.goto(launch(web_world, party.people[0], f"table-{party.table_id}").url)
    await page.get_by_role("button", name="Review").click()
    await page.locator("button.row").first.click()
    await page.locator(".decision-page #hand").wait_for()
    assert "Better: Discard" in await page.locator(".comparison").inner_text()
    await page.get_by_role("button", name="Try this position again").click()
    await page.get_by_text("Find a better one").wait_for()
    for following in (".decision-page #hand", ".review-page .review-card"):
        await page.get_by_role("button", name="Close").click()
        await page.locator(following).first.wait_for()
    assert await page.evaluate("document.documentElement.scrollWidth") == 360
