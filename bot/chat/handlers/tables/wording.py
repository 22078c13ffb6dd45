"""The lines that a table's messages have in common."""

from dataclasses import replace

from markupsafe import Markup

from bot.chat.messages.content import Content, Keyboard, lines, score_lines
from bot.chat.messages.names import label, labels, short
from bot.chat.screens.lookup import screen_of
from bot.chat.screens.protocol import RenderContext, Scene
from bot.core.rules import nearest_preset
from bot.core.tables.snapshot import Snapshot
from games.protocol import AnyGame, Values
from locales import Say, voice
from storage.chats import Chat
from storage.people import Person

QUEUE_SHOWN = 4
"""How many of those waiting are named. A caption has little room."""


def voice_of(table: Snapshot) -> Say:
    """The language of a table's chat: the group's, or at a practice table its player's."""
    if table.chat.private:
        users = (person for person in table.people.values() if person.kind == "user")
        return voice(next((person.language for person in users), table.chat.language))
    return voice(table.chat.language)


def render_context(table: Snapshot, say: Say) -> RenderContext:
    """What a screen needs to word the deal. It names the deal's players, not today's."""
    assert table.deal
    players = [table.people[person_id] for person_id in table.deal.players]
    return RenderContext(say, labels(players, say), table.hints)


def scene(table: Snapshot, say: Say) -> Scene:
    """The game's own picture and words for the deal: its position, or its result."""
    assert table.deal
    screen = screen_of(table.game)
    if not table.in_hand:
        return screen.result(table.deal.view, render_context(table, say))
    shown = screen.scene(table.deal.view, render_context(table, say))
    if not table.running:
        return _with_first_line(shown, _why_stopped(table, say))
    if table.seat is not None and table.seat not in table.active:
        presence = table.users[table.seat].presence
        return _with_first_line(shown, say.html(f"panel-autopilot-{presence}"))
    return shown


def _with_first_line(scene: Scene, line: Markup) -> Scene:
    """The scene with another line in place of the one that says whose move it is."""
    caption, text = (lines(line, *each.split("\n")[1:]) for each in (scene.caption, scene.text))
    return replace(scene, caption=caption, text=text)


def _why_stopped(table: Snapshot, say: Say) -> Markup:
    if not table.paused:
        return say.html("table-deserted")
    if person := table.people.get(table.paused_by or 0):
        return say.html("table-paused-by", name=label(person, say))
    return say.html("table-paused")


def with_notes(scene: Scene, notes: Markup, keyboard: Keyboard) -> Content:
    """A message that shows a scene, with the table's own lines below it."""
    return Content(lines(scene.caption, notes), keyboard, scene.picture, lines(scene.text, notes))


def name(table: Snapshot, say: Say) -> str:
    """The game and the group, which tell a table from the others that someone sits at."""
    where = say("table-practice") if table.chat.private else short(table.chat.title)
    return f"{say(f'{table.game}-name')} · {where}"


def rules_name(game: AnyGame, rules: Values, say: Say) -> str:
    """The preset that some rules come from, and whether house rules change it."""
    chosen = nearest_preset(game, rules)
    preset = say(f"{game.name}-preset-{chosen.preset}")
    return say("table-rules", preset=preset, changes=len(chosen.changes))


def title(table: Snapshot, say: Say) -> Markup:
    """The game and the rules of its next deal, as the heading of a lobby."""
    rules = rules_name(table.engine, table.next_rules, say)
    heading = say.html("table-title", game=say(f"{table.game}-name"), rules=rules)
    return lines(heading, _progress(table, say))


def _progress(table: Snapshot, say: Say) -> str | None:
    """Which hand or round is next or in play, at a table that was opened for a number of them."""
    if table.length is None:
        return None
    return say(
        f"table-progress-{table.length.unit}", number=table.progress + 1, count=table.length.count
    )


def queue(table: Snapshot, say: Say) -> Markup | None:
    """Who is waiting for a seat, in order."""
    waiting = [table.people[person_id] for person_id in table.waiting]
    names = listed(waiting[:QUEUE_SHOWN], say)
    more = max(len(waiting) - QUEUE_SHOWN, 0)
    return say.html("table-queue", names=names, more=more) if waiting else None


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
    return footer(group, rules_name(table.engine, table.deal.rules, say), table.deal.deck_hash, say)


def standing(table: Snapshot, say: Say, *, final: bool = False) -> Markup | None:
    """The levels, or else the running totals and, unless they are `final`, who deals next."""
    match = table.match
    if match is None or match.over:
        return None
    # Until the table has dealt, the match is shown with its owners in their seats.
    owners = {} if table.deal_id else table.owners
    players = [table.people[owners.get(seat, each)] for seat, each in enumerate(match.players)]
    context = RenderContext(say, labels(players, say))
    next_deal = screen_of(table.game).standing(match.standing, context)
    if table.engine.has_matches:
        return next_deal
    totals = dict.fromkeys(match.players, 0) | dict(table.totals)
    names = labels([table.people[person_id] for person_id in totals], say)
    ranked = sorted(zip(names, totals.values(), strict=True), key=lambda pair: -pair[1])
    scores = lines(*score_lines(ranked))
    return lines(say.html("table-totals", scores=scores), None if final else next_deal)


def listed(people: list[Person], say: Say) -> str:
    """People's names, with commas between."""
    return say("table-comma").join(label(person, say) for person in people)


def status(table: Snapshot, say: Say) -> list[str]:
    """Lines about who is on autopilot, wants to end or is waiting, and how far the table is."""
    notes = []
    if away := [table.person_at(seat) for seat in table.users if seat not in table.active]:
        notes.append(say.html("table-autopilots", names=listed(away, say)))
    if voters := [table.person_at(seat) for seat, chair in table.users.items() if chair.wants_end]:
        notes.append(say.html("table-end-wanted", names=listed(voters, say)))
    return [*notes, *filter(None, (queue(table, say), _progress(table, say)))]
