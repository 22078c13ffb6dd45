"""The buttons that a table offers one viewer. The service still decides who may do what."""

from collections.abc import Iterator
from typing import Literal

from bot.core.tables.snapshot import Snapshot
from bot.web.requests import Command, CommandName
from bot.web.responses import Control
from bot.web.visitor import Visitor
from bot.wording.names import label
from games.protocol import Seat
from locales import Say


def _control(
    text: str,
    place: Literal["main", "more", "menu"],
    name: CommandName,
    confirm: str = "",
    **fields: int | bool | None,
) -> Control:
    return Control(text, Command(name, fields), place, confirm)


def table_controls(table: Snapshot, visitor: Visitor) -> list[Control]:
    """The buttons for the table as a whole."""
    say, me = visitor.say, visitor.person.id
    if table.seat is None:
        own = _for_onlooker(table, me, say)
    else:
        own = _in_hand(table, table.seat, say) if table.in_hand else _between_hands(table, say)
    withdraw = (
        _control(
            say("app-withdraw", name=(name := label(table.people[each.guest], say))),
            "menu",
            "Withdraw",
            say("app-withdraw-confirm", name=name),
            person_id=each.guest,
        )
        for each in table.invitations
        if each.host == me or visitor.is_known_admin(table.chat)
    )
    end = _control(say("command-end"), "menu", "VoteEnd", _end_question(table, say))
    may_end = table.seat is not None or visitor.link is None
    return [*own, *withdraw, *([end] if may_end else [])]


def _end_question(table: Snapshot, say: Say) -> str:
    if not table.in_hand:
        return say("app-end-confirm")
    return say("app-end-confirm-practice" if table.chat.private else "app-end-confirm-hand")


def _for_onlooker(table: Snapshot, me: int, say: Say) -> Iterator[Control]:
    if me in table.waiting:
        yield _control(say("app-leave-queue"), "more", "Leave")
    else:
        yield _control(say("table-join" if table.has_room else "table-wait"), "main", "Join")


def _in_hand(table: Snapshot, seat: Seat, say: Say) -> Iterator[Control]:
    chair = table.users[seat]
    if seat not in table.active:
        if chair.presence != "removed":
            yield _control(say("panel-back"), "main", "ComeBack")
        return
    if table.paused:
        yield _control(say("table-resume"), "main", "Resume")
    elif table.timed:
        yield _control(say("panel-pause"), "menu", "Pause")
    if any(each.wants_end for each in table.users.values()):
        if not chair.wants_end:
            yield _control(say("table-end-agree"), "more", "VoteEnd", during=table.deal_id)
        yield _control(say("table-end-decline"), "more", "DeclineEnd", during=table.deal_id)
    if table.slow and not table.asked:
        yield _control(say("panel-nudge"), "menu", "Nudge")
    if not table.chat.private:
        yield _control(say("app-leave"), "menu", "Leave", say("table-leaving"))


def _between_hands(table: Snapshot, say: Say) -> Iterator[Control]:
    assert table.seat is not None
    after, ready = table.deal_id or 0, table.users[table.seat].ready
    if after and not ready:
        key = "app-ready-match" if table.match and table.match.over else "app-ready"
        yield _control(say(key), "main", "Ready", after=after)
    else:
        yield from _dealing(table, after, say)
        if table.seat not in table.active:
            yield _control(say("panel-back"), "more", "ComeBack")
    if table.match_on_offer:
        yield _control(say("table-new-match"), "more", "NewMatch")
    if not table.chat.private:
        if table.partner_seats(0) and not table.in_match:
            yield _control(say("table-draw-partners"), "menu" if after else "more", "DrawPartners")
        yield _control(say("app-leave"), "menu", "Leave", say("app-leave-confirm"))


def _dealing(table: Snapshot, after: int, say: Say) -> Iterator[Control]:
    place: Literal["main", "more"] = "more" if after else "main"
    text = say("app-deal-now" if after else "table-go-on" if table.match_on_offer else "table-deal")
    if table.can_play_without_computers:
        as_we_are = say("table-as-we-are", count=len(table.users))
        yield _control(as_we_are, place, "Deal", after=after, with_computers=False)
        text = say("table-deal-with-computers")
    yield _control(text, place, "Deal", after=after)


def chair_controls(table: Snapshot, seat: Seat, visitor: Visitor) -> list[Control]:
    """The buttons beside one seat: to free it, to take it, or to be its owner's partner."""
    say, own = visitor.say, table.seat
    if seat == own or table.chat.private:
        return []
    if seat in table.freeable_seats:
        person = table.person_at(seat)
        question = say("table-free", name=label(person, say))
        return [_control(say("app-free"), "more", "FreeSeat", question, person_id=person.id)]
    if table.in_hand or (own is None and not table.has_room):
        return []
    if table.in_match:
        is_fixed = visitor.person.id in table.owners.values()
        can_sit = seat in table.free_seats and table.absent_owners and not is_fixed
        return [_control(say("app-sit-here"), "more", "Join", seat=seat)] if can_sit else []
    partners = table.partner_seats(seat)
    if seat in table.users and partners and own not in partners:
        return [_control(say("app-partner"), "more", "Join", partner=seat)]
    return []
