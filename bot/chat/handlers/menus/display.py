"""/display: pictures or text on one's own panel, and whether a move asks for a second tap."""

from collections.abc import Iterable
from dataclasses import replace

from bot.chat.handlers.menus.buttons import DISPLAY, button, home, one_of
from bot.chat.handlers.menus.phrases import meanings
from bot.chat.messages.button_data import ButtonData
from bot.chat.messages.content import Content, rows
from bot.chat.routing.request import Request
from bot.core.errors import Refusal
from storage import people
from storage.people import Person

_WORDS = {
    "pictures": "pictures picture pics pic images image photos photo pictureson textoff 图 图片",
    "text": "text textonly texton words nopictures picturesoff 文字 文本 纯文字 无图",
    "once": "once onetap instant noconfirm confirmoff nosecondtap secondtapoff"
    " 直接 直接出 直接出牌 一次 点一次 不确认 不用确认 关闭确认",
    "confirm": "confirm confirmon twice twotaps secondtap secondtapon"
    " 确认 二次确认 再确认 两次 点两次 开启确认",
}


async def by_command(request: Request) -> None:
    """Applies any choices typed after /display, and shows the menu."""
    typed = request.text.strip()
    await _choose(request, meanings(typed, _WORDS, "menu-display-unknown") if typed else ())


async def by_button(request: Request) -> None:
    """Applies the choice on the tapped button, if it has one, and shows the menu."""
    field = ButtonData(request.text).rest()
    await _choose(request, [one_of(_WORDS, field)] if field else ())


async def _choose(request: Request, choices: Iterable[str]) -> None:
    if not request.chat.private:
        raise Refusal("menu-display-private")
    person = request.person
    for choice in choices:
        person = _apply(person, choice)
    if person != request.person:
        async with request.transaction() as tx:
            await people.save(tx, person)
        request.services.notify_changed(request.chat)
    say = request.say
    offers = [
        button(
            say(f"menu-display-key-{word}"), DISPLAY, word, ticked=_apply(person, word) == person
        )
        for word in _WORDS
    ]
    text = say.html(
        "menu-display",
        panel="pictures" if person.pictures else "text",
        taps="confirm" if person.confirms else "once",
    )
    request.show(Content(text, (*rows(offers, 2), (home(say),))))


def _apply(person: Person, choice: str) -> Person:
    """The person with this choice made."""
    if choice in ("pictures", "text"):
        return replace(person, pictures=choice == "pictures")
    return replace(person, confirms=choice == "confirm")
