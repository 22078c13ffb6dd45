"""Remembers which live messages are at the bottom of a chat, since Telegram cannot be asked.

Within a chat, a later message has a higher id.
"""

from dataclasses import dataclass, field
from typing import NamedTuple


class _Entry(NamedTuple):
    message_id: int
    keep_last: bool


@dataclass(slots=True)
class ChatBottom:
    """The live messages of one chat that are known to have only live messages below them."""

    _live: dict[str, _Entry] = field(default_factory=dict)
    _newest_other: int = 0
    """The highest id of any other message."""

    def is_covered(self, key: str) -> bool:
        """Whether anything but a `keep_last` message may lie below the live message `key`."""
        own = self._live.get(key)
        return own is None or any(
            other.message_id > own.message_id and not other.keep_last
            for other in self._live.values()
        )

    def add_live(self, key: str, message_id: int) -> None:
        """Notes that the live message `key` has been sent as a new message."""
        self.remove_live(key)
        if message_id > self._newest_other:
            self._live[key] = _Entry(message_id, keep_last=False)

    def set_keep_last(self, key: str, keep_last: bool) -> None:
        """Notes whether the version of `key` that is now shown is a `keep_last` one."""
        if entry := self._live.get(key):
            self._live[key] = entry._replace(keep_last=keep_last)

    def remove_live(self, key: str) -> None:
        """Notes that the live message `key` has been deleted."""
        self._live.pop(key, None)

    def add_other(self, message_id: int) -> None:
        """Notes a message that is not a live one, or is no longer."""
        self._newest_other = max(self._newest_other, message_id)
        self._live = {key: each for key, each in self._live.items() if each.message_id > message_id}

    def add_unknown(self) -> None:
        """Notes that a message may have arrived, whose id is not known."""
        self._live.clear()
