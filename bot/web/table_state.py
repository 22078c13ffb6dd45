"""Turns a viewer's snapshot of a table into the state that their page is sent."""

from collections.abc import Hashable
from dataclasses import replace
from functools import lru_cache

from markupsafe import Markup
from msgspec import structs

from bot.core.tables.snapshot import Snapshot
from bot.web.controls import chair_controls, table_controls
from bot.web.games.catalog import SCREENS, Scene
from bot.web.responses import Chair, Player, ShownDeal, TableState
from bot.web.visitor import Visitor
from bot.wording import tables as wording
from bot.wording.context import RenderContext
from bot.wording.names import label, labels
from games.protocol import Seat
from locales import Say


def table_state(table: Snapshot, visitor: Visitor) -> TableState:
    """The table for one visitor. A guest is told of its players, and of nobody else."""
    say, is_guest = visitor.say, visitor.link is not None
    rules = table.deal.rules if table.deal and table.in_hand else table.next_rules
    subtitle = (wording.rules_name(table.engine, rules, say), wording.progress(table, say))
    is_host = table.seat in table.active and not (is_guest or table.chat.private)
    return TableState(
        id=table.id,
        game=table.game,
        has_screen=table.game in SCREENS,
        title=say(f"{table.game}-name") if is_guest else wording.table_name(table, say),
        subtitle=" · ".join(filter(None, subtitle)),
        book=None if is_guest else table.chat_id,
        seat=table.seat,
        chairs=_chairs(table, visitor),
        deal=_deal(table, say),
        banner=_banner(table, say),
        notes=_notes_for_guest(table, visitor) if is_guest else _notes(table, say),
        controls=[] if table.closed else table_controls(table, visitor),
        can_invite=is_host and not table.closed,
        can_rematch=table.closed and not is_guest,
        closed=table.closed,
    )


def after_move(state: TableState, table: Snapshot, visitor: Visitor) -> TableState:
    """`table_state` made quickly, for a table where only a move was made since `state`."""
    if table.slow:  # Whether it offers a nudge depends on whose turn it is.
        return table_state(table, visitor)
    return structs.replace(state, deal=_deal(table, visitor.say))


def _deal(table: Snapshot, say: Say) -> ShownDeal | None:
    if (deal := table.deal) is None:
        return None
    context = wording.render_context(table, say)
    make_scene = _scene if table.in_hand else _result_scene
    away = {chair.person for seat, chair in table.users.items() if seat not in table.active}
    players = [
        Player(
            name=name,
            kind=table.people[person_id].kind,
            away=person_id in away,
            total=None if table.engine.has_matches else table.totals.get(person_id, 0),
        )
        for person_id, name in zip(deal.players, context.names, strict=True)
    ]
    return ShownDeal(
        id=deal.id,
        players=players,
        seat=deal.seat,
        window=table.asked.window if table.asked else None,
        running=table.running,
        over=not table.in_hand,
        hints=table.hints,
        turn_seconds=deal.turn_seconds if table.timed else 0,
        code=deal.deck_hash,
        scene=make_scene(table.game, deal.view, context),
    )


def _scene(game: str, view: Hashable, context: RenderContext) -> Scene | None:
    return SCREENS[game].scene(view, context) if game in SCREENS else None


_result_scene = lru_cache(maxsize=256)(_scene)
"""A result takes long to word, and is sent again as each player gets ready."""


def _chairs(table: Snapshot, visitor: Visitor) -> list[Chair]:
    say, named = visitor.say, list(table.people.values())
    names = dict(zip(table.people, labels(named, say), strict=True))
    sides = {seat: n for n, side in enumerate(table.sides, 1) for seat in side if len(side) > 1}
    return [
        Chair(
            name=names[chair.person] if chair else say("app-seat-free"),
            kind=table.people[chair.person].kind if chair else "empty",
            side=sides.get(seat),
            note=" · ".join(_chair_notes(table, seat, names, visitor)),
            away=seat in table.users and seat not in table.active,
            ready=bool(chair and chair.ready),
            controls=[] if table.closed else chair_controls(table, seat, visitor),
        )
        for seat, chair in enumerate(table.chairs)
    ]


def _chair_notes(table: Snapshot, seat: Seat, names: dict[int, str], visitor: Visitor) -> list[str]:
    say, notes, chair = visitor.say, [], table.users.get(seat)
    if table.in_match and seat in table.absent_owners and not visitor.link:
        notes.append(say("app-seat-of", name=names[table.owners[seat]]))
    if chair and (invitation := table.invitation_of(chair.person)):
        notes.append(say("app-guest-of", name=names[invitation.host]))
    if chair and seat not in table.active:
        notes.append(say("app-autopilot"))
    return notes


def _banner(table: Snapshot, say: Say) -> str:
    if table.closed:
        return say("panel-ended")
    if not table.in_hand:
        return ""
    if table.seat is not None and table.seat not in table.active:
        return _plain(say.html(f"panel-autopilot-{table.users[table.seat].presence}"))
    if not table.running:
        return _plain(wording.why_stopped(table, say))
    if voters := [table.person_at(seat) for seat, chair in table.users.items() if chair.wants_end]:
        return say("app-end-wanted", names=wording.listed(voters, say))
    return ""


def _notes(table: Snapshot, say: Say) -> list[str]:
    notes = [] if table.in_hand else _standing(table, say)
    if table.closed:
        return notes
    if match_note := wording.match_note(table, say):
        notes.insert(0, _plain(match_note))
    notes += _not_ready(table, say)
    if queue := wording.queue(table, say):
        notes.append(_plain(queue))
    for invitation in table.invitations:
        if table.seat_of(invitation.guest) is None and invitation.guest not in table.waiting:
            notes.append(say("app-invited", name=label(table.people[invitation.guest], say)))
    return notes


def _notes_for_guest(table: Snapshot, visitor: Visitor) -> list[str]:
    """The notes, without the group's earlier players, its matches, or who else is waiting."""
    say, me, notes = visitor.say, visitor.person.id, []
    players = table.match.players if table.match else ()
    if me in players and table.hands_played and not table.in_hand:
        totals = {each: total for each, total in table.totals.items() if each in players}
        notes = _standing(replace(table, totals=totals), say)
    if table.closed:
        return notes
    if table.match_on_offer:
        notes.append(say("table-match-offer"))
    if me in table.waiting:
        notes.append(say("app-queue-place", place=table.waiting.index(me) + 1))
    return notes + _not_ready(table, say)


def _not_ready(table: Snapshot, say: Say) -> list[str]:
    """Tells a player who is ready for the next hand who is not."""
    if table.in_hand or table.seat is None or not table.users[table.seat].ready:
        return []
    awaited = [table.person_at(seat) for seat, chair in table.active.items() if not chair.ready]
    return [say("app-waiting-for", names=wording.listed(awaited, say))]


def _standing(table: Snapshot, say: Say) -> list[str]:
    """The levels or who deals next, and at the end the totals of everyone who has played."""
    if table.closed and not table.engine.has_matches:
        ranked = wording.ranked_totals(table, say) if table.totals else []
        return [say("app-total", name=name, total=f"{total:+}") for name, total in ranked]
    if table.match is None or table.match.over or table.game not in SCREENS:
        return []
    if not (table.engine.has_matches or wording.next_dealer_is_known(table)):
        return []
    context = RenderContext(say, wording.match_names(table, say))
    return SCREENS[table.game].standing(table.match.standing, context)


def _plain(text: Markup) -> str:
    return text.striptags()
