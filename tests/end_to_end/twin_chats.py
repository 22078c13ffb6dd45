"""Runs twin deals through the whole bot, so that what each chat was sent can be compared."""

import json
import pickle
from functools import cache
from random import Random

from bot.core.tables import deal_log
from tests.end_to_end.twin_deals import VARIED


class Stacked(Random):
    def __init__(self, deck):
        super().__init__(0)
        self.deck = deck

    def shuffle(self, pieces):
        pieces[:] = self.deck

    def choice(self, seats):
        return VARIED[0]


@cache
def _drawn(pickled):
    picture = pickle.loads(pickled)
    return picture.draw(*picture.arguments)


def render(picture):
    """`Picture.render`, but what the twins have in common is drawn only once."""
    return _drawn(pickle.dumps(picture))


def transcripts(party, toasts):
    """For the group and each seat: every call, with each picture's hash, and then its toasts."""
    random_words = (deal_log.deck_hash(party.table.deal.stored), party.table.secret)
    chats = {"group": party.group.id} | {seat: party.at(seat).id for seat in party.table.seats}
    calls = party.world.telegram.calls
    return {
        name: [_written(call, random_words) for call in calls if call.chat == chat]
        + [repr(toast) for toast in toasts.get(name, ())]
        for name, chat in chats.items()
    }


def _written(call, random_words):
    """Without what differs in any two runs: message ids, the seal and the link."""
    given = {**call.parameters, "message_id": None}
    text = json.dumps([call.method, given, list(call.uploads.values())], ensure_ascii=False)
    for word in random_words:
        text = text.replace(word, "")
    return text
