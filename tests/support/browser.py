"""Drives the sandbox's page in Chromium.

Import the `page` fixture into a conftest.py. A `chat` is "dm" or "group".
"""

import os
import shutil
from contextlib import asynccontextmanager

import pytest

PHONE = {"width": 360, "height": 740}
DESKTOP = {"width": 1200, "height": 860}

_PROGRAMS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
_OFFLINE = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
]


@asynccontextmanager
async def open_page(**options):
    """A page at a phone's width. `options` are those of Playwright's `new_page`.

    An error in the page's scripts fails the test.
    """
    from playwright.async_api import async_playwright

    program = next(filter(None, map(shutil.which, _PROGRAMS)), None)
    if program is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("There is no Chromium on PATH")
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=program, args=_OFFLINE)
        try:
            async with another_page(browser, **options) as page:
                yield page
        finally:
            await browser.close()


@asynccontextmanager
async def another_page(browser, **options):
    """Like `open_page`, in a browser that is running already. It shares no storage with others."""
    page = await browser.new_page(**{"viewport": PHONE, "locale": "en-US", **options})
    errors = []
    page.on("pageerror", lambda error: errors.append(error))
    yield page
    await page.close()
    assert not errors


@pytest.fixture
async def page():
    async with open_page() as page:
        yield page


async def visit(page, url):
    await page.goto(url)
    await page.locator("body[data-me]").wait_for()


async def become(page, person_id):
    await page.locator(f'[data-person="{person_id}"]').click()


async def choose_language(page, language):
    await page.locator("#language").select_option(language)
    await page.locator(f'html[lang="{language}"]').wait_for()


async def open_chat(page, chat):
    """At desktop width both chats are open already."""
    tab = page.locator(f"[data-tab={chat}]")
    if await tab.is_visible():
        await tab.click()


def pane(page, chat):
    return page.locator(f"[data-pane={chat}]")


def messages(page, chat):
    return pane(page, chat).locator("[data-message]")


def keyboard(page, chat):
    """The buttons of the newest message that has any. Each holds its data in `data-callback`."""
    buttons = "[data-callback], [data-url], [data-web-app]"
    return messages(page, chat).filter(has=page.locator(buttons)).last.locator(buttons)


def toast(page, chat):
    return pane(page, chat).locator("[data-toast]")


async def send(page, chat, text):
    await open_chat(page, chat)
    box = pane(page, chat).locator("textarea")
    await box.fill(text)
    await box.press("Enter")


async def press(page, chat, label):
    """Taps the first button of `keyboard` whose label contains this, and waits for the answer."""
    await tap(page, keyboard(page, chat).filter(has_text=label).first)


async def tap(page, button):
    await button.click()
    await page.locator("[aria-busy=true]").first.wait_for(state="detached")


async def mini_app(page, person_id):
    """The frame of the Mini App that this person has opened, once it has loaded."""
    frame = await page.wait_for_selector(f'[data-app="{person_id}"] iframe.ready')
    return await frame.content_frame()
