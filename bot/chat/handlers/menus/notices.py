"""Tells a group who changed which setting, in few of its twenty messages a minute.

The first change is announced at once, and stored with the change itself. Those that follow it
closely, such as the steps of a stepper, are gathered into one message.
"""

from collections.abc import Iterable
from functools import partial
from typing import NamedTuple

from markupsafe import Markup

from bot.chat.messages.content import Content, lines, rows
from bot.chat.outbox.outbox import Outbox
from bot.chat.routing.request import Request
from locales import Say
from storage.database import Transaction

QUIET_SECONDS = 30.0
_LINES = 20
"""To a message, which keeps it within Telegram's limits."""


class Change(NamedTuple):
    who: str
    what: str
    old: str
    new: str


_gathered: dict[tuple[Outbox, int], list[Change]] = {}
"""For each chat that has just been told of a change, what it has yet to hear."""


def wording(changes: Iterable[Change], say: Say) -> Markup:
    told = [
        say.html("menu-changed", name=c.who, what=c.what, old=c.old, new=c.new) for c in changes
    ]
    return lines(*told, say.html("menu-next-deal"))


async def tell(request: Request, tx: Transaction, change: Change) -> None:
    """Once `tx` is committed."""
    if _key(request) not in _gathered:
        await request.announce(tx, Content(wording([change], request.say)))
        tx.after_commit(partial(_keep_quiet, request))
    else:
        tx.after_commit(partial(_gather, request, change))


def _key(request: Request) -> tuple[Outbox, int]:
    return request.services.outbox, request.chat.id


def _keep_quiet(request: Request) -> list[Change]:
    request.services.clock.after(QUIET_SECONDS, partial(_flush, request))
    return _gathered.setdefault(_key(request), [])


def _gather(request: Request, change: Change) -> None:
    """One person's steps on one setting are one change, or none if they end where they began."""
    waiting = _gathered.get(_key(request))
    if waiting is None:  # The quiet ended while the change was being stored.
        waiting = _keep_quiet(request)
    if waiting and (waiting[-1].who, waiting[-1].what) == (change.who, change.what):
        change = change._replace(old=waiting.pop().old)
    if change.old != change.new:
        waiting.append(change)


def _flush(request: Request) -> None:
    waiting = _gathered.pop(_key(request))
    for changes in rows(waiting, _LINES):
        request.services.outbox.post(request.place, Content(wording(changes, request.say)))
    if waiting:
        _keep_quiet(request)
