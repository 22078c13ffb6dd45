"""Duel's screen: a line for each seat, and a button for each card in hand."""

from bot.chat.messages.content import Picture
from bot.chat.pictures.canvas import Canvas
from bot.chat.screens.protocol import Draft, GameButton, Move, Redraft, Scene, Screen
from bot.wording.text import lines
from games.protocol import Illegal
from tests.support.duel.rules import read, write

ROW_HEIGHT = 40


def draw(rows, language):
    canvas = Canvas(ROW_HEIGHT * (len(rows) + 1), language)
    for number, row in enumerate(rows, 1):
        canvas.write((20, ROW_HEIGHT * number), row, 24)
    return canvas.jpeg()


def _cards(cards):
    return " ".join(write(card) for card in cards if card is not None)


def _scene(view, context, headline, *more):
    played = zip(context.names, view.shown, view.sealed, strict=True)
    rows = (*(f"{name}: {_cards((*shown, sealed))}" for name, shown, sealed in played), *more)
    return Scene(
        Picture(draw, (rows, context.say.language)), lines(headline), lines(headline, *rows)
    )


def scene(view, context):
    say = context.say
    headline = (
        say("duel-seal") if view.turn is None else say("duel-turn", name=context.names[view.turn])
    )
    hand = [say("duel-hand", cards=_cards(view.hand))] if view.hand else []
    return _scene(view, context, headline, *hand)


def keyboard(view, draft, context):
    if not view.must_move:
        return ()
    texts = map(write, view.hand)
    return (tuple(GameButton(t, t, "success" if t == draft.marked else None) for t in texts),)


def tap(view, draft, data, context):
    if read(data) not in view.hand:
        raise Illegal("duel-not-held")
    return Move(read(data), data, gives_up_pieces=True)


def hint(view, draft, context, action=None):
    return Redraft(Draft(marked=write(max(view.hand))), context.say("duel-hint"))


def result(view, context):
    say, names = context.say, context.names
    paid = (say("duel-pays", payer=names[a], payee=names[b], tai=n) for a, b, n in view.payments)
    return _scene(view, context, say("duel-over"), *paid)


def standing(values, context):
    return context.say.html("duel-leader", name=context.names[values["leader"]])


def replay(views, before, moves, context):
    seat, card = moves[0] if len(moves) == 1 else (None, None)
    say, names = context.say, context.names
    headline = (
        say("duel-name") if seat is None else say("duel-shows", name=names[seat], card=write(card))
    )
    hands = (f"{names[view.seat]}: {_cards(view.hand)}" for view in views)
    return _scene(views[0], context, headline, *hands)


def rules(values, seats, say):
    return [lines(say("duel-name"), say("duel-rules", stake=values["stake"]))]


SCREEN = Screen(
    scene=scene,
    keys=keyboard,
    tap=tap,
    hint=hint,
    result=result,
    standing=standing,
    replay=replay,
    rules=rules,
)
