"""A step of a finished deal's replay: every hand face up, and the moves that led to it."""

from collections.abc import Sequence

from bot.chat.messages.content import Picture
from bot.chat.screens.protocol import Scene
from bot.chat.screens.shengji.result_picture import draw_replay
from bot.chat.screens.shengji.scenes import fitted, kitty_line, overview, play_lines
from bot.wording.context import RenderContext
from bot.wording.shengji.replay import caption_lines
from bot.wording.shengji.summaries import shown_trick
from bot.wording.shengji.words import card_names
from bot.wording.text import lines
from games.protocol import Seat
from games.shengji.actions import Action
from games.shengji.view import View


def replay(
    views: Sequence[View],
    before: Sequence[View],
    moves: Sequence[tuple[Seat, Action]],
    context: RenderContext,
) -> Scene:
    """One step of a replay, captioned with its moves and what came of them."""
    say, view = context.say, views[0]
    caption = fitted(*caption_lines(view, before[0], moves, context))
    trick = shown_trick(view)
    hands = [
        say.html("shengji-text-play", name=name, cards=card_names(own.hand, say))
        for name, own in zip(context.names, views, strict=True)
        if own.hand
    ]
    kitty = next((kitty_line(own, context) for own in views if own.kitty), None)
    table = lines(*overview(view, context), *(play_lines(trick, context) if trick else ()))
    text = lines(caption, "", table, "", say.html("shengji-replay-hands"), *hands, kitty)
    return Scene(
        Picture(draw_replay, (tuple(views), RenderContext(say, context.names))), caption, text
    )
