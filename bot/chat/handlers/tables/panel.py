"""The panel: the message in a player's DM. It is drawn from that player's snapshot."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from markupsafe import Markup

from bot.chat.handlers.tables import board, wording
from bot.chat.handlers.tables.buttons import app_row, button, finished_deal_rows
from bot.chat.messages.content import Button, Content, Keyboard
from bot.chat.messages.durations import duration
from bot.chat.outbox.messenger import Messenger
from bot.chat.screens.lookup import screen_of
from bot.chat.screens.protocol import Draft, GameButton
from bot.core.tables.snapshot import Snapshot
from bot.wording.tables import listed, next_dealer_is_known, render_context
from bot.wording.text import lines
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
    reminder: str = ""


def panel(table: Snapshot, state: PanelState, messenger: Messenger) -> Content:
    """A seated player's hand, the last result, or else the lobby."""
    assert table.seat is not None
    say = voice(table.person_at(table.seat).language)
    seat, person = table.seat, table.person_at(table.seat)
    # Under a picture the app's button shares a row, as each row pushes the picture up the screen.
    app = app_row(table.id, messenger, say, in_dm=True)
    if table.in_hand:
        *moves, controls = _keyboard(table, seat, state, say)
        last_row = sum(app, controls)
        keyboard = (*moves, last_row) if last_row else tuple(moves)
        return _build_message(table, person, _notes(table, seat, state, say), keyboard)
    if _has_result(table, person):
        note = _next_step(table, seat, say)
        if table.match and table.match.over:
            # Starting a new match is spelled out, which takes a whole row.
            result = _result(table, person, note, sum(app, ()))
            return replace(result, keyboard=((_ready_button(table, seat, say),), *result.keyboard))
        ready = _ready_button(table, seat, say, short=True)
        return _result(table, person, note, sum(app, (ready,)))
    leave = () if table.chat.private else (button(table, say("table-leave"), "leave"),)
    if table.deal_id:
        keyboard = ((_ready_button(table, seat, say),), leave)
    else:
        keyboard = (board.deal_buttons(table, say), (*board.new_match_buttons(table, say), *leave))
    return Content(
        lines(wording.group_name(table.chat, say), board.lobby_text(table, say)), keyboard + app
    )


def last_panel(before: Snapshot, table: Snapshot, person: Person) -> Content | None:
    """What stays for someone who has lost their seat, or whose table has ended.

    It keeps their last result, even if the next hand has just been dealt. None deletes the panel.
    """
    say = voice(person.language)
    why = "ended" if table.closed else "benched" if person.id in table.waiting else "left"
    farewell = say.html(f"panel-{why}")
    if with_result := next((each for each in (table, before) if _has_result(each, person)), None):
        return _result(with_result, person, farewell, ())
    group = wording.group_name(table.chat, say)
    return Content(lines(group, farewell)) if group else None


def _has_result(table: Snapshot, person: Person) -> bool:
    """Whether the table shows the result of a hand that this person played."""
    return bool(table.deal and table.deal.result and person.id in table.deal.players)


def _build_message(table: Snapshot, person: Person, notes: Markup, keyboard: Keyboard) -> Content:
    content = wording.with_notes(wording.scene(table, voice(person.language)), notes, keyboard)
    return content if person.pictures else content.as_text()


def _result(table: Snapshot, person: Person, note: Markup, first: Sequence[Button]) -> Content:
    """A result, with two rows of buttons that begin with `first`."""
    assert table.deal
    say = voice(person.language)
    ends_in_sentence = table.engine.has_matches or next_dealer_is_known(table)
    standing = (_one_line if ends_in_sentence else lines)(wording.standing(table, say), note)
    notes = lines(standing, wording.deal_footer(table, say, in_dm=True))
    replay, *others = sum(finished_deal_rows(table.deal.id, say), ())
    return _build_message(table, person, notes, ((*first, replay), tuple(others)))


def _notes(table: Snapshot, seat: Seat, state: PanelState, say: Say) -> Markup:
    """The lines below the hand."""
    chair, asking = table.users[seat], state.confirmation
    # A reminder comes later in the turn, when less than the whole time is left.
    timed = table.asked and table.seconds and not state.reminder
    time_left = say.html("panel-time", time=duration(table.seconds, say)) if timed else None
    return lines(
        say.html("panel-hint", hint=state.hint) if state.hint else None,
        say.html("panel-question", question=asking.question) if asking else None,
        state.reminder or None,
        say.html("panel-missed") if chair.misses and seat in table.active else None,
        *wording.status(table, say),
        _one_line(time_left, wording.deal_footer(table, say, in_dm=True)),
    )


def _one_line(*parts: Markup | None) -> Markup:
    """Runs texts together, since each line that is saved keeps more of the picture on a phone."""
    return Markup(" ").join(filter(None, parts))


def _keyboard(table: Snapshot, seat: Seat, state: PanelState, say: Say) -> Keyboard:
    """The buttons during a hand. The last row, which may be empty, holds no move."""
    assert table.deal
    if table.users[seat].presence in ("removed", "gone"):
        return ((),)
    if seat not in table.active:
        return ((button(table, say("panel-back"), "back", style="success"),),)
    if table.paused:
        return ((button(table, say("table-resume"), "resume", style="success"),),)
    deal, window = table.deal.id, table.turn.window if table.turn else ""
    if asking := state.confirmation:
        yes = button(table, f"✓ {asking.label}", "y", deal, window, asking.data, style="danger")
        return ((button(table, say("panel-not-sure"), "n"),), (yes,), ())

    def wrapped(own: GameButton) -> Button:
        during = "" if own.lasting else window
        return button(table, own.label, "m", deal, during, own.data, style=own.style)

    context = render_context(table, say)
    game_rows = screen_of(table.game).keys(table.deal.view, state.draft, context)
    rows = tuple(tuple(map(wrapped, row)) for row in game_rows)
    last_row: list[Button] = []
    if table.hints and table.asked:
        last_row.append(button(table, say("panel-ask-hint"), "hint", deal, window))
    if table.slow and not table.asked:
        last_row.append(button(table, say("panel-nudge"), "nudge"))
    if table.timed:
        last_row.append(button(table, say("panel-pause"), "pause"))
    return (*rows, tuple(last_row))


def _next_step(table: Snapshot, seat: Seat, say: Say) -> Markup:
    """The line below a result."""
    if table.users[seat].ready:
        awaited = [
            table.person_at(other) for other, chair in table.active.items() if not chair.ready
        ]
        return say.html("panel-waiting", names=listed(awaited, say))
    return say.html("panel-next")


def _ready_button(table: Snapshot, seat: Seat, say: Say, *, short: bool = False) -> Button:
    if table.users[seat].ready:
        return button(table, say("panel-is-ready"), "ready", table.deal_id)
    key = "panel-rematch" if table.match and table.match.over else "panel-ready"
    return button(
        table, say("table-ready" if short else key), "ready", table.deal_id, style="success"
    )
