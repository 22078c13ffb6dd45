"""Reads everybody's net, `poker Ann +50 Bo -50` or `Ann赢20块 Bo输20`, and a fine, `Bo 诈胡 10`."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from bot.chat.handlers.book.typed.names import Names
from bot.chat.handlers.book.typed.net_tokens import split_nets
from bot.chat.handlers.book.typed.tokens import (
    Number,
    Placed,
    Text,
    Who,
    Word,
    is_word,
    unknown,
)
from bot.core.errors import Refusal
from games.text import narrow
from storage.book.settings import TAI


class TypedNet(NamedTuple):
    """One person's net, as it was typed."""

    who: Placed
    """A `Who`, the `Text` of a name that nobody has, or the `Word` for all the others."""
    number: str | None
    """Without its sign. None for a name that has no number."""
    sign: int


class TypedFine(NamedTuple):
    """What a line says of a fine."""

    offender: int
    receivers: list[int]
    number: str | None
    scope: set[str]
    """Any of `each` and `total`."""
    note: str


@dataclass(frozen=True, slots=True)
class NetsLine:
    """A line in the words of nets and fines. Get one from `nets_line`."""

    text: str
    names: Names
    game: str
    """The name of its game, as it was typed, or ""."""
    placed: Sequence[Placed]
    """Its tokens after the game, without currencies and filler words."""
    currencies: set[str]

    @property
    def is_fine(self) -> bool:
        return any(is_word(each.token, "fine", "offence") for each in self.placed)

    @property
    def is_nets(self) -> bool:
        """Whether anything in it speaks of gains and losses. A side has no net."""
        if any(is_word(each.token, "side") for each in self.placed):
            return False
        return bool(self.currencies) or any(
            is_word(token, "lost") or (isinstance(token, Number) and token.text[0] in "+-负")
            for token, _, _ in self.placed
        )

    @property
    def has_gains(self) -> bool:
        """Whether a number has a plus, as no hand's needs."""
        return any(isinstance(t, Number) and t.text[0] == "+" for t, _, _ in self._after_names())

    @property
    def says_each(self) -> bool:
        return any(is_word(each.token, "each") for each in self.placed)

    def _after_names(self) -> list[Placed]:
        return [b for a, b in pairwise(self.placed) if isinstance(a.token, Who)]

    @property
    def people(self) -> list[int]:
        return [token.person for token, _, _ in self.placed if isinstance(token, Who)]

    @property
    def currency(self) -> str:
        if len(self.currencies) > 1:
            raise Refusal("book-nets-one-currency")
        return min(self.currencies, default=TAI)

    def nets(self) -> list[TypedNet]:
        """Each name with its net. The nets all come after their names, or all before."""
        placed = [each for each in self.placed if not is_word(each.token, "nets")]
        placed = [_others_at(placed, at) or each for at, each in enumerate(placed)]
        if pair := self._between_two(placed):
            return pair
        if placed and isinstance(placed[0].token, Number):
            placed = [each for at in range(0, len(placed), 2) for each in placed[at : at + 2][::-1]]
        nets: list[TypedNet] = []
        waiting: list[Placed] = []
        words: set[str] = set()
        for each in placed:
            match each.token:
                case Word("others") if waiting:  # "Cy the rest" leaves Cy to be asked about.
                    pass
                case Who() | Text() | Word("others"):
                    if words & {"won", "lost"}:
                        name = self.text[waiting[-1].start : waiting[-1].end]
                        raise Refusal("book-mahjong-no-number", name=name[:24])
                    waiting.append(each)
                case Number() | Word("even") if waiting:
                    number, sign = self._signed(each, waiting[-1], words)
                    shared = "each" in words or self._is_followed_by_each(each)
                    nets += (TypedNet(who, None, 1) for who in waiting[: 0 if shared else -1])
                    nets += (TypedNet(who, number, sign) for who in waiting[0 if shared else -1 :])
                    waiting, words = [], set()
                case Number():
                    raise Refusal("book-nets-no-name", word=self.text[each.start : each.end][:24])
                case Word("won" | "lost" | "each" as meaning) if waiting:
                    words.add(meaning)
                case Word(meaning) if meaning != "each":
                    raise unknown(self.text, each, self.names)
        return nets + [TypedNet(who, None, 1) for who in waiting]

    def _between_two(self, placed: Sequence[Placed]) -> list[TypedNet]:
        """The two nets of `Ann won €20 from Bo` or `Bo输给Ann 20`. Empty for any other line."""
        linked = any(is_word(each.token, "to", "from") for each in placed)
        rest = [each for each in placed if not is_word(each.token, "to", "from")]
        match [each.token for each in rest]:
            case [Who(), Word("won" | "lost" as way), Who(), Number(number)]:
                other = rest[2]
            case [Who(), Word("won" | "lost" as way), Number(number), Who()] if linked:
                other = rest[3]
            case _:
                return []
        sign = 1 if way == "won" else -1
        pair = [TypedNet(rest[0], number, sign), TypedNet(other, number, -sign)]
        return [] if number[0] in "+-负" else pair

    def fine(self) -> TypedFine:
        for each in self.placed:
            if isinstance(each.token, Text) or is_word(each.token, "won", "even", "game", "side"):
                raise unknown(self.text, each, self.names)
        numbers = [token.text for token, _, _ in self.placed if isinstance(token, Number)]
        words = {token.meaning for token, _, _ in self.placed if isinstance(token, Word)}
        people = list(dict.fromkeys(self.people))
        if len(numbers) > 1:
            raise Refusal("book-typed-one-number")
        if not people or (len(people) > 1 and not words & {"to", "lost"}):
            raise Refusal("book-fine-who")
        offences = (self.text[a:b] for token, a, b in self.placed if is_word(token, "offence"))
        number = numbers[0].lstrip("+-") if numbers else None
        scope = words & {"each", "total"}
        return TypedFine(people[0], people[1:], number, scope, next(offences, "").strip())

    def _signed(self, each: Placed, who: Placed, words: set[str]) -> tuple[str, int]:
        """A number without its sign, and the sign, which may stand apart from it as in -€5."""
        if not isinstance(each.token, Number):
            return "0", 1
        number = each.token.text
        signs = {*narrow(self.text[who.end : each.start]), number[0]}
        minus, plus = bool(signs & {"-", "负"}), "+" in signs
        if (minus or "lost" in words) and (plus or "won" in words):
            raise Refusal("book-nets-two-signs", word=self.text[who.start : each.end][:24])
        return number.lstrip("+-负"), -1 if minus or "lost" in words else 1

    def _is_followed_by_each(self, number: Placed) -> bool:
        following = self.placed[self.placed.index(number) + 1 :]
        return bool(following) and is_word(following[0].token, "each")


def nets_line(text: str, names: Names, currencies: Sequence[str], games: Sequence[str]) -> NetsLine:
    """Splits a line into tokens, given the currencies and the games that the book has had."""
    return NetsLine(text, names, *split_nets(text, names, currencies, games))


def _others_at(placed: Sequence[Placed], at: int) -> Placed | None:
    """The word for the others, where "everyone" or 三家 stands between two numbers with no name."""
    rest = (each.token for each in placed[at:] if not is_word(each.token, "each", "won", "lost"))
    between = (
        at and isinstance(placed[at - 1].token, Number) and isinstance(next(rest, None), Number)
    )
    is_others = between and is_word(placed[at].token, "each")
    return placed[at]._replace(token=Word("others")) if is_others else None
