"""Plays a newcomer's first hand through an installed `paizhuo`, by its sandbox's buttons alone.

Usage: python -m tests.support.first_hand PATH_TO_PAIZHUO
"""

import asyncio
import os
import signal
import sys
import tempfile
from pathlib import Path

from tests.support.command import address_of, running
from tests.support.visitor import Visitor, buttons, text_of

MOST_TAPS = 500


async def play_a_hand(visitor):
    """Against three computers, always by the first move on offer. Gives the result's message."""
    me = visitor.people[0]

    def offered(*verbs):
        panel = visitor.keyboard_message(me)
        data = [button.get("callback_data", "") for button in buttons(panel)] if panel else []
        return [each for each in data if set(each.split(":")[2:3]) & set(verbs)]

    await visitor.say(me, me, "/mahjong")
    tapped = None
    for _ in range(MOST_TAPS):
        choices = await visitor.until(
            lambda last=tapped: (now := offered("m", "y", "ready")) != last and now, seconds=30
        )
        if offered("ready"):
            return visitor.keyboard_message(me)
        answer = await visitor.tap(me, visitor.keyboard_message(me), choices[0])
        assert answer is not None, "A tap was not answered"
        tapped = choices
    raise AssertionError("The hand did not end")


async def main(program):
    settings = {"PAIZHUO_DB": "paizhuo.db", "PAIZHUO_PACING": "off"}
    async with running(program, "sandbox", "--port", "0", **settings) as bot:
        _, address = await address_of(bot)
        async with Visitor(address) as visitor:
            result = await play_a_hand(visitor)
            assert (await visitor.download(result)).startswith(b"\xff\xd8"), "No JPEG"
        bot.send_signal(signal.SIGTERM)
        _, log = await bot.communicate()
    print(text_of(result), log.decode(), sep="\n")
    assert bot.returncode == 0
    assert b"ERROR" not in log


if __name__ == "__main__":
    installed = str(Path(sys.argv[1]).absolute())
    with tempfile.TemporaryDirectory() as elsewhere:
        os.chdir(elsewhere)
        asyncio.run(main(installed))
