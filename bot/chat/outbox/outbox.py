"""Queues outgoing messages, and sends the newest version of each within Telegram's limits.

A live message is one that the bot keeps editing, such as a table's board or a player's panel. It
has a key, under which its address is stored.
"""

import logging
from collections.abc import Callable, Hashable, Iterable
from dataclasses import replace
from functools import partial
from itertools import count
from math import inf

from bot.chat.messages.content import ChatAddress, Content
from bot.chat.outbox.budget import MINUTE, ChatBudget, Urgency
from bot.chat.outbox.keep_last import KeepLastWatch
from bot.chat.outbox.messenger import (
    BadToken,
    BotBlocked,
    Failure,
    Flooded,
    MessageGone,
    Messenger,
    Moved,
    Muted,
    NoDocuments,
    NoPictures,
    TopicGone,
    Unreachable,
)
from bot.chat.outbox.pending import ChatQueue, PendingMessage, TrackedMessage
from bot.chat.outbox.schedule import Schedule
from bot.chat.outbox.sender import BadPicture, MessageSender
from bot.runtime.clock import Clock, Timer
from bot.runtime.jobs import Jobs
from storage.errors import Unavailable
from storage.live import Address

log = logging.getLogger(__name__)

FIRST_RETRY, LONGEST_RETRY = 0.25, 15.0
"""Seconds to wait after a failed call. The wait doubles with each failure in a row."""
COPY_RETRY = 1.0
"""Seconds after which `delete_if_duplicate` looks again at a message that is being sent."""
MUTED_RETRY, MUTED_GIVE_UP = 60.0, 24 * 3600.0
"""Where the bot is muted, it retries less and less often, and gives up after a day."""

PICTURES_RETRY = 3600.0
"""Seconds after which pictures are tried again in a group that forbade them."""

MAX_PENDING_REPLIES = 10
"""For one person in one chat. More would take minutes to send, so the oldest is dropped."""


class Outbox:
    """Takes what messages should show, and sends, edits and retries them in the background."""

    def __init__(
        self, messenger: Messenger, sender: MessageSender, clock: Clock, jobs: Jobs, *, paced: bool
    ) -> None:
        self.on_blocked: Callable[[int], object] = lambda chat: None
        """Called with a chat's id when the bot turns out to be blocked or removed there."""
        self.on_moved: Callable[[int, int], object] = lambda old, new: None
        """Called with the old and the new id when a group turns out to be a supergroup."""
        self._messenger = messenger
        self._sender = sender
        self._clock = clock
        self._jobs = jobs
        self._paced = paced
        self._queues: dict[int, ChatQueue] = {}
        self._live: dict[str, TrackedMessage] = {}
        self._supergroups: dict[int, int] = {}
        self._schedule = Schedule(paced=paced)
        self._keep_last = KeepLastWatch(clock, self._resend)
        self._swept_at = clock.steady()
        self._serial = count()
        self._timer: Timer | None = None
        self._pass_scheduled = False

    def show(
        self,
        key: str,
        place: ChatAddress,
        draw: Callable[[], Content] | None,
        urgency: Urgency,
        *,
        fresh: bool = False,
        keep_last: bool = False,
        last: bool = False,
        done: Callable[[], object] | None = None,
    ) -> None:
        """Sends or updates the live message `key`. `PendingMessage` explains the options."""
        message = self._new_message(self._live_message(key), place, draw, urgency)
        message.fresh, message.last, message.done = fresh, last, done
        message.keep_last = keep_last and not last and draw is not None
        self._keep_last.watch(place.chat, key, message)
        self._add(place, key, message)

    def note_incoming(self, chat: int, message_id: int) -> None:
        """Notes a message that someone else has sent, which may cover a `keep_last` one."""
        self._keep_last.bottom(chat).add_other(message_id)
        self._keep_last.check(chat, restart=True)

    def post(
        self,
        place: ChatAddress,
        content: Content,
        urgency: Urgency = Urgency.REPLY,
        *,
        asker: int = 0,
        done: Callable[[], object] | None = None,
        report: Callable[[Exception | None], object] | None = None,
    ) -> None:
        """Sends a new message, which is not kept up to date. `asker` is the user it answers."""
        message = self._new_message(TrackedMessage(), place, lambda: content, urgency)
        message.asker, message.done, message.report = asker, done, report
        waiting = self._queue_for(place.chat).pending
        from_asker = [name for name, other in waiting.items() if other.asker == asker]
        if asker and self._paced and from_asker:
            # Each further reply to one person ranks a minute later, so other people's go first.
            message.queued_at = max(message.queued_at, waiting[from_asker[-1]].queued_at + MINUTE)
            if len(from_asker) >= MAX_PENDING_REPLIES:
                del waiting[from_asker[0]]
        self._add(place, next(self._serial), message)

    def rewrite(
        self, place: ChatAddress, message_id: int, is_picture: bool, content: Content
    ) -> None:
        """Edits a message that is not a live one, such as a menu."""
        if content.document or content.placeholder or not message_id:
            self.post(place, content)
            return
        tracked = TrackedMessage(address=Address(place.chat, message_id, is_picture))
        message = self._new_message(tracked, place, lambda: content, Urgency.REPLY)
        self._add(place, (place.chat, message_id), message)

    async def delete_if_duplicate(self, key: str, chat: int, message_id: int) -> None:
        """Deletes a tapped message if it is a duplicate of the live message `key`.

        A duplicate is left behind when a send succeeds but its response is lost.
        """
        tracked = self._live_message(key)
        await self._sender.load_address(tracked)
        address, queue = tracked.address, self._queues.get(chat)
        if address and (address.chat != chat or address.message_id == message_id):
            return
        if queue and (key in queue.pending or (queue.sending and queue.sending.tracked is tracked)):
            # The tapped message may be the one that is being sent, so check again afterwards.
            def check_again() -> None:
                self._jobs.start(self.delete_if_duplicate(key, chat, message_id))

            if not address or message_id > address.message_id:
                self._clock.after(COPY_RETRY, check_again)
                return
        if address:
            await self._messenger.delete(chat, message_id)

    def release(self, keys: Iterable[str]) -> bool:
        """Frees the memory of these live messages, unless one is unsent. Returns whether it did."""
        keys = set(keys)
        for queue in self._queues.values():
            if keys & queue.pending.keys() or (queue.sending and queue.sending.tracked.key in keys):
                return False
        for key in keys:
            if (tracked := self._live.pop(key, None)) and tracked.address:
                self._keep_last.unwatch(tracked.address.chat, key)
        return True

    def move(self, old: int, new: int) -> None:
        """Redirects a group's pending and future messages to the supergroup that it became."""
        self._supergroups[old] = new
        if queue := self._queues.pop(old, None):
            for name, message in queue.pending.items():
                self._requeue(self._queue_for(new), name, message)
            queue.pending.clear()
            self._schedule.update(queue)
        self._schedule_pass()

    def remove_buttons(self, chat: int) -> None:
        """Takes the buttons off a chat's pending messages, except for its live messages."""
        for message in self._queue_for(chat).pending.values():
            if message.draw and not message.tracked.key:
                message.draw = partial(replace, message.draw(), keyboard=())

    def close(self) -> None:
        """Cancels the timers that would send messages."""
        self._cancel_timer()
        self._keep_last.close()

    def _cancel_timer(self) -> None:
        if self._timer:
            self._timer.cancel()

    def _live_message(self, key: str) -> TrackedMessage:
        return self._live.setdefault(key, TrackedMessage(key))

    def _queue_for(self, chat: int) -> ChatQueue:
        chat = self._supergroups.get(chat, chat)
        if chat not in self._queues:
            self._queues[chat] = ChatQueue(chat, ChatBudget(chat))
        return self._queues[chat]

    def _new_message(
        self,
        tracked: TrackedMessage,
        place: ChatAddress,
        draw: Callable[[], Content] | None,
        urgency: Urgency,
    ) -> PendingMessage:
        now = self._clock.steady()
        return PendingMessage(
            tracked=tracked, topic=place.topic, draw=draw, urgency=urgency, queued_at=now
        )

    def _add(self, place: ChatAddress, name: Hashable, message: PendingMessage) -> None:
        """Queues a message, in place of any unsent version of the same name."""
        queue, is_news = self._queue_for(place.chat), message.urgency is not Urgency.REFRESH
        if older := queue.pending.get(name):
            message.supersede(older)
        queue.pending[name] = message
        if is_news:
            # Someone is active in the chat, so a mute may be over.
            queue.muted_until.pop(message.topic, None)
        self._schedule.update(queue)
        self._schedule_pass()

    def _resend(self, chat: int, message: PendingMessage) -> None:
        """Sends a covered `keep_last` message again, unless that has to wait for a reply.

        Every delivery ends with another check, so nothing is lost by waiting.
        """
        queue, key = self._queue_for(chat), message.tracked.key
        unsent = [*queue.pending.values(), *filter(None, [queue.sending])]
        if not any(each.tracked.key in (None, key) for each in unsent):
            again = replace(message, urgency=Urgency.TURN, fresh=False, done=None)
            again.queued_at = self._clock.steady()
            self._add(ChatAddress(chat, message.topic), key, again)

    def _requeue(self, queue: ChatQueue, name: Hashable, message: PendingMessage) -> None:
        """Puts a message back at the front of a queue, unless a newer version is there."""
        if newer := queue.pending.get(name):
            newer.supersede(message)
        else:
            queue.pending = {name: message, **queue.pending}
        self._schedule.update(queue)

    def _schedule_pass(self) -> None:
        """Schedules one send pass, which all messages of a move share."""
        if not self._pass_scheduled:
            self._pass_scheduled = True
            self._jobs.start(self._send_due())

    async def _send_due(self) -> None:
        """Starts every delivery that may start now, and sets a timer for the next."""
        self._pass_scheduled = False
        self._cancel_timer()
        now = self._clock.steady()
        for queue, name, message in self._schedule.start(now):
            self._jobs.start(self._send(queue, name, message))
        if (next_at := self._schedule.next_at()) < inf:
            self._timer = self._clock.after(max(next_at - now, 0.001), self._schedule_pass)
        if now > self._swept_at + MINUTE:
            self._swept_at = now
            self._queues = {
                chat: queue for chat, queue in self._queues.items() if queue.is_needed(now)
            }
            self._schedule.sweep()

    async def _send(self, queue: ChatQueue, name: Hashable, message: PendingMessage) -> None:
        """Delivers one message, and queues it again if the failure may pass."""
        spent, retry = True, False
        error: Exception | None = None
        is_post = not (message.tracked.key or message.tracked.address)
        try:
            pictures = self._clock.steady() > queue.no_pictures_until
            bottom = self._keep_last.bottom(queue.chat)
            spent = await self._sender.deliver(queue.chat, message, bottom, pictures=pictures)
            queue.failures = 0
            if spent:
                queue.muted_until.pop(message.topic, None)
                message.tracked.shown_at = self._clock.steady()
        except (Failure, Unavailable) as failure:
            error, retry = failure, self._recover(queue, message, failure)
        except Exception as bug:
            error = bug
            log.exception("A message to chat %d could not be made", queue.chat)
        self._schedule.end(queue, self._clock.steady(), spent=spent)
        self._schedule_pass()
        if retry:
            self._requeue(self._queue_for(queue.chat), name, message)
            return
        if error and isinstance(name, str) and name not in queue.pending:
            # This live message has been given up, and sending it again would fail in the same way.
            self._keep_last.unwatch(queue.chat, name)
        self._keep_last.check(queue.chat, restart=is_post)
        if message.done:
            message.done()
        if message.report:
            message.report(error)

    def _recover(self, queue: ChatQueue, message: PendingMessage, failure: Exception) -> bool:
        """Handles a failed delivery. Returns whether to try the message again."""
        now = self._clock.steady()
        match failure:
            case Flooded():
                log.warning("Flood control in chat %d: %s", queue.chat, failure)
                queue.held_until = now + failure.seconds
            case Unreachable() | BadToken() | Unavailable():
                queue.held_until = now + min(FIRST_RETRY * 2**queue.failures, LONGEST_RETRY)
                queue.failures = min(queue.failures + 1, 10)
            case Moved():
                self.move(queue.chat, failure.chat)
                self.on_moved(queue.chat, failure.chat)
            case MessageGone() if message.tracked.address:
                message.tracked.address = None
            case TopicGone() if message.topic and not message.outside_topic:
                message.outside_topic = True
            case Muted() | TopicGone():
                waited, message.outside_topic = now - message.queued_at, False
                if not message.outlasts_mute or waited > MUTED_GIVE_UP:
                    return False
                queue.muted_until[message.topic] = now + max(MUTED_RETRY, waited / 10)
            case NoPictures() if now > queue.no_pictures_until:
                queue.no_pictures_until = now + PICTURES_RETRY
            case NoDocuments():
                return False
            case BadPicture():
                log.error("Telegram refused a picture in chat %d: %s", queue.chat, failure)
                message.text_only = True
            case BotBlocked():
                self.on_blocked(queue.chat)
                return False
            case _:
                log.error("Telegram refused a message to chat %d: %s", queue.chat, failure)
                return False
        return True
