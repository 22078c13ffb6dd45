"""The board and the panel while a deal is on, as a picture with a caption and as text alone."""

from collections.abc import Iterator

from markupsafe import Markup

from bot.chat.messages.content import Picture, lines
from bot.chat.screens.protocol import RenderContext, Scene
from bot.chat.screens.shengji.lower_strips import MOST_SMALL_CARDS
from bot.chat.screens.shengji.summaries import recent_faults
from bot.chat.screens.shengji.table_picture import draw_table
from bot.chat.screens.shengji.words import SYMBOLS, card_names, side_name
from games.shengji.actions import Declare
from games.shengji.cards import HAND_SIZE, KITTY_SIZE, Cards, points_in
from games.shengji.order import TRUMPS
from games.shengji.scoring import TARGET
from games.shengji.view import FailedThrow, Phase, Revoke, Trick, View

_CAPTION_FAULTS = 2
_TEXT_FAULTS = 4


def scene(view: View, context: RenderContext) -> Scene:
    """The board for the public view, or the panel for a seat's."""
    # What the picture does not show is left out, so that a sealed answer needs no new upload.
    drawn = view._replace(window=0, choices=(), answer=None)
    picture = Picture(draw_table, (drawn, RenderContext(context.say, context.names)))
    status = _status(view, context)
    faults = [fault_line(fault, context) for fault in recent_faults(view)]
    previous = previous_line(view, context)
    cut = view.tricks and len(view.tricks[-1].plays[0]) > MOST_SMALL_CARDS
    caption = lines(status, *faults[-_CAPTION_FAULTS:], previous if cut else None)
    table = lines(
        *_declarations(view, context), *_trick(view, context), *faults[-_TEXT_FAULTS:], previous
    )
    parts = (status, lines(*overview(view, context)), table, lines(*_own_cards(view, context)))
    return Scene(picture, caption, Markup("\n\n").join(part for part in parts if part))


def _status(view: View, context: RenderContext) -> Markup:
    """The first line: what the reader must do, or whose turn it is."""
    say = context.say
    if view.phase is Phase.DECLARING:
        dealt = {"count": view.hand_sizes[0], "total": HAND_SIZE}
        if view.choices:
            key = "shengji-status-declare" if len(view.choices) > 1 else "shengji-status-only-pass"
            return say.html(key, **dealt)
        if isinstance(view.answer, Declare):
            return say.html("shengji-status-declared", cards=card_names(view.answer.cards, say))
        return say.html(
            "shengji-status-passed" if view.answer else "shengji-status-declaring", **dealt
        )
    if view.turn is None:
        return say.html("shengji-status-over")
    name = context.names[view.turn]
    if view.phase is Phase.BURYING:
        key = "shengji-status-bury" if view.pick else "shengji-status-burying"
        return say.html(key, name=name, count=KITTY_SIZE)
    if not view.lead:
        return say.html("shengji-status-lead" if view.pick else "shengji-status-leading", name=name)
    key = "shengji-status-follow" if view.pick else "shengji-status-following"
    return say.html(key, name=name, cards=card_names(view.lead, say))


def overview(view: View, context: RenderContext) -> Iterator[Markup]:
    """The lines that state the trump, the sides with their levels, and the points."""
    say = context.say
    trump = say("shengji-picture-trump", suit=view.trump or "none", level=view.level)
    yield Markup.escape(f"{SYMBOLS.get(view.trump or '', '')} {trump}".strip())
    first = view.dealers or 0
    for side in (first, 1 - first):
        role = "none" if view.dealers is None else "dealers" if side == first else "attackers"
        yield say.html(
            "shengji-text-side", role=role, side=side_name(side, context), level=view.levels[side]
        )
    if view.dealer is not None:
        yield say.html("shengji-text-dealer", name=context.names[view.dealer])
        yield say.html("shengji-text-points", points=view.total, target=TARGET)


def _declarations(view: View, context: RenderContext) -> Iterator[Markup]:
    if view.phase is Phase.PLAYING:
        return
    for seat, cards in view.declarations:
        shown = card_names(cards, context.say)
        yield context.say.html("shengji-text-declared", name=context.names[seat], cards=shown)
    if view.turned:
        yield context.say.html("shengji-text-turned", card=card_names((view.turned,), context.say))


def play_lines(trick: Trick, context: RenderContext) -> list[str]:
    """A line for each play of a trick."""
    return [
        context.say(
            "shengji-text-play", name=context.names[seat], cards=card_names(cards, context.say)
        )
        for seat, cards in trick.by_seat.items()
    ]


def _trick(view: View, context: RenderContext) -> Iterator[str]:
    if view.trick and view.trick.plays:
        name = context.names[view.trick.winner]
        yield context.say.html("shengji-text-trick", name=name, points=view.trick.points)
        yield from play_lines(view.trick, context)


def previous_line(view: View, context: RenderContext) -> Markup | None:
    """The previous trick and its winner. None during the first trick."""
    if not view.tricks:
        return None
    trick = view.tricks[-1]
    plays = " · ".join(play_lines(trick, context))
    name = context.names[trick.winner]
    return context.say.html("shengji-text-previous", name=name, points=trick.points, plays=plays)


def fault_line(fault: FailedThrow | Revoke, context: RenderContext) -> Markup:
    """Describes a failed throw or a revoke, and its fine."""
    say, name = context.say, context.names[fault.seat]
    if isinstance(fault, Revoke):
        return say.html("shengji-text-revoke", name=name, count=fault.withheld, fine=fault.fine)
    shown, led = card_names(fault.shown, say), card_names(fault.led, say)
    return say.html("shengji-text-throw", name=name, shown=shown, led=led, fine=fault.fine)


def kitty_line(view: View, context: RenderContext) -> Markup:
    cards = card_names(view.order.sort(view.kitty), context.say)
    return context.say.html("shengji-text-kitty", cards=cards, points=points_in(view.kitty))


def _own_cards(view: View, context: RenderContext) -> Iterator[Markup]:
    if view.hand:
        yield context.say.html("shengji-text-hand", count=len(view.hand))
        for suit, cards in view.order.by_suit(view.hand).items():
            yield _suit_line(suit, cards, context)
    if view.kitty:
        yield kitty_line(view, context)


def _suit_line(suit: str, cards: Cards, context: RenderContext) -> Markup:
    named = card_names(cards, context.say)
    if suit != TRUMPS:
        return Markup.escape(named)
    return context.say.html("shengji-text-trumps", cards=named)
