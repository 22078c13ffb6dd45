"""Words a step of a finished deal's replay."""

from collections.abc import Iterator, Sequence

from markupsafe import Markup

from bot.wording.context import RenderContext
from bot.wording.shengji.results import headline
from bot.wording.shengji.status import fault_line
from bot.wording.shengji.words import called_names, card_names, seat_names
from games.protocol import Seat
from games.shengji.actions import Action, Bury, Call, Declare, Pass, Play
from games.shengji.view import Phase, View


def caption_lines(
    view: View, before: View, moves: Sequence[tuple[Seat, Action]], context: RenderContext
) -> Iterator[Markup]:
    """The moves between two views, and what came of them."""
    say = context.say
    if not moves:
        yield say.html(
            "shengji-replay-start" if view.dealer is None else "shengji-replay-all-dealt"
        )
    elif before.phase is Phase.DECLARING:
        yield from _declaring_round(view, before, moves, context)
    else:
        ((seat, action),) = moves
        yield from _open_move(view, before, context.names[seat], action, context)


def _open_move(
    view: View, before: View, name: str, action: Action, context: RenderContext
) -> Iterator[Markup]:
    say = context.say
    if isinstance(action, Pass):
        yield say.html("shengji-replay-pass", names=name, count=1)
    elif isinstance(action, Call):
        yield say.html("shengji-replay-call", name=name, calls=called_names(action.called, say))
    elif len(view.faults) > len(before.faults):
        yield fault_line(view.faults[-1], context)
    else:
        keys = {
            Declare: "shengji-replay-counter",
            Bury: "shengji-replay-bury",
            Play: "shengji-replay-play",
        }
        cards = card_names(view.order.sort(action.cards), say)
        yield say.html(keys[type(action)], name=name, cards=cards)
    if before.phase is Phase.PLAYING:
        yield from _after_play(view, before, context)


def _declaring_round(
    view: View, before: View, moves: Sequence[tuple[Seat, Action]], context: RenderContext
) -> Iterator[Markup]:
    """Everyone's answer, which declaration stands, and what happens next."""
    say, names = context.say, context.names
    made = [(seat, action.cards) for seat, action in moves if isinstance(action, Declare)]
    for seat, cards in made:
        yield say.html("shengji-text-declared", name=names[seat], cards=card_names(cards, say))
    passed = sorted(seat for seat, action in moves if isinstance(action, Pass))
    if not made:
        yield say.html("shengji-replay-all-pass")
    elif passed:
        yield say.html("shengji-replay-pass", names=seat_names(passed, context), count=len(passed))
    if view.declaration and (len(made) > 1 or before.declaration):
        seat, cards = view.declaration
        yield say.html("shengji-replay-stands", name=names[seat], cards=card_names(cards, say))
    if view.turned:
        yield say.html("shengji-text-turned", card=card_names((view.turned,), say))
    if view.dealer is not None:
        yield say.html("shengji-replay-picks-up", name=names[view.dealer])
    elif view.hand_sizes != before.hand_sizes:
        yield say.html("shengji-replay-dealt", count=view.hand_sizes[0])


def _after_play(view: View, before: View, context: RenderContext) -> Iterator[Markup]:
    """Who became a friend by a play, and who won the trick and the deal if it ended them."""
    say = context.say
    for seat in set(view.dealers) - set(before.dealers):
        yield say.html("shengji-replay-friend", name=context.names[seat])
    if len(view.tricks) > len(before.tricks):
        trick = view.tricks[-1]
        yield say.html("shengji-replay-won", name=context.names[trick.winner], points=trick.points)
    if view.outcome:
        yield headline(view, context)
