"""The buttons with which the dealer calls friends.

Each button's data holds all the calls as that tap leaves them, so a restart loses nothing.
"""

from bot.chat.messages.content import rows
from bot.chat.screens.protocol import Draft, GameButton, Move, Redraft
from bot.chat.screens.shengji import selection
from bot.wording.shengji.advice import warning
from bot.wording.shengji.words import SYMBOLS, called_name, called_names
from games.protocol import Illegal
from games.shengji import choices
from games.shengji.actions import Action, Call, CalledCard
from games.shengji.cards import SUITS
from games.shengji.order import TRUMPS
from games.shengji.view import Phase, View
from locales import Say

MAKE, EDIT = "f", "e"
"""What a button's data starts with. `EDIT` is followed by the index of the call being changed."""

_RANKS_PER_ROW = 7


def pack(called: tuple[CalledCard, ...]) -> str:
    """The data of the button that makes these calls."""
    return MAKE + _written(called)


def _written(called: tuple[CalledCard, ...]) -> str:
    return "".join(f"{selection.LETTER[card]}{ordinal}" for card, ordinal in called)


def _read(view: View, text: str) -> tuple[CalledCard, ...]:
    """The inverse of `_written`. Each call must be possible, though two may be the same."""
    cards = selection.unpack(selection.MOVE + text[::2])
    ordinals = {str(ordinal): ordinal for ordinal in range(1, view.size.decks + 1)}
    if (
        len(text) != 2 * view.size.friends
        or not set(text[1::2]) <= ordinals.keys()
        or view.order.of_suit(cards, TRUMPS)
    ):
        raise Illegal("shengji-illegal-no-such-move")
    return tuple(map(CalledCard, cards, map(ordinals.__getitem__, text[1::2])))


def _read_edit(view: View, data: str) -> tuple[int, tuple[CalledCard, ...]]:
    if data[1:2] not in map(str, range(view.size.friends)):
        raise Illegal("shengji-illegal-no-such-move")
    return int(data[1]), _read(view, data[2:])


def keyboard(view: View, draft: Draft, say: Say) -> list[tuple[GameButton, ...]]:
    """The suggested calls at one tap, or the suits, ranks and copies to change one of them to."""
    if not draft.picked or not draft.picked[0].startswith(EDIT):
        called = choices.suggested_calls(view)
        change = GameButton(say("shengji-key-change-call"), f"{EDIT}0{_written(called)}")
        return [(GameButton(_label(called, say), pack(called), "primary"),), (change,)]
    index, called = _read_edit(view, draft.picked[0])
    card, ordinal = called[index]

    def option(label: str, at: int, call: CalledCard) -> GameButton:
        changed = _written((*called[:at], call, *called[at + 1 :]))
        current = (at, call) == (index, called[index])
        return GameButton(label, f"{EDIT}{at}{changed}", "primary" if current else None)

    faces, rank = view.order.faces, card[1:]
    tabs = [option(called_name(call, say), at, call) for at, call in enumerate(called)]
    suits = [option(SYMBOLS[s], index, CalledCard(s + rank, ordinal)) for s in SUITS if s in faces]
    ranks = [option(face[1:], index, CalledCard(face, ordinal)) for face in faces[card[0]]]
    copies = [
        option(say("shengji-ordinal", ordinal=copy), index, CalledCard(card, copy))
        for copy in range(1, view.size.decks + 1)
    ]
    return [
        (GameButton(_label(called, say), pack(called), "success"),),
        tuple(tabs) if len(tabs) > 1 else (),
        tuple(copies),
        tuple(suits),
        *rows(ranks, min(_RANKS_PER_ROW, -(-len(ranks) // 2))),
    ]


def _label(called: tuple[CalledCard, ...], say: Say) -> str:
    return say("shengji-key-call", calls=called_names(called, say))


def tap(view: View, data: str, say: Say) -> Move[Action] | Redraft:
    """Makes the calls in a button's data, or shows them to be changed. Raises `Illegal`."""
    if view.phase is not Phase.CALLING or not view.due:
        raise choices.refusal_for(view)
    if data.startswith(EDIT):
        _, called = _read_edit(view, data)
        return Redraft(Draft((data,)), called_names(called, say))
    call = Call(_read(view, data.removeprefix(MAKE)))
    choices.check(view, call)
    return Move(call, _label(call.called, say), warning(view, call, say))
