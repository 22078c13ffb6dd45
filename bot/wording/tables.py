"""Words the state of a table."""

from markupsafe import Markup

from bot.core.rules import nearest_preset
from bot.core.tables.events import Reminder
from bot.core.tables.snapshot import Snapshot
from bot.wording.context import RenderContext
from bot.wording.names import label, labels, short
from games.protocol import AnyGame, Values
from locales import Say
from storage.people import Person

QUEUE_SHOWN = 4
"""How many of those waiting are named. A caption has little room."""


def render_context(table: Snapshot, say: Say) -> RenderContext:
    """What a screen needs to word the deal. It names the deal's players, not today's."""
    assert table.deal
    players = [table.people[person_id] for person_id in table.deal.players]
    return RenderContext(say, labels(players, say), table.hints)


def table_name(table: Snapshot, say: Say) -> str:
    """The game and the group, which tell a table from the others that someone sits at."""
    where = say("table-practice") if table.chat.private else short(table.chat.title)
    return f"{say(f'{table.game}-name')} · {where}"


def rules_name(game: AnyGame, rules: Values, say: Say) -> str:
    """The preset that some rules come from, and whether house rules change it."""
    chosen = nearest_preset(game, rules)
    preset = say(f"{game.name}-preset-{chosen.preset}")
    return say("table-rules", preset=preset, changes=len(chosen.changes))


def progress(table: Snapshot, say: Say) -> str | None:
    """Which hand or round is next or in play, at a table that was opened for a number of them."""
    if table.length is None:
        return None
    return say(
        f"table-progress-{table.length.unit}", number=table.progress + 1, count=table.length.count
    )


def why_stopped(table: Snapshot, say: Say) -> Markup:
    if not table.paused:
        return say.html("table-deserted")
    if person := table.people.get(table.paused_by or 0):
        return say.html("table-paused-by", name=label(person, say))
    return say.html("table-paused")


def queue(table: Snapshot, say: Say) -> Markup | None:
    """Who is waiting for a seat, in order."""
    waiting = [table.people[person_id] for person_id in table.waiting]
    names = listed(waiting[:QUEUE_SHOWN], say)
    more = max(len(waiting) - QUEUE_SHOWN, 0)
    return say.html("table-queue", names=names, more=more) if waiting else None


def listed(people: list[Person], say: Say) -> str:
    """People's names, with commas between."""
    return say("table-comma").join(label(person, say) for person in people)


def match_names(table: Snapshot, say: Say) -> tuple[str, ...]:
    """The names by seat for the match's next deal: who sits there now, or else the seat's owner."""
    assert table.match
    names = dict(enumerate(table.match.players)) | dict(table.owners)
    if table.in_match and not table.closed:
        names |= {seat: chair.person for seat, chair in table.users.items() if seat in names}
    return labels([table.people[each] for each in names.values()], say)


def next_dealer_is_known(table: Snapshot) -> bool:
    """Whether there will be another deal, with the same people in the same seats."""
    assert table.match
    last = table.closed or (table.length is not None and table.progress >= table.length.count)
    seats_change = table.waiting and (table.has_room or table.chat.settings.rotation)
    seated = tuple(chair and chair.person for chair in table.chairs)
    staying = seated == table.match.players and table.users.keys() == table.active.keys()
    return staying and not (last or seats_change)


def match_note(table: Snapshot, say: Say) -> Markup | None:
    """Offers the unfinished match, or says why it cannot go on."""
    if table.match_on_offer:
        return say.html("table-match-missing" if table.absent_owners else "table-match-offer")
    if table.owners and not table.in_match:
        owners = listed([table.people[each] for each in table.owners.values()], say)
        why = "of-others" if table.absent_owners == table.owners else "other-rules"
        return say.html(f"table-match-{why}", names=owners)
    return None


def ranked_totals(table: Snapshot, say: Say) -> list[tuple[str, int]]:
    """The name and running total of everyone who has played at the table, the best first."""
    totals = dict.fromkeys(table.match.players if table.match else (), 0) | dict(table.totals)
    names = labels([table.people[person_id] for person_id in totals], say)
    return sorted(zip(names, totals.values(), strict=True), key=lambda pair: -pair[1])


def reminder_text(reminder: Reminder, say: Say) -> str:
    """Why a player is being reminded of their turn."""
    if reminder.by:
        return say("panel-nudged", name=label(reminder.by, say))
    return say("panel-reminder")
