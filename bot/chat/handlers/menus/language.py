"""/language: sets a group's language, or in a private chat the person's."""

from dataclasses import replace

from bot.chat.handlers.menus.buttons import LANGUAGE, button, home, one_of
from bot.chat.handlers.menus.phrases import meanings
from bot.chat.messages.button_data import ButtonData
from bot.chat.messages.content import Content, rows
from bot.chat.routing.request import Request
from bot.wording.names import label
from bot.wording.text import lines
from locales import LANGUAGES
from storage import chats, people

FOLLOW = "auto"
"""The choice of whichever language the person's Telegram app is in."""

_NAMES = {"en": "English", "zh-Hans": "简体中文", "zh-Hant": "繁體中文"}
"""Each language's name in that language, for someone who cannot read the present one."""

_CHINESE = "zh"
_WORDS = {
    "en": "en eng english enus engb 英 英文 英语",
    _CHINESE: "zh chinese 中文 汉语 华语 国语",
    "zh-Hans": "hans cn sg simplified 简 简中 简体 简体字",
    "zh-Hant": "hant tw hk mo traditional 繁 繁中 繁体 繁体字 正体",
    FOLLOW: "auto follow telegram default 自动 跟随 默认 预设",
}


async def by_command(request: Request) -> None:
    """Sets the language typed after /language, or shows the menu if there is none."""
    if not request.text.strip():
        request.reply(_menu(request))
        return
    meant = meanings(request.text, _WORDS, "menu-language-unknown")
    # "Chinese" alone is the script that the person's Telegram uses, or else the simplified.
    chinese = "zh-Hant" if request.person.spoken == "zh-Hant" else "zh-Hans"
    await _choose(request, next((choice for choice in meant if choice != _CHINESE), chinese))


async def by_button(request: Request) -> None:
    """Sets the language on the tapped button, or shows the menu if it has none."""
    if field := ButtonData(request.text).rest():
        await _choose(request, one_of((*LANGUAGES, FOLLOW), field))
    else:
        request.show(_menu(request))


async def _choose(request: Request, choice: str) -> None:
    """Stores the choice and shows the menu. In a group, `FOLLOW` means the asker's language."""
    chat, person = request.chat, request.person
    async with request.transaction() as tx:
        if chat.private:
            person = replace(person, chosen=None if choice == FOLLOW else choice)
            await people.save(tx, person)
        else:
            chat = replace(chat, language=person.spoken if choice == FOLLOW else choice)
            await chats.save(tx, chat)
    request.chat, request.person = chat, person
    request.services.notify_changed(chat)
    request.show(_menu(request, changed=True))


def _menu(request: Request, *, changed: bool = False) -> Content:
    say, private = request.say, request.chat.private
    ticked = (request.person.chosen or FOLLOW) if private else request.chat.language
    choices = [button(_NAMES[code], LANGUAGE, code, ticked=code == ticked) for code in LANGUAGES]
    name = _NAMES[say.language]
    if private:
        choices.append(
            button(say("menu-language-follow"), LANGUAGE, FOLLOW, ticked=ticked == FOLLOW)
        )
        text = say.html("menu-language-own", language=name)
    else:
        who = label(request.person, say)
        told = say.html("menu-language-changed", name=who) if changed else None
        text = lines(say.html("menu-language-group", language=name), told)
    return Content(text, (*rows(choices, len(LANGUAGES)), (home(say),)))
