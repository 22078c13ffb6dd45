"""Words a real Shengji table, and what has been entered of a deal."""

from collections.abc import Sequence

from markupsafe import Markup

from bot.chat.handlers.book.recorders.protocol import TableView
from bot.chat.screens.lookup import screen_of
from bot.core.scorebook.counting.protocol import DEALER, HandInput
from bot.core.scorebook.counting.shengji import (
    POINTS,
    dealer_of,
    outcome_of,
    standing_at,
)
from bot.wording.book.hands.shengji import deal_line, side
from bot.wording.context import RenderContext
from games.seats import seat_after


def lineup(table: TableView, _: Sequence[int]) -> Markup:
    context = RenderContext(table.say, table.names)
    return screen_of("shengji").standing(standing_at(table.setup).values(), context)


def example(table: TableView) -> str:
    dealer = dealer_of(table.setup, {})
    if not standing_at(table.setup).personal:
        return table.say("book-shengji-example", dealer=table.names[dealer])
    friend = table.names[seat_after(dealer, table.setup.seats, steps=2)]
    return table.say("book-shengji-example-friend", dealer=table.names[dealer], friend=friend)


def echo(table: TableView, entered: HandInput) -> str:
    entered = {**entered, DEALER: dealer_of(table.setup, entered)}
    if POINTS in entered:
        return deal_line(entered, table.names, table.say)
    outcome = outcome_of(table.setup, entered)
    if outcome is None:
        return ""
    winners, dealer = side(table.names, outcome.winners, table.say), table.names[outcome.dealer]
    return table.say("book-shengji-gain", dealer=dealer, side=winners, gain=outcome.gain)
