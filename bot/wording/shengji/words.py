"""Names cards, suits, levels and players in the reader's language."""

from collections.abc import Sequence
from itertools import groupby

from bot.wording.context import RenderContext
from games.protocol import Seat
from games.shengji.actions import CalledCard
from games.shengji.cards import BIG_JOKER, JOKER_LEVEL, JOKERS, Card, Cards, suit_of
from locales import Say

SYMBOLS = {"S": "♠\ufe0e", "H": "♥\ufe0f", "C": "♣\ufe0e", "D": "♦\ufe0f"}
"""Red suits as emoji, and black ones as text: a black emoji is lost on a dark button."""


def card_names(cards: Cards, say: Say, *, narrow: bool = False) -> str:
    """Names cards as `♠AA K ♥10 10`, each suit once. `narrow` is for a small button."""
    words = []
    for suit, run in groupby(cards, suit_of):
        if suit is None:
            words += [_jokers(card, len(list(same)), say, narrow) for card, same in groupby(run)]
        else:
            ranks = [_ranks(card[1:], len(list(same))) for card, same in groupby(run)]
            words.append(SYMBOLS[suit] + " ".join(ranks))
    return " ".join(words)


def _ranks(rank: str, count: int) -> str:
    return (" " if len(rank) > 1 else "").join([rank] * count)


def _jokers(card: Card, count: int, say: Say, narrow: bool) -> str:
    assert card in JOKERS
    which = "big" if card == BIG_JOKER else "little"
    name = say("shengji-joker-key" if narrow else "shengji-joker", which=which)
    return name if count == 1 else f"{name}×{count}"


def suit_name(suit: str, say: Say) -> str:
    """Names one of `SUITS`, `TRUMPS` or `NO_TRUMP`."""
    return say("shengji-suit", suit=suit)


def seat_names(seats: Sequence[Seat], context: RenderContext) -> str:
    """Lists these players, as in "Ann, Bo and Chen"."""
    *others, last = (context.names[seat] for seat in seats)
    if not others:
        return last
    return context.say("shengji-side", first=context.say("shengji-comma").join(others), second=last)


def level_name(level: str, say: Say) -> str:
    """Names one of `LEVELS`."""
    return say("shengji-joker-level") if level == JOKER_LEVEL else level


def called_name(called: CalledCard, say: Say) -> str:
    """Names a called copy, as in "2nd ♠A"."""
    ordinal = say("shengji-ordinal", ordinal=called.ordinal)
    return say("shengji-called", ordinal=ordinal, card=card_names((called.card,), say))


def called_names(called: Sequence[CalledCard], say: Say) -> str:
    return say("shengji-comma").join(called_name(each, say) for each in called)
