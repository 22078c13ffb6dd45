"""/season: starts and ends a named league, and shows its table, its chart and its champion."""

from bot.chat.handlers.book.layout import fitted, keyboard, paged
from bot.chat.handlers.book.standings import ranking
from bot.chat.handlers.book.standings.selection import Selection
from bot.chat.handlers.book.standings.typed import read_selection
from bot.chat.handlers.book.typed.periods import DATES
from bot.chat.handlers.book.typed.tokens import NOBODY, Word, place
from bot.chat.handlers.book.typed.unclear import Ambiguous, Unreadable
from bot.chat.handlers.book.view import BookRequest
from bot.chat.messages.button_data import ButtonData, pack
from bot.chat.messages.content import Button, Content, rows
from bot.chat.typed.vocabulary import vocabulary
from bot.core.errors import Refusal
from bot.core.fold import fold
from bot.core.scorebook import periods, rankings, seasons, sessions
from bot.core.scorebook.seasons import SeasonChanged
from bot.wording.book import words
from bot.wording.book.view import BookView
from storage.book.rankings import Rankings
from storage.book.seasons import Season
from storage.book.which_questions import Reading

SEASONS_PER_PAGE = 6


async def command(ctx: BookRequest, _: ButtonData) -> None:
    """Shows the latest season or a named one, or does what the line's first word says."""
    text, known = ctx.request.text.strip(), await seasons.all_of(ctx.book)
    named = [season for season in known if not text or fold(season.name) == fold(text)]
    if named:
        await _send(ctx, named[0])
        return
    verb, rest = _verb_and_rest(text)
    if verb == "start" and rest:
        await _start(ctx, rest)
    elif verb == "start":
        await ask_name(ctx, ButtonData())
    elif text and verb is None:
        start = Reading(ctx.say("book-button-season-start"), line=f"start {text}")
        raise Ambiguous([start], "book-season-unknown", name=text[: seasons.LONGEST_NAME])
    elif not known:
        ctx.show(Content(ctx.say.html("book-season-none"), keyboard([_start_button(ctx)])))
    elif verb == "list":
        await listing(ctx, ButtonData())
    else:
        await _change(ctx, known[0], verb, rest)


async def replied(ctx: BookRequest, data: ButtonData) -> None:
    """Reads a reply to a season's message, which must say what to do."""
    if _verb_and_rest(ctx.request.text.strip())[0] is None:
        raise Unreadable("book-season-reply")
    await command(ctx, data)


async def ask_name(ctx: BookRequest, _: ButtonData) -> None:
    question = Content(ctx.say.html("book-season-question"))
    await ctx.ask("book:season-name", question, ctx.say("book-season-example"))


async def typed_name(ctx: BookRequest, _: ButtonData) -> None:
    await _start(ctx, ctx.request.text)


async def show(ctx: BookRequest, data: ButtonData) -> None:
    await _send(ctx, await seasons.get(ctx.book, data.number()))


async def end(ctx: BookRequest, data: ButtonData) -> None:
    with ctx.request.keyed() as key:
        await seasons.end(ctx.book, data.number(), key=key)


async def reopen(ctx: BookRequest, data: ButtonData) -> None:
    with ctx.request.keyed() as key:
        await seasons.reopen(ctx.book, data.number(), key=key)


async def count_session(ctx: BookRequest, data: ButtonData) -> None:
    """Moves a season's start back to that of a session."""
    number, session = data.number(), await sessions.get(ctx.book, data.number())
    with ctx.request.keyed() as key:
        await seasons.count_from(ctx.book, number, session.opened_at, key=key)


async def listing(ctx: BookRequest, data: ButtonData) -> None:
    """Lists the seasons with their champions."""
    say, known = ctx.say, await seasons.all_of(ctx.book)
    shown, turns = paged(known, data.optional_number() or 0, SEASONS_PER_PAGE, "book:seasons", say)
    parts: list[str] = [say.html("book-seasons")]
    for season in shown:
        by_game = await rankings.of_period(ctx.book, season)
        parts += ["", _title(ctx, season), *_champions(ctx, season, by_game)]
    buttons = (Button(season.name, pack("bnew:season", season.number)) for season in shown)
    ctx.show(Content(fitted(*parts), keyboard(*rows(buttons, 2), turns)))


async def news(view: BookView, event: SeasonChanged) -> list[Content]:
    """Announces a new season in a line, and any other change with the season's table."""
    say, before, season = view.say, event.before, event.season
    if before:
        what = "ended" if season.ended_at and not before.ended_at else "changed"
        return await _pages(view, season, say("book-season-by", name=view.my_name, what=what))
    buttons = []
    session = await sessions.last_played(view.book)
    if session and session.is_open(view.book.now):
        data = pack("bnew:season-from", season.number, session.number)
        buttons.append(Button(say("book-button-season-tonight"), data))
    buttons.append(Button(say("book-button-season-table"), pack("bnew:season", season.number)))
    text = say.html("book-season-started", name=view.my_name, season=season.name)
    return [Content(text, keyboard(*rows(buttons, 1)))]


def _verb_and_rest(text: str) -> tuple[str | None, str]:
    match place(text, NOBODY, vocabulary("season"), DATES):
        case [(Word("name"), *_), *_] | [(Word("list"), *_), _, *_]:
            pass
        case [(Word(verb), 0, end), *_]:
            return verb, text[end:].strip(' :：,，"“”「」')
    return None, text


def _is_season(word: str) -> bool:
    return vocabulary("periods").get(fold(word)) == "season"


async def _start(ctx: BookRequest, name: str) -> None:
    with ctx.request.keyed() as key:
        await seasons.start(ctx.book, name, key=key)


async def _change(ctx: BookRequest, season: Season, verb: str | None, rest: str) -> None:
    if verb == "end" and fold(rest) not in ("", fold(season.name)) and not _is_season(rest):
        raise Unreadable(
            "book-season-not-that", word=rest[: seasons.LONGEST_NAME], name=season.name
        )
    if verb == "from":
        at = await _typed_start(ctx)
    with ctx.request.keyed() as key:
        if verb == "end":
            await seasons.end(ctx.book, season.number, key=key)
        elif verb == "rename":
            await seasons.rename(ctx.book, season.number, rest, key=key)
        else:
            await seasons.count_from(ctx.book, season.number, at, key=key)


async def _typed_start(ctx: BookRequest) -> float:
    unclear = Unreadable("book-season-which-day", word=ctx.request.text[: seasons.LONGEST_NAME])
    try:
        period, game, people, _ = await read_selection(ctx, "")
    except Refusal:
        raise unclear from None
    if period is None or game is not None or people:
        raise unclear
    return periods.span_of(period, ctx.book.zone).start


async def _send(ctx: BookRequest, season: Season) -> None:
    for page in await _pages(ctx, season):
        ctx.reply(page)


async def _pages(view: BookView, season: Season, news: str | None = None) -> list[Content]:
    """A season's table, with the chart of its most played game."""
    by_game = await rankings.of_period(view.book, season)
    title, table = _title(view, season), ranking.all_lines(view, by_game)
    champions = _champions(view, season, by_game)
    text = fitted(news, title, *champions, *table or ["", view.say("book-no-play")])
    page = Content(text, keyboard(*await _buttons(view, season)))
    for scale, ranked in by_game.items():
        shown = ranking.charted(scale, ranked)
        running = await rankings.period_totals(view.book, season, scale, shown)
        return ranking.with_chart(page, ranking.chart(view, scale, ranked, running), title)
    return [page]


async def _buttons(view: BookView, season: Season) -> list[list[Button]]:
    say, known = view.say, await seasons.all_of(view.book)
    links = [Selection(season).button(say("book-button-stats"), "bnew:stats")]
    if known[1:]:
        links.append(Button(say("book-button-seasons"), "bnew:seasons"))
    if season.ended_at is None:
        return [
            links,
            [Button(say("book-button-season-end"), pack("bnew:season-end", season.number))],
        ]
    reopening = Button(say("book-button-reopen"), pack("bnew:season-reopen", season.number))
    return [links, [reopening, _start_button(view)] if season == known[0] else []]


def _start_button(view: BookView) -> Button:
    return Button(view.say("book-button-season-new"), "bnew:season-name")


def _title(view: BookView, season: Season) -> str:
    first = view.time(season.started_at).date().isoformat()
    if season.ended_at is None:
        return view.say.html("book-season-open", name=season.name, first=first)
    last = view.time(season.ended_at).date().isoformat()
    return view.say.html("book-season-ended", name=season.name, first=first, last=last)


def _champions(view: BookView, season: Season, by_game: Rankings) -> list[str]:
    """A line for the champion of each game, once the season is over. No computer is one."""
    parts: list[str] = []
    for scale in list(by_game)[: ranking.MOST_GAMES] if season.ended_at else ():
        humans = [score for score in by_game[scale] if view.book.roster.is_human(score.person)]
        if leaders := rankings.leaders(scale, humans):
            game = words.game_name(scale.game, view.say) + (
                f" ({scale.unit})" if scale.unit else ""
            )
            names = view.names(leaders)
            parts.append(view.say.html("book-champion", game=game, names=names, count=len(leaders)))
    return parts
