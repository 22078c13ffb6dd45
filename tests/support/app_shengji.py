"""Plays Shengji in the Mini App's page, by taps on its cards and buttons."""

PLAYABLE = '#hand button[aria-disabled="false"]'
READY = '#moves button:not([aria-disabled="true"])'


async def play_by_touch(page):
    """Makes one legal move if one is on offer, and says whether it did.

    It passes or declares at once, and takes any other move from the Hint button, so the table
    must have hints on.
    """
    if not await page.locator("#moves button").count():
        return False
    if not await page.locator("#moves .pass").count():
        await touch(page.locator(".aids .hint"))
        await page.locator(".bubble.advice").wait_for()
    await press_move(page)
    return True


async def press_move(page):
    """Presses the first move on offer until it is made, through any second thought."""
    step = await page.locator(".shengji-table").get_attribute("data-step")
    pending = page.locator(f'[data-step="{step}"] {READY}:not([aria-busy])')
    while await page.locator(f'[data-step="{step}"] #moves button').count():
        if await pending.count():
            await touch(pending.first)
        await page.wait_for_timeout(30)


async def touch(target):
    """Taps where the browser has a touch screen, and clicks otherwise."""
    has_touch = await target.evaluate("() => navigator.maxTouchPoints > 0")
    await (target.tap() if has_touch else target.click())


async def selected(page):
    lifted = page.locator('#hand [aria-pressed="true"]')
    return await lifted.evaluate_all("cards => cards.map(card => card.dataset.card)")


def card(page, name):
    return page.locator(f'#hand button[data-card="{name}"]')
