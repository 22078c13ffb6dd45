"""The book's pages of /settings: the stake and the time zone."""

from dataclasses import replace
from datetime import datetime

from bot.chat.handlers.book.layout import keyboard
from bot.chat.handlers.book.typed.stakes import read_stake
from bot.chat.handlers.book.typed.unclear import with_example
from bot.chat.handlers.book.view import BookRequest
from bot.chat.messages.button_data import ButtonData, pack
from bot.chat.messages.content import Button, Content, rows
from bot.core.errors import Refusal
from bot.core.fold import fold
from bot.core.scorebook import late_stakes, payments, settings, zones
from bot.core.scorebook.events import StakeSet, ZoneSet
from bot.core.scorebook.settings import LevelStakeSet
from bot.wording.book import words
from bot.wording.book.view import BookView
from bot.wording.text import lines
from locales import LANGUAGES, voice
from storage.book.settings import TAI, BookSettings, Money

OFFERED_STAKES = (10, 20, 50, 100, 200, 500)
FIRST_CURRENCY = "¥"


async def stake_page(ctx: BookRequest, _: ButtonData) -> None:
    ctx.show(await _stakes(ctx))


async def set_stake(ctx: BookRequest, data: ButtonData) -> None:
    """Sets an offered stake. The button's currency must still be the one that the page offers."""
    stake, currency, current = data.number(), data.text(), ctx.book.settings
    if stake and (stake not in OFFERED_STAKES or currency != _offered_currency(current)):
        raise Refusal("book-changed")
    changed = current._replace(stake=stake or 1, currency=currency if stake else TAI)
    quietly = _is_no_news(ctx, changed)
    with ctx.request.keyed() as key:
        await settings.set_stake(
            ctx.book, changed.stake, changed.currency, key=key, quietly=quietly
        )
    ctx.show(await _stakes(replace(ctx, book=await ctx.book.reloaded())))


async def ask_stake(ctx: BookRequest, _: ButtonData) -> None:
    await settings.check_may_change(ctx.book)
    question = Content(ctx.say.html("book-stake-question"))
    await ctx.request.ask("book:stake", question, ctx.say("book-stake-example"))


async def typed_stake(ctx: BookRequest, _: ButtonData) -> None:
    in_use = await settings.currencies_in_use(ctx.book)
    with with_example(ctx.say("book-stake-example"), ctx.say):
        stake, currency = read_stake(ctx.request.text, in_use, _offered_currency(ctx.book.settings))
    with ctx.request.keyed() as key:
        await settings.set_stake(ctx.book, stake, currency, key=key)


async def ask_level_stake(ctx: BookRequest, _: ButtonData) -> None:
    await settings.check_may_change(ctx.book)
    question = Content(ctx.say.html("book-level-stake-question"))
    await ctx.ask("book:level-stake", question, ctx.say("book-stake-example"))


async def typed_level_stake(ctx: BookRequest, _: ButtonData) -> None:
    in_use, current = await payments.currencies(ctx.book), await settings.level_stake(ctx.book)
    usual = current.currency if current else _offered_currency(ctx.book.settings)
    with with_example(ctx.say("book-stake-example"), ctx.say):
        stake = Money(*read_stake(ctx.request.text, in_use, usual))
    with ctx.request.keyed() as key:
        await settings.set_level_stake(ctx.book, None if stake.currency == TAI else stake, key=key)


async def zone_page(ctx: BookRequest, _: ButtonData) -> None:
    ctx.show(_zones(ctx, ctx.book.settings))


async def set_zone(ctx: BookRequest, data: ButtonData) -> None:
    """Sets the zone of an offered city."""
    zone = words.CITIES.get(data.text())
    if zone is None:
        raise Refusal("button-unknown")
    changed = ctx.book.settings._replace(zone=zone)
    with ctx.request.keyed() as key:
        await settings.set_zone(ctx.book, zone, key=key, quietly=_is_no_news(ctx, changed))
    ctx.show(_zones(ctx, changed))


async def ask_zone(ctx: BookRequest, _: ButtonData) -> None:
    await settings.check_may_change(ctx.book)
    question = Content(ctx.say.html("book-zone-question"))
    await ctx.request.ask("book:zone", question, ctx.say("book-zone-example"))


async def typed_zone(ctx: BookRequest, _: ButtonData) -> None:
    """Sets a zone that is typed as an offered city in any language, or by its own name."""
    text = fold(ctx.request.text[:100]).removesuffix("时间").strip(" .,\"'")
    offered = {
        fold(voice(language)(f"book-zone-city-{city}")): zone
        for language in LANGUAGES
        for city, zone in words.CITIES.items()
    }
    with with_example(ctx.say("book-zone-example"), ctx.say):
        zone = offered.get(text) or zones.named(text)
    with ctx.request.keyed() as key:
        await settings.set_zone(ctx.book, zone, key=key)


async def stake_news(view: BookView, event: StakeSet) -> list[Content]:
    return await _changed(view, words.stake_line(view, event.settings))


async def level_stake_news(view: BookView, event: LevelStakeSet) -> list[Content]:
    return await _changed(view, _level_line(view, event.stake))


async def zone_news(view: BookView, event: ZoneSet) -> list[Content]:
    details = _zone_and_time(view, event.settings)
    return [Content(view.say.html("book-zone-changed", name=view.my_name, **details))]


async def _changed(view: BookView, now: str) -> list[Content]:
    text = view.say.html("book-stake-changed", name=view.my_name, now=now)
    return [Content(text, keyboard([await _apply_button(view)]))]


async def _apply_button(view: BookView) -> Button | None:
    """The offer to apply the stakes to the session so far, if they would change it."""
    offered = await late_stakes.is_offered(await view.book.reloaded())
    return Button(view.say("book-button-late-stake"), "bnew:late-stake") if offered else None


def _level_line(view: BookView, stake: Money | None) -> str:
    if stake is None:
        return view.say("book-level-stake-none")
    return view.say("book-level-stake-is", stake=view.amount(*stake))


def _is_no_news(view: BookView, tapped: BookSettings) -> bool:
    """Whether a tap needs no announcement: it changes nothing, or nobody else is in the chat."""
    return tapped == view.book.settings or view.book.chat.private


def _offered_currency(current: BookSettings) -> str:
    return current.currency or FIRST_CURRENCY


async def _stakes(view: BookView) -> Content:
    shown = view.book.settings
    say, currency = view.say, _offered_currency(shown)
    offered = [
        _option(
            view.amount(stake, currency),
            pack("book:set-stake", stake, currency),
            (stake, currency) == shown[:2],
        )
        for stake in OFFERED_STAKES
    ]
    buttons = keyboard(
        *rows(offered, 3),
        [Button(say("book-button-other-stake"), "book:ask-stake")],
        [_option(say("book-button-no-stake"), "book:set-stake:0", shown.currency == TAI)],
        [Button(say("book-button-level-stake"), "book:ask-level-stake")],
        [await _apply_button(view)],
        [Button(say("book-back"), "set:")],
    )
    levels = _level_line(view, await settings.level_stake(view.book))
    now = lines(words.stake_line(view, shown), levels)
    return Content(say.html("book-stake", now=now), buttons)


def _zones(view: BookView, shown: BookSettings) -> Content:
    say = view.say
    name = zones.name_of(shown.zone, view.book.chat.language)
    offered = [
        _option(say(f"book-zone-city-{city}"), pack("book:set-zone", city), zone == name)
        for city, zone in words.CITIES.items()
    ]
    buttons = keyboard(
        *rows(offered, 3),
        [Button(say("book-back"), "set:"), Button(say("book-button-other-zone"), "book:ask-zone")],
    )
    return Content(say.html("book-zone", **_zone_and_time(view, shown)), buttons)


def _zone_and_time(view: BookView, shown: BookSettings) -> dict[str, str]:
    """The zone's name, and the time in it, by which people can tell that it is theirs."""
    now = datetime.fromtimestamp(view.book.now, zones.zone_of(shown.zone, view.book.chat.language))
    return {"zone": words.zone_name(view, shown), "time": f"{now:%H:%M}"}


def _option(label: str, data: str, chosen: bool) -> Button:
    return Button(f"✓ {label}", data, style="primary") if chosen else Button(label, data)
