"""The page in Chromium, with the test as the bot. Starting a browser is slow, so there is one."""

import pytest
from playwright.async_api import expect

from bot.sandbox.demo import demo_sandbox
from tests.support import browser


@pytest.fixture
async def sandbox():
    async with demo_sandbox() as sandbox:
        yield sandbox


def keyboard(*labels):
    return {"inline_keyboard": [[{"text": label, "callback_data": label[:9]} for label in labels]]}


async def answer(sandbox, api, **given):
    [tap_id] = await sandbox.until(lambda: sandbox.open_taps)
    await api("answerCallbackQuery", callback_query_id=tap_id, **given)


async def test_an_evening_on_a_phone(page, sandbox, api, picture):
    first, second, *_ = sandbox.people.values()
    dm, group = sandbox.dm(first), list(sandbox.chats.values())[-1]
    requested = []
    page.on("request", lambda request: requested.append(request.url))
    await browser.visit(page, sandbox.url)

    await one_click_starts_a_game(page, sandbox, dm)
    await a_panel_is_tapped_and_edited(page, sandbox, api, dm, picture)
    await the_chat_keeps_its_place(page, api, dm)
    await a_long_quote_is_folded_until_it_is_tapped(page, api, dm)
    await text_stays_text(page, sandbox, api, second, group)
    await a_forced_reply_asks_one_person(page, sandbox, api, second, group)
    await a_deep_link_offers_start(page, sandbox, api, second, group)
    await the_menu_and_a_download(page, sandbox, api, sandbox.dm(second))
    await new_buttons_of_another_person_show(page, api, dm)
    await the_language_and_a_restart(page, sandbox, second)
    assert all(url.startswith(sandbox.url) for url in requested)


async def one_click_starts_a_game(tab, sandbox, dm):
    await tab.get_by_role("button", name="Mahjong").click()
    await sandbox.until(lambda: dm.messages)
    assert dm.last.text == "/mahjong"


async def a_long_quote_is_folded_until_it_is_tapped(tab, api, dm):
    text = "<blockquote expandable>" + "\n".join("123456") + "</blockquote>"
    await api("sendMessage", chat_id=dm.id, text=text, parse_mode="HTML")
    quote = tab.locator("blockquote")
    await expect(quote).to_be_visible()
    folded = (await quote.bounding_box())["height"]
    await quote.click()
    assert (await quote.bounding_box())["height"] == pytest.approx(2 * folded, rel=0.1)


async def a_panel_is_tapped_and_edited(tab, sandbox, api, dm, picture):
    buttons = keyboard("1", "2", "a label much too long for its button")
    await api("sendPhoto", chat_id=dm.id, photo=picture(), reply_markup=buttons)
    keys = browser.keyboard(tab, "dm")
    await expect(keys).to_have_count(3)
    boxes = [await key.bounding_box() for key in await keys.all()]
    assert len({round(box["width"]) for box in boxes}) == 1

    await keys.first.click()
    await expect(keys.first).to_have_attribute("aria-busy", "true")
    await answer(sandbox, api, text="Not <b>yet</b>")
    await expect(browser.toast(tab, "dm")).to_have_text("Not <b>yet</b>")
    await expect(keys.first).not_to_have_attribute("aria-busy", "true")

    media = {"type": "photo", "media": "attach://new", "caption": "one\ntwo\nthree"}
    edit = {"chat_id": dm.id, "message_id": dm.last.id, "reply_markup": buttons}
    await api("editMessageMedia", **edit, media=media, new=picture("red", (72, 150)))
    await expect(tab.locator(".photo")).to_have_attribute("src", f"/api/files/{dm.last.file.id}")
    await expect(keys.first).to_be_in_viewport(ratio=1)
    await expect(keys.first).to_be_focused()
    assert await keys.first.bounding_box() == pytest.approx(boxes[0], abs=1)

    await tab.keyboard.press("Enter")
    await answer(sandbox, api, text="Sure?", show_alert=True)
    await expect(tab.get_by_role("dialog")).to_contain_text("Sure?")
    await tab.keyboard.press("Enter")


async def the_chat_keeps_its_place(tab, api, dm):
    shown, newest = browser.messages(tab, "dm"), browser.pane(tab, "dm").locator(".newest")
    await shown.first.scroll_into_view_if_needed()
    await expect(newest).to_be_visible()
    await api.send(dm, "later")
    await expect(shown).to_have_count(3)
    await expect(shown.first).to_be_in_viewport()
    await newest.click()
    await expect(shown.last).to_be_in_viewport()


async def text_stays_text(tab, sandbox, api, other, group):
    sandbox.say(other, group, "<img src=x> <b>hi</b>")
    await api.send(group, "🀄 <b>&lt;i&gt;<i>中</i></b> /deal", parse_mode="HTML")
    await expect(tab.locator("[data-tab=group] .badge")).to_have_text("2")
    await browser.open_chat(tab, "group")
    await expect(tab.locator("[data-tab=group] .badge")).to_be_hidden()
    words = browser.messages(tab, "group").locator("[data-words]")
    await expect(words.first).to_contain_text("<img src=x> <b>hi</b>")
    await expect(words.locator("b")).to_have_text("<i>中")
    await expect(words.locator("b i")).to_have_text("中")
    await words.locator("[data-command]").click()
    await sandbox.until(lambda: group.last.text == f"/deal@{sandbox.bot.username}")


async def a_forced_reply_asks_one_person(tab, sandbox, api, other, group):
    forced = {"force_reply": True, "selective": True, "input_field_placeholder": "Tai"}
    text = f'<a href="tg://user?id={other.id}">You</a>, how many?'
    question = await api.send(group, text, parse_mode="HTML", reply_markup=forced)
    box = browser.pane(tab, "group").locator("textarea")
    await expect(browser.messages(tab, "group").last).to_contain_text("how many?")
    await expect(box).to_have_attribute("placeholder", "Message")
    await browser.become(tab, other.id)
    await expect(box).to_have_attribute("placeholder", "Tai")
    await browser.send(tab, "group", "12")
    await sandbox.until(lambda: group.last.text == "12")
    assert (group.last.sender, group.last.reply_to) == (other, question)
    await expect(box).to_have_attribute("placeholder", "Message")


async def a_deep_link_offers_start(tab, sandbox, api, person, group):
    await api.send(group, reply_markup=keyboard("Join"))
    await tab.locator("[data-callback=Join]").click()
    await answer(sandbox, api, url=f"{sandbox.link}?start=seat-1")
    await expect(browser.pane(tab, "dm").get_by_text("Press Start")).to_be_visible()
    await expect(tab.get_by_role("button", name="Mahjong")).to_be_hidden()
    await tab.get_by_role("button", name="Start").click()
    [start] = await sandbox.until(lambda: sandbox.dm(person).messages)
    assert start.text == "/start seat-1"
    await expect(browser.messages(tab, "dm")).to_contain_text("/start")
    await expect(browser.messages(tab, "dm")).not_to_contain_text("seat-1")


async def the_menu_and_a_download(tab, sandbox, api, dm):
    await api("setMyCommands", commands=[{"command": "export", "description": "The scores"}])
    await tab.get_by_role("button", name="Commands").click()
    await tab.get_by_role("button", name="The scores").click()
    await sandbox.until(lambda: dm.last.text == "/export")
    await api("sendDocument", chat_id=dm.id, document=b"a,b")
    async with tab.expect_download() as download:
        await tab.get_by_role("link", name="document.bin").click()
    assert (await (await download.value).path()).read_bytes() == b"a,b"


async def new_buttons_of_another_person_show(tab, api, dm):
    badge = tab.locator(f'[data-person="{dm.id}"] .badge')
    await expect(badge).to_be_hidden()
    edit = {"chat_id": dm.id, "message_id": dm.last.id, "reply_markup": keyboard("Pung")}
    await api("editMessageReplyMarkup", **edit)
    await expect(badge).to_be_visible()


async def the_language_and_a_restart(tab, sandbox, person):
    await browser.choose_language(tab, "zh-Hans")
    await expect(tab.get_by_role("button", name="玩家乙")).to_have_attribute("aria-pressed", "true")
    assert person.language == "zh-hans"
    await sandbox.stop()
    await expect(tab.get_by_role("alert")).to_contain_text("已停止")
    again = demo_sandbox()
    await again.start(int(sandbox.url.rpartition(":")[2]))
    try:
        await expect(tab.get_by_role("button", name="麻将")).to_be_visible()
        assert again.people[person.id].name == "玩家乙"
    finally:
        await again.stop()
