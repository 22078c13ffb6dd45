"""Plays mahjong in the Mini App's page, as a finger would."""

from playwright.async_api import TimeoutError as PlaywrightTimeout

NATURAL_TILES = "#hand button:not(:has(.wild))"
_TAP_MS = 2000


def move_button(page, verb):
    return page.locator(f'#moves [data-verb="{verb}"]')


async def play_by_touch(page):
    """Wins, passes or discards if a move is on offer. Returns whether it made one."""
    try:
        for verb in ("win", "pass"):
            if await move_button(page, verb).count():
                await move_button(page, verb).click(timeout=_TAP_MS)
                return True
        if not await move_button(page, "discard").count():
            return False
        if await move_button(page, "discard").is_disabled(timeout=_TAP_MS):
            await page.locator(NATURAL_TILES).last.click(timeout=_TAP_MS)
        await move_button(page, "discard").click(timeout=_TAP_MS)
    except PlaywrightTimeout:  # The decision was over before the tap.
        return False
    return True


def tile(page, code):
    return page.locator(f'#hand button:has([data-tile="{code}"])').last


async def settle(page):
    """Waits until the moves on offer take taps."""
    await page.locator(".settling").wait_for(state="detached")
