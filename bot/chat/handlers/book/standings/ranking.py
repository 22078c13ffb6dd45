"""A ranking as lines of text, and as a chart."""

from collections.abc import Sequence
from dataclasses import replace

from bot.chat.messages.content import CAPTION_LIMIT, Content, Picture, units
from bot.chat.pictures.chart import MOST_LINES, Series, draw_chart
from bot.core.scorebook import rankings
from bot.core.scorebook.rankings import Running
from bot.core.scorebook.settings import CENTS
from bot.wording.book import words
from bot.wording.book.headings import counted
from bot.wording.book.listing import at_most
from bot.wording.book.view import BookView
from bot.wording.text import lines
from storage.book.entry import Scale
from storage.book.rankings import Rankings, Score

MOST_RANKED = 40
MOST_GAMES = 8
_LEAST_RANKED = 4


def all_lines(view: BookView, by_game: Rankings) -> list[str]:
    """The rankings of the most played games, and a line that names the rest."""
    shown, rest = list(by_game)[:MOST_GAMES], list(by_game)[MOST_GAMES:]
    room = max(MOST_RANKED // max(len(shown), 1), _LEAST_RANKED)
    parts = []
    for scale in shown:
        ranked = [line(view, scale, by_game[scale], score) for score in by_game[scale]]
        parts += ["", heading(view, scale), *at_most(room, ranked, view.say)]
    return [*parts, "", view.say("book-more-games", count=len(rest))] if rest else parts


def heading(view: BookView, scale: Scale) -> str:
    """A game's name, and what its scores count."""
    name = words.game_name(scale.game, view.say)
    return view.say.html("book-ranking", game=name, counted=counted(view, scale))


def line(view: BookView, scale: Scale, ranked: Sequence[Score], score: Score) -> str:
    """One player's line. Equal totals share a rank."""
    total = rankings.total(scale, score)
    return view.say(
        "book-rank",
        rank=rankings.rank(scale, ranked, score),
        name=view.name(score.person),
        net=words.score(view, total, scale),
        wins=score.wins,
        hands=score.hands,
    )


def charted(scale: Scale, ranked: Sequence[Score]) -> list[Score]:
    """Those who won or lost the most, as many as a chart has room for."""
    return sorted(ranked, key=lambda score: -abs(rankings.total(scale, score)))[:MOST_LINES]


def chart(view: BookView, scale: Scale, ranked: Sequence[Score], running: Running) -> Picture:
    """A chart of running totals. Money is rounded to whole units."""
    say, unit = view.say, CENTS if scale.unit else 1
    series = tuple(
        Series(view.plain_name(who), rank, tuple(round(n / unit) for n in running.totals[who]))
        for rank, (who, *_) in enumerate(ranked, 1)
        if who in running.totals
    )
    name = words.game_name(scale.game, say)
    title = say("book-chart-title", game=name, counted=counted(view, scale))
    axis = say("book-chart-sessions" if running.by_session else "book-chart-axis")
    return Picture(draw_chart, (title, axis, series, say.language))


def with_chart(page: Content, picture: Picture, title: str) -> list[Content]:
    """The chart with the page as its caption, or before the page where that is too long."""
    if units(page.text) <= CAPTION_LIMIT:
        return [replace(page, picture=picture, without_picture=page.text)]
    return [Content(lines(title), picture=picture), page]
