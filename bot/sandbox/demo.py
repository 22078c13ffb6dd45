"""The sandbox that the command line opens: four people and their group."""

import time

from bot.sandbox.limits import Limits
from bot.sandbox.server import Sandbox
from locales import language_of, voice

LETTERS = "abcd"

# The bot's database outlives our chats, so each run numbers its messages and updates from the
# clock, which runs faster than anyone plays. They stay within 31 bits, as Telegram's do.
_IDS_A_SECOND = 20
_ID_RANGE = 2_000_000_000


class _DemoSandbox(Sandbox):
    """A sandbox whose people and group are renamed to suit the page's language."""

    def set_language(self, language: str) -> None:
        say = voice(language_of(language))
        for letter, person in zip(LETTERS, self.people.values(), strict=False):
            self.rename(person, say(f"sandbox-person-{letter}"))
        self.rename(self.bot, say("sandbox-bot"))
        for chat in self.chats.values():
            chat.title = say("sandbox-group")
        super().set_language(language)


def demo_sandbox(limits: Limits | None = None) -> Sandbox:
    """Builds the sandbox with its four people and their group, without starting it.

    The bot may write to all four from the start, so that a table from an earlier run can go on.
    """
    first_id = int(time.time() * _IDS_A_SECOND) % _ID_RANGE + 1
    sandbox = _DemoSandbox(limits=limits, log=False, first_id=first_id)
    people = [sandbox.add_person(letter, started=True) for letter in LETTERS]
    sandbox.add_group("", people, admins=people[:1], supergroup=True)
    sandbox.set_language("en")
    return sandbox
