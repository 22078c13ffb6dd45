"""The lines that a table's messages have in common."""

from dataclasses import replace

from markupsafe import Markup

from bot.chat.messages.content import Content, Keyboard, score_lines
from bot.chat.screens.lookup import screen_of
from bot.chat.screens.protocol import Scene
from bot.core.tables.snapshot import Snapshot
from bot.wording.context import RenderContext
from bot.wording.names import short
from bot.wording.tables import (
    listed,
    match_names,
    next_dealer_is_known,
    progress,
    queue,
    ranked_totals,
    render_context,
    rules_name,
    why_stopped,
)
from bot.wording.text import lines
from locales import Say, voice
from storage.chats import Chat


def voice_of(table: Snapshot) -> Say:
    """The language of a table's chat: the group's, or at a practice table its player's."""
    if table.chat.private:
        users = (person for person in table.people.values() if person.kind == "user")
        return voice(next((person.language for person in users), table.chat.language))
    return voice(table.chat.language)


def scene(table: Snapshot, say: Say) -> Scene:
    """The game's own picture and words for the deal: its position, or its result."""
    assert table.deal
    screen = screen_of(table.game)
    if not table.in_hand:
        return screen.result(table.deal.view, render_context(table, say))
    shown = screen.scene(table.deal.view, render_context(table, say))
    if not table.running:
        return _with_first_line(shown, why_stopped(table, say))
    if table.seat is not None and table.seat not in table.active:
        presence = table.users[table.seat].presence
        return _with_first_line(shown, say.html(f"panel-autopilot-{presence}"))
    return shown


def _with_first_line(scene: Scene, line: Markup) -> Scene:
    """The scene with another line in place of the one that says whose move it is."""
    caption, text = (lines(line, *each.split("\n")[1:]) for each in (scene.caption, scene.text))
    return replace(scene, caption=caption, text=text)


def with_notes(scene: Scene, notes: Markup, keyboard: Keyboard) -> Content:
    """A message that shows a scene, with the table's own lines below it."""
    return Content(lines(scene.caption, notes), keyboard, scene.picture, lines(scene.text, notes))


def title(table: Snapshot, say: Say) -> Markup:
    """The game and the rules of its next deal, as the heading of a lobby."""
    rules = rules_name(table.engine, table.next_rules, say)
    heading = say.html("table-title", game=say(f"{table.game}-name"), rules=rules)
    return lines(heading, progress(table, say))


def group_name(chat: Chat, say: Say) -> Markup | None:
    """The group that a message in a DM is about. None for a practice table."""
    return None if chat.private else say.html("panel-where", chat=short(chat.title))


def footer(group: Markup | None, rules: str, deck_hash: str, say: Say) -> Markup:
    """The last line under a hand or a result: its group, its rules and its deck's code."""
    return Markup(" · ").join(filter(None, (group, rules, say.html("table-seal", seal=deck_hash))))


def deal_footer(table: Snapshot, say: Say, *, in_dm: bool) -> Markup:
    """The footer of the table's deal. In the group itself, the group needs no name."""
    assert table.deal
    group = group_name(table.chat, say) if in_dm else None
    rules = rules_name(table.engine, table.deal.rules, say)
    if table.in_hand and table.length:
        rules = f"{rules} · {progress(table, say)}"
    return footer(group, rules, table.deal.deck_hash, say)


def standing(table: Snapshot, say: Say) -> Markup | None:
    """The levels, or else the running totals and, if it is known, who deals next."""
    match = table.match
    if match is None or match.over:
        return None
    context = RenderContext(say, match_names(table, say))
    next_deal = screen_of(table.game).standing(match.standing, context)
    if table.engine.has_matches:
        return next_deal
    scores = lines(*score_lines(ranked_totals(table, say)))
    return lines(
        say.html("table-totals", scores=scores), next_deal if next_dealer_is_known(table) else None
    )


def status(table: Snapshot, say: Say) -> list[str]:
    """Lines about who is on autopilot, wants to end or is waiting."""
    notes = []
    if away := [table.person_at(seat) for seat in table.users if seat not in table.active]:
        notes.append(say.html("table-autopilots", names=listed(away, say)))
    if voters := [table.person_at(seat) for seat, chair in table.users.items() if chair.wants_end]:
        notes.append(say.html("table-end-wanted", names=listed(voters, say)))
    return [*notes, *filter(None, [queue(table, say)])]
