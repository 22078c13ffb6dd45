"""/stats: each player's record and rating in a game, one player's in each, or two head to head."""

from bot.chat.handlers.book.layout import fitted, keyboard
from bot.chat.handlers.book.standings import ranking, versus
from bot.chat.handlers.book.standings.my_groups import group_buttons
from bot.chat.handlers.book.standings.selection import (
    Selection,
    choose_button,
    described,
    neighbours,
)
from bot.chat.handlers.book.view import BookRequest
from bot.chat.handlers.review.in_stats import with_own_accuracy
from bot.chat.messages.content import Button, Content, rows
from bot.core.scorebook import history, rankings, ratings, statistics
from bot.core.scorebook.periods import ALL_TIME
from bot.core.scorebook.statistics import Record
from bot.wording.book import words
from bot.wording.book.headings import period_name
from bot.wording.book.view import BookView
from bot.wording.text import signed
from storage.book.entry import Scale

PEOPLE_PER_PAGE = 10
MOST_GAMES = 6
MOST_RIVALS = 12
ROUTE = "book:stats"


async def stats(ctx: BookRequest, selection: Selection) -> None:
    async def page() -> Content:
        return await with_own_accuracy(ctx.request, await _page(ctx, selection))

    ctx.show_when_ready(page())


async def _page(ctx: BookRequest, selection: Selection) -> Content:
    if not await history.length(ctx.book):
        if groups := await group_buttons(ctx, selection._replace(people=()), "bnew:stats"):
            return Content(ctx.say.html("book-mine-which"), keyboard(*rows(groups, 2)))
        start = Button(ctx.say("book-button-record"), "rec:")
        return Content(ctx.say.html("book-empty"), keyboard([start]))
    page = (_everyone, _one_player, versus.page)[len(selection.people)]
    return await page(ctx, selection)


async def _everyone(ctx: BookRequest, selection: Selection) -> Content:
    """The players of the selected game, or else of the most played one."""
    say, period = ctx.say, selection.period or ALL_TIME
    by_game = await rankings.of_period(ctx.book, period)
    games = list(dict.fromkeys(scale.game for scale in by_game))
    game = next(iter(games), None) if selection.game is None else selection.game
    ranked = [
        (scale, record)
        for scale, scores in by_game.items()
        if scale.game == game
        for record in await statistics.of_game(ctx.book, period, scale, scores)
    ]
    page = selection.start or 0
    shown, rest = ranked[page * PEOPLE_PER_PAGE :][:PEOPLE_PER_PAGE], (page + 1) * PEOPLE_PER_PAGE
    previous = (say("book-previous"), page - 1 if page else None)
    following = (say("book-next"), page + 1 if ranked[rest:] else None)
    title = described(ctx, selection._replace(game=game))
    parts: list[str] = [say.html("book-stats", what=title)]
    for index, (scale, record) in enumerate(shown):
        if ranked[0][0] != ranked[-1][0] and (not index or scale != shown[index - 1][0]):
            parts += ["", ranking.heading(ctx, scale)]
        name = ctx.name(record.score.person)
        first = say.html("book-stats-name", rank=record.rank, name=name, rating=_rating(record))
        parts += ["", first, *_record_lines(ctx, scale, record)]
    note = say.html("book-stats-note", hands=ratings.HANDS) if shown else say("book-no-play")
    others = [selection._replace(game=other) for other in games[:MOST_GAMES] if other != game]
    buttons = keyboard(
        selection._replace(game=game).turns(ROUTE, previous, following),
        *rows((s.button(words.game_name(s.game or "", say), ROUTE) for s in others), 2),
        neighbours(ctx, selection, ROUTE),
        [
            choose_button(ctx, selection, "stats"),
            selection.button(say("book-button-versus"), "book:rivals"),
        ],
        [
            selection.button(say("book-button-scores"), "book:scores"),
            None if ctx.from_dm else Button(say("book-button-export"), "bnew:export"),
        ],
    )
    return Content(fitted(*parts, "", note), buttons)


async def _one_player(ctx: BookRequest, selection: Selection) -> Content:
    """One person's record in each game."""
    say, period, (person,) = ctx.say, selection.period or ALL_TIME, selection.people
    by_game = await rankings.of_period(ctx.book, period, selection.game)
    theirs = [scale for scale in by_game if person in (score.person for score in by_game[scale])]
    parts: list[str] = []
    for scale in theirs[: ranking.MOST_GAMES]:
        records = await statistics.of_game(ctx.book, period, scale, by_game[scale])
        record = next(each for each in records if each.score.person == person)
        place = say(
            "book-stats-place", rank=record.rank, count=len(records), rating=_rating(record)
        )
        parts += ["", ranking.heading(ctx, scale), place, *_record_lines(ctx, scale, record)]
    title = say.html("book-stats", what=described(ctx, selection))
    buttons = keyboard(
        neighbours(ctx, selection, ROUTE),
        [
            choose_button(ctx, selection, "stats"),
            selection.button(say("book-button-versus"), "book:rivals"),
        ],
        [selection._replace(people=()).button(say("book-button-everyone"), ROUTE)],
    )
    return Content(fitted(title, *parts or ["", say("book-no-play")]), buttons)


async def rivals(ctx: BookRequest, selection: Selection) -> None:
    """Asks for the first of two players to compare, and then for the second."""
    say, period, chosen = ctx.say, selection.period or ALL_TIME, selection.people[:1]
    by_game = await rankings.of_period(ctx.book, period, selection.game)
    scores = sorted((s for ranked in by_game.values() for s in ranked), key=lambda s: -s.hands)
    players = [s.person for s in scores if ctx.book.roster.is_human(s.person)]
    offered = [person for person in dict.fromkeys(players) if person not in chosen][:MOST_RIVALS]
    route = ROUTE if chosen else "book:rivals"
    names = (selection._replace(people=(*chosen, p)).button(ctx.name(p), route) for p in offered)
    if chosen:
        text = say.html("book-rivals-second", name=ctx.name(chosen[0]))
    else:
        text = say.html("book-rivals-first", period=period_name(ctx, period))
    back = selection._replace(people=()).button(say("book-back"), ROUTE)
    ctx.show(Content(text, keyboard(*rows(names, 3), [back])))


def _rating(record: Record) -> str:
    return "–" if record.rating is None else signed(round(record.rating))


def _record_lines(view: BookView, scale: Scale, record: Record) -> list[str]:
    say, (score, wins, *_) = view.say, record
    rate = round(100 * score.wins / max(score.hands, 1))
    total = words.score(view, rankings.total(scale, score), scale)
    unit = "money" if scale.unit else words.unit(scale.game)
    parts = [say("book-stats-hands", hands=score.hands, rate=rate, net=total, unit=unit)]
    if wins and score.wins:
        mean, best = f"{wins.total / score.wins:.1f}".removesuffix(".0"), str(wins.best)
        if scale.unit:
            mean = view.amount(round(wins.total / score.wins), scale.unit)
            best = view.amount(wins.best, scale.unit)
        parts.append(say("book-stats-wins", mean=mean, best=best, unit=unit))
    return parts
