"""/quiet: the hours of the day in which a person's long turns do not run down."""

import re
from datetime import datetime

from bot.chat.handlers.menus.buttons import QUIET, button, home, one_of
from bot.chat.handlers.menus.phrases import letters_and_digits
from bot.chat.messages.button_data import ButtonData
from bot.chat.messages.content import Content, rows
from bot.chat.routing.request import Request
from bot.core.errors import Refusal
from bot.core.fold import fold
from bot.core.scorebook import zones
from bot.wording.book.words import CITIES
from bot.wording.names import short
from bot.wording.text import lines
from locales import LANGUAGES, Say, voice
from storage import quiet_hours
from storage.book import settings as book_settings
from storage.quiet_hours import QuietHours

_USUAL = (23, 8)
_HOURS = range(24)
_FIRST_EVENING_HOUR = 5
_OFF = ("off", "none", "no", "关", "关闭", "取消")
_ON = ("on", "开", "开启")
_HALVES = {"am": 0, "凌晨": 0, "早上": 0, "上午": 0, "pm": 12, "中午": 12, "下午": 12, "晚上": 12}
"""The hour at which each named half of the day starts."""
_HOUR = rf"({'|'.join(_HALVES)})? ?([0-9]{{1,2}})(?::00)? ?(am|pm|点|时)?"
_SPAN = re.compile(rf"{_HOUR} ?(?:[-–—~ 到至]|to) ?{_HOUR}(?![0-9:])(.*)")


async def by_command(request: Request) -> None:
    """Applies what is typed after /quiet, such as "23-8", "11pm-8am Madrid" or "off"."""
    hours = await _stored(request)
    if typed := " ".join(fold(request.text).split()):
        hours = await _save(request, _read(typed, hours or await _usual(request)))
    request.reply(_menu(request, hours))


async def by_typing(request: Request) -> None:
    """Sets the time zone that was typed in answer to the bot's question."""
    hours = await _stored(request) or await _usual(request)
    hours = hours._replace(zone=_zone_named(fold(request.text)))
    request.reply(_menu(request, await _save(request, hours)))


async def by_button(request: Request) -> None:
    """Applies a tapped button, and shows the page that comes next."""
    say, hours = request.say, await _stored(request)
    current = hours or await _usual(request)
    match ButtonData(request.text).fields():
        case []:
            pass
        case ["on" | "off" as switch]:
            hours = await _save(request, current if switch == "on" else None)
        case ["start" | "end" | "zone" as part]:
            request.show(_choices(current, part, say))
            return
        case ["start", hour]:
            hours = await _save(request, current._replace(start=one_of(_HOURS, hour)))
        case ["end", hour]:
            hours = await _save(request, current._replace(end=one_of(_HOURS, hour)))
        case ["zone", city]:
            hours = await _save(request, current._replace(zone=CITIES[one_of(CITIES, city)]))
        case ["type"]:
            await request.ask(QUIET, Content(say.html("menu-quiet-zone-question")), "UTC+8")
        case _:
            raise Refusal("button-unknown")
    request.show(_menu(request, hours))


async def _stored(request: Request) -> QuietHours | None:
    """The sender's quiet hours. Refused in a group, since they are personal."""
    if not request.chat.private:
        raise Refusal("menu-quiet-private")
    person = request.person.id
    return (await quiet_hours.get(request.services.db.reader, [person])).get(person)


async def _usual(request: Request) -> QuietHours:
    """A night's sleep in the private chat's time zone."""
    book = await book_settings.get(request.services.db.reader, request.chat.id)
    return QuietHours(*_USUAL, zones.name_of(book.zone, request.say.language))


async def _save(request: Request, hours: QuietHours | None) -> QuietHours | None:
    if hours and hours.start == hours.end:
        raise Refusal("menu-quiet-same")
    async with request.transaction() as tx:
        await quiet_hours.save(tx, request.person.id, hours)
    request.services.notify_changed(request.chat)
    return hours


def _read(typed: str, current: QuietHours) -> QuietHours | None:
    """The hours that a folded text asks for. What it leaves out stays as in `current`."""
    if letters_and_digits(typed) in (*_ON, *_OFF):
        return current if letters_and_digits(typed) in _ON else None
    span = _SPAN.fullmatch(typed)
    if not span or max(int(span[2]), int(span[5])) > len(_HOURS):
        raise Refusal("menu-quiet-unknown", typed=short(typed))
    place = span[7].strip(" ,.")
    zone = _zone_named(place) if place else current.zone
    start, end = _hour(span[2], span[1] or span[3]), _hour(span[5], span[4] or span[6])
    return QuietHours(start, end, zone)


def _hour(digits: str, half: str | None) -> int:
    """The hour from 0 to 23. 晚上12点 is midnight, and 晚上1点 is the hour after it."""
    hour = int(digits)
    if half == "晚上" and hour % 12 < _FIRST_EVENING_HOUR:
        return hour % 12
    return hour % 12 + _HALVES[half] if half in _HALVES else hour % 24


def _zone_named(typed: str) -> str:
    """The zone of an offered city in any of our languages, or of any other city or offset."""
    offered = {
        fold(voice(language)(f"book-zone-city-{city}")): zone
        for language in LANGUAGES
        for city, zone in CITIES.items()
    }
    return offered.get(typed.strip().removesuffix("时间")) or zones.named(typed)


def _clock(hour: int) -> str:
    return f"{hour:02}:00"


def _menu(request: Request, hours: QuietHours | None) -> Content:
    say = request.say
    if hours:
        start, end = _clock(hours.start), _clock(hours.end)
        now = datetime.fromtimestamp(request.now, zones.zone_of(hours.zone, say.language))
        state = say.html(
            "menu-quiet-set", start=start, end=end, zone=hours.zone, now=f"{now:%H:%M}"
        )
        keys = [
            button(say("menu-quiet-from", time=start), QUIET, "start"),
            button(say("menu-quiet-until", time=end), QUIET, "end"),
            button(say("menu-zone"), QUIET, "zone"),
            button(say("menu-quiet-turn-off"), QUIET, "off"),
        ]
    else:
        state = say.html("menu-quiet-unset")
        keys = [button(say("menu-quiet-turn-on"), QUIET, "on")]
    return Content(lines(say.html("menu-quiet"), "", state), (*rows(keys, 2), (home(say),)))


def _choices(hours: QuietHours, part: str, say: Say) -> Content:
    """The page on which the start, the end or the time zone is chosen."""
    if part == "zone":
        keys = [
            button(say(f"book-zone-city-{city}"), QUIET, part, city, ticked=zone == hours.zone)
            for city, zone in CITIES.items()
        ]
        keyboard = rows([*keys, button(say("menu-quiet-other-zone"), QUIET, "type")], 3)
    else:
        chosen = hours.start if part == "start" else hours.end
        keyboard = rows((button(_clock(h), QUIET, part, h, ticked=h == chosen) for h in _HOURS), 4)
    back = (button(say("menu-back"), QUIET),)
    return Content(say.html(f"menu-quiet-choose-{part}"), (*keyboard, back))
