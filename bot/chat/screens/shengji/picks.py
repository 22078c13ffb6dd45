"""The cards that a player has selected, as a draft keeps them and as buttons carry them."""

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
"""One physical card of a hand: `SA`, and `SA'` for the second ace of spades."""

MOVE, SELECT, DESELECT = "m", "+", "-"
"""What a key's data starts with, if cards follow."""
PASS, OPEN, CLEAR, CLOSE, COMMIT = "pass", "open", "clear", "close", "go"

_SECOND = "'"
_LETTER = dict(zip(FACES, ascii_letters + "01", strict=True))
_CARD = {letter: card for card, letter in _LETTER.items()}


def pack(cards: Cards) -> str:
    """The data of a key that makes a move. At a letter a card, a whole hand fits."""
    return MOVE + "".join(_LETTER[card] for card in cards)


def unpack(data: str) -> Cards:
    try:
        return tuple(_CARD[letter] for letter in data.removeprefix(MOVE))
    except KeyError:
        raise Illegal("shengji-illegal-no-such-move") from None


def copies(cards: Cards) -> tuple[Copy, ...]:
    seen: Counter[str] = Counter()
    named = []
    for card in cards:
        named.append(card + _SECOND * seen[card])
        seen[card] += 1
    return tuple(named)


def cards_of(picks: Iterable[Copy]) -> Cards:
    return tuple(copy.removesuffix(_SECOND) for copy in picks)


def on_offer(view: View) -> tuple[Copy, ...]:
    """The whole hand ahead of the turn, so that no key shifts; then only what can be played."""
    if view.pick is None:
        return copies(view.hand)
    playable = choices.playable(view)
    return copies(tuple(card for card in view.hand if card in playable))


def selected(view: View, draft: Draft) -> tuple[Copy, ...] | None:
    """In the hand's order. None unless the player is selecting cards one by one.

    Cards chosen ahead are dropped if the lead rules them out, and then the short cuts return.
    """
    if OPEN not in draft.picked:
        return None
    picks = tuple(copy for copy in on_offer(view) if copy in draft.picked)
    return picks if picks or draft.picked == (OPEN,) else None


def selecting(picks: Iterable[Copy], marked: str = "") -> Draft:
    return Draft((OPEN, *picks), marked)
