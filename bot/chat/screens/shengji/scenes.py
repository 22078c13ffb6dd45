"""The board and the panel while a deal is on, as a picture with a caption and as text alone."""

from collections.abc import Iterator

from markupsafe import Markup

from bot.chat.messages.content import Picture, units
from bot.chat.screens.protocol import CAPTION_ROOM, Scene
from bot.chat.screens.shengji.lower_strips import MOST_SMALL_CARDS
from bot.chat.screens.shengji.table_picture import draw_table
from bot.wording.context import RenderContext
from bot.wording.shengji.status import fault_line, status_line
from bot.wording.shengji.summaries import recent_faults
from bot.wording.shengji.words import SYMBOLS, called_name, card_names, level_name, seat_names
from bot.wording.text import lines
from games.protocol import Seat
from games.shengji.actions import CalledCard
from games.shengji.cards import Cards, points_in
from games.shengji.friends import FriendCall
from games.shengji.order import TRUMPS
from games.shengji.view import Phase, Trick, View

_CAPTION_FAULTS = 2
_TEXT_FAULTS = 4


def scene(view: View, context: RenderContext) -> Scene:
    """The board for the public view, or the panel for a seat's."""
    # What the picture does not show is left out, so that a sealed answer needs no new upload.
    drawn = view._replace(window=0, choices=(), answer=None)
    picture = Picture(draw_table, (drawn, RenderContext(context.say, context.names)))
    status = status_line(view, context)
    faults = [fault_line(fault, context) for fault in recent_faults(view)]
    previous = previous_line(view, context)
    cut = view.tricks and len(view.tricks[-1].plays[0]) > MOST_SMALL_CARDS
    caption = fitted(
        status, calls_line(view, context), *faults[-_CAPTION_FAULTS:], previous if cut else None
    )
    table = lines(
        *_declarations(view, context), *_trick(view, context), *faults[-_TEXT_FAULTS:], previous
    )
    parts = (status, lines(*overview(view, context)), table, lines(*_own_cards(view, context)))
    return Scene(picture, caption, Markup("\n\n").join(part for part in parts if part))


def fitted(*parts: str | None) -> Markup:
    """These lines as a caption, without as many of the last as Telegram has no room for."""
    caption = lines(*parts)
    return caption if units(caption.striptags()) <= CAPTION_ROOM else fitted(*parts[:-1])


def overview(view: View, context: RenderContext) -> Iterator[Markup]:
    """The lines that state the trump, the sides with their levels, the calls and the points."""
    say, standing = context.say, view.standing
    level = level_name(view.level, say)
    trump = say("shengji-picture-trump", suit=view.trump or "none", level=level)
    yield Markup.escape(f"{SYMBOLS.get(view.trump or '', '')} {trump}".strip())
    if standing.personal:
        yield from (_player_line(view, seat, context) for seat in range(view.seats))
    else:
        for side in (view.dealers, view.attackers) if view.dealers else standing.level_groups:
            role, level = _role(view, side[0]), level_name(standing.level_of(side[0]), say)
            names = seat_names(side, context)
            yield say.html("shengji-text-side", role=role, side=names, level=level)
    if view.dealer is not None:
        yield say.html("shengji-text-dealer", name=context.names[view.dealer])
        if calls := calls_line(view, context):
            yield calls
        key = "shengji-text-points" if view.attackers else "shengji-text-others-points"
        yield say.html(key, points=view.total, target=view.size.target)


def _role(view: View, seat: Seat) -> str:
    return "dealers" if seat in view.dealers else "attackers" if seat in view.attackers else "none"


def _player_line(view: View, seat: Seat, context: RenderContext) -> Markup:
    """A player's own level and points, and their side if it is known."""
    return context.say.html(
        "shengji-text-player",
        name=context.names[seat],
        role=_role(view, seat),
        level=level_name(view.standing.level_of(seat), context.say),
        points=view.points_of(seat),
    )


def calls_line(view: View, context: RenderContext) -> Markup | None:
    """Each called card, with who played it or how many copies have been played."""
    say = context.say

    def described(call: FriendCall) -> str:
        called = called_name(CalledCard(call.card, call.ordinal), say)
        if call.friend is None:
            return say("shengji-text-call-open", call=called, count=call.played)
        return say("shengji-text-call-answered", call=called, name=context.names[call.friend])

    calls = " · ".join(map(described, view.calls))
    return say.html("shengji-text-calls", calls=calls) if calls else None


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
