from urllib.parse import parse_qs, urlsplit

import pytest

from bot.web.launch_data import Launch, verify

APP = "https://play.example/table?id=7"


def keyboard(**button):
    return {"inline_keyboard": [[{"text": "Open table", **button}]]}


def opened(sandbox, launch):
    """Who the bot takes a launch to be from, given only its address."""
    [data] = parse_qs(urlsplit(launch.url).fragment)["tgWebAppData"]
    assert data == launch.data
    return verify(data, sandbox.token, sandbox.now())


async def test_a_button_opens_its_address_as_whoever_pressed(sandbox, api, east, dm):
    sandbox.rename(east, "东 & a/b=c+")
    message = await api.send(dm, reply_markup=keyboard(web_app={"url": APP}))
    launch = sandbox.apps.open_button(east, message, "table")
    assert launch.url.startswith(f"{APP}#")
    assert opened(sandbox, launch) == Launch(
        user_id=east.id, first_name="东 & a/b=c+", username="east_seat", language_code="en"
    )
    with pytest.raises(LookupError):
        sandbox.apps.open_button(east, message, "book")


async def test_a_group_refuses_such_a_button(api, group):
    markup, message = keyboard(web_app={"url": APP}), await api.send(group)
    for method in ("sendMessage", "editMessageText"):
        call = {"chat_id": group.id, "message_id": message.id, "text": "a", "reply_markup": markup}
        assert await api.refusal(method, **call) == "400 Bad Request: BUTTON_TYPE_INVALID"


@pytest.mark.parametrize(
    ("app", "cause"),
    [
        ({"url": "http://play.example"}, "Only HTTPS links are allowed"),
        ({"url": "http://127.0.0.1.example/"}, "Only HTTPS links are allowed"),
        ({"url": "play.example"}, "Wrong HTTP URL"),
        (APP, 'Can\'t find field "url"'),
    ],
)
async def test_a_bad_address_is_refused(api, dm, app, cause):
    markup = keyboard(web_app=app)
    assert cause in await api.refusal("sendMessage", chat_id=dm.id, text="a", reply_markup=markup)
    button = {"type": "web_app", "text": "Play", "web_app": app}
    assert cause in await api.refusal("setChatMenuButton", menu_button=button)


async def test_a_link_opens_the_main_app_once_there_is_one(sandbox, api, south, group):
    message = await api.send(group, reply_markup=keyboard(url=f"{sandbox.link}?startapp=t7"))
    assert not (await api("getMe"))["has_main_web_app"]
    with pytest.raises(LookupError):
        sandbox.apps.open_button(south, message)

    sandbox.apps.main_url = "https://play.example/"
    assert (await api("getMe"))["has_main_web_app"]
    launch = sandbox.apps.open_button(south, message)
    assert launch.url.startswith("https://play.example/?tgWebAppStartParam=t7#")
    assert opened(sandbox, launch).start_param == "t7"
    for link in ("https://t.me/another_bot?startapp=t7", f"{sandbox.link}?startapp=a.b"):
        with pytest.raises(LookupError):
            sandbox.apps.open_link(south, link)


async def test_a_chats_own_menu_button_wins_over_the_default(sandbox, api, east, south, group):
    button, commands = (
        {"type": "web_app", "text": "Play", "web_app": {"url": APP}},
        {"type": "commands"},
    )
    await api("setChatMenuButton", menu_button=button)
    await api("setChatMenuButton", chat_id=south.id, menu_button=commands)
    assert await api("getChatMenuButton", chat_id=east.id) == button
    assert opened(sandbox, sandbox.apps.open_menu(east)).user_id == east.id
    with pytest.raises(LookupError):
        sandbox.apps.open_menu(south)
    assert "invalid chat_id" in await api.refusal("setChatMenuButton", chat_id=group.id)
    await api("setChatMenuButton")
    assert await api("getChatMenuButton") == commands


@pytest.mark.xdist_group("aiogram")
async def test_aiogram_reads_the_launch_data(sandbox, south, group):
    from aiogram.utils.web_app import safe_parse_webapp_init_data

    sandbox.apps.main_url = APP
    launch = sandbox.apps.open_link(south, f"{sandbox.link}?startapp=t7", group)
    read = safe_parse_webapp_init_data(sandbox.token, launch.data)
    assert (read.user.first_name, read.start_param, read.chat_type) == ("南", "t7", "group")
    assert read.auth_date.timestamp() == sandbox.now()
