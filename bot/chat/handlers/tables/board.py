"""The board: the message that shows a table to its group. It is drawn from the public snapshot."""

from collections.abc import Iterator

from markupsafe import Markup

from bot.chat.handlers.tables import wording
from bot.chat.handlers.tables.buttons import app_row, button, join_link
from bot.chat.messages.content import Button, Content, Keyboard, rows
from bot.chat.outbox.messenger import Messenger
from bot.core.tables.snapshot import Snapshot
from bot.wording.names import label, labels
from bot.wording.tables import match_note, queue
from bot.wording.text import lines
from games.protocol import Seat
from locales import Say


def board(table: Snapshot, messenger: Messenger, note: str | None = None) -> Content:
    """The hand in play, or else the lobby. A `note` says why it has been posted again."""
    say = wording.voice_of(table)
    to_dm = Button(say("table-my-hand"), url=join_link(table, messenger))
    app = app_row(table.id, messenger, say, in_dm=False)
    if not table.in_hand:
        blocked = any(chair.blocked for chair in table.users.values())
        link = ((Button(say("table-open-dm"), url=to_dm.url),),) if blocked else ()
        return Content(
            lines(note, note and "", lobby_text(table, say)),
            _lobby_keyboard(table, say) + _free_seat_rows(table, say) + link + app,
        )
    notes = lines(note, *wording.status(table, say), wording.deal_footer(table, say, in_dm=False))
    resume = button(table, say("table-resume"), "resume", style="success")
    wait = button(table, say("table-wait"), "join")
    keyboard = ((to_dm, resume) if table.paused else (to_dm, wait), *_free_seat_rows(table, say))
    return wording.with_notes(wording.scene(table, say), notes, keyboard + app)


def lobby_text(table: Snapshot, say: Say) -> Markup:
    """Who sits where and what to do next, before the first hand and between hands."""
    named = list(table.people.values())
    names = dict(zip((person.id for person in named), labels(named, say), strict=True))
    sides = [
        say("table-and").join(_seat_label(table, seat, names, say) for seat in side)
        for side in table.sides
    ]
    if len(sides) < len(table.chairs):
        sides = [say("table-side", number=n, names=side) for n, side in enumerate(sides, 1)]
    else:
        sides = [f"{number}. {side}" for number, side in enumerate(sides, 1)]
    next_step = say.html(f"table-next-{_next_step(table)}")
    seated = lines(*sides, _no_partners(table, say), queue(table, say))
    about_match = match_note(table, say)
    levels = wording.standing(table, say) if table.match_on_offer else None
    heading = wording.title(table, say)
    return lines(heading, seated, "", about_match, levels, about_match and "", next_step)


def _no_partners(table: Snapshot, say: Say) -> str | None:
    """Says so if the rules have fixed partners, but this number of seats cannot."""
    usual = table.seat_counts[0]
    if table.partner_seats(0) or len(table.engine.sides_for(table.next_rules, usual)) == usual:
        return None
    return say("table-no-partners", count=len(table.chairs))


def _next_step(table: Snapshot) -> str:
    if table.match_on_offer:
        return "go-on"
    if table.chat.private:
        return "deal"
    if table.deal_id:
        return "ready-or-join" if table.free_seats else "ready"
    if table.can_play_without_computers:
        return "choose"
    return "join" if table.free_seats else "grow" if table.can_grow else "deal"


def _seat_label(table: Snapshot, seat: Seat, names: dict[int, str], say: Say) -> str:
    chair = table.chairs[seat]
    name = names[chair.person] if chair else say("table-seat-empty")
    if table.in_match and seat in table.absent_owners:
        owner = names[table.owners[seat]]
        name = (
            say("table-seat-stand-in", name=name, owner=owner)
            if chair
            else say("table-seat-kept", owner=owner)
        )
    if chair is None:
        return name
    if chair.blocked:
        return say("table-seat-blocked", name=name)
    if chair.presence != "here":
        return say("table-seat-away", name=name)
    return say("table-seat-ready", name=name) if chair.ready else name


def new_match_buttons(table: Snapshot, say: Say) -> tuple[Button, ...]:
    """The button that turns down an unfinished match, if one is on offer."""
    if table.match_on_offer:
        return (button(table, say("table-new-match"), "new"),)
    return ()


def deal_buttons(table: Snapshot, say: Say) -> tuple[Button, ...]:
    """The button that deals, and if it can be done, the one that deals without computers."""
    return (_deal_button(table, say), *_without_computers(table, say))


def _without_computers(table: Snapshot, say: Say) -> tuple[Button, ...]:
    if not table.can_play_without_computers:
        return ()
    text = say("table-as-we-are", count=len(table.users))
    return (button(table, text, "us", table.deal_id or 0, style="primary"),)


def _free_seat_rows(table: Snapshot, say: Say) -> Keyboard:
    """A button for each player whose seat may be freed."""
    absent = map(table.person_at, table.freeable_seats)
    return rows(
        (
            button(table, say("table-free", name=label(each, say)), "free", each.id)
            for each in absent
        ),
        2,
    )


def _deal_button(table: Snapshot, say: Say) -> Button:
    text = say("table-go-on") if table.match_on_offer else say("table-deal")
    if table.can_play_without_computers:
        text = say("table-deal-with-computers")
    return button(table, text, "deal", table.deal_id or 0, style="primary")


def _lobby_keyboard(table: Snapshot, say: Say) -> Keyboard:
    """The lobby's buttons. The first two rows keep their places as people come and go."""
    first = (button(table, say("table-join"), "join", style="success"), _deal_button(table, say))
    second = (button(table, say("table-leave"), "leave"), *new_match_buttons(table, say))
    if table.deal_id:
        second = (button(table, say("table-ready"), "ready", table.deal_id), *second)
    if table.in_match:
        return (first, second, *rows(_seat_choices(table, say), 2))
    as_we_are = rows(_without_computers(table, say), 1)
    if not table.partner_seats(0):
        return (first, second, *as_we_are)
    second += (button(table, say("table-draw-partners"), "draw"),)
    partners = (
        button(table, say("table-partner", name=label(table.person_at(seat), say)), "join", seat)
        for seat in table.users
    )
    return (first, second, *as_we_are, *rows(partners, 2))


def _seat_choices(table: Snapshot, say: Say) -> Iterator[Button]:
    """While an owner is absent, buttons to stand in for each, or to be a new player on a side."""
    offered = set()
    for seat in sorted(table.free_seats) if table.absent_owners else ():
        if seat in table.owners:
            text = say("table-stand-in", name=label(table.people[table.owners[seat]], say))
        else:
            side = next(n for n, side in enumerate(table.sides, 1) if seat in side)
            if side in offered:
                continue
            offered.add(side)
            key = "table-own-seat" if table.partner_seats(seat) else "table-own-seat-alone"
            text = say(key, number=side)
        yield button(table, text, "sit", seat)
