"""The lines that a table's messages have in common."""

from markupsafe import Markup

from bot.chat.messages.content import Content, Keyboard, lines, score_lines
from bot.chat.messages.names import label, labels, short
from bot.chat.screens.lookup import screen_of
from bot.chat.screens.protocol import RenderContext, Scene
from bot.core.rules import chosen_rules
from bot.core.tables.snapshot import Snapshot
from locales import Say, voice
from storage.people import Person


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
    draw = screen.scene if table.in_hand else screen.result
    return draw(table.deal.view, render_context(table, say))


def with_notes(scene: Scene, notes: Markup, keyboard: Keyboard) -> Content:
    """A message that shows a scene, with the table's own lines below it."""
    return Content(lines(scene.caption, notes), keyboard, scene.picture, lines(scene.text, notes))


def name(table: Snapshot, say: Say) -> str:
    """The game and the group, which tell a table from the others that someone sits at."""
    where = say("table-practice") if table.chat.private else short(table.chat.title)
    return f"{say(f'{table.game}-name')} · {where}"


def title(table: Snapshot, say: Say) -> Markup:
    """The game and its rules, as the heading of a lobby."""
    chosen = chosen_rules(table.chat.settings, table.engine)
    return say.html(
        "table-title",
        game=say(f"{table.game}-name"),
        preset=say(f"{table.game}-preset-{table.preset or chosen.preset}"),
        changes=0 if table.preset else len(chosen.changes),
    )


def standing(table: Snapshot, say: Say, *, final: bool = False) -> Markup | None:
    """The levels, or else the running totals and, unless they are `final`, who deals next."""
    if table.match is None:
        return None
    players = [table.people[person_id] for person_id in table.match.players]
    names = labels(players, say)
    next_deal = screen_of(table.game).standing(table.match.standing, RenderContext(say, names))
    if table.engine.has_matches:
        return next_deal
    nets = [table.totals.get(person.id, 0) for person in players]
    ranked = sorted(zip(names, nets, strict=True), key=lambda pair: -pair[1])
    scores = lines(*score_lines(ranked))
    return lines(say.html("table-totals", scores=scores), None if final else next_deal)


def listed(people: list[Person], say: Say) -> str:
    """People's names, with commas between."""
    return say("table-comma").join(label(person, say) for person in people)


def deck_hash(table: Snapshot, say: Say) -> Markup:
    assert table.deal
    return say.html("table-seal", seal=table.deal.deck_hash)


def status(table: Snapshot, say: Say) -> list[Markup]:
    """Lines about a pause, who is on autopilot, and who wants to end the table."""
    notes = []
    if table.paused:
        notes.append(say.html("table-paused"))
    elif table.deserted:
        notes.append(say.html("table-deserted"))
    if away := [table.person_at(seat) for seat in table.users if seat not in table.active]:
        notes.append(say.html("table-autopilots", names=listed(away, say)))
    if voters := [table.person_at(seat) for seat, chair in table.users.items() if chair.wants_end]:
        notes.append(say.html("table-end-wanted", names=listed(voters, say)))
    return notes
