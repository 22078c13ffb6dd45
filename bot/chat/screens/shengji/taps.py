"""Reads a tap on a button, and gives the coach's hint."""

from bot.chat.screens.protocol import Draft, Move, Redraft
from bot.chat.screens.shengji import calling, selection
from bot.chat.screens.shengji.buttons import declaration_label, keyboard, move_label
from bot.wording.context import RenderContext
from bot.wording.shengji.advice import hint_line, warning
from bot.wording.shengji.words import card_names
from games.protocol import Illegal
from games.shengji import choices
from games.shengji.actions import Action, Bury, Call, Declare, Pass, Play
from games.shengji.cards import Cards
from games.shengji.coach import advise, explain
from games.shengji.view import Phase, View
from locales import Say


def tap(view: View, draft: Draft, data: str, context: RenderContext) -> Move[Action] | Redraft:
    """The move or the change of selection that a button's data means. Raises `Illegal`."""
    say = context.say
    if data == selection.PASS:
        choices.check(view, Pass())
        return Move(Pass(), say("shengji-key-pass"))
    if data.startswith(selection.MOVE):
        return _move(view, selection.unpack(data), say)
    if data.startswith((calling.MAKE, calling.EDIT)):
        return calling.tap(view, data, say)
    if view.phase is Phase.DECLARING or not view.hand:
        raise Illegal("shengji-tap-no-selecting")
    builds_on_draft = data == selection.COMMIT or data.startswith(
        (selection.SELECT, selection.DESELECT)
    )
    if builds_on_draft and selection.OPEN not in draft.picked:
        # The buttons show a selection that a restart has lost. Half of one must not be played.
        return Redraft(Draft(), say("shengji-tap-selection-lost"))
    chosen = selection.selected(view, draft)
    match data:
        case selection.COMMIT:
            return _move(view, selection.cards_of(chosen or ()), say)
        case selection.OPEN:
            picked = selection.copies(_first_selection(view)) if chosen is None else chosen
            return Redraft(
                selection.selecting(picked), "" if view.pick else say("shengji-tap-ahead")
            )
        case selection.CLEAR:
            return Redraft(selection.selecting(()))
        case selection.CLOSE:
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


def _toggle(view: View, chosen: tuple[selection.Copy, ...], data: str, say: Say) -> Redraft:
    """Selects or deselects one card."""
    verb, copy = data[:1], data[1:]
    if verb not in (selection.SELECT, selection.DESELECT) or copy not in selection.copies(
        view.hand
    ):
        raise Illegal("shengji-illegal-no-such-move")
    offered = selection.on_offer(view)
    if verb == selection.DESELECT:
        wanted = set(chosen) - {copy}
    elif copy not in offered:
        raise Illegal("shengji-tap-unplayable", card=card_names(selection.cards_of([copy]), say))
    elif view.pick and view.pick.most == 1:
        wanted = {copy}
    else:
        wanted = {*chosen, copy}
    picked = [copy for copy in offered if copy in wanted]
    # The toast comes at once, while the keyboard may have to wait for its turn to be edited.
    cards = card_names(selection.cards_of(picked), say, narrow=True)
    return Redraft(
        selection.selecting(picked), say("shengji-tap-selected", count=len(picked), cards=cards)
    )


def _move(view: View, cards: Cards, say: Say) -> Move[Action]:
    """Checks declaring, burying or playing these cards. A throw that may fail gets a warning."""
    cards = view.order.sort(cards)
    if view.phase in (Phase.DECLARING, Phase.COUNTERING):
        choices.check(view, Declare(cards))
        return Move(Declare(cards), declaration_label(cards, say))
    action = Bury(cards) if view.phase is Phase.BURYING else Play(cards)
    choices.check(view, action)
    return Move(
        action, move_label(view, cards, say), warning(view, action, say), gives_up_pieces=True
    )


def hint(view: View, draft: Draft, context: RenderContext, action: Action | None = None) -> Redraft:
    """Marks a move, or else that of `strong`, in the draft, and gives its reason as the toast.

    If no single button makes that move, its cards are selected instead.
    """
    say = context.say
    if not view.due:
        return Redraft(draft, say("shengji-illegal-not-your-turn"))
    advice = advise(view) if action is None else explain(view, action)
    if isinstance(advice.action, Pass):
        marked = Draft(marked=selection.PASS)
    elif isinstance(advice.action, Call):
        marked = Draft(marked=calling.pack(advice.action.called))
    else:
        cards = view.order.sort(advice.action.cards)
        marked = Draft(marked=selection.pack(cards))
        if all(
            button.data != marked.marked
            for row in keyboard(view, marked, context)
            for button in row
        ):
            marked = selection.selecting(selection.copies(cards), selection.COMMIT)
    return Redraft(marked, hint_line(view, advice, say))
