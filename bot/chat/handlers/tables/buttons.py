"""The data of a table's buttons and deep links."""

from bot.chat.handlers.tables.table import Table
from bot.chat.messages.content import Button, Style
from bot.chat.routing.request import Services
from games.protocol import Seat
from locales import Say
from storage.deals import StoredDeal

TABLE, REVIEW, OPEN = "t", "v", "open"
"""The routes of their taps."""


def button(table: Table, label: str, *fields: object, style: Style | None = None) -> Button:
    return Button(label, ":".join(map(str, (TABLE, table.id, *fields))), style=style)


def review_row(deal: StoredDeal, say: Say) -> tuple[Button, ...]:
    return (
        Button(say("review-replay"), f"{REVIEW}:{deal.id}:replay"),
        Button(say("review-deck"), f"{REVIEW}:{deal.id}:deck"),
    )


def join_link(table: Table, services: Services, partner: Seat | None = None) -> str:
    wish = "" if partner is None else f"-{partner}"
    return services.messenger.link(f"join-{table.id}-{table.secret}{wish}")


def key_prefix(table: Table) -> str:
    """What the keys of its live messages start with."""
    return f"{table.id}:"


def board_key(table: Table) -> str:
    return f"{key_prefix(table)}board"


def panel_key(table: Table, person_id: int) -> str:
    return f"{key_prefix(table)}{person_id}"


def panel_owner(key: str) -> int | None:
    _, _, owner = key.partition(":")
    return int(owner) if owner.isdigit() else None
