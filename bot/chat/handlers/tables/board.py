"""The board: the table as its group sees it. It is drawn from the public view alone."""

from markupsafe import Markup

from bot.chat.handlers.tables import log, seating, wording
from bot.chat.handlers.tables.buttons import button, join_link
from bot.chat.handlers.tables.table import Table
from bot.chat.messages.content import Button, Content, Keyboard, lines, rows
from bot.chat.messages.names import label, labels
from bot.chat.routing.request import Services
from bot.chat.screens.lookup import screen_of
from games.protocol import Seat
from locales import Say


def board(table: Table, services: Services) -> Content:
    say = wording.voice_of(table)
    to_dm = Button(say("table-my-hand"), url=join_link(table, services))
    if not (table.in_hand and table.deal):
        blocked = any(chair.blocked for chair in table.users.values())
        link = ((Button(say("table-open-dm"), url=to_dm.url),),) if blocked else ()
        return Content(lobby_text(table, say), _lobby_keyboard(table, say) + link)
    scene = screen_of(table.game).scene(table.view(None), wording.look(table, say))
    notes = [*wording.status(table, say), say.html("table-seal", seal=log.seal(table.deal.stored))]
    resume = button(table, say("table-resume"), "resume", style="success")
    return Content(
        lines(scene.caption, *notes),
        ((to_dm, resume) if table.paused else (to_dm,),),
        scene.picture,
        lines(scene.text, *notes),
    )


def lobby_text(table: Table, say: Say) -> Markup:
    """Before the first hand, and between hands."""
    seated = [table.people[chair.person] for chair in table.chairs if chair]
    names = dict(zip((person.id for person in seated), labels(seated, say), strict=True))
    sides = [
        say("table-and").join(_seat(table, seat, names, say) for seat in side)
        for side in table.engine.sides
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


def _next_step(table: Table) -> str:
    if table.chat.private:
        return "deal"
    if table.deal_id:
        return "ready"
    return "join" if seating.free_seats(table) else "deal"


def _seat(table: Table, seat: Seat, names: dict[int, str], say: Say) -> str:
    chair = table.chairs[seat]
    if chair is None:
        return say("table-seat-empty")
    name = names[chair.person]
    if chair.blocked:
        return say("table-seat-blocked", name=name)
    if chair.presence != "here":
        return say("table-seat-away", name=name)
    return say("table-seat-ready", name=name) if chair.ready else name


def match_row(table: Table, say: Say) -> tuple[Button, ...]:
    """Lets a table that has not dealt yet turn down the match it was offered."""
    if table.in_match and not table.deal_id:
        return (button(table, say("table-new-match"), "new"),)
    return ()


def deal_button(table: Table, say: Say) -> Button:
    text = say("table-go-on") if table.in_match and not table.deal_id else say("table-deal")
    return button(table, text, "deal", table.deal_id or 0, style="primary")


def _lobby_keyboard(table: Table, say: Say) -> Keyboard:
    """The first two rows keep their places as people come and go."""
    first = (button(table, say("table-join"), "join", style="success"), deal_button(table, say))
    second = (button(table, say("table-leave"), "leave"), *match_row(table, say))
    if table.deal_id:
        second = (button(table, say("table-ready"), "ready", table.deal_id), *second)
    if table.in_match or seating.partner_seat(table, 0) is None:
        return (first, second)
    second += (button(table, say("table-draw-partners"), "draw"),)
    partners = (
        button(table, say("table-partner", name=label(table.person_at(seat), say)), "join", seat)
        for seat in table.users
    )
    return (first, second, *rows(partners, 2))
