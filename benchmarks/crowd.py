"""Simulated people, who see only their own panels and play by tapping them."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from bot.chat.screens.shengji.selection import OPEN, PASS, SELECT
from bot.sandbox.chats import Message, Person, Tap
from bot.sandbox.server import Sandbox

NAMES = ("Ann", "Bo", "Cy", "Di")


class Offer(NamedTuple):
    """A decision on someone's panel."""

    deal: int
    window: int
    person: Person
    panel: Message
    moves: list[str]
    """The data of its buttons, each with the confirmation given."""

    @property
    def key(self) -> tuple[int, int, int]:
        return self.deal, self.window, self.person.id

    @property
    def sealed(self) -> bool:
        """Whether the decision is a secret one, such as a claim, which can be passed."""
        return any(move.endswith((":pass", f":{PASS}")) for move in self.moves)


def _fields(message: Message) -> Iterator[list[str]]:
    """The fields in the data of each table button on a message."""
    for button in message.buttons:
        fields = button.get("callback_data", "").split(":", 5)
        if fields[0] == "t":
            yield fields


class Circle:
    """Up to four simulated people and their group."""

    def __init__(self, telegram: Sandbox, game: str, seed: int, size: int = 4) -> None:
        self.telegram = telegram
        self.game = game
        self.rng = Random(seed)
        self.people = [telegram.add_person(name, started=True) for name in NAMES[:size]]
        self.group = telegram.add_group(f"Table {seed}", self.people, admins=self.people[:1])

    def open(self) -> None:
        """Has everyone start the bot, and sit down at a new table."""
        for person in self.people:
            self.telegram.say(person, self.telegram.dm(person), "/start")
        self.say(f"/{self.game}")
        for person in self.people[1:]:
            self.telegram.say(person, self.group, "/join")

    def say(self, text: str) -> Message:
        """Has the first person write in the group."""
        return self.telegram.say(self.people[0], self.group, text)

    def panels(self) -> Iterator[tuple[Person, Message]]:
        """Each person who has a panel, with their newest one."""
        for person in self.people:
            messages = reversed(self.telegram.dm(person).by_id.values())
            if panel := next((each for each in messages if any(_fields(each))), None):
                yield person, panel

    def offers(self) -> list[Offer]:
        """The decisions on people's panels, for the latest position that anyone has been shown."""
        found = []
        for person, panel in self.panels():
            keys = [key for key in _fields(panel) if key[2] == "m" and key[4]]
            # Leave out the buttons that only open Shengji's card selector.
            moves = [":".join((*key[:2], "y", *key[3:])) for key in keys if key[5] != OPEN]
            if moves:
                found.append(Offer(int(keys[0][3]), int(keys[0][4]), person, panel, moves))
        latest = max((offer[:2] for offer in found), default=None)
        return [offer for offer in found if offer[:2] == latest]

    def choose(self, offer: Offer) -> str:
        """Picks a win if there is one, or else a random move."""
        wins = [move for move in offer.moves if move.endswith(":win")]
        return self.rng.choice(wins or offer.moves)

    def preparations(self, offer: Offer) -> Iterator[str]:
        """The buttons that a careful player taps before a move, each read from the panel by then.

        A third ask for a hint. Where there is a card selector, a third select two cards in it.
        """
        if self.rng.random() < 1 / 3:
            yield from self._buttons(offer.person, "hint")[:1]
        if self.rng.random() < 1 / 3:
            for start in (OPEN, SELECT, SELECT):
                yield from self._buttons(offer.person, "m", start)[:1]

    def confirmation(self, person: Person) -> str | None:
        """The data of the button that confirms a move, if this person's panel asks for that."""
        return next(iter(self._buttons(person, "y")), None)

    def _buttons(self, person: Person, verb: str, start: str = "") -> list[str]:
        """The data of a panel's buttons that have this verb, and whose last field starts so."""
        keys = _fields(dict(self.panels())[person])
        return [":".join(key) for key in keys if key[2] == verb and key[-1].startswith(start)]

    def tap(self, offer: Offer, data: str) -> Tap:
        """Taps a button on the newest panel of the person who has this offer."""
        return self.telegram.tap(
            offer.person, dict(self.panels()).get(offer.person, offer.panel), data
        )

    def unready(self) -> list[tuple[Person, Message, str]]:
        """Those whose panel shows a result, with the Ready button that they have yet to tap."""
        return [
            (person, panel, ":".join(key))
            for person, panel in self.panels()
            for key in _fields(panel)
            if key[2] == "ready" and panel.buttons[0].get("style")
        ]
