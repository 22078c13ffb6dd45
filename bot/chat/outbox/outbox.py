"""Is told what each message should show, and sends only its newest version, when it may."""

import logging
from collections.abc import Callable, Hashable, Iterable
from dataclasses import replace
from functools import partial
from itertools import count
from math import inf

from bot.chat.messages.content import ChatAddress, Content
from bot.chat.outbox import messenger as fails
from bot.chat.outbox.budget import MINUTE, ChatBudget, Urgency
from bot.chat.outbox.messenger import Messenger
from bot.chat.outbox.pending import ChatQueue, PendingMessage, Slot
from bot.chat.outbox.schedule import Schedule
from bot.chat.outbox.sender import BadPicture, MessageSender
from bot.runtime.clock import Clock, Timer
from bot.runtime.jobs import Jobs
from storage.errors import Unavailable
from storage.live import Address

log = logging.getLogger(__name__)

FIRST_RETRY, LAST_RETRY = 0.25, 15.0
COPY_RETRY = 1.0
MUTED_RETRY, MUTED_AT_MOST = 60.0, 24 * 3600.0
"""Where the bot may not speak it tries less and less often, and in the end gives up."""

PICTURES_RETRY = 3600.0
"""When to see whether a group that forbade pictures has changed its mind."""

REPLIES_WAITING = 10
"""For one person in one chat. More would take minutes to send, so the oldest is dropped."""


class Outbox:
    def __init__(
        self, messenger: Messenger, courier: MessageSender, clock: Clock, jobs: Jobs, *, paced: bool
    ) -> None:
        self.on_blocked: Callable[[int], object] = lambda chat: None
        self.on_moved: Callable[[int, int], object] = lambda old, new: None
        self._messenger = messenger
        self._courier = courier
        self._clock = clock
        self._jobs = jobs
        self._paced = paced
        self._lines: dict[int, ChatQueue] = {}
        self._slots: dict[str, Slot] = {}
        self._moved: dict[int, int] = {}
        self._schedule = Schedule(paced=paced)
        self._swept_at = clock.steady()
        self._serial = count()
        self._timer: Timer | None = None
        self._pump_due = False

    def show(
        self,
        key: str,
        place: ChatAddress,
        draw: Callable[[], Content] | None,
        urgency: Urgency,
        *,
        fresh: bool = False,
        last: bool = False,
        done: Callable[[], object] | None = None,
    ) -> None:
        """Keeps the live message `key` up to date. `PendingMessage` explains the options."""
        parcel = self._parcel(self._slot(key), place, draw, urgency)
        parcel.fresh, parcel.last, parcel.done = fresh, last, done
        self._add(place, key, parcel)

    def post(
        self,
        place: ChatAddress,
        content: Content,
        urgency: Urgency = Urgency.REPLY,
        *,
        asker: int = 0,
        done: Callable[[], object] | None = None,
    ) -> None:
        """Sends a message once."""
        parcel = self._parcel(Slot(), place, lambda: content, urgency)
        parcel.asker, parcel.done = asker, done
        waiting = self._line(place.chat).parcels
        theirs = [name for name, other in waiting.items() if other.asker == asker]
        if asker and self._paced and theirs:
            # Whoever asks on and on is answered with the calls that the others leave.
            parcel.since = max(parcel.since, waiting[theirs[-1]].since + MINUTE)
            if len(theirs) >= REPLIES_WAITING:
                del waiting[theirs[0]]
        self._add(place, next(self._serial), parcel)

    def rewrite(
        self, place: ChatAddress, message_id: int, is_picture: bool, content: Content
    ) -> None:
        """Edits a message that is not a live one, such as a menu."""
        if content.document or content.placeholder or not message_id:
            self.post(place, content)
            return
        slot = Slot(address=Address(place.chat, message_id, is_picture))
        parcel = self._parcel(slot, place, lambda: content, Urgency.REPLY)
        self._add(place, (place.chat, message_id), parcel)

    async def drop_if_copy(self, key: str, chat: int, message_id: int) -> None:
        """Deletes a tapped copy of a live message, such as a send with a lost answer leaves."""
        slot = self._slot(key)
        await self._courier.recall(slot)
        address, line = slot.address, self._lines.get(chat)
        if address and (address.chat != chat or address.message_id == message_id):
            return
        if line and (key in line.parcels or (line.sending and line.sending.slot is slot)):
            # It may be the very message that is on its way, so it is judged after that.
            def again() -> None:
                self._jobs.start(self.drop_if_copy(key, chat, message_id))

            if not address or message_id > address.message_id:
                self._clock.after(COPY_RETRY, again)
                return
        if address:
            await self._messenger.delete(chat, message_id)

    def release(self, keys: Iterable[str]) -> bool:
        """Frees the memory of some live messages, unless one has yet to go out."""
        keys = set(keys)
        for line in self._lines.values():
            if keys & line.parcels.keys() or (line.sending and line.sending.slot.key in keys):
                return False
        for key in keys:
            self._slots.pop(key, None)
        return True

    def move(self, old: int, new: int) -> None:
        """Sends to a supergroup all that was meant for its group."""
        self._moved[old] = new
        if line := self._lines.pop(old, None):
            for name, parcel in line.parcels.items():
                self._put_back(self._line(new), name, parcel)
            line.parcels.clear()
            self._schedule.review(line)
        self._wake()

    def remove_buttons(self, chat: int) -> None:
        """Takes the buttons off what is waiting for a chat, but for its boards."""
        for parcel in self._line(chat).parcels.values():
            if parcel.draw and not parcel.slot.key:
                parcel.draw = partial(replace, parcel.draw(), keyboard=())

    def close(self) -> None:
        if self._timer:
            self._timer.cancel()

    def _slot(self, key: str) -> Slot:
        return self._slots.setdefault(key, Slot(key))

    def _line(self, chat: int) -> ChatQueue:
        chat = self._moved.get(chat, chat)
        if chat not in self._lines:
            self._lines[chat] = ChatQueue(chat, ChatBudget(chat))
        return self._lines[chat]

    def _parcel(
        self, slot: Slot, place: ChatAddress, draw: Callable[[], Content] | None, urgency: Urgency
    ) -> PendingMessage:
        now = self._clock.steady()
        return PendingMessage(slot=slot, topic=place.topic, draw=draw, urgency=urgency, since=now)

    def _add(self, place: ChatAddress, name: Hashable, parcel: PendingMessage) -> None:
        line, is_news = self._line(place.chat), parcel.urgency is not Urgency.REFRESH
        if older := line.parcels.get(name):
            parcel.absorb(older)
        line.parcels[name] = parcel
        if is_news:
            # Someone is there, so a mute may well be over.
            line.silenced_until.pop(parcel.topic, None)
        self._schedule.review(line)
        self._wake()

    def _put_back(self, line: ChatQueue, name: Hashable, parcel: PendingMessage) -> None:
        if newer := line.parcels.get(name):
            newer.absorb(parcel)
        else:
            line.parcels = {name: parcel, **line.parcels}
        self._schedule.review(line)

    def _wake(self) -> None:
        """Pumps soon, and so once for all the messages of one move."""
        if not self._pump_due:
            self._pump_due = True
            self._jobs.start(self._pump())

    async def _pump(self) -> None:
        """Starts every delivery that may start now, and sets a timer for the next."""
        self._pump_due = False
        self.close()
        now = self._clock.steady()
        for line, name, parcel in self._schedule.start(now):
            self._jobs.start(self._send(line, name, parcel))
        if (next_at := self._schedule.next_at()) < inf:
            self._timer = self._clock.after(max(next_at - now, 0.001), self._wake)
        if now > self._swept_at + MINUTE:
            self._swept_at = now
            self._lines = {chat: line for chat, line in self._lines.items() if line.matters(now)}
            self._schedule.sweep()

    async def _send(self, line: ChatQueue, name: Hashable, parcel: PendingMessage) -> None:
        spent, again = True, False
        try:
            pictures = self._clock.steady() > line.no_pictures_until
            spent = await self._courier.deliver(line.chat, parcel, pictures=pictures)
            line.failures = 0
            if spent:
                line.silenced_until.pop(parcel.topic, None)
                parcel.slot.shown_at = self._clock.steady()
        except (fails.Failure, Unavailable) as failure:
            again = self._recover(line, parcel, failure)
        except Exception:
            log.exception("A message to chat %d could not be made", line.chat)
        self._schedule.end(line, self._clock.steady(), spent=spent)
        self._wake()
        if again:
            self._put_back(self._line(line.chat), name, parcel)
        elif parcel.done:
            parcel.done()

    def _recover(self, line: ChatQueue, parcel: PendingMessage, failure: Exception) -> bool:
        """Does what a failure calls for, and says whether to try again."""
        now = self._clock.steady()
        match failure:
            case fails.Flooded():
                log.warning("Flood control in chat %d: %s", line.chat, failure)
                line.held_until = now + failure.seconds
            case fails.Unreachable() | fails.BadToken() | Unavailable():
                line.held_until = now + min(FIRST_RETRY * 2**line.failures, LAST_RETRY)
                line.failures = min(line.failures + 1, 10)
            case fails.Moved():
                self.move(line.chat, failure.chat)
                self.on_moved(line.chat, failure.chat)
            case fails.MessageGone() if parcel.slot.address:
                parcel.slot.address = None
            case fails.TopicGone() if parcel.topic and not parcel.astray:
                parcel.astray = True
            case fails.Muted() | fails.TopicGone():
                waited, parcel.astray = now - parcel.since, False
                if not parcel.keeps or waited > MUTED_AT_MOST:
                    return False
                line.silenced_until[parcel.topic] = now + max(MUTED_RETRY, waited / 10)
            case fails.NoPictures() if now > line.no_pictures_until:
                line.no_pictures_until = now + PICTURES_RETRY
            case BadPicture():
                log.error("Telegram refused a picture in chat %d: %s", line.chat, failure)
                parcel.plain = True
            case fails.BotBlocked():
                self.on_blocked(line.chat)
                return False
            case _:
                log.error("Telegram refused a message to chat %d: %s", line.chat, failure)
                return False
        return True
