"""Previews and records the hand of a real table."""

from dataclasses import replace

from bot.core.errors import Refusal
from bot.core.scorebook import real_tables, recording
from bot.core.scorebook.counting.protocol import HandInput
from bot.core.scorebook.counting.shengji import jack_matters
from bot.core.scorebook.recording import HandSlot
from bot.core.scorebook.refusals import PossibleDuplicate
from bot.web.book import requests
from bot.web.book.entries import recorded
from bot.web.book.forms.lookup import FORMS
from bot.web.book.opened import OpenBook, plain
from bot.web.book.responses import BookChanged, BookQuestion, Gain, HandPreview
from bot.wording.book import words
from bot.wording.book.listing import tag
from storage.book.entry import Entry


async def preview(view: OpenBook, request: requests.PreviewHand) -> HandPreview:
    hand, slot = request.hand, await _slot(view, request.slot)
    entered = _entered(slot, hand)
    counted = slot.count(entered)
    if counted is None:
        return HandPreview([], [], asks_jack=False)
    draft = await recording.draft_of(view.book, slot, counted)
    nets = words.hand_nets(view, slot.hand(counted), draft.stake, draft.currency)
    return HandPreview(
        lines=plain(words.entry_lines(view, draft)),
        gains=list(map(Gain, counted.result.net, nets)),
        asks_jack=isinstance(hand, requests.ShengjiInput) and jack_matters(slot.setup, entered),
    )


async def record(view: OpenBook, request: requests.RecordHand) -> BookChanged | BookQuestion:
    """Records a hand. The group is told in the table's own topic."""
    slot = await _slot(view, request.slot)
    book, entered = replace(view.book, topic=slot.table.match.topic), _entered(slot, request.hand)
    try:
        entry = await recording.record(book, slot, entered, key=view.key, insist=view.insist)
    except PossibleDuplicate as twin:
        return ask_if_another(view, twin.entry)
    return recorded(view, entry)


def ask_if_another(view: OpenBook, twin: Entry) -> BookQuestion:
    """Asks whether a result is a new one, when the same has just been recorded."""
    name = view.name(twin.author_id or view.book.me)
    question = view.say.html("book-hand-twin", tag=tag(twin.number), name=name)
    return BookQuestion(plain(question), view.say("book-button-another-hand"))


async def _slot(view: OpenBook, named: requests.Slot) -> HandSlot:
    """The slot that the page names. Refuses one that has been filled, or has changed."""
    book = view.book
    if named.corrects is None:
        slot = recording.next_hand(book, await real_tables.get(book, named.table), named.revision)
    else:
        slot = await recording.correction_of(book, named.corrects)
    if slot.out_of_date:
        entry = await recording.recorded_in(book, slot)
        if entry and entry.author_id:
            name = view.name(entry.author_id)
            raise Refusal("book-hand-already", tag=tag(entry.number), name=name)
        raise Refusal("book-changed")
    return slot


def _entered(slot: HandSlot, hand: requests.Hand) -> HandInput:
    """A hand as the service takes it. A number that it would refuse is named."""
    form = FORMS.get(slot.match.game)
    if form is None or not isinstance(hand, form.hand):
        raise Refusal("button-unknown")
    entered = form.entered(hand)
    for field, allowed in slot.limits.items():
        value = entered.get(field, allowed[0])
        if not allowed[0] <= value <= allowed[-1]:
            low, high = str(allowed[0]), str(allowed[-1])
            raise Refusal("book-typed-range", word=str(value), low=low, high=high)
        if value not in allowed:
            raise Refusal("book-typed-step", word=str(value), step=allowed.step)
    return entered
