"""Words Shengji's decisions for a review."""

from bot.wording.context import RenderContext
from bot.wording.review.protocol import ReviewWords
from bot.wording.shengji.words import called_names, card_names, suit_name
from games.shengji.actions import Action, Bury, Call, Play
from games.shengji.contrast import contrast
from games.shengji.view import Phase, View
from locales import Say


def _when(view: View, say: Say) -> str:
    if view.phase is Phase.PLAYING:
        return say("review-shengji-trick", number=len(view.tricks) + 1)
    return say("review-shengji-call" if view.phase is Phase.CALLING else "review-shengji-bury")


def _move(view: View, move: Action, say: Say) -> str:
    if isinstance(move, Call):
        return called_names(move.called, say)
    assert isinstance(move, Bury | Play)
    return card_names(view.order.sort(move.cards), say)


def _reason(view: View, better: Action, worse: Action, context: RenderContext) -> str:
    say, found = context.say, contrast(view, better, worse)
    return say(
        f"review-shengji-why-{found.point.value}",
        number=found.number,
        suit=suit_name(found.suit, say),
        name="" if found.seat is None else context.names[found.seat],
        cards=card_names(found.cards, say),
    )


WORDS: ReviewWords[View, Action] = ReviewWords(
    when=_when,
    move=_move,
    amount=lambda chance, say: say("review-shengji-amount", percent=round(100 * chance)),
    reason=_reason,
)
