"""Which period, game and people a page of standings is about: in a button, and in words."""

from datetime import date
from typing import NamedTuple
from zlib import crc32

from bot.chat.messages.button_data import ButtonData, number, pack
from bot.chat.messages.content import Button
from bot.core import catalog
from bot.core.errors import Refusal
from bot.core.scorebook import periods, rankings, seasons, sessions
from bot.core.scorebook.book import Book
from bot.core.scorebook.periods import ALL_TIME, FIRST_DAY, LAST_DAY, Days, Period
from bot.wording.book import words
from bot.wording.book.headings import period_name
from bot.wording.book.view import BookView
from storage.book.seasons import Season
from storage.book.sessions import Session


class Selection(NamedTuple):
    """What a page shows. With None for the period or the game, the page shows its usual one."""

    period: Period | None = None
    game: str | None = None
    people: tuple[int, ...] = ()
    start: int | None = None
    """Where in a long list the page begins."""

    def data(self, route: str) -> str:
        """The data of a button that takes this selection to `route`."""
        start = "" if self.start is None else self.start
        fields = (_game_code(self.game), start, _period_code(self.period), *self.people)
        return pack(route, *fields).rstrip(":")

    def button(self, label: str, route: str) -> Button:
        """A button to the first page of this selection."""
        return Button(label, self._replace(start=None).data(route))

    def turns(self, route: str, *neighbours: tuple[str, int | None]) -> list[Button]:
        """Buttons to other pages of this selection, from each one's label and its start, if any."""
        pages = ((label, self._replace(start=to)) for label, to in neighbours if to is not None)
        return [Button(label, page.data(route)) for label, page in pages]


async def selection_in(book: Book, data: ButtonData) -> Selection:
    """Reads what `Selection.data` wrote."""
    game, start = await _game(book, data.text()), data.optional_number()
    period = await _period(book, data.text())
    people = tuple(dict.fromkeys(book.roster.owner(number(field)) for field in data.fields()))
    if len(people) > 2 or not all(map(book.roster.is_human, people)):
        raise Refusal("button-unknown")
    return Selection(period, game, people, start)


def described(view: BookView, selection: Selection) -> str:
    """A selection's people, game and period in one line."""
    period, game, people, _ = selection
    parts = (
        view.names(people),
        "" if game is None else words.game_name(game, view.say),
        period_name(view, period or ALL_TIME),
    )
    return " · ".join(filter(None, parts))


def choose_button(view: BookView, selection: Selection, page: str) -> Button:
    """The button that opens the choice of a period and a game for a page."""
    return selection.button(view.say("book-button-choose"), f"book:choose-{page}")


def neighbours(view: BookView, selection: Selection, route: str) -> list[Button]:
    """Buttons to the month, or the like, before and after the selected one. None to the future."""
    days = selection.period
    if not isinstance(days, Days) or (unit := periods.unit_of(days)) is None:
        return []
    steps = (("‹ {}", periods.before(unit, days.first)), ("{} ›", periods.after(unit, days.first)))
    return [
        selection._replace(period=to).button(arrow.format(_step_name(view, to, unit)), route)
        for arrow, to in steps
        if FIRST_DAY <= to.first <= view.book.today
    ]


def _step_name(view: BookView, days: Days, unit: str) -> str:
    return f"{days.first:%m-%d} – {days.last:%m-%d}" if unit == "week" else period_name(view, days)


def _game_code(game: str | None) -> str:
    """A name that people gave may not fit a button, so its checksum stands for it."""
    if game is None:
        return ""
    return game if game in catalog.GAMES else f"_{crc32(game.encode()):x}"


async def _game(book: Book, code: str) -> str | None:
    if not code or code in catalog.GAMES:
        return code or None
    for game in await rankings.games(book):
        if _game_code(game) == code:
            return game
    raise Refusal("book-changed")


def _period_code(period: Period | None) -> str:
    if isinstance(period, Season):
        return f"s{period.number}"
    if isinstance(period, Session):
        return f"e{period.number}"
    return "-".join(str(day.toordinal()) for day in period or ())


async def _period(book: Book, code: str) -> Period | None:
    if not code:
        return None
    if code.startswith("s"):
        return await seasons.get(book, number(code[1:]))
    if code.startswith("e"):
        return await sessions.get(book, number(code[1:]))
    first, last = map(number, code.partition("-")[::2])
    if not FIRST_DAY.toordinal() <= first <= last <= LAST_DAY.toordinal():
        raise Refusal("button-unknown")
    return Days(date.fromordinal(first), date.fromordinal(last))
