"""What holds for every page: forged data is harmless, and no crowd bursts Telegram's limits."""

import sys
from dataclasses import replace
from random import Random
from types import SimpleNamespace

from bot.chat.handlers.book import routes
from bot.core import catalog
from bot.wording.text import lines
from games.protocol import Result, each_alone
from games.shengji import GAME as SHENGJI
from locales import voice
from storage.book import settings
from storage.book.settings import BookSettings
from tests.support.book import an_evening, labels

LEDGER = "SELECT (SELECT count(*) FROM entries), (SELECT sum(waiting) FROM payment_claims)"


async def test_buttons_from_another_chat_or_made_up_change_nothing(table):
    world = table.world
    await table.record("Bo 14")
    await table.say(table.ann, "/paid Bo 5")
    before = world.sql(LEDGER)
    elsewhere = await world.say(table.bo, world.dm(table.bo), "/scores")
    pages = [f"book:{page}" for page in routes.PAGES.taps]
    pages += [f"rec:{page}" for page in routes.PAGES.record_taps if page != "open"]
    junk = ["-1", "x", "9" * 15 + ":" + "9" * 15, "1:2:w9", "1:2:t1t2", "²", "5:5:5:5", "1:<b>"]
    random = Random(1)
    taps = [world.telegram.tap(table.bo, elsewhere, f"{page}:1:2:t1w1") for page in pages]
    taps += [
        world.telegram.tap(table.ed, table.last, f"{page}:{random.choice(junk)}") for page in pages
    ]
    await world.settle()
    assert all(tap.answer for tap in taps)
    assert world.sql(LEDGER) == before


async def test_every_list_fits_with_a_crowd_of_long_names_and_many_currencies(world):
    """The sandbox refuses what is over a limit, and the error that the bot logs fails the test."""
    names = [f"{n:02}" + "𝔸<&" * 20 for n in range(48)]
    evening = await an_evening(world, names)
    random = Random(2)
    for seat in range(0, 48, 4):
        async with world.app.chat.services.db.transaction() as tx:
            await settings.save(tx, 1, BookSettings(99_999_999, "货币名称" + "甲乙丙"[seat % 3]))
        for four in (names[seat : seat + 4], random.sample(names, 4)):
            await evening.deal(four, [(n, 0, random.randint(1, 999)) for n in (1, 2, 3)])
    for command in ("/scores", "/history", "/stats", "/paid", "/record mahjong", "/session"):
        assert await evening.say(evening.ann, command)
    plan = evening.last
    assert "more than 16 people" in plan.text
    for label in ("Next", "Explain"):
        await evening.press(evening.ann, plan, label)
    await evening.press(evening.ann, evening.last, "Next")
    assert "\n16. " in plan.text
    assert "‹ Previous" in labels(evening.last)


async def test_a_third_game_needs_no_change_to_the_book(evening, monkeypatch):
    game = replace(
        SHENGJI,
        name="duel",
        seat_counts=lambda _: (2,),
        sides_for=lambda _, seats: each_alone(seats),
    )
    screen = SimpleNamespace(standing=lambda values, look: lines(f"{values}"))
    monkeypatch.setattr(catalog, "GAMES", ("duel",))
    monkeypatch.setattr(catalog, "game", {"duel": game}.get)
    monkeypatch.setitem(sys.modules, "bot.chat.screens.duel", SimpleNamespace(SCREEN=screen))
    say, fill = voice("en"), voice("en")._fill
    monkeypatch.setattr(
        say, "_fill", lambda key, rest: "Duel" if key == "duel-name" else fill(key, rest)
    )
    await evening.deal(
        ("Ann", "Bo"),
        game="duel",
        result=Result((1,), 2, (-2, 2), (), {"up": 2}, sides=each_alone(2)),
    )
    assert "{'up': 2}" in (await evening.say(evening.ann, "/scores")).text
    assert "Duel · All time\n\n1. Bo" in (await evening.say(evening.ann, "/stats")).text
    assert "Bo won, up 2" in (await evening.entry(evening.ann, 1)).text
