"""Groups the tokens of a mahjong line by player: each name, with what is said of it."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from bot.chat.handlers.book.recorders.protocol import TableView
from bot.chat.handlers.book.typed.tokens import Number, Placed, Token, Who, Word, is_word
from bot.core.errors import Refusal
from games.protocol import Seat

OTHERS, THE_DEALER = -1, -2
"""Stand for a seat: all who are not named, and whoever dealt."""


@dataclass(slots=True)
class Item:
    """A player, with their numbers and the meanings of their words."""

    seat: Seat
    numbers: list[str] = field(default_factory=list)
    marks: set[str] = field(default_factory=set)


def items_of(placed: Sequence[Placed], players: Sequence[int], table: TableView) -> list[Item]:
    """The players of a line in its order. Whoever is named again gets no second item."""
    items: list[Item] = []
    ahead: set[str] = set()
    for index, (token, _, _) in enumerate(placed):
        seat = _seat_named(placed, index, players)
        if seat is not None:
            # In "Ann 3 winner Bo 14" the word may belong to either.
            if items and "winner" in items[-1].marks and items[-1].seat != seat:
                raise Refusal("book-mahjong-winner-first")
            item = next((item for item in items if item.seat == seat), Item(seat))
            if item.numbers and _is_number(_token(placed, index + 1)):
                raise Refusal("book-typed-twice", name=table.names[seat])
            items = [*(other for other in items if other is not item), item]
            item.marks |= ahead
            ahead = set()
        elif _is_number(token):
            if not items:
                raise Refusal("book-mahjong-winner-first")
            items[-1].numbers.append(token.text if isinstance(token, Number) else "0")
        elif isinstance(token, Word):
            if _is_prefix(placed, index, items):
                ahead.add({"off": "fed", "winner": "won"}.get(token.meaning, token.meaning))
            elif items:
                _mark(items[-1], token.meaning)
    return items


def _seat_named(placed: Sequence[Placed], index: int, players: Sequence[int]) -> Seat | None:
    """The seat that a token stands for. "Dealer" is a player only where no name is beside it."""
    token, before, after = (_token(placed, index + step) for step in (0, -1, 1))
    if isinstance(token, Who):
        return players.index(token.person)
    if is_word(token, "others"):
        return OTHERS
    alone = not isinstance(before, Who) and not isinstance(after, Who)
    return THE_DEALER if is_word(token, "dealer") and alone and after is not None else None


def _is_prefix(placed: Sequence[Placed], index: int, items: Sequence[Item]) -> bool:
    """Whether a word is said of the player who comes after it."""
    token, before, after = (_token(placed, index + step) for step in (0, -1, 1))
    if is_word(token, "off"):
        return isinstance(after, Who) or is_word(after, "dealer")
    if is_word(token, "dealer", "dealt") and isinstance(after, Who):
        touches = isinstance(before, Who) and placed[index - 1].end == placed[index].start
        return not isinstance(before, Who) or (is_word(token, "dealer") and not touches)
    return not items and is_word(token, "won", "winner", "stays")


def _mark(item: Item, meaning: str) -> None:
    if meaning == "winner" and not item.numbers:
        meaning = "won"
    # After its number, "base" begins the next player, and "discard" is how the hand was won.
    if not (item.numbers and meaning in ("base", "fed")):
        item.marks.add(meaning)


def _token(placed: Sequence[Placed], index: int) -> Token | None:
    return placed[index].token if 0 <= index < len(placed) else None


def _is_number(token: Token | None) -> bool:
    return isinstance(token, Number) or is_word(token, "none")
