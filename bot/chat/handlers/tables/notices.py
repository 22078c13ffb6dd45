"""Words a table's events as new messages for its chat."""

import logging
from dataclasses import replace

from markupsafe import Markup

from bot.chat.handlers.tables import wording
from bot.chat.handlers.tables.buttons import button, finished_deal_rows, join_link, open_button
from bot.chat.messages.content import Button, Content
from bot.chat.messages.names import mention
from bot.chat.outbox.messenger import Messenger
from bot.core.tables import events
from bot.core.tables.snapshot import Snapshot
from bot.wording.names import label
from bot.wording.tables import listed
from bot.wording.text import lines
from games.protocol import Seat
from storage.people import Person

log = logging.getLogger(__name__)


def notices_of(event: events.Event, messenger: Messenger) -> list[Content]:
    """The messages that announce an event. Many events need none."""
    table, say = event.table, wording.voice_of(event.table)
    in_group = not table.chat.private
    match event:
        case events.DealStarted():
            away = (seat for seat in table.users if seat not in table.active)
            blocked = [seat for seat in away if table.users[seat].blocked and in_group]
            return [_deck_code(table), *(_unreachable(table, seat, messenger) for seat in blocked)]
        case events.PlayerUnreachable(seat=seat) if in_group and table.in_hand:
            return [_unreachable(table, seat, messenger)]
        case events.DealEnded() if in_group:
            return [_result(table)]
        case events.DealDiscarded():
            return [Content(say.html("table-redealt"))]
        case events.PlayerReplaced(seat=seat):
            return [Content(say.html("table-stood-down", name=mention(table.person_at(seat), say)))]
        case events.PlayerMoved(seat=seat, by=person):
            moved = mention(table.person_at(seat), say)
            return [Content(say.html("table-moved", name=moved, by=label(person, say)))]
        case events.PlayerBenched(seat=seat):
            return [Content(say.html("table-benched", name=mention(table.person_at(seat), say)))]
        case events.SeatGiven(seat=seat) if table.person_at(seat).kind == "user":
            person = table.person_at(seat)
            key = "table-seat-given-in-app" if person.id in table.app_users else "table-seat-given"
            return [Content(say.html(key, name=mention(person, say)))]
        case events.GuestInvited(guest=guest, by=host):
            return [Content(say.html("invite-made", name=label(guest, say), by=label(host, say)))]
        case events.InvitationWithdrawn(guest=guest, by=by):
            return [Content(say.html("invite-ended", name=label(guest, say), by=label(by, say)))]
        case events.SeatFreed(seat=seat):
            key = "table-freed-in-hand" if table.in_hand else "table-freed"
            return [Content(say.html(key, name=mention(table.person_at(seat), say)))]
        case events.FreeingProposed(seat=seat, by=person):
            return [_freeing_proposed(table, table.person_at(seat), person)]
        case events.MatchSetAside():
            owners = listed([table.people[each] for each in table.owners.values()], say)
            return [Content(say.html("table-match-set-aside", names=owners))]
        case events.EndProposed(by=person):
            return [_end_proposed(table, person)]
        case events.TableClosed(reason="finished"):
            return [_closed(table, _finished(table))]
        case events.TableClosed(reason="empty"):
            return [_closed(table, say.html("table-closed-empty"))]
        case events.TableClosed(reason="ended", by=Person() as person) if in_group:
            return [_closed(table, say.html("table-closed-by", name=label(person, say)))]
        case events.TableClosed(reason="ended"):
            return [_closed(table, say.html("table-closed"))]
        case _:
            return []


def start_first(table: Snapshot, person: Person, messenger: Messenger) -> Content:
    """Asks someone who wants to join to open the bot's DM, since a bot cannot write first."""
    say = wording.voice_of(table)
    return _with_dm_link(table, say.html("table-start-first", name=mention(person, say)), messenger)


def _deck_code(table: Snapshot) -> Content:
    """The deck's hash in a message that is never edited, for the deck check to be compared with."""
    assert table.deal
    return Content(wording.voice_of(table).html("table-dealt", seal=table.deal.deck_hash))


def _unreachable(table: Snapshot, seat: Seat, messenger: Messenger) -> Content:
    say = wording.voice_of(table)
    text = say.html("table-out-of-touch", name=mention(table.person_at(seat), say))
    return _with_dm_link(table, text, messenger)


def _with_dm_link(table: Snapshot, text: Markup, messenger: Messenger) -> Content:
    link = Button(wording.voice_of(table)("table-open-dm"), url=join_link(table, messenger))
    return Content(text, ((link,),))


def _result(table: Snapshot) -> Content:
    assert table.deal
    say = wording.voice_of(table)
    try:
        scene = wording.scene(table, say)
        notes = lines(
            "", wording.standing(table, say), wording.deal_footer(table, say, in_dm=False)
        )
    except Exception:
        # This runs in the transaction of the last move, which a faulty screen must not undo.
        log.exception("The result at table %d could not be worded", table.id)
        return Content(say.html("table-scored"))
    return wording.with_notes(scene, notes, finished_deal_rows(table.deal.id, say))


def _closed(table: Snapshot, heading: Markup) -> Content:
    say = wording.voice_of(table)
    void = say.html("table-hand-void") if table.in_hand else None
    standing = wording.standing(replace(table, closed=True), say) if table.totals else None
    next_step = "again"
    if standing and table.owners:
        next_step = "match"
    elif standing and not (table.engine.has_matches or table.chat.private):
        next_step = "scores"
    what_next = say.html(f"table-closed-{next_step}", game=table.game)
    rematch = open_button(say("table-rematch"), table.config, or_join=True, style="success")
    return Content(lines(heading, void, standing, what_next), ((rematch,),))


def _finished(table: Snapshot) -> Markup:
    """Says that the table has played all that it was opened for, and who came first."""
    assert table.length
    say = wording.voice_of(table)
    heading = say.html(f"table-finished-{table.length.unit}", count=table.length.count)
    best = max(table.totals.values(), default=0)
    if table.engine.has_matches or not best:
        return heading
    first = [table.people[person_id] for person_id, net in table.totals.items() if net == best]
    return lines(heading, say.html("table-first-place", names=listed(first, say)))


def _freeing_proposed(table: Snapshot, absent: Person, by: Person) -> Content:
    say = wording.voice_of(table)
    voters = (table.person_at(seat) for seat in table.active)
    others = say.html("table-comma").join(
        mention(each, say) for each in voters if each not in (absent, by)
    )
    text = say.html(
        "table-free-proposed", name=label(by, say), absent=mention(absent, say), others=others
    )
    agree = button(table, say("table-free", name=label(absent, say)), "free", absent.id)
    return Content(text, ((agree,),))


def _end_proposed(table: Snapshot, person: Person) -> Content:
    say = wording.voice_of(table)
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
