"""Reads a tap on a button, and gives the coach's hint."""

from bot.chat.screens.protocol import Draft, Move, Redraft, RenderContext
from bot.chat.screens.shengji import picks
from bot.chat.screens.shengji.buttons import declaration_label, keyboard, move_label
from bot.chat.screens.shengji.words import card_names, suit_name
from games.protocol import Illegal
from games.shengji import choices
from games.shengji.actions import Action, Bury, Declare, Pass, Play
from games.shengji.cards import Cards
from games.shengji.coach import advise
from games.shengji.rules import FINE
from games.shengji.view import Phase, View
from locales import Say


def tap(view: View, draft: Draft, data: str, context: RenderContext) -> Move[Action] | Redraft:
    """The move or the change of selection that a button's data means. Raises `Illegal`."""
    say = context.say
    if data == picks.PASS:
        choices.check(view, Pass())
        return Move(Pass(), say("shengji-key-pass"))
    if data.startswith(picks.MOVE):
        return _move(view, picks.unpack(data), say)
    if view.phase is Phase.DECLARING or not view.hand:
        raise Illegal("shengji-tap-no-selecting")
    builds_on_draft = data == picks.COMMIT or data.startswith((picks.SELECT, picks.DESELECT))
    if builds_on_draft and picks.OPEN not in draft.picked:
        # The buttons show a selection that a restart has lost. Half of one must not be played.
        return Redraft(Draft(), say("shengji-tap-selection-lost"))
    chosen = picks.selected(view, draft)
    match data:
        case picks.COMMIT:
            return _move(view, picks.cards_of(chosen or ()), say)
        case picks.OPEN:
            picked = picks.copies(_first_selection(view)) if chosen is None else chosen
            return Redraft(picks.selecting(picked), "" if view.pick else say("shengji-tap-ahead"))
        case picks.CLEAR:
            return Redraft(picks.selecting(()))
        case picks.CLOSE:
            return Redraft(Draft())
    return _toggle(view, chosen or (), data, say)


def _first_selection(view: View) -> Cards:
    """What is selected at first: the suggested kitty, or the last cards of the led suit."""
    if view.pick and view.phase is Phase.BURYING:
        return view.order.sort(choices.suggested_kitty(view))
    if view.pick and view.lead:
        held = view.order.of_suit(view.hand, view.order.suit[view.lead[0]])
        if len(held) < len(view.lead):
            return held
    return ()


def _toggle(view: View, chosen: tuple[picks.Copy, ...], data: str, say: Say) -> Redraft:
    """Selects or deselects one card."""
    verb, copy = data[:1], data[1:]
    if verb not in (picks.SELECT, picks.DESELECT) or copy not in picks.copies(view.hand):
        raise Illegal("shengji-illegal-no-such-move")
    offered = picks.on_offer(view)
    if verb == picks.DESELECT:
        wanted = set(chosen) - {copy}
    elif copy not in offered:
        raise Illegal("shengji-tap-unplayable", card=card_names(picks.cards_of([copy]), say))
    elif view.pick and view.pick.most == 1:
        wanted = {copy}
    else:
        wanted = {*chosen, copy}
    picked = [copy for copy in offered if copy in wanted]
    # The toast comes at once, while the keyboard may have to wait for its turn to be edited.
    cards = card_names(picks.cards_of(picked), say, narrow=True)
    return Redraft(
        picks.selecting(picked), say("shengji-tap-selected", count=len(picked), cards=cards)
    )


def _move(view: View, cards: Cards, say: Say) -> Move[Action]:
    """Checks declaring, burying or playing these cards. A throw that may fail gets a warning."""
    cards = view.order.sort(cards)
    if view.phase is Phase.DECLARING:
        choices.check(view, Declare(cards))
        return Move(Declare(cards), declaration_label(cards, say))
    action = Bury(cards) if view.phase is Phase.BURYING else Play(cards)
    # A revoke gets no warning where it is fined: the group chose to have it go unchecked.
    choices.check(view, action)
    warning = ""
    if not choices.is_certain(view, cards):
        penalty = view.rules.throw_penalty
        warning = say("shengji-tap-throw", penalty=penalty, fine=FINE)
    return Move(action, move_label(view, cards, say), warning, gives_up_pieces=True)


def hint(view: View, draft: Draft, context: RenderContext) -> Redraft:
    """Marks the coach's move in the draft, and gives its reason as the toast.

    If no single button makes that move, its cards are selected instead.
    """
    say = context.say
    if not (view.choices or view.pick):
        return Redraft(draft, say("shengji-illegal-not-your-turn"))
    advice = advise(view)
    suit = suit_name(advice.suit, say)
    reason = say(
        f"shengji-hint-{advice.reason.value}", suit=suit, count=advice.count, points=advice.points
    )
    if isinstance(advice.action, Pass):
        move, marked = say("shengji-key-pass"), Draft(marked=picks.PASS)
    else:
        cards = view.order.sort(advice.action.cards)
        move, marked = card_names(cards, say), Draft(marked=picks.pack(cards))
        if all(
            button.data != marked.marked
            for row in keyboard(view, marked, context)
            for button in row
        ):
            marked = picks.selecting(picks.copies(cards), picks.COMMIT)
    return Redraft(marked, say("shengji-tap-hint", move=move, reason=reason))
