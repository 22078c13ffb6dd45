"""Shows who is ahead in a session, a season or a run of days, with the totals for a chart."""

from collections.abc import Sequence

from bot.core.scorebook import history, rankings, seasons, standings
from bot.core.scorebook.periods import ALL_TIME, Days, Period
from bot.core.scorebook.standings import OpenMatch
from bot.web.book.opened import OpenBook, plain
from bot.web.book.requests import ShowStandings
from bot.web.book.responses import Chip, Gain, Paragraph, Ranked, Ranking, Standings
from bot.wording.book import headings, money, words
from bot.wording.context import RenderContext
from bot.wording.shengji.results import standing_lines
from storage.book.entry import Scale
from storage.book.rankings import Score
from storage.book.sessions import Session

MOST_SEASONS = 12
MOST_SESSIONS = 6
LEVELS = {"shengji": standing_lines}
"""How each game that has levels words them."""
MOST_CHARTED = 8
"""More lines could not be told apart on a phone."""


async def show(view: OpenBook, request: ShowStandings) -> Standings:
    book, now = view.book, await standings.current(view.book)
    offered = await _periods(view, now.session)
    key = request.period if request.period in offered else next(iter(offered))
    period = offered[key][1]
    if isinstance(period, Session):
        by_scale = await rankings.of_session(book, period.id)
        heading = plain(headings.session_title(view, period))
    else:
        by_scale = await rankings.of_period(book, period)
        heading = [headings.period_name(view, period)]
    scale = next((s for s in by_scale if _key(s) == request.ranking), next(iter(by_scale), None))
    return Standings(
        periods=[Chip(each, label) for each, (label, _) in offered.items()],
        period=key,
        heading=heading,
        rankings=[Chip(_key(each), _label(view, each)) for each in by_scale],
        ranking=await _ranking(view, period, scale, by_scale[scale]) if scale else None,
        levels=[_levels(view, each) for each in now.matches if each.match.game in LEVELS],
    )


async def _periods(view: OpenBook, latest: Session | None) -> dict[str, tuple[str, Period]]:
    """The periods on offer with their names, by key, the most wanted first."""
    found: dict[str, tuple[str, Period]] = {}
    if latest:
        found["latest"] = (view.say("book-button-now"), latest)
    league = [(f"season-{s.number}", (s.name, s)) for s in await seasons.all_of(view.book)]
    calendar: list[tuple[str, tuple[str, Period]]] = [
        (f"days-{index}", named) for index, named in enumerate(headings.calendar(view))
    ]
    calendar.sort(key=lambda each: not (isinstance(each[1][1], Days) and each[1][1] == ALL_TIME))
    found.update([*league[:1], *calendar, *league[1:MOST_SEASONS]])
    if latest:
        for past, _ in (await history.session_page(view.book, None, MOST_SESSIONS)).items:
            if past.number < latest.number:
                found[f"session-{past.number}"] = (headings.period_name(view, past), past)
    return found


async def _ranking(
    view: OpenBook, period: Period, scale: Scale, ranked: Sequence[Score]
) -> Ranking:
    book, say = view.book, view.say
    totals = [rankings.total(scale, score) for score in ranked]
    charted = sorted(ranked, key=lambda s: (s.person != book.me, -abs(rankings.total(scale, s))))
    if isinstance(period, Session):
        running = await rankings.session_totals(book, period.id, scale, charted[:MOST_CHARTED])
    else:
        running = await rankings.period_totals(book, period, scale, charted[:MOST_CHARTED])
    players = [
        Ranked(
            person=score.person,
            rank=rankings.rank(scale, ranked, score),
            name=view.name(score.person),
            plain_name=view.plain_name(score.person),
            is_own=score.person == book.me,
            total=Gain(total, words.score(view, total, scale)),
            record=say("app-book-record", wins=score.wins, hands=score.hands),
            running=list(running.totals.get(score.person, ())),
        )
        for score, total in zip(ranked, totals, strict=True)
    ]
    game, counted = words.game_name(scale.game, say), headings.counted(view, scale)
    return Ranking(
        key=_key(scale),
        title=say("book-chart-title", game=game, counted=counted),
        players=players,
        steps=say("book-chart-sessions" if running.by_session else "book-chart-axis"),
        unit=money.least_units(scale.unit),
    )


def _key(scale: Scale) -> str:
    return ":".join(scale)


def _label(view: OpenBook, scale: Scale) -> str:
    return " · ".join(filter(None, (words.game_name(scale.game, view.say), scale.unit)))


def _levels(view: OpenBook, open_match: OpenMatch) -> Paragraph:
    match = open_match.match
    context = RenderContext(view.say, tuple(map(view.name, match.players)))
    title = headings.match_heading(view, open_match).striptags()
    lines = LEVELS[match.game](match.standing, context)
    return Paragraph(title, [line.striptags() for line in lines])
