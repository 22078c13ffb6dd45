"""Shows what can be recorded: a hand at each real table, and nets. It also seats people."""

from bot.core.errors import Refusal
from bot.core.scorebook import corrections, history, lineups, nets, real_tables, recording, seating
from bot.core.scorebook.counting.lookup import RECORDED_GAMES
from bot.core.scorebook.counting.shengji import LEVELS
from bot.core.scorebook.recording import HandSlot
from bot.core.scorebook.seating import Shape
from bot.web.book import entries, nets_form, requests
from bot.web.book.forms.lookup import FORMS
from bot.web.book.opened import OpenBook
from bot.web.book.responses import (
    BookChanged,
    Gain,
    Member,
    Pad,
    Sitter,
    TableGame,
    TablePad,
    TableShape,
)
from bot.wording.book import words
from bot.wording.book.real_tables import bench_line, title
from bot.wording.text import gain
from games.text import clean
from storage.book.tables import EMPTY, RealTable


async def show(view: OpenBook, request: requests.ShowPad) -> Pad:
    """Every open table, or only what is needed to correct one entry."""
    book = view.book
    old = None if request.corrects is None else await history.get(book, request.corrects)
    if old:
        await corrections.check_may_undo(book, old)
        slots = [await recording.correction_of(book, old.number)] if old.hand else []
    else:
        tables = sorted(await real_tables.all_open(book), key=real_tables.last_used, reverse=True)
        likeliest = real_tables.likeliest(book, tables)
        tables.sort(key=lambda table: table not in likeliest)
        slots = [recording.next_hand(book, table) for table in tables]
    start = await nets_form.start(view, None if slots and old else old)
    seated = (who for slot in slots for who in real_tables.people_at(book, slot.table))
    people = [*(each.person for each in start.nets), *await nets.likely_players(book), *seated]
    return Pad(
        tables=[await _table(view, slot) for slot in slots if slot.match.game in FORMS],
        table_games=[_table_game(view, game) for game in RECORDED_GAMES if game in FORMS],
        people=[Member(who, view.name(who)) for who in dict.fromkeys(people)],
        games=await nets_form.games(view),
        currencies=await nets_form.currencies(view),
        nets=start,
    )


async def _table(view: OpenBook, slot: HandSlot) -> TablePad:
    book, table, game = view.book, slot.table, slot.match.game
    shown = table if slot.old is None else RealTable(table.number, slot.match)
    totals, last, in_session = await real_tables.scores(book, shown)
    seats = [
        Sitter(
            book.roster.owner(who),
            view.say("book-seat-empty") if who == EMPTY else view.plain_name(who),
            Gain(total, gain(total)),
        )
        for who, total in zip(slot.match.players, totals, strict=True)
    ]
    # A stake set later does not reprice what was played, so say it before the first hand.
    shows_stake = words.unit(game) == "tai" and not (in_session or slot.old)
    notes = [bench_line(view, shown), shows_stake and words.stake_line(view, book.settings)]
    return TablePad(
        slot=requests.Slot(table.number, slot.revision, slot.old.number if slot.old else None),
        title=title(view, table).striptags(),
        game=game,
        partners=table.partners,
        seats=seats,
        bench=[book.roster.owner(who) for who in shown.bench],
        notes=[note for note in notes if note],
        form=FORMS[game].form(slot, view.say) if shown.full else None,
        last=entries.listed(view, last) if last and not slot.old else None,
    )


def _table_game(view: OpenBook, game: str) -> TableGame:
    def named(shape: Shape) -> TableShape:
        return TableShape(*shape, view.say("book-size", seats=shape.seats, partners=shape.partners))

    usual = lineups.shape_for(view.book, game, 0, None, friends=False)
    shapes = [named(shape) for shape in seating.shapes(view.book, game)]
    return TableGame(game, words.game_name(game, view.say), shapes, named(usual))


async def seat_people(view: OpenBook, request: requests.SeatPeople) -> BookChanged:
    book, people, shape = view.book, request.people, Shape(request.seats, request.partners)
    if request.game not in FORMS or shape not in seating.shapes(book, request.game):
        raise Refusal("button-unknown")
    if request.table is None:
        table = await lineups.open_table(book, request.game, people, shape, key=view.key)
    else:
        table = await lineups.reseat(book, request.table, people, shape, key=view.key)
    return BookChanged("", table.number)


async def set_levels(view: OpenBook, request: requests.SetLevels) -> BookChanged:
    entered = dict(zip(LEVELS, request.levels, strict=False))
    await recording.adjust(view.book, request.table, entered, key=view.key)
    return BookChanged("", request.table)


async def close_table(view: OpenBook, request: requests.CloseTable) -> BookChanged:
    await real_tables.close(view.book, request.table, key=view.key)
    return BookChanged(view.say("book-table-closed"), request.table)


async def add_guest(view: OpenBook, request: requests.AddGuest) -> BookChanged:
    """Adds a guest. A name that someone has already means that person, as it does in the chat."""
    roster, name = view.book.roster, " ".join(request.name.split())
    for who in roster.available():
        if clean(name) in map(clean, (roster.people[who].name, *roster.nicknames_of(who))):
            return BookChanged(view.say("book-nickname-taken", word=name, name=view.name(who)), who)
    await nets.add_guests(view.book, [name], key=view.key)
    (added,) = (await view.book.reloaded()).roster.guests.keys() - roster.guests.keys()
    return BookChanged("", added)
