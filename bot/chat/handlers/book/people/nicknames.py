"""/nickname: gives someone another name that every typed line understands."""

import re
from collections.abc import Iterator
from zlib import crc32

from bot.chat.handlers.book.layout import fitted, keyboard, paged
from bot.chat.handlers.book.typed.names import ME, Names, names_of
from bot.chat.handlers.book.typed.seating import around_words
from bot.chat.handlers.book.typed.tokens import LONGEST_LINE
from bot.chat.handlers.book.typed.unclear import Ambiguous, with_example
from bot.chat.handlers.book.view import BookRequest
from bot.chat.messages.button_data import ButtonData, pack
from bot.chat.messages.content import Button, Content, rows
from bot.chat.typed.numbers import COUNTS
from bot.chat.typed.vocabulary import vocabulary
from bot.core.errors import Refusal
from bot.core.fold import fold
from bot.core.scorebook import nicknames
from bot.core.scorebook.guests import LONGEST_NAME
from bot.wording.book.view import BookView, view_of
from locales.vocabulary import subjects
from storage.book.which_questions import Reading

PER_PAGE = 16

_SUBJECTS = [subject for subject in subjects() if not subject.startswith(("tai", "chatter"))]
"""The words that no nickname may be. A tile's name, such as Red or 小鸡, may be one."""


async def command(ctx: BookRequest, _: ButtonData) -> None:
    """Lists the nicknames, or gives those in the line to whoever it begins with."""
    text = ctx.request.text.strip()
    if not text or names_of(ctx, ctx.book.roster.humans()).match(text).sure:
        ctx.show(_page(ctx))
        return
    with with_example(ctx.say("book-nickname-example"), ctx.say):
        if len(text) > LONGEST_LINE:
            raise Refusal("book-typed-long", most=LONGEST_LINE)
        await _give(ctx, *_read(ctx, text))


async def give(ctx: BookRequest, data: ButtonData) -> None:
    await _give(ctx, data.number(), data.rest())


async def turn_page(ctx: BookRequest, data: ButtonData) -> None:
    ctx.show(_page(ctx, data.optional_number() or 0))


async def remove(ctx: BookRequest, data: ButtonData) -> None:
    """Takes away the nickname whose checksum a button has, as the name itself may not fit one."""
    checksum, page = data.number(), data.number()
    name = next((name for name in ctx.book.roster.nicknames if _checksum(name) == checksum), None)
    if name is None:
        ctx.show(_page(ctx, page))
        return
    with ctx.request.keyed() as key:
        await nicknames.remove(ctx.book, name, key=key)
    news = ctx.say("book-nickname-removed", by=ctx.my_name, word=name)
    ctx.show(_page(view_of(await ctx.book.reloaded(), ctx.say), page, news))


def _read(ctx: BookRequest, text: str) -> tuple[int, str]:
    """Whom a line names, and the rest of it. A line that names nobody is about its typist."""
    names = names_of(ctx, ctx.book.roster.humans())
    left, _, right = (side.strip() for side in text.replace("＝", "=").partition("="))
    if left and fold(right) in names.whole and (person := names.match(right).sure):
        holder = names.match(left)
        if fold(left) not in names.whole and (not holder.exact or holder.sure == person):
            return person, left  # "Bobby = Bo"
    splits = [(names.match(who), rest) for who, rest in _splits(text) if who and rest]
    for found, rest in splits:
        if found.sure:
            return found.sure, rest
    if not splits:
        return ctx.book.me, text
    found, rest = max(splits, key=lambda split: (split[0].exact, bool(split[0].people)))
    meant = dict.fromkeys([*((person, rest) for person in found.people), (ctx.book.me, text)])
    readings = [
        Reading(f"{ctx.name(who)} = {nick}", pack("book:nick", who, nick)) for who, nick in meant
    ]
    raise Ambiguous(readings, "book-nickname-whose")


def _splits(text: str) -> Iterator[tuple[str, str]]:
    """The ways to cut a line into a person and nicknames: at a word or sign, then at a space."""
    yield from around_words("nicknames", "is_called", text)
    for pattern in (r"\s*[=:＝：]\s*", r"(?<![,，、\s])\s+"):
        for gap in reversed(list(re.finditer(pattern, text))):
            yield text[: gap.start()], text[gap.end() :]


async def _give(ctx: BookRequest, person: int, text: str) -> None:
    given = [
        name for part in re.split(r"[,，、;；=＝\n]", text) if (name := " ".join(part.split()))
    ]
    if not given:
        raise Refusal("book-typed-no-name")
    names = names_of(ctx, ctx.book.roster.humans())
    for name in given:
        _check_free(ctx, names, name, person)
    with ctx.request.keyed() as key:
        await nicknames.add(ctx.book, person, given, key=key)
    listed = ctx.say("book-comma").join(given)
    news = ctx.say("book-nickname-given", name=ctx.name(person), names=listed)
    ctx.show(_page(view_of(await ctx.book.reloaded(), ctx.say), news=news))


def _check_free(view: BookView, names: Names, name: str, person: int) -> None:
    """Refuses a nickname that would change the meaning of lines that are understood now."""
    form, word = fold(name), name[:LONGEST_NAME]
    known_word = form in vocabulary(*_SUBJECTS) or form in ME
    if known_word or COUNTS.fullmatch(form) or re.search(r"[\d@]|^[ -/:-@]*$", form):
        raise Refusal("book-nickname-word", word=word)
    holders = names.whole.get(form, set())
    if holders and (person not in holders or len(holders) > 1):
        raise Refusal("book-nickname-taken", word=word, name=view.name(min(holders - {person})))


def _page(view: BookView, page: int = 0, news: str | None = None) -> Content:
    say, roster = view.say, view.book.roster
    every = sorted((roster.owner(person), name) for name, person in roster.nicknames.items())
    shown, turns = paged(every, page, PER_PAGE, "book:nicks", say)
    listed = (
        say(
            "book-nicknames-line",
            name=view.name(person),
            names=say("book-comma").join(name for who, name in shown if who == person),
        )
        for person in dict(shown)
    )
    hint = say.html("book-nicknames-hint", example=say("book-nickname-example"))
    buttons = (Button(f"✕ {name}", pack("book:unnick", _checksum(name), page)) for _, name in shown)
    text = fitted(*((news, "") if news else ()), say.html("book-nicknames"), *listed, "", hint)
    return Content(text, keyboard(*rows(buttons, 3), turns), reply_route="book:command:nickname")


def _checksum(name: str) -> int:
    return crc32(name.encode())
