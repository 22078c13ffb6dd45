"""What a player may choose from, what would come of their choice, and the coach's hint."""

from bot.web.games.protocol import Hint
from bot.web.games.shengji.messages import (
    ShengjiAnswer,
    ShengjiCall,
    ShengjiCalling,
    ShengjiOffer,
    ShengjiPick,
)
from bot.wording.context import RenderContext
from bot.wording.shengji.advice import hint_line, warning
from bot.wording.shengji.words import card_names
from games.protocol import Illegal
from games.shengji import actions, choices
from games.shengji.cards import POINTS, Cards
from games.shengji.coach import advise, explain
from games.shengji.order import TRUMPS
from games.shengji.shapes import shape_of
from games.shengji.view import Phase, Pick, View
from locales import Say


def offers(view: View, say: Say) -> list[ShengjiOffer]:
    """The declarations that this seat may make, and its pass."""
    found = []
    for choice in view.choices:
        cards = choice.cards if isinstance(choice, actions.Declare) else ()
        key = "shengji-key-declare" if cards else "shengji-key-pass"
        label = say(key, cards=card_names(cards, say))
        found.append(ShengjiOffer(actions.write(choice), label, cards))
    return found


def pick(view: View) -> ShengjiPick | None:
    """What this seat must bury or play. A play to a lead is described ahead of its turn too."""
    if view.pick and view.phase is Phase.BURYING:
        worth = {card: POINTS[card] for card in view.hand if POINTS[card]}
        return ShengjiPick("bury", view.pick.most, 1, (), (), choices.suggested_kitty(view), worth)
    if choices.must_follow(view):
        playable, alike = choices.playable(view), shape_of(view.order, view.lead).width
        barred = tuple(card for card in dict.fromkeys(view.hand) if card not in playable)
        return ShengjiPick("play", len(view.lead), alike, barred, _required(view), (), {})
    return ShengjiPick("play", None, 1, (), _required(view), (), {}) if view.pick else None


def _required(view: View) -> Cards:
    """On this seat's turn: its only legal play, or else its last cards of the led suit."""
    if not view.pick:
        return ()
    if len(view.hand) == view.pick.least:
        return view.hand
    # Where revokes are fined, following suit is left to the player.
    if not view.lead or view.rules.revokes == "penalty":
        return ()
    held = view.order.of_suit(view.hand, view.order.suit[view.lead[0]])
    return choices.forced(view) or (held if len(held) < len(view.lead) else ())


def calling(view: View) -> ShengjiCalling | None:
    """What the dealer can call, when it is time to."""
    if not (view.due and view.phase is Phase.CALLING):
        return None
    return ShengjiCalling(
        suggested=[ShengjiCall(*called, 0, None) for called in choices.suggested_calls(view)],
        suits=[faces for suit, faces in view.order.faces.items() if suit != TRUMPS],
        copies=view.size.decks,
    )


def answer(view: View, question: str, context: RenderContext) -> ShengjiAnswer:
    """Checks a move that is written as in the deal log. A play to a lead may be checked early."""
    say, action = context.say, actions.read(question)
    if choices.must_follow(view):
        view = view._replace(pick=Pick(len(view.lead), len(view.lead)))
    try:
        choices.check(view, action)
    except Illegal as refusal:
        return ShengjiAnswer(say(refusal.key, **refusal.details), "", is_throw=False)
    is_throw = isinstance(action, actions.Play) and choices.is_throw(view, action.cards)
    return ShengjiAnswer("", warning(view, action, say), is_throw)


def hint(view: View, context: RenderContext, action: actions.Action | None = None) -> Hint:
    """Explains a move, or else that of `strong`."""
    advice = advise(view) if action is None else explain(view, action)
    return Hint(actions.write(advice.action), hint_line(view, advice, context.say))
