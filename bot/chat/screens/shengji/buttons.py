"""Makes a seat's buttons: whole plays at one tap, or its cards to select one by one."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import combinations, groupby
from math import comb

from bot.chat.messages.content import rows
from bot.chat.screens.protocol import Draft, GameButton, GameKeyboard
from bot.chat.screens.shengji import calling, selection
from bot.chat.screens.shengji.wrapping import wrap_suits
from bot.wording.context import RenderContext
from bot.wording.shengji.words import card_names
from games.protocol import Illegal
from games.shengji import choices
from games.shengji.actions import Declare, Play
from games.shengji.cards import Cards, points_in
from games.shengji.view import Phase, View
from locales import Say

CARDS_PER_ROW = 6
"""The most one-card buttons in a row. More would have their labels cut at 360 pixels."""
ROW_WIDTH = 320
"""The pixels that a row of buttons has on such a phone."""
_SELECTED, _ADVISED = "✓", "★"
_PADDING, _EMOJI_EXTRA = 6, 8
_MOST_SIMPLE = 60
_FEW_PLAYS = 10
_MOST_CARDS_NAMED = 8
"""The most cards that a button lists in full beside a verb."""


def keyboard(view: View, draft: Draft, context: RenderContext) -> GameKeyboard:
    """A seat's buttons, with a star on the one that the coach suggests."""
    layout = _layout(view, draft, context.say)
    return tuple(tuple(_mark_if_advised(button, draft) for button in row) for row in layout if row)


def _mark_if_advised(button: GameButton, draft: Draft) -> GameButton:
    if button.data != draft.marked:
        return button
    return replace(button, label=_with_sign(_ADVISED, button.label), style="success")


def _with_sign(sign: str, label: str) -> str:
    """Puts a sign before a label, and shrinks its emoji so that a narrow button is not cut."""
    return sign + label.replace("\ufe0f", "\ufe0e").removeprefix("🃏")


def _layout(view: View, draft: Draft, say: Say) -> Sequence[Sequence[GameButton]]:
    if view.choices or view.phase is Phase.DECLARING:
        return _declarations(view, say)
    if view.phase is Phase.CALLING and view.due:
        return calling.keyboard(view, draft, say)
    if not view.hand or (view.pick is None and len(view.hand) == 1):
        return ()
    only = choices.forced(view) if view.pick and view.phase is Phase.PLAYING else None
    if only and (view.rules.revokes != "penalty" or only == view.hand):
        return [[GameButton(move_label(view, only, say), selection.pack(only), "primary")]]
    if (chosen := selection.selected(view, draft)) is not None:
        return _card_selector(view, chosen, say)
    if view.pick is None:
        # Card buttons here would turn into plays, under the player's finger, when the turn comes.
        return [[GameButton(say("shengji-key-ahead"), selection.OPEN, lasting=True)]]
    if view.phase is Phase.BURYING:
        kitty = view.order.sort(choices.suggested_kitty(view))
        bury = GameButton(move_label(view, kitty, say), selection.pack(kitty), "primary")
        return [[bury], [GameButton(say("shengji-key-change"), selection.OPEN)]]
    return _one_tap_plays(view, say)


def move_label(view: View, cards: Cards, say: Say) -> str:
    """The label for burying or playing these cards. Many cards are counted, not named."""
    if len(cards) > _MOST_CARDS_NAMED:
        return say("shengji-key-play-many", count=len(cards), points=points_in(cards))
    verb = "shengji-key-bury" if view.phase is Phase.BURYING else "shengji-key-play"
    return say(verb, cards=card_names(cards, say, narrow=True))


def declaration_label(cards: Cards, say: Say) -> str:
    return say("shengji-key-declare", cards=card_names(cards, say, narrow=True))


def _declarations(view: View, say: Say) -> GameKeyboard:
    offers = [
        GameButton(declaration_label(choice.cards, say), selection.pack(choice.cards), "primary")
        for choice in view.choices
        if isinstance(choice, Declare)
    ]
    return (
        (*rows(offers, 2), (GameButton(say("shengji-key-pass"), selection.PASS),))
        if view.choices
        else ()
    )


def _every_follow(view: View) -> list[Cards] | None:
    """Every legal follow, or None if there are too many combinations to try."""
    cards = selection.cards_of(selection.on_offer(view))
    if not view.lead or comb(len(cards), len(view.lead)) > _FEW_PLAYS:
        return None
    plays = []
    for play in set(combinations(cards, len(view.lead))):
        with suppress(Illegal):
            choices.check(view, Play(play))
            plays.append(play)
    return plays


def _likely_plays(view: View) -> list[Cards]:
    plays = [*(choices.simple_plays(view, _MOST_SIMPLE) or ()), *choices.natural_plays(view)]
    # Where revokes are fined every card is offered, and not only the legal ones.
    return plays if len(view.lead) > 1 else plays + [(card,) for card in choices.playable(view)]


def _one_tap_plays(view: View, say: Say) -> list[tuple[GameButton, ...]]:
    """A button for each likely play: singles, then longer plays, in the hand's order."""
    order, every = view.order, _every_follow(view)
    plays = sorted(
        {order.sort(play) for play in every or _likely_plays(view)},
        key=lambda play: (len(play), [order.place[card] for card in play]),
    )
    offers = {
        play: GameButton(card_names(play, say, narrow=True), selection.pack(play)) for play in plays
    }
    suits = groupby((play for play in plays if len(play) == 1), lambda play: order.suit[play[0]])
    singles = [[offers[play] for play in suit] for _, suit in suits]
    # A play too long for its label would be made unread, so it is left to be selected.
    fitting = [play for play in plays if label_width(_ADVISED + offers[play].label) <= ROW_WIDTH]
    longer = [offers[play] for play in fitting if len(play) > 1]
    if len(view.lead) > 1 and (not every or fitting != plays):
        longer.append(GameButton(say("shengji-key-other"), selection.OPEN))
    elif not view.lead and any(len(suit) > 1 for suit in singles):
        longer.append(GameButton(say("shengji-key-throw"), selection.OPEN))
    return wrap_suits(singles, CARDS_PER_ROW) + _fill_rows(longer)


def label_width(label: str) -> int:
    """About how many pixels a button needs for this label, with its padding."""
    emoji = label.count("\ufe0f") + label.count("🃏")
    return _PADDING + sum(map(_char_width, label)) + _EMOJI_EXTRA * emoji


def _char_width(char: str) -> int:
    if char in "\ufe0e\ufe0f":
        return 0
    if char.isascii():
        return 4 if char in " il" else 8
    return 14 if char.isalpha() else 10


def _fill_rows(buttons: Sequence[GameButton]) -> list[tuple[GameButton, ...]]:
    """Fills rows in order. Telegram makes a row's buttons equally wide, so the widest must fit."""
    filled: list[tuple[GameButton, ...]] = []
    for button in buttons:
        row = (*filled[-1], button) if filled else ()
        if row and len(row) * max(label_width(_ADVISED + each.label) for each in row) <= ROW_WIDTH:
            filled[-1] = row
        else:
            filled.append((button,))
    return filled


def _card_selector(
    view: View, chosen: Sequence[selection.Copy], say: Say
) -> list[tuple[GameButton, ...]]:
    """A button to select or deselect each card, under the one that plays the selection."""

    def toggle(copy: selection.Copy) -> GameButton:
        label = card_names(selection.cards_of([copy]), say, narrow=True)
        if copy in chosen:
            return GameButton(
                _with_sign(_SELECTED, label), selection.DESELECT + copy, "primary", lasting=True
            )
        return GameButton(label, selection.SELECT + copy, lasting=True)

    suits = groupby(
        selection.on_offer(view), lambda copy: view.order.suit[selection.cards_of([copy])[0]]
    )
    grid = [[toggle(copy) for copy in suit] for _, suit in suits]
    clear = GameButton(say("shengji-key-clear"), selection.CLEAR, lasting=True)
    close = GameButton(say("shengji-key-back"), selection.CLOSE, lasting=True)
    return [
        (_commit_button(view, selection.cards_of(chosen), say),),
        *wrap_suits([*grid, [clear, close]], CARDS_PER_ROW),
    ]


def _commit_button(view: View, cards: Cards, say: Say) -> GameButton:
    """The button that plays the selection, or says how many more or fewer cards it needs.

    Its data names no cards. The draft does, since the keyboard on screen may be out of date.
    """
    if view.pick is None:
        named = card_names(cards[:_MOST_CARDS_NAMED], say, narrow=True) + "…" * (
            len(cards) > _MOST_CARDS_NAMED
        )
        label = say("shengji-key-chosen", count=len(cards), cards=named)
        return GameButton(label, selection.OPEN, lasting=True)
    if len(cards) < view.pick.least:
        key = "shengji-key-more" if view.pick.least == view.pick.most else "shengji-key-any"
        return GameButton(say(key, count=view.pick.least - len(cards)), selection.COMMIT)
    if len(cards) > view.pick.most:
        return GameButton(
            say("shengji-key-fewer", count=len(cards) - view.pick.most), selection.COMMIT
        )
    return GameButton(move_label(view, cards, say), selection.COMMIT, "success")
