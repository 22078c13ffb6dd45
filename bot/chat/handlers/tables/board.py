"""The board: the message that shows a table to its group. It is drawn from the public snapshot."""

from markupsafe import Markup

from bot.chat.handlers.tables import wording
from bot.chat.handlers.tables.buttons import button, join_link
from bot.chat.messages.content import Button, Content, Keyboard, lines, rows
from bot.chat.messages.names import label, labels
from bot.chat.outbox.messenger import Messenger
from bot.core.tables.snapshot import Snapshot
from games.protocol import Seat
from locales import Say


def board(table: Snapshot, messenger: Messenger) -> Content:
    """The hand in play, or else the lobby."""
    say = wording.voice_of(table)
    to_dm = Button(say("table-my-hand"), url=join_link(table, messenger))
    if not table.in_hand:
        blocked = any(chair.blocked for chair in table.users.values())
        link = ((Button(say("table-open-dm"), url=to_dm.url),),) if blocked else ()
        return Content(lobby_text(table, say), _lobby_keyboard(table, say) + link)
    notes = lines(*wording.status(table, say), wording.deck_hash(table, say))
    resume = button(table, say("table-resume"), "resume", style="success")
    keyboard = ((to_dm, resume) if table.paused else (to_dm,),)
    return wording.with_notes(wording.scene(table, say), notes, keyboard)


def lobby_text(table: Snapshot, say: Say) -> Markup:
    """Who sits where and what to do next, before the first hand and between hands."""
    seated = [table.people[chair.person] for chair in table.chairs if chair]
    names = dict(zip((person.id for person in seated), labels(seated, say), strict=True))
    sides = [
        say("table-and").join(_seat_label(table, seat, names, say) for seat in side)
        for side in table.sides
    ]
    if len(sides) < len(table.chairs):
        sides = [say("table-side", number=n, names=side) for n, side in enumerate(sides, 1)]
    else:
        sides = [f"{number}. {side}" for number, side in enumerate(sides, 1)]
    resumed = table.in_match and not table.deal_id
    return lines(
        wording.title(table, say),
        *sides,
        "",
        lines(say.html("table-match-offer"), wording.standing(table, say), "") if resumed else None,
        say.html(f"table-next-{_next_step(table)}"),
    )


def _next_step(table: Snapshot) -> str:
    if table.chat.private:
        return "deal"
    if table.deal_id:
        return "ready"
    return "join" if table.free_seats else "deal"


def _seat_label(table: Snapshot, seat: Seat, names: dict[int, str], say: Say) -> str:
    chair = table.chairs[seat]
    if chair is None:
        return say("table-seat-empty")
    name = names[chair.person]
    if chair.blocked:
        return say("table-seat-blocked", name=name)
    if chair.presence != "here":
        return say("table-seat-away", name=name)
    return say("table-seat-ready", name=name) if chair.ready else name


def new_match_buttons(table: Snapshot, say: Say) -> tuple[Button, ...]:
    """The button that turns down an unfinished match, if one is on offer."""
    if table.in_match and not table.deal_id:
        return (button(table, say("table-new-match"), "new"),)
    return ()


def deal_button(table: Snapshot, say: Say) -> Button:
    text = say("table-go-on") if table.in_match and not table.deal_id else say("table-deal")
    return button(table, text, "deal", table.deal_id or 0, style="primary")


def _lobby_keyboard(table: Snapshot, say: Say) -> Keyboard:
    """The lobby's buttons. The first two rows keep their places as people come and go."""
    first = (button(table, say("table-join"), "join", style="success"), deal_button(table, say))
    second = (button(table, say("table-leave"), "leave"), *new_match_buttons(table, say))
    if table.deal_id:
        second = (button(table, say("table-ready"), "ready", table.deal_id), *second)
    if table.in_match or table.partner_seat(0) is None:
        return (first, second)
    second += (button(table, say("table-draw-partners"), "draw"),)
    partners = (
        button(table, say("table-partner", name=label(table.person_at(seat), say)), "join", seat)
        for seat in table.users
    )
    return (first, second, *rows(partners, 2))
