"""The data of a table's buttons and deep links."""

from bot.chat.messages.button_data import ButtonData, pack
from bot.chat.messages.content import Button, Keyboard, Style
from bot.chat.outbox.messenger import Messenger
from bot.core import catalog
from bot.core.errors import Refusal
from bot.core.tables.commands import Join, TableConfig
from bot.core.tables.snapshot import Snapshot
from locales import Say
from storage.tables import Length

TABLE, FINISHED_DEAL, OPEN = "t", "v", "open"
"""The routes of the buttons of a table, of a finished deal, and of those that open a table."""
ASK_REVIEW, REVIEW, ACCURACY = "judge", "review", "accuracy"
"""The routes that send a review, turn its pages, and send a person's accuracy."""


def button(table: Snapshot, label: str, *fields: object, style: Style | None = None) -> Button:
    """A button whose tap goes to this table with these fields."""
    return Button(label, pack(TABLE, table.id, *fields), style=style)


def open_button(
    label: str, config: TableConfig, *, or_join: bool = False, style: Style | None = None
) -> Button:
    """A button that opens a table. With `or_join`, it joins one that is open there already."""
    length = (config.length.count, config.length.unit) if config.length else (None, None)
    flags = ("join" if or_join else None, "gentle" if config.gentle else None)
    fields = (config.preset, config.replaces, config.seats, *length, *flags)
    return Button(label, pack(OPEN, config.game, *(field or "" for field in fields)), style=style)


def read_open_button(text: str) -> tuple[TableConfig, bool]:
    """The config and `or_join` of an `open_button`. Any fields after the game may be left out."""
    data = ButtonData(text)
    game, preset = data.text(), data.text() or None
    if game not in catalog.GAMES or preset not in (None, *catalog.game(game).presets):
        raise Refusal("button-unknown")
    replaces, seats, count = (data.optional_number() for _ in range(3))
    length = Length(count or 0, "rounds" if data.text() == "rounds" else "hands")
    or_join, gentle = data.text() == "join", data.text() == "gentle"
    return TableConfig(game, preset, seats, replaces, length if count else None, gentle), or_join


def finished_deal_rows(deal_id: int, say: Say) -> Keyboard:
    """The buttons that open a finished deal."""
    replay = Button(say("finished-replay"), pack(FINISHED_DEAL, deal_id, "replay"))
    deck = Button(say("finished-deck"), pack(FINISHED_DEAL, deal_id, "deck"))
    return (replay, deck), (review_button(deal_id, say),)


def review_button(deal_id: int, say: Say) -> Button:
    """The button with which any of a deal's players gets their own review, by DM."""
    return Button(say("review-button"), pack(ASK_REVIEW, deal_id))


def app_row(table_id: int, messenger: Messenger, say: Say, *, in_dm: bool) -> Keyboard:
    """A row with the button that opens a table in the Mini App, or no row if there is no app.

    A group can open only a bot's main app. Without one, its button leads to one in the DM.
    """
    if not messenger.app_url:
        return ()
    text, start = say("table-open-app"), f"table-{table_id}"
    if in_dm:
        return ((Button(text, web_app=f"{messenger.app_url}?start={start}"),),)
    return ((Button(text, url=messenger.app_link(start) or messenger.link(start)),),)


def join_link(table: Snapshot, messenger: Messenger, wish: Join | None = None) -> str:
    """The link that opens the bot's DM, and there seats a person or shows them their hand."""
    payload = f"join-{table.id}-{table.secret}"
    if wish and wish.partner is not None:
        payload += f"-{wish.partner}"
    elif wish and wish.seat is not None:
        payload += f"-seat-{wish.seat}"
    return messenger.link(payload)
