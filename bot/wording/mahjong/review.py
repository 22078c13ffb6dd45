"""Words mahjong's decisions for a review."""

from bot.wording.context import RenderContext
from bot.wording.mahjong.position import tiles_left
from bot.wording.mahjong.words import move_name, tile_name
from bot.wording.review.protocol import ReviewWords
from games.mahjong.actions import PASS, Action
from games.mahjong.contrast import contrast
from games.mahjong.view import View
from locales import Say


def _move(view: View, move: Action, say: Say) -> str:
    if move == PASS and view.offer:
        return say("review-mahjong-pass", tile=tile_name(view.offer.tile, say))
    return move_name(move, say)


def _reason(view: View, better: Action, worse: Action, context: RenderContext) -> str:
    say, found = context.say, contrast(view, better, worse)
    return say(
        f"review-mahjong-why-{found.point.value}",
        better=found.better,
        worse=found.worse,
        more=found.better - found.worse,
        waits=found.waits,
        tile="" if found.tile is None else tile_name(found.tile, say),
        pattern=say(f"mahjong-line-{found.pattern}") if found.pattern else "",
    )


WORDS: ReviewWords[View, Action] = ReviewWords(
    when=lambda view, say: say("review-mahjong-when", count=tiles_left(view)),
    move=_move,
    amount=lambda tai, say: say("review-mahjong-amount", tai=f"{tai:.1f}"),
    reason=_reason,
)
