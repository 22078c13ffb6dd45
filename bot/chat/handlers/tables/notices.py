"""What a table announces in its chat, as new messages."""

import logging

from markupsafe import Markup

from bot.chat.handlers.tables import wording
from bot.chat.handlers.tables.buttons import button, join_link, review_row
from bot.chat.handlers.tables.table import Table
from bot.chat.handlers.tables.wording import voice_of
from bot.chat.messages.content import Button, Content, lines
from bot.chat.messages.names import label, mention
from bot.chat.routing.request import Services
from bot.chat.screens.lookup import screen_of
from games.protocol import Seat
from storage.people import Person

log = logging.getLogger(__name__)


def plain(table: Table, key: str) -> Content:
    return Content(voice_of(table).html(key))


def result(table: Table) -> Content:
    """It is made in the transaction of the last move, which a faulty screen must not undo."""
    try:
        return _result(table)
    except Exception:
        log.exception("The result at table %d could not be worded", table.id)
        return plain(table, "table-scored")


def _result(table: Table) -> Content:
    assert table.deal
    say = voice_of(table)
    scene = screen_of(table.game).result(table.view(None), wording.look(table, say))
    standing = wording.standing(table, say)
    return Content(
        lines(scene.caption, "", standing),
        (review_row(table.deal.stored, say),),
        scene.picture,
        lines(scene.text, "", standing),
    )


def closed(table: Table, why: Markup) -> Content:
    say = voice_of(table)
    void = say.html("table-hand-void") if table.in_hand else None
    standing = wording.standing(table, say, for_good=True) if table.totals else None
    next_step = "again"
    if standing and table.in_match:
        next_step = "match"
    elif standing and not (table.engine.has_matches or table.chat.private):
        next_step = "scores"
    what_next = say.html(f"table-closed-{next_step}", game=table.game)
    return Content(lines(why, void, standing, what_next))


def out_of_touch(table: Table, seat: Seat, services: Services) -> Content:
    say = voice_of(table)
    text = say.html("table-out-of-touch", name=mention(table.person_at(seat), say))
    return Content(text, ((Button(say("table-open-dm"), url=join_link(table, services)),),))


def stood_down(table: Table, seat: Seat) -> Content:
    say = voice_of(table)
    return Content(say.html("table-stood-down", name=mention(table.person_at(seat), say)))


def start_first(table: Table, person: Person, services: Services) -> Content:
    say = voice_of(table)
    text = say.html("table-start-first", name=mention(person, say))
    return Content(text, ((Button(say("table-open-dm"), url=join_link(table, services)),),))


def end_proposed(table: Table, person: Person) -> Content:
    say = voice_of(table)
    others = [
        mention(table.person_at(seat), say)
        for seat, chair in table.active.items()
        if not chair.wants_end
    ]
    text = say.html(
        "table-end-proposed", name=label(person, say), others=say.html("table-comma").join(others)
    )
    agree = button(table, say("table-end-agree"), "end", table.deal_id, style="danger")
    return Content(text, ((agree, button(table, say("table-end-decline"), "stay", table.deal_id)),))
