"""Explains who pays whom after a win, with the arithmetic of each payment."""

from collections.abc import Iterator

from bot.wording.context import RenderContext
from games.mahjong.payment import counted_base
from games.mahjong.view import Ending, View
from games.protocol import Payment


def payment_lines(view: View, ending: Ending, context: RenderContext) -> Iterator[str]:
    """Who dealt and how losers settle, and then a line for each payment, the winner's first."""
    say = context.say
    yield say("mahjong-dealer-doubles", name=context.names[view.dealer])
    if len(view.places) > 2:
        yield say("mahjong-losers-settle")
        if view.rules.least_base:
            yield say("mahjong-book-least-base", tai=view.rules.least_base)
    for payment in ending.payments:
        payer, payee = context.names[payment.payer], context.names[payment.payee]
        yield say("mahjong-pays", payer=payer, payee=payee, amount=_amount(view, ending, payment))


def _amount(view: View, ending: Ending, payment: Payment) -> str:
    """A payment and how it comes about: `14 = (7 − 0) × 2`. A phone does not break it in two."""
    payer, payee, tai = payment
    doubled = view.dealer in (payer, payee)
    if payee == ending.winner:
        working = f" = {ending.counts[payee].total} × 2" if doubled else ""
    else:
        bases = (counted_base(ending.counts[s].tai, view.rules.least_base) for s in (payee, payer))
        difference = " − ".join(map(str, bases))
        working = f" = ({difference}) × 2" if doubled else f" = {difference}"
    return f"{tai}{working}".replace(" ", "\N{NO-BREAK SPACE}")
