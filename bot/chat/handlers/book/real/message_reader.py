"""Reads a whole message to /record as one result or several: hands, nets and fines."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import date
from functools import partial
from typing import TypeAlias

from bot.chat.handlers.book.real import slots
from bot.chat.handlers.book.real.hand_reader import HandReader, TypedHand
from bot.chat.handlers.book.real.message import Message
from bot.chat.handlers.book.real.nets_reader import NetsReader
from bot.chat.handlers.book.typed import statements
from bot.chat.handlers.book.typed.any_money import ask_which_money
from bot.chat.handlers.book.typed.choices import Chooser, Trial
from bot.chat.handlers.book.typed.days import take_day
from bot.chat.handlers.book.typed.nets import NetsLine
from bot.chat.handlers.book.typed.tokens import Who
from bot.chat.handlers.book.typed.unclear import Ambiguous, Unreadable, with_example
from bot.chat.typed.vocabulary import vocabulary
from bot.core.errors import Refusal
from bot.core.scorebook import sheets
from bot.core.scorebook.recording import HandSlot
from storage.book.sheets import NetsItem

Result: TypeAlias = TypedHand | NetsItem


async def read(message: Message, answers: str, game: str | None = None) -> list[Result]:
    """The results in a message, given the answers so far to the questions about it.

    `game` is that of any nets that name none. Raises `Ambiguous` for the next question.
    """
    text = message.text
    ask_which_money(text, message.currencies)
    chooser = Chooser(answers, lambda given: message.scope.button("rec:read", given, text))
    with with_example(_example(message, None), message.ctx.say):
        parts, numbered = statements.split(text, message.names)
        if len(parts) > 2 * sheets.MOST_ITEMS:
            raise Refusal("book-sheet-long", most=sheets.MOST_ITEMS)
    if len(parts) > 1 and not numbered:
        parts = await _one_or_several(message, parts, chooser)
    results = await _Reader(message, chooser, game).read_all(parts)
    if not results:
        raise Unreadable("book-typed-no-result", example=_example(message, None))
    return results


async def _one_or_several(message: Message, lines: list[str], chooser: Chooser) -> list[str]:
    """The lines of a message, or all of it as one, whichever can be read. If both can, it asks."""
    say, whole = message.ctx.say, [message.text]
    as_one, as_several = await _count(message, whole), await _count(message, lines)
    if as_one and as_several > 1:
        one, several = say("book-sheet-one"), say("book-sheet-several", count=as_several)
        return chooser.pick([(one, whole), (several, lines)])
    if as_several or as_one:
        return lines if as_several else whole
    # Neither can be read. If it begins like a list, the fault is best named by its line.
    begun = [await _count(message, lines[:size]) for size in (1, 2)]
    return lines if any(begun) else whole


async def _count(message: Message, parts: Sequence[str]) -> int:
    """How many results these parts are, or 0 unless each is complete as it stands."""
    try:
        return len(await _Reader(message, Trial(), None).read_all(parts))
    except Refusal:
        return 0


def _example(message: Message, slot: HandSlot | None) -> str:
    """A line that could be read: a hand at this table, or else nets."""
    ctx = message.ctx
    if slot:
        example = slots.example(ctx, slot)
    else:
        others = [who for who in ctx.book.roster.available() if who != ctx.book.me]
        other = ctx.plain_name(others[0]) if others else ctx.say("book-someone")
        example = f"{ctx.plain_name(ctx.book.me)} +20, {other} -20"
    return example if any(message.scope) else f"/record {example}"


class _Reader:
    """Reads the parts of a message in order. A day or a game holds until another is named."""

    def __init__(self, message: Message, chooser: Chooser, game: str | None) -> None:
        self._message, self._chooser, self._game = message, chooser, game
        self._day: date | None = None
        self._hands = HandReader(message.ctx, message.slots)
        self._nets = NetsReader(message.ctx, self._hands, chooser, self._guests_button)

    async def read_all(self, parts: Sequence[str]) -> list[Result]:
        results = []
        for position, part in enumerate(parts, 1):
            with self._blaming(part, position if len(parts) > 1 else 0):
                text = self._without_day(part)
            with self._blaming(text, position if len(parts) > 1 else 0):
                if result := await self._read(text, alone=len(parts) == 1):
                    results.append(result)
        return results

    def _without_day(self, part: str) -> str:
        """The part without the day that it names, which may follow the name of its game."""
        message, part = self._message, part.strip()
        for game in dict.fromkeys(("", message.leading_game(part))):
            days, text = take_day(part[len(game) :], message.names, message.ctx.book.today)
            if days and (not game or part.endswith(text)):
                self._day = self._chooser.pick([(day.isoformat(), day) for day in days])
                self._game = message.game_called(game) if game else self._game
                return text.strip(" \n\t,，:：")
        return part

    async def _read(self, text: str, *, alone: bool) -> Result | None:
        """One result, or None for a line that only names the day or the game."""
        message = self._message
        line = message.line(text, ask=False)
        if not line.placed:
            self._game = message.game_called(line.game) if line.game else self._game
            return None
        if line.is_fine:
            line = message.line(text)
            return self._nets.fine(line, self._game_of(line), self._day)
        game, rest = statements.split_game(text)
        try:
            hands = self._hands.readings(game or self._table_game(), rest)
        except Refusal as refusal:
            if line.is_nets or (not game and message.is_game(line.game)):
                return await self._read_nets(text, alone=alone)
            raise self._cause(refusal, line) from None
        options: list[tuple[str, TypedHand | None]] = [
            (self._hands.label(hand, hands), hand) for hand in hands
        ]
        if line.is_nets and line.has_gains:
            if len(line.people) > 1 or not alone:
                return await self._read_nets(text, alone=alone)
            options.append((message.ctx.say("book-sheet-as-nets"), None))
        if hand := self._chooser.pick(options):
            return await self._hands.take(hand, self._day, self._chooser)
        return await self._read_nets(text, alone=alone)

    async def _read_nets(self, text: str, *, alone: bool) -> NetsItem:
        message = self._message
        with with_example(_example(message, None), message.ctx.say):
            line = message.line(text)
            item = self._nets.nets(line, self._game_of(line), self._day)
            if item.excess and isinstance(self._chooser, Trial):
                raise Refusal("book-nets-not-zero")
            return await self._nets.balanced(item, line, editable=alone)

    def _game_of(self, line: NetsLine) -> str | None:
        self._game = self._message.game_called(line.game) if line.game else self._game
        return self._game

    def _table_game(self) -> str | None:
        return self._game if self._game in vocabulary("games").values() else None

    def _cause(self, refusal: Refusal, line: NetsLine) -> Refusal:
        """Why a line is no hand. A known name that a table does not know is someone not seated."""
        if refusal.key in ("book-typed-unknown", "book-which-alike"):
            for token, start, end in line.placed:
                is_meant = line.text[start:end].startswith(str(refusal.details["word"]))
                if (
                    is_meant
                    and isinstance(token, Who)
                    and not self._hands.likely(None, [token.person])
                ):
                    name = self._message.ctx.name(token.person)
                    return Refusal("book-typed-not-seated", name=name)
        return refusal

    @contextmanager
    def _blaming(self, text: str, position: int) -> Iterator[None]:
        """Makes a refusal of this part of the message one of the whole, which says where it is."""
        message, say = self._message, self._message.ctx.say
        likely = self._hands.likely(statements.split_game(text)[0])
        slot = max(likely, key=lambda slot: slot.table.match.updated_at, default=None)
        try:
            with with_example(_example(message, slot), say):
                yield
        except Ambiguous as unclear:
            in_place = partial(_in_place, message.text, text)
            unclear.readings = [r._replace(line=in_place(r.line)) for r in unclear.readings]
            unclear.heading = say("book-sheet-line", n=position, line=text[:60]) if position else ""
            raise
        except Unreadable as refusal:
            if not position:
                raise
            heading = say("book-sheet-line", n=position, line=text[:60])
            cause = f"{heading}\n{refusal.details['cause']}"
            raise Unreadable(refusal.key, **{**refusal.details, "cause": cause}) from None

    def _guests_button(self, names: Sequence[str]) -> str:
        message = self._message
        return message.scope.button("rec:read-with", len(names), "\n".join([*names, message.text]))


def _in_place(whole: str, part: str, mended: str) -> str:
    """The whole message with one part mended. The part's game may have been left off."""
    if not mended:
        return ""
    game, rest = statements.split_game(part)
    kept = game is None or statements.split_game(mended)[0]
    return whole.replace(part if kept else rest, mended, 1)
