"""Mahjong's form: the winner and their tai, and the other players' bases."""

from bot.core.scorebook.counting.mahjong import BASES, DRAWN, TAI, WINNER, dealer_of
from bot.core.scorebook.counting.protocol import DEALER, HandInput
from bot.core.scorebook.recording import HandSlot
from bot.web.book.requests import MahjongInput
from bot.web.book.responses import MahjongForm
from locales import Say


def form(slot: HandSlot, _: Say) -> MahjongForm:
    old = slot.old_input
    drawn = old.get(WINNER) == DRAWN
    return MahjongForm(
        MahjongInput(
            dealer=dealer_of(slot.setup, old),
            drawn=drawn,
            winner=None if drawn else old.get(WINNER),
            tai=old.get(TAI),
            bases=[old.get(field, 0) for field in BASES[: slot.setup.seats]],
        )
    )


def entered(hand: MahjongInput) -> HandInput:
    # No seat may stand for a drawn hand, even at a table that lacks it.
    winner = DRAWN if hand.drawn else -1 if hand.winner == DRAWN else hand.winner
    fields = {DEALER: hand.dealer, WINNER: winner, TAI: hand.tai}
    fields |= zip(BASES, hand.bases, strict=False)
    return {field: value for field, value in fields.items() if value is not None}
