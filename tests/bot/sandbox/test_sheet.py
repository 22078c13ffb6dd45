"""Both ends of the bridge in Chromium: the sandbox's sheet, and a small app on the bot's module."""

import json
from urllib.parse import quote

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer
from playwright.async_api import expect

from bot.sandbox.demo import demo_sandbox
from bot.web.launch_data import verify
from tests.support import browser
from tests.support.command import ROOT

APP = """<!doctype html><body style="padding-top: var(--safe-top); color: var(--tg-text-color)">
<p id="heard"></p><script type="module">
import * as bridge from "./bridge.js";
window.bridge = bridge;
window.hear = (what) => heard.append(`${what};`);
bridge.start();
bridge.onVisibility(hear);
document.body.id = "started";
</script>"""
PHONE_CLIENT = "window.sent = []; TelegramWebviewProxy = { postEvent: (...e) => sent.push(e) }"


@pytest.fixture
async def sandbox():
    async def index(request):
        return web.Response(text=APP, content_type="text/html")

    app = web.Application()
    app.add_routes([web.get("/", index), web.static("/", ROOT / "bot/web/page")])
    async with demo_sandbox() as sandbox, TestServer(app) as server:
        sandbox.apps.main_url = str(server.make_url("/"))
        yield sandbox


async def test_the_bridge(page, sandbox, api):
    await browser.visit(page, sandbox.url)
    await a_sheet_is_opened_minimised_and_closed(page, sandbox, api)
    await links_and_the_menu_button(page, sandbox, api)
    await a_plain_browser(page, sandbox.apps.main_url)
    await page.add_init_script(PHONE_CLIENT)
    await a_phone(page, sandbox.apps.main_url)
    await an_old_phone(page, sandbox.apps.main_url)


async def started(page, person):
    app = await browser.mini_app(page, person.id)
    await app.locator("#started").wait_for(state="attached")
    return app


async def launch_of(app, sandbox):
    return verify(await app.evaluate("bridge.launchData()"), sandbox.token, sandbox.now())


async def a_sheet_is_opened_minimised_and_closed(page, sandbox, api):
    first, second, *_ = sandbox.people.values()
    button = {"text": "Open table", "web_app": {"url": sandbox.apps.main_url}}
    await api.send(sandbox.dm(first), reply_markup={"inline_keyboard": [[button]]})
    await browser.press(page, "dm", "Open table")
    app = await started(page, first)
    assert (await launch_of(app, sandbox)).user_id == first.id
    assert await app.evaluate("[innerWidth, innerHeight >= 640]") == [360, True]
    await page.set_viewport_size({"width": 740, "height": 360})
    await expect(page.locator("iframe")).to_have_css("width", "740px")
    await page.set_viewport_size(browser.PHONE)

    await expect(app.locator("html")).to_have_attribute("data-theme", "light")
    await page.locator("#theme").click()
    await expect(app.locator("html")).to_have_attribute("data-theme", "dark")
    await expect(app.locator("body")).to_have_css("color", "rgb(233, 240, 236)")

    assert await app.evaluate("bridge.setBack(() => hear('back'))")
    for name in ("Back", "Minimise", "Return to the app"):
        await page.get_by_role("button", name=name).click()
    await browser.become(page, second.id)
    await expect(page.locator(".sheet")).to_be_hidden()
    await browser.become(page, first.id)
    await expect(app.locator("#heard")).to_have_text("back;false;true;false;true;")

    assert await app.evaluate("bridge.share('https://play.example/#a&b', 'Join')") == "shared"
    await expect(page.locator("#alert")).to_contain_text("https://play.example/#a&b")
    await page.get_by_role("button", name="OK").click()
    await app.evaluate("setTimeout(bridge.close)")
    await expect(page.locator("iframe")).to_have_count(0)


async def links_and_the_menu_button(page, sandbox, api):
    first, group = next(iter(sandbox.people.values())), list(sandbox.chats.values())[-1]
    button = {"text": "Watch", "url": f"{sandbox.link}?startapp=t7"}
    await api.send(group, reply_markup={"inline_keyboard": [[button]]})
    await browser.open_chat(page, "group")
    await browser.press(page, "group", "Watch")
    assert (await launch_of(await started(page, first), sandbox)).start_param == "t7"
    await page.get_by_role("button", name="Close").click()

    menu = {"type": "web_app", "text": "Play", "web_app": {"url": sandbox.apps.main_url}}
    await api("setChatMenuButton", menu_button=menu)
    await browser.open_chat(page, "dm")
    await page.get_by_role("button", name="Play", exact=True).click()
    assert (await launch_of(await started(page, first), sandbox)).start_param == ""


async def a_plain_browser(page, url):
    await page.goto(url)
    await page.evaluate("sessionStorage.clear()")  # The tab still has what its frames kept.
    await page.reload()
    asked = "[bridge.inTelegram(), bridge.launchData(), bridge.setBack(hear), bridge.isVisible()]"
    assert await page.evaluate(asked) == [False, "", False, True]
    await page.emulate_media(color_scheme="dark")
    await expect(page.locator("html")).to_have_attribute("data-theme", "dark")


async def requests(page):
    return {name: json.loads(data) for name, data in await page.evaluate("sent")}


async def a_phone(page, url):
    theme = quote('{"bg_color": "#ffffff"}')
    await page.goto(f"{url}?a#tgWebAppData=a%3Db&tgWebAppVersion=10.0&tgWebAppThemeParams={theme}")
    await page.goto(url)  # A reload may lose the fragment.
    assert await page.evaluate("bridge.haptic('error'), bridge.launchData()") == "a=b"
    await expect(page.locator("html")).to_have_attribute("data-theme", "light")
    sent = await requests(page)
    assert sent["web_app_setup_swipe_behavior"] == {"allow_vertical_swipe": False}
    assert sent["web_app_trigger_haptic_feedback"]["notification_type"] == "error"
    await page.evaluate("Telegram.WebView.receiveEvent('safe_area_changed', {top: 40})")
    await page.evaluate("TelegramGameProxy.receiveEvent('content_safe_area_changed', {top: 6})")
    await expect(page.locator("body")).to_have_css("padding-top", "46px")


async def an_old_phone(page, url):
    await page.goto(f"{url}?b#tgWebAppData=c&tgWebAppVersion=6.0")
    assert await page.evaluate("bridge.haptic('light'), bridge.setBack(hear)") is False
    assert list(await requests(page)) == [
        "web_app_expand",
        "web_app_request_theme",
        "web_app_ready",
    ]
