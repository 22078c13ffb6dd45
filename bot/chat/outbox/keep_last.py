"""Sends a `keep_last` message again when something else has come below it."""

from collections.abc import Callable
from functools import partial

from bot.chat.outbox.bottom import ChatBottom
from bot.chat.outbox.pending import PendingMessage
from bot.runtime.clock import Clock, Timer

READING_TIME = 5.0
"""Seconds for which a reply stays the last message, before a turn is sent again below it."""

MAX_CHATS = 4096
"""How many chats' bottoms are remembered. Forgetting one costs at most a send for an edit."""


class KeepLastWatch:
    """Holds each chat's `ChatBottom`, and the newest version of each `keep_last` message."""

    def __init__(self, clock: Clock, resend: Callable[[int, PendingMessage], object]) -> None:
        """`resend` is called with a chat, and a message that has been covered there."""
        self._clock = clock
        self._resend = resend
        self._bottoms: dict[int, ChatBottom] = {}
        self._watched: dict[int, dict[str, PendingMessage]] = {}
        self._timers: dict[int, Timer] = {}

    def bottom(self, chat: int) -> ChatBottom:
        """What is known of the bottom of a chat. The least recently used is forgotten."""
        bottom = self._bottoms[chat] = self._bottoms.pop(chat, ChatBottom())
        if len(self._bottoms) > MAX_CHATS:
            del self._bottoms[next(iter(self._bottoms))]
        return bottom

    def watch(self, chat: int, key: str, message: PendingMessage) -> None:
        """Takes the newest version of a live message, and watches it if it is `keep_last`."""
        if message.keep_last:
            self._watched.setdefault(chat, {})[key] = message
        else:
            self.unwatch(chat, key)

    def unwatch(self, chat: int, key: str) -> None:
        """Stops watching a live message."""
        if (watched := self._watched.get(chat)) and watched.pop(key, None) and not watched:
            del self._watched[chat]

    def check(self, chat: int, *, restart: bool) -> None:
        """Starts the reading time if a watched message is covered. `restart` starts it over."""
        if restart and (timer := self._timers.pop(chat, None)):
            timer.cancel()
        if chat not in self._timers and self._covered(chat):
            self._timers[chat] = self._clock.after(READING_TIME, partial(self._time_up, chat))

    def close(self) -> None:
        """Cancels the timers."""
        for timer in self._timers.values():
            timer.cancel()

    def _covered(self, chat: int) -> list[PendingMessage]:
        watched = self._watched.get(chat, {})
        return [message for key, message in watched.items() if self.bottom(chat).is_covered(key)]

    def _time_up(self, chat: int) -> None:
        del self._timers[chat]
        for message in self._covered(chat):
            self._resend(chat, message)
