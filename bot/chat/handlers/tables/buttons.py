"""The data of a table's buttons and deep links."""

from bot.chat.messages.button_data import pack
from bot.chat.messages.content import Button, Style
from bot.chat.outbox.messenger import Messenger
from bot.core.tables.snapshot import Snapshot
from games.protocol import Seat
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


def join_link(table: Snapshot, messenger: Messenger, partner: Seat | None = None) -> str:
    """The link that opens the bot's DM, and there seats a person or shows them their hand."""
    wish = "" if partner is None else f"-{partner}"
    return messenger.link(f"join-{table.id}-{table.secret}{wish}")
