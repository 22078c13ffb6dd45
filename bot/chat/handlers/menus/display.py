"""/display: pictures or text on one's own panel, and whether a move asks for a second tap."""

from collections.abc import Iterable
from dataclasses import replace

from bot.chat.handlers.menus.buttons import DISPLAY, button, home, one_of
from bot.chat.handlers.menus.phrases import meanings
from bot.chat.messages.content import Content, rows
from bot.chat.routing.request import Request
from bot.core.errors import Refusal
from storage import people
from storage.people import Person

_WORDS = {
    "pictures": "pictures picture pics pic images image photos photo pictureson textoff"
    " 图 圖 图片 圖片",
    "text": "text textonly texton words nopictures picturesoff 文字 文本 纯文字 純文字 无图 無圖",
    "once": "once onetap instant noconfirm confirmoff nosecondtap secondtapoff"
    " 直接 直接出 直接出牌 一次 点一次 點一次 不确认 不確認 不用确认 不用確認 关闭确认 關閉確認",
    "confirm": "confirm confirmon twice twotaps secondtap secondtapon"
    " 确认 確認 二次确认 二次確認 再确认 再確認 两次 兩次 点两次 點兩次 开启确认 開啟確認",
}


async def by_command(request: Request) -> None:
    typed = request.text.strip()
    await _choose(request, meanings(typed, _WORDS, "menu-display-unknown") if typed else ())


async def by_button(request: Request) -> None:
    await _choose(request, [one_of(_WORDS, request.text)] if request.text else ())


async def _choose(request: Request, choices: Iterable[str]) -> None:
    if not request.chat.private:
        raise Refusal("menu-display-private")
    person = request.person
    for choice in choices:
        person = _with(person, choice)
    if person != request.person:
        async with request.transaction() as tx:
            await people.save(tx, person)
        request.services.changed(request.chat)
    say = request.say
    offers = [
        button(say(f"menu-display-key-{word}"), DISPLAY, word, ticked=_with(person, word) == person)
        for word in _WORDS
    ]
    text = say.html(
        "menu-display",
        panel="pictures" if person.pictures else "text",
        taps="confirm" if person.confirms else "once",
    )
    request.show(Content(text, (*rows(offers, 2), (home(say),))))


def _with(person: Person, choice: str) -> Person:
    if choice in ("pictures", "text"):
        return replace(person, pictures=choice == "pictures")
    return replace(person, confirms=choice == "confirm")
