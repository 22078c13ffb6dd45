"""Reads the period, the game and the people that follow /scores, /stats or /history."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress

from bot.chat.handlers.book.standings.selection import Selection, described
from bot.chat.handlers.book.typed.days import take_day
from bot.chat.handlers.book.typed.names import Names, names_of
from bot.chat.handlers.book.typed.periods import DATES, read_days
from bot.chat.handlers.book.typed.tokens import NOBODY, Number, Text, Who, Word, place, unknown
from bot.chat.handlers.book.typed.unclear import Ambiguous, Unreadable, which
from bot.chat.handlers.book.view import BookRequest
from bot.chat.messages.button_data import number
from bot.chat.typed.vocabulary import vocabulary
from bot.core import catalog
from bot.core.errors import Refusal
from bot.core.fold import fold
from bot.core.scorebook import rankings, seasons, sessions
from bot.core.scorebook.periods import Period, day_of
from bot.wording.book import words
from locales import LANGUAGES, voice
from storage.book.seasons import Season
from storage.book.which_questions import Reading

_GAME, _SEASON = "game:", "season:"
_QUOTED = 40


async def read_selection(ctx: BookRequest, route: str) -> Selection:
    """Reads the request's text. Of several readings it asks which, with buttons to `route`."""
    text = ctx.request.text
    if not text.strip():
        return Selection()
    known = await seasons.all_of(ctx.book)
    meanings = {
        **{fold(season.name): f"{_SEASON}{index}" for index, season in enumerate(known)},
        **_game_words(await rankings.games(ctx.book)),
        **vocabulary("periods"),
    }
    names = names_of(ctx, ctx.book.roster.humans())
    readings: list[Selection] = []
    # Read without the names too, since someone may be called May.
    with suppress(Refusal):
        readings += await _readings(ctx, text, NOBODY, meanings, known)
    try:
        readings += await _readings(ctx, text, names, meanings, known)
    except Refusal as refusal:
        with suppress(Refusal):
            readings = readings or await _on_a_day(ctx, names, meanings, known)
        if isinstance(refusal, Ambiguous) and not readings:
            raise
        if not readings:
            cause = ctx.say(refusal.key, **refusal.details)
            raise Unreadable("book-selection-refused", cause=cause) from None
    first, *others = dict.fromkeys(readings)
    if others:
        raise which(
            [Reading(described(ctx, each), data=each.data(route)) for each in (first, *others)]
        )
    return first


def entry_number(text: str) -> int | None:
    """The number in `#12` or `12`. Four digits alone are a year."""
    found = re.fullmatch(r"# ?([0-9]{1,9})|([0-9]{1,3})", fold(text))
    return int(found[1] or found[2]) if found else None


def _game_words(played: Sequence[str]) -> dict[str, str]:
    return {
        fold(words.game_name(game, voice(language))): _GAME + game
        for game in (*played, "", *catalog.GAMES)
        for language in LANGUAGES
    } | {word: _GAME + game for word, game in vocabulary("games").items()}


async def _on_a_day(
    ctx: BookRequest, names: Names, meanings: Mapping[str, str], known: Sequence[Season]
) -> list[Selection]:
    """The readings of a line that names a day as /record does, such as `last Saturday`."""
    days, rest = take_day(ctx.request.text, names, ctx.book.today)
    others = [
        each for each in await _readings(ctx, rest, names, meanings, known) if not each.period
    ]
    return [each._replace(period=day_of(day)) for each in others for day in days]


async def _readings(
    ctx: BookRequest, text: str, names: Names, meanings: Mapping[str, str], known: Sequence[Season]
) -> list[Selection]:
    people, games, versus = [], set(), False
    when: list[Number | Word] = []
    quoted = []
    for placed in place(text, names, meanings, DATES):
        match placed.token:
            case Text(word):
                refusal = unknown(text, placed, names)
                if isinstance(refusal, Ambiguous):
                    raise refusal
                raise Refusal("book-selection-unknown", word=word[:_QUOTED])
            case Who(person):
                people.append(person)
            case Word(meaning) if meaning.startswith(_GAME):
                games.add(meaning.removeprefix(_GAME))
            case Word("versus"):
                versus = True
            case Word("filler"):
                pass
            case Word("to") if people and not when:
                pass
            case Number() | Word() as token:
                when.append(token)
                quoted += [placed.start, placed.end]
    if versus and len(people) == 1 and people != [ctx.book.me]:
        people.insert(0, ctx.book.me)
    if len(people) > 2 or len(set(people)) < len(people) or len(games) > 1:
        raise Refusal("book-selection-too-many")
    found: Sequence[Period | None] = await _periods(ctx, when, known) if when else [None]
    if not found:
        raise Refusal("book-selection-no-period", word=text[quoted[0] : quoted[-1]][:_QUOTED])
    return [Selection(period, min(games, default=None), tuple(people)) for period in found]


async def _periods(
    ctx: BookRequest, when: Sequence[Number | Word], known: Sequence[Season]
) -> Sequence[Period]:
    match [token.meaning if isinstance(token, Word) else token.text for token in when]:
        case ["session"] | ["this" | "last", "session"]:
            return [await sessions.latest(ctx.book)]
        case ["session", digits] if digits.isascii() and digits.isdigit():
            with suppress(Refusal):
                return [await sessions.get(ctx.book, number(digits))]
        case [name] | [name, "season"] | ["season", name] if name.startswith(_SEASON):
            return [known[int(name.removeprefix(_SEASON))]]
        case ["season"] | ["this", "season"] if known:
            return known[:1]
        case ["last", "season"] if ended := [season for season in known if season.ended_at]:
            return ended[:1]
        case ["season"] | ["this" | "last", "season"]:
            raise Refusal("book-selection-no-season")
    return read_days(when, ctx.book.today)
