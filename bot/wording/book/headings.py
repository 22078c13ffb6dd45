"""Names what standings are about: a period, a session, a ranking or a match."""

from collections.abc import Iterator

from markupsafe import Markup

from bot.core.scorebook import periods
from bot.core.scorebook.periods import ALL_TIME, FIRST_DAY, UNITS, Period
from bot.core.scorebook.standings import OpenMatch
from bot.wording.book import words
from bot.wording.book.view import BookView
from storage.book.entry import Scale
from storage.book.seasons import Season
from storage.book.sessions import Session


def period_name(view: BookView, period: Period) -> str:
    """A season's or a session's name, or days in the shortest form that says them."""
    say = view.say
    if isinstance(period, Season):
        return period.name
    if isinstance(period, Session):
        return say("book-button-session", n=str(period.number))
    first, last = period
    if period == ALL_TIME:
        return say("book-period-all")
    if first == FIRST_DAY:
        return say("book-period-until", last=last.isoformat())
    match periods.unit_of(period):
        case "day":
            return first.isoformat()
        case "month":
            return say("book-period-month", month=first.month, year=str(first.year))
        case "year":
            return say("book-period-year", year=str(first.year))
    return say("book-period-between", first=first.isoformat(), last=last.isoformat())


def calendar(view: BookView) -> Iterator[tuple[str, Period]]:
    """The usual runs of days, each with its name."""
    today = view.book.today
    for unit in ("week", "month", "year"):
        yield view.say("book-period-this", unit=unit), UNITS[unit](today)
        yield view.say("book-period-last", unit=unit), periods.before(unit, today)
    yield view.say("book-period-this", unit="day"), periods.day_of(today)
    yield period_name(view, ALL_TIME), ALL_TIME


def session_title(view: BookView, session: Session) -> Markup:
    """A session's heading: its number, its hands and its times."""
    opened, last = view.time(session.opened_at), view.time(session.last_at)
    return view.say.html(
        "book-session-open" if session.is_open(view.book.now) else "book-session-ended",
        number=str(session.number),
        hands=session.hands,
        opened=f"{opened:%Y-%m-%d %H:%M}",
        last=f"{last:%H:%M}",
    )


def counted(view: BookView, scale: Scale) -> str:
    """What a ranking's scores count: a currency, tai, levels or points."""
    return scale.unit or view.say("book-counted", unit=words.unit(scale.game))


def match_heading(view: BookView, open_match: OpenMatch) -> Markup:
    """A match's game, and where it is played."""
    match, table = open_match
    name = words.game_name(match.game, view.say)
    if table is None:
        return view.say.html("book-levels-chat", game=name)
    return view.say.html("book-levels-real", game=name, table=str(table))
