"""The panel: the table as one player sees it. It is drawn from that seat's view alone."""

from dataclasses import dataclass, field, replace

from markupsafe import Markup

from bot.chat.handlers.tables import board, log, wording
from bot.chat.handlers.tables.buttons import button, review_row
from bot.chat.handlers.tables.patience import seconds_to_decide
from bot.chat.handlers.tables.table import Table
from bot.chat.messages.content import Button, Content, Keyboard, lines
from bot.chat.messages.names import short
from bot.chat.screens.lookup import screen_of
from bot.chat.screens.protocol import Draft, Scene
from games.protocol import Seat
from locales import Say, voice
from storage.people import Person


@dataclass(frozen=True, slots=True)
class Question:
    """A move that waits for a second tap."""

    text: str
    label: str
    data: str


@dataclass(frozen=True, slots=True)
class PanelState:
    """What a player has done on their panel that is not a move. It is not stored."""

    draft: Draft = field(default_factory=Draft)
    question: Question | None = None
    hint: str = ""

    def for_next_window(self) -> "PanelState":
        return PanelState(replace(self.draft, marked=""))


def panel(table: Table, seat: Seat, pad: PanelState) -> Content:
    person = table.person_at(seat)
    say = voice(person.language)
    if table.in_hand:
        scene = screen_of(table.game).scene(table.view(seat), wording.look(table, say))
        notes = _notes(table, seat, pad, say)
        return _dressed(scene, person, notes, _keyboard(table, seat, pad, say))
    if table.deal:
        return _result(table, person, _between_hands(table, seat, say))
    leave = () if table.chat.private else (button(table, say("table-leave"), "leave"),)
    keyboard = ((board.deal_button(table, say), *board.match_row(table, say), *leave),)
    return Content(lines(_where(table, say), board.lobby_text(table, say)), keyboard)


def last_panel(table: Table, person: Person) -> Content | None:
    """For someone who has left, or whose table has ended. None if it needs no more words."""
    say = voice(person.language)
    farewell = say.html("panel-ended" if table.closed else "panel-left")
    if table.deal and table.deal.result and person.id in table.deal.stored.players:
        return _result(table, person, (farewell, ()))
    return None if table.chat.private else Content(lines(_where(table, say), farewell))


def _dressed(scene: Scene, person: Person, notes: Markup, keyboard: Keyboard) -> Content:
    content = Content(
        lines(scene.caption, notes), keyboard, scene.picture, lines(scene.text, notes)
    )
    return content if person.pictures else content.as_text()


def _where(table: Table, say: Say) -> Markup | None:
    return None if table.chat.private else say.html("panel-where", chat=short(table.chat.title))


def _notes(table: Table, seat: Seat, pad: PanelState, say: Say) -> Markup:
    assert table.deal
    chair, seconds = table.users[seat], seconds_to_decide(table)
    footer = [_where(table, say), say.html("table-seal", seal=log.seal(table.deal.stored))]
    return lines(
        say.html("panel-hint", hint=pad.hint) if pad.hint else None,
        say.html("panel-question", question=pad.question.text) if pad.question else None,
        say.html("panel-seconds", seconds=seconds) if seconds and _asked(table, seat) else None,
        say.html("panel-missed") if chair.misses and seat in table.active else None,
        None if seat in table.active else say.html(f"panel-autopilot-{chair.presence}"),
        *wording.status(table, say),
        Markup(" · ").join(filter(None, footer)),
    )


def _asked(table: Table, seat: Seat) -> bool:
    return seat in table.turns and seat in table.active


def _keyboard(table: Table, seat: Seat, pad: PanelState, say: Say) -> Keyboard:
    assert table.window
    if table.users[seat].presence == "gone":
        return ()
    if seat not in table.active:
        return ((button(table, say("panel-back"), "back", style="success"),),)
    if table.paused:
        return ((button(table, say("table-resume"), "resume", style="success"),),)
    now = (table.deal_id, table.window.id)
    if question := pad.question:
        sure = button(table, f"✓ {question.label}", "y", *now, question.data, style="danger")
        return ((button(table, say("panel-not-sure"), "n"),), (sure,))
    keys = screen_of(table.game).keys(table.view(seat), pad.draft, wording.look(table, say))
    own = tuple(
        tuple(
            button(
                table,
                key.label,
                "m",
                now[0],
                "" if key.lasting else now[1],
                key.data,
                style=key.style,
            )
            for key in row
        )
        for row in keys
    )
    last: list[Button] = []
    if table.hints and _asked(table, seat):
        last.append(button(table, say("panel-ask-hint"), "hint", *now))
    if seconds_to_decide(table):
        last.append(button(table, say("panel-pause"), "pause"))
    return (*own, tuple(last)) if last else own


def _between_hands(table: Table, seat: Seat, say: Say) -> tuple[Markup, Keyboard]:
    if table.users[seat].ready:
        awaited = [
            table.person_at(other) for other, chair in table.active.items() if not chair.ready
        ]
        note = say.html("panel-waiting", names=wording.listed(awaited, say))
        return note, ((button(table, say("panel-is-ready"), "ready", table.deal_id),),)
    key = "panel-rematch" if table.match and table.match.over else "panel-ready"
    ready = button(table, say(key), "ready", table.deal_id, style="success")
    return say.html("panel-next"), ((ready,),)


def _result(table: Table, person: Person, ending: tuple[Markup, Keyboard]) -> Content:
    assert table.deal
    say = voice(person.language)
    players = table.deal.stored.players
    view = table.view(players.index(person.id) if person.id in players else None)
    scene = screen_of(table.game).result(view, wording.look(table, say))
    note, keyboard = ending
    notes = lines("", wording.standing(table, say), note)
    return _dressed(scene, person, notes, (*keyboard, review_row(table.deal.stored, say)))
