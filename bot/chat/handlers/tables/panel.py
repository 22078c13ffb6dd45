"""The panel: the message in a player's DM. It is drawn from that player's snapshot."""

from dataclasses import dataclass, field

from markupsafe import Markup

from bot.chat.handlers.tables import board, wording
from bot.chat.handlers.tables.buttons import button, review_row
from bot.chat.messages.content import Button, Content, Keyboard, lines
from bot.chat.messages.names import short
from bot.chat.screens.lookup import screen_of
from bot.chat.screens.protocol import Draft, GameButton
from bot.core.tables.snapshot import Snapshot
from games.protocol import Seat
from locales import Say, voice
from storage.people import Person


@dataclass(frozen=True, slots=True)
class Confirmation:
    """A move that waits for a second tap."""

    question: str
    label: str
    data: str


@dataclass(frozen=True, slots=True)
class PanelState:
    """What a player has done on their panel that is not a move. It is not stored."""

    draft: Draft = field(default_factory=Draft)
    confirmation: Confirmation | None = None
    hint: str = ""


def panel(table: Snapshot, state: PanelState) -> Content:
    """A seated player's hand, the last result, or else the lobby."""
    seat = table.seat
    assert seat is not None
    person = table.person_at(seat)
    say = voice(person.language)
    if table.in_hand:
        notes, keyboard = _notes(table, seat, state, say), _keyboard(table, seat, state, say)
        return _build_message(table, person, notes, keyboard)
    if table.deal:
        return _result(table, person, *_between_hands(table, seat, say))
    leave = () if table.chat.private else (button(table, say("table-leave"), "leave"),)
    keyboard = ((board.deal_button(table, say), *board.new_match_buttons(table, say), *leave),)
    return Content(lines(_group_name(table, say), board.lobby_text(table, say)), keyboard)


def last_panel(table: Snapshot, person: Person) -> Content | None:
    """What stays for someone who has left, or whose table has ended. None deletes the panel."""
    say = voice(person.language)
    farewell = say.html("panel-ended" if table.closed else "panel-left")
    if table.deal and table.deal.result and person.id in table.deal.players:
        return _result(table, person, farewell, ())
    return None if table.chat.private else Content(lines(_group_name(table, say), farewell))


def _build_message(table: Snapshot, person: Person, notes: Markup, keyboard: Keyboard) -> Content:
    content = wording.with_notes(wording.scene(table, voice(person.language)), notes, keyboard)
    return content if person.pictures else content.as_text()


def _result(table: Snapshot, person: Person, note: Markup, keyboard: Keyboard) -> Content:
    assert table.deal
    say = voice(person.language)
    notes = lines("", wording.standing(table, say), note)
    return _build_message(table, person, notes, (*keyboard, review_row(table.deal.id, say)))


def _group_name(table: Snapshot, say: Say) -> Markup | None:
    return None if table.chat.private else say.html("panel-where", chat=short(table.chat.title))


def _notes(table: Snapshot, seat: Seat, state: PanelState, say: Say) -> Markup:
    """The lines below the hand."""
    chair, asking = table.users[seat], state.confirmation
    footer = [_group_name(table, say), wording.deck_hash(table, say)]
    return lines(
        say.html("panel-hint", hint=state.hint) if state.hint else None,
        say.html("panel-question", question=asking.question) if asking else None,
        say.html("panel-seconds", seconds=table.seconds) if table.seconds and table.asked else None,
        say.html("panel-missed") if chair.misses and seat in table.active else None,
        None if seat in table.active else say.html(f"panel-autopilot-{chair.presence}"),
        *wording.status(table, say),
        Markup(" · ").join(filter(None, footer)),
    )


def _keyboard(table: Snapshot, seat: Seat, state: PanelState, say: Say) -> Keyboard:
    """The buttons during a hand."""
    assert table.deal
    if table.users[seat].presence == "gone":
        return ()
    if seat not in table.active:
        return ((button(table, say("panel-back"), "back", style="success"),),)
    if table.paused:
        return ((button(table, say("table-resume"), "resume", style="success"),),)
    deal, window = table.deal.id, table.turn.window if table.turn else ""
    if asking := state.confirmation:
        yes = button(table, f"✓ {asking.label}", "y", deal, window, asking.data, style="danger")
        return ((button(table, say("panel-not-sure"), "n"),), (yes,))

    def wrapped(own: GameButton) -> Button:
        during = "" if own.lasting else window
        return button(table, own.label, "m", deal, during, own.data, style=own.style)

    context = wording.render_context(table, say)
    game_rows = screen_of(table.game).keys(table.deal.view, state.draft, context)
    rows = tuple(tuple(map(wrapped, row)) for row in game_rows)
    last_row: list[Button] = []
    if table.hints and table.asked:
        last_row.append(button(table, say("panel-ask-hint"), "hint", deal, window))
    if table.timed:
        last_row.append(button(table, say("panel-pause"), "pause"))
    return (*rows, tuple(last_row)) if last_row else rows


def _between_hands(table: Snapshot, seat: Seat, say: Say) -> tuple[Markup, Keyboard]:
    """The line and the button below a result."""
    if table.users[seat].ready:
        awaited = [
            table.person_at(other) for other, chair in table.active.items() if not chair.ready
        ]
        note = say.html("panel-waiting", names=wording.listed(awaited, say))
        return note, ((button(table, say("panel-is-ready"), "ready", table.deal_id),),)
    key = "panel-rematch" if table.match and table.match.over else "panel-ready"
    ready = button(table, say(key), "ready", table.deal_id, style="success")
    return say.html("panel-next"), ((ready,),)
