"""The lines that a table's messages have in common."""

from markupsafe import Markup

from bot.chat.handlers.tables.table import Table
from bot.chat.messages.content import lines, score_lines
from bot.chat.messages.names import label, labels, short
from bot.chat.screens.lookup import screen_of
from bot.chat.screens.protocol import RenderContext
from bot.core.rules import chosen_rules
from locales import Say, voice
from storage.people import Person


def voice_of(table: Table) -> Say:
    """The group's language; at a practice table, its one person's."""
    if table.chat.private:
        users = (person for person in table.people.values() if person.kind == "user")
        return voice(next((person.language for person in users), table.chat.language))
    return voice(table.chat.language)


def look(table: Table, say: Say) -> RenderContext:
    """With the names of those who played the deal, whoever has the seats now."""
    assert table.deal
    players = [table.people[person_id] for person_id in table.deal.stored.players]
    return RenderContext(say, labels(players, say), table.hints)


def name(table: Table, say: Say) -> str:
    """Tells a table from the others that someone sits at."""
    where = say("table-practice") if table.chat.private else short(table.chat.title)
    return f"{say(f'{table.game}-name')} · {where}"


def title(table: Table, say: Say) -> Markup:
    chosen = chosen_rules(table.chat.settings, table.engine)
    return say.html(
        "table-title",
        game=say(f"{table.game}-name"),
        preset=say(f"{table.game}-preset-{table.preset or chosen.preset}"),
        changes=0 if table.preset else len(chosen.changes),
    )


def standing(table: Table, say: Say, *, for_good: bool = False) -> Markup | None:
    """The levels or the running scores, and who deals next unless that is of no more use."""
    if table.match is None:
        return None
    players = [table.people[person_id] for person_id in table.match.players]
    names = labels(players, say)
    onward = screen_of(table.game).standing(table.match.standing, RenderContext(say, names))
    if table.engine.has_matches:
        return onward
    nets = [table.totals.get(person.id, 0) for person in players]
    ranked = sorted(zip(names, nets, strict=True), key=lambda pair: -pair[1])
    scores = lines(*score_lines(ranked))
    return lines(say.html("table-totals", scores=scores), None if for_good else onward)


def listed(people: list[Person], say: Say) -> str:
    return say("table-comma").join(label(person, say) for person in people)


def status(table: Table, say: Say) -> list[Markup]:
    """What everyone should know about a hand in play, beyond the game itself."""
    notes = []
    if table.paused:
        notes.append(say.html("table-paused"))
    elif table.deserted:
        notes.append(say.html("table-deserted"))
    if away := [table.person_at(seat) for seat in table.users if seat not in table.active]:
        notes.append(say.html("table-autopilots", names=listed(away, say)))
    if enders := [table.person_at(seat) for seat, chair in table.users.items() if chair.wants_end]:
        notes.append(say.html("table-end-wanted", names=listed(enders, say)))
    return notes
