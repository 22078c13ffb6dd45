"""Tells a group who changed which setting.

The first change is announced at once, and stored with the change itself. A quiet period follows,
and the changes made during it go out as one message, since Telegram allows a group only twenty
messages a minute.
"""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from markupsafe import Markup

from bot.chat.handlers.menus.timing import Effect
from bot.chat.messages.content import Content, rows
from bot.chat.outbox.outbox import Outbox
from bot.chat.routing.request import Request
from bot.wording.text import lines
from locales import Say
from storage.database import Transaction

QUIET_SECONDS = 30.0
_MAX_LINES = 20
"""The most changes in one message, which keeps it within Telegram's limits."""


class Change(NamedTuple):
    """One change of a setting, with each part already in words."""

    who: str
    what: str
    old: str
    new: str
    effect: Effect


_pending: dict[tuple[Outbox, int], list[Change]] = {}
"""The changes not yet announced, for each chat that is in a quiet period."""


def wording(changes: Sequence[Change], say: Say) -> Markup:
    """The text that announces these changes, grouped by when they take effect."""
    told = []
    for effect in dict.fromkeys(change.effect for change in changes):
        told += [
            say.html("menu-changed", name=c.who, what=c.what, old=c.old, new=c.new)
            for c in changes
            if c.effect is effect
        ]
        told.append(say.html(f"menu-effect-{effect}"))
    return lines(*told)


async def tell(request: Request, tx: Transaction, change: Change) -> None:
    """Announces a change once `tx` commits, or at the end of the chat's quiet period."""
    if _key(request) not in _pending:
        await request.announce(tx, Content(wording([change], request.say)))
        tx.after_commit(partial(_start_quiet_period, request))
    else:
        tx.after_commit(partial(_add_pending, request, change))


def _key(request: Request) -> tuple[Outbox, int]:
    return request.services.outbox, request.chat.id


def _start_quiet_period(request: Request) -> list[Change]:
    """Starts a quiet period, and returns the list that collects its changes."""
    request.services.clock.after(QUIET_SECONDS, partial(_flush, request))
    return _pending.setdefault(_key(request), [])


def _add_pending(request: Request, change: Change) -> None:
    """Holds a change until the quiet period ends.

    One person's successive changes to one setting are merged, and dropped if they cancel out.
    """
    waiting = _pending.get(_key(request))
    if waiting is None:  # The quiet period ended while the change was being stored.
        waiting = _start_quiet_period(request)
    if waiting and (waiting[-1].who, waiting[-1].what) == (change.who, change.what):
        change = change._replace(old=waiting.pop().old)
    if change.old != change.new:
        waiting.append(change)


def _flush(request: Request) -> None:
    """Ends a quiet period. If it collected changes, sends them and starts another."""
    waiting = _pending.pop(_key(request))
    for changes in rows(waiting, _MAX_LINES):
        request.services.outbox.post(request.place, Content(wording(changes, request.say)))
    if waiting:
        _start_quiet_period(request)
