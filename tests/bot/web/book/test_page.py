"""The score book's page in a browser."""

from playwright.async_api import expect

from tests.support.app import launch
from tests.support.app_book import chat_id


async def visit(page, evening):
    await page.goto(launch(evening.world, evening.ann, f"book-{chat_id(evening)}").url)


async def tap(page, *names):
    for name in names:
        await page.get_by_role("button", name=name, exact=name.isdigit()).last.click()


async def test_a_table_is_seated_and_a_hand_recorded_charted_and_undone(page, evening):
    await visit(page, evening)
    await tap(page, "Record a hand", "Open the table", "Ann", "Cy", "Di", "Ed")
    await tap(page, "Open the table")
    await expect(page.get_by_text("Who won?")).to_be_visible()
    await tap(page, "Cy", "14")
    await expect(page.get_by_text("Cy won 14 tai, doubled to 28")).to_be_visible()
    await page.get_by_role("button", name="✓ Record").dblclick()
    await expect(page.get_by_role("button", name="Cy won 28 tai")).to_be_visible()
    assert evening.kinds == ["hand"]
    await page.keyboard.press("Escape")
    await tap(page, "Scores")
    await expect(page.locator(".chart polyline")).to_have_count(4)
    assert await page.evaluate("document.documentElement.scrollWidth") == 360
    await tap(page, "History", "Cy won 28 tai", "Undo")
    await expect(page.get_by_role("button", name="undone")).to_be_visible()
    assert await evening.owed() == {}


async def test_nets_are_typed_balanced_and_paid_in_part(page, evening):
    await visit(page, evening)
    await tap(page, "Record a hand", "Nets of any game", "Counted in", "€", "Ann")
    await page.keyboard.type("12,5-")
    await expect(page.get_by_text("These sum to −€12.50")).to_be_visible()
    await tap(page, "Give Cy the rest", "✓ Record", "Settle up", "I have paid", "A part", "5")
    await tap(page, "I have paid")
    await expect(page.get_by_text("Cy to confirm €5")).to_be_visible()
    assert await evening.owed("€") == {"Ann": -1250, "Cy": 1250}


async def test_taps_outrun_their_previews_and_go_when_someone_else_records(page, table):
    await page.clock.install()
    await visit(page, table)
    await tap(page, "Cy")
    await page.evaluate(
        "for (let n = 0; n < 20; n++) document.querySelectorAll('.keys button')[n].click()"
    )
    await expect(page.get_by_text("Cy won 19 tai")).to_be_visible()
    await table.record("Cy 7", by=table.bo)
    await page.clock.run_for(4000)
    await expect(page.get_by_text("your entry was cleared")).to_be_visible()
    await expect(page.get_by_role("button", name="✓ Record")).to_be_hidden()
