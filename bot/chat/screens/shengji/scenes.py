"""The board and the panel while a deal is on, as a picture with a caption and as text alone."""

from collections.abc import Iterator

from markupsafe import Markup

from bot.chat.messages.content import Picture, lines
from bot.chat.screens.protocol import RenderContext, Scene
from bot.chat.screens.shengji.bands import FEW
from bot.chat.screens.shengji.news import recent_faults
from bot.chat.screens.shengji.table_picture import draw_table
from bot.chat.screens.shengji.words import SYMBOLS, side_name, spell
from games.shengji.actions import Declare
from games.shengji.cards import HAND_SIZE, KITTY_SIZE, Cards, points_in
from games.shengji.order import TRUMPS
from games.shengji.scoring import TARGET
from games.shengji.view import FailedThrow, Phase, Revoke, Trick, View

_CAPTION_FAULTS = 2
_TEXT_FAULTS = 4


def scene(view: View, look: RenderContext) -> Scene:
    # What the picture does not show is left out, so that a sealed answer needs no new upload.
    drawn = view._replace(window=0, choices=(), answer=None)
    picture = Picture(draw_table, (drawn, RenderContext(look.say, look.names)))
    status = _status(view, look)
    faults = [fault_line(fault, look) for fault in recent_faults(view)]
    previous = previous_line(view, look)
    cut = view.tricks and len(view.tricks[-1].plays[0]) > FEW
    caption = lines(status, *faults[-_CAPTION_FAULTS:], previous if cut else None)
    table = lines(
        *_declarations(view, look), *_trick(view, look), *faults[-_TEXT_FAULTS:], previous
    )
    parts = (status, lines(*overview(view, look)), table, lines(*_own_cards(view, look)))
    return Scene(picture, caption, Markup("\n\n").join(part for part in parts if part))


def _status(view: View, look: RenderContext) -> Markup:
    say = look.say
    if view.phase is Phase.DECLARING:
        dealt = {"count": view.hand_sizes[0], "total": HAND_SIZE}
        if view.choices:
            key = "shengji-status-declare" if len(view.choices) > 1 else "shengji-status-only-pass"
            return say.html(key, **dealt)
        if isinstance(view.answer, Declare):
            return say.html("shengji-status-declared", cards=spell(view.answer.cards, say))
        return say.html(
            "shengji-status-passed" if view.answer else "shengji-status-declaring", **dealt
        )
    if view.turn is None:
        return say.html("shengji-status-over")
    name = look.names[view.turn]
    if view.phase is Phase.BURYING:
        key = "shengji-status-bury" if view.pick else "shengji-status-burying"
        return say.html(key, name=name, count=KITTY_SIZE)
    if not view.lead:
        return say.html("shengji-status-lead" if view.pick else "shengji-status-leading", name=name)
    key = "shengji-status-follow" if view.pick else "shengji-status-following"
    return say.html(key, name=name, cards=spell(view.lead, say))


def overview(view: View, look: RenderContext) -> Iterator[Markup]:
    """The trump, the sides with their levels, and the points."""
    say = look.say
    trump = say("shengji-picture-trump", suit=view.trump or "none", level=view.level)
    yield Markup.escape(f"{SYMBOLS.get(view.trump or '', '')} {trump}".strip())
    first = view.dealers or 0
    for side in (first, 1 - first):
        role = "none" if view.dealers is None else "dealers" if side == first else "attackers"
        yield say.html(
            "shengji-text-side", role=role, side=side_name(side, look), level=view.levels[side]
        )
    if view.dealer is not None:
        yield say.html("shengji-text-dealer", name=look.names[view.dealer])
        yield say.html("shengji-text-points", points=view.total, target=TARGET)


def _declarations(view: View, look: RenderContext) -> Iterator[Markup]:
    if view.phase is Phase.PLAYING:
        return
    for seat, cards in view.declarations:
        shown = spell(cards, look.say)
        yield look.say.html("shengji-text-declared", name=look.names[seat], cards=shown)
    if view.turned:
        yield look.say.html("shengji-text-turned", card=spell((view.turned,), look.say))


def play_lines(trick: Trick, look: RenderContext) -> list[str]:
    return [
        look.say("shengji-text-play", name=look.names[seat], cards=spell(cards, look.say))
        for seat, cards in trick.by_seat.items()
    ]


def _trick(view: View, look: RenderContext) -> Iterator[str]:
    if view.trick and view.trick.plays:
        name = look.names[view.trick.winner]
        yield look.say.html("shengji-text-trick", name=name, points=view.trick.points)
        yield from play_lines(view.trick, look)


def previous_line(view: View, look: RenderContext) -> Markup | None:
    if not view.tricks:
        return None
    trick = view.tricks[-1]
    plays = " · ".join(play_lines(trick, look))
    name = look.names[trick.winner]
    return look.say.html("shengji-text-previous", name=name, points=trick.points, plays=plays)


def fault_line(fault: FailedThrow | Revoke, look: RenderContext) -> Markup:
    say, name = look.say, look.names[fault.seat]
    if isinstance(fault, Revoke):
        return say.html("shengji-text-revoke", name=name, count=fault.withheld, fine=fault.fine)
    shown, led = spell(fault.shown, say), spell(fault.led, say)
    return say.html("shengji-text-throw", name=name, shown=shown, led=led, fine=fault.fine)


def kitty_line(view: View, look: RenderContext) -> Markup:
    cards = spell(view.order.sort(view.kitty), look.say)
    return look.say.html("shengji-text-kitty", cards=cards, points=points_in(view.kitty))


def _own_cards(view: View, look: RenderContext) -> Iterator[Markup]:
    if view.hand:
        yield look.say.html("shengji-text-hand", count=len(view.hand))
        for suit, cards in view.order.by_suit(view.hand).items():
            yield _suit_line(suit, cards, look)
    if view.kitty:
        yield kitty_line(view, look)


def _suit_line(suit: str, cards: Cards, look: RenderContext) -> Markup:
    spelt = spell(cards, look.say)
    if suit != TRUMPS:
        return Markup.escape(spelt)
    return look.say.html("shengji-text-trumps", cards=spelt)
