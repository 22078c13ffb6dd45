"""The data of a table's buttons and deep links."""

from bot.chat.messages.button_data import pack
from bot.chat.messages.content import Button, Style
from bot.chat.outbox.messenger import Messenger
from bot.core.tables.commands import Join
from bot.core.tables.snapshot import Snapshot
from locales import Say

TABLE, REVIEW, OPEN = "t", "v", "open"
"""The routes of the buttons of a table, of a finished deal, and of those that open a table."""


def button(table: Snapshot, label: str, *fields: object, style: Style | None = None) -> Button:
    """A button whose tap goes to this table with these fields."""
    return Button(label, pack(TABLE, table.id, *fields), style=style)


def review_row(deal_id: int, say: Say) -> tuple[Button, ...]:
    """The buttons that open a finished deal."""
    return (
        Button(say("review-replay"), pack(REVIEW, deal_id, "replay")),
        Button(say("review-deck"), pack(REVIEW, deal_id, "deck")),
    )


def join_link(table: Snapshot, messenger: Messenger, wish: Join | None = None) -> str:
    """The link that opens the bot's DM, and there seats a person or shows them their hand."""
    payload = f"join-{table.id}-{table.secret}"
    if wish and wish.partner is not None:
        payload += f"-{wish.partner}"
    elif wish and wish.seat is not None:
        payload += f"-seat-{wish.seat}"
    return messenger.link(payload)
