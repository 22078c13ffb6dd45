"""The end of a deal in words: the count line by line, who pays whom, and the running totals."""

from markupsafe import Markup

from bot.chat.messages.content import Picture, folded, score_lines, units
from bot.chat.screens.mahjong.result_picture import draw_showdown
from bot.chat.screens.protocol import CAPTION_ROOM, Scene
from bot.wording.context import RenderContext
from bot.wording.mahjong.counts import count_in_brief, count_lines, reading_name, sum_line
from bot.wording.mahjong.moves import headline
from bot.wording.mahjong.payments import payment_lines
from bot.wording.mahjong.seats import laid_line, seat_title
from bot.wording.mahjong.words import bold, hand_name, wilds_line
from bot.wording.text import lines
from games.mahjong.deal import dealer_in
from games.mahjong.view import Ending, View
from games.protocol import Seat, Values
from games.seats import seats_from


def result(view: View, context: RenderContext) -> Scene:
    """The scene that ends a deal: the winner's count, the payments, and every hand."""
    ending, say = view.ending, context.say
    assert ending is not None
    seats = seats_from(view.dealer, len(view.places))
    picture = Picture(draw_showdown, (view, context))
    hands = lines(
        wilds_line(view.flips, say),
        *(_open_hand(view, ending, seat, context) for seat in seats),
    )
    if ending.winner is None:
        caption = say.html("mahjong-drawn-shared" if ending.shared else "mahjong-drawn-hand")
        return Scene(picture, caption, lines(caption, "", hands))

    count = ending.counts[ending.winner]
    title, total = bold(headline(ending, context)), bold(sum_line(count, say))
    win = lines(title, *count_lines(count, say), total)
    gains = score_lines((context.names[seat], ending.net[seat]) for seat in seats)
    nets = lines(*map(bold, gains))
    paid = lines(*payment_lines(view, ending, context))
    # A lone loser has nobody to settle a base with.
    losers = [seat for seat in seats if seat != ending.winner] if len(seats) > 2 else []
    bases = lines(*(_base(ending, seat, context) for seat in losers if ending.counts[seat].lines))
    heading, items = Markup(" · ").join((title, total)), lines(*count_lines(count, say))
    # What is dropped from a long caption is still in the picture, if not line by line.
    details = (
        lines(items or None, paid, bases or None, nets),
        lines(items or None, paid, bases or None),
        lines(items or None, paid),
        lines(count_in_brief(count, say), paid),
        paid,
    )
    captions = [lines(heading, folded(each)) for each in details]
    caption = next((each for each in captions if _length(each) <= CAPTION_ROOM), captions[-1])
    return Scene(picture, caption, lines(win, "", paid, bases or None, nets, "", hands))


def standing(values: Values, context: RenderContext) -> Markup:
    """Says who deals next."""
    dealer = dealer_in(values, len(context.names))
    return context.say.html("mahjong-next-dealer", name=context.names[dealer])


def _base(ending: Ending, seat: Seat, context: RenderContext) -> str:
    """States a loser's base, and what it is made of."""
    say, count = context.say, ending.counts[seat]
    base = say("mahjong-base-of", name=context.names[seat], tai=count.tai)
    return say("mahjong-aside", text=base, aside=count_in_brief(count, say))


def _open_hand(view: View, ending: Ending, seat: Seat, context: RenderContext) -> Markup:
    say, reading = context.say, ending.counts[seat].reading
    tiles = reading_name(reading, view.wilds, say) or hand_name(ending.hands[seat], view.wilds, say)
    return lines(bold(seat_title(view, seat, context)), tiles, laid_line(view.places[seat], say))


def _length(text: Markup) -> int:
    """An upper bound on the length of a caption as Telegram counts it."""
    return sum(units(Markup(line).striptags()) + 2 for line in text.split("\n"))
