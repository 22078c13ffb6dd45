"""Keeps a player's selected cards in a draft, and writes cards into a button's data."""

from collections import Counter
from collections.abc import Iterable
from string import ascii_letters
from typing import TypeAlias

from bot.chat.screens.protocol import Draft
from games.protocol import Illegal
from games.shengji import choices
from games.shengji.cards import FACES, Cards
from games.shengji.view import View

Copy: TypeAlias = str
"""One physical card of a hand: `SA`, `SA'` for the second ace of spades, and so on."""

MOVE, SELECT, DESELECT = "m", "+", "-"
"""What a button's data starts with, if cards follow."""
PASS, OPEN, CLEAR, CLOSE, COMMIT = "pass", "open", "clear", "close", "go"

_NEXT_COPY = "'"
LETTER = dict(zip(FACES, ascii_letters + "01", strict=True))
"""Each card as one character of a button's data."""
_CARD = {letter: card for card, letter in LETTER.items()}


def pack(cards: Cards) -> str:
    """The data of a button that plays these cards. With one letter a card, a whole hand fits."""
    return MOVE + "".join(LETTER[card] for card in cards)


def unpack(data: str) -> Cards:
    """The cards in data that `pack` wrote. Raises `Illegal` for any other."""
    try:
        return tuple(_CARD[letter] for letter in data.removeprefix(MOVE))
    except KeyError:
        raise Illegal("shengji-illegal-no-such-move") from None


def copies(cards: Cards) -> tuple[Copy, ...]:
    """Names each card as a `Copy`, so that identical cards can be selected separately."""
    seen: Counter[str] = Counter()
    named = []
    for card in cards:
        named.append(card + _NEXT_COPY * seen[card])
        seen[card] += 1
    return tuple(named)


def cards_of(picks: Iterable[Copy]) -> Cards:
    """The inverse of `copies`."""
    return tuple(copy.rstrip(_NEXT_COPY) for copy in picks)


def on_offer(view: View) -> tuple[Copy, ...]:
    """The cards that can be selected: on the seat's turn the playable ones, else all.

    Offering the whole hand before the turn keeps the buttons from moving as others play.
    """
    if view.pick is None:
        return copies(view.hand)
    playable = choices.playable(view)
    return copies(tuple(card for card in view.hand if card in playable))


def selected(view: View, draft: Draft) -> tuple[Copy, ...] | None:
    """The selected cards in the hand's order, or None if the selector is not open.

    Cards chosen before the turn are dropped if the lead rules them out. If none is left, the
    selector closes.
    """
    if OPEN not in draft.picked:
        return None
    picks = tuple(copy for copy in on_offer(view) if copy in draft.picked)
    return picks if picks or draft.picked == (OPEN,) else None


def selecting(picks: Iterable[Copy], marked: str = "") -> Draft:
    """A draft with the selector open and these cards selected."""
    return Draft((OPEN, *picks), marked)
