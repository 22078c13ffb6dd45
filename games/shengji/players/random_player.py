"""The `random` player: any legal move but a throw."""

from random import Random

from games.shengji.actions import Action, Bury, Call, CalledCard, Play
from games.shengji.cards import FACES
from games.shengji.following import follow_with
from games.shengji.order import TRUMPS
from games.shengji.shapes import simple_parts
from games.shengji.view import Phase, View


def move(view: View, rng: Random) -> Action:
    """Picks a legal move at random."""
    if view.choices:
        return rng.choice(view.choices)
    order, hand, lead = view.order, view.hand, view.lead
    if not lead:
        if view.phase is Phase.BURYING:
            return Bury(tuple(rng.sample(hand, view.size.kitty)))
        if view.phase is Phase.CALLING:
            plain = [card for card in FACES if order.suit[card] != TRUMPS]
            copies = [CalledCard(card, n + 1) for card in plain for n in range(view.size.decks)]
            return Call(tuple(rng.sample(copies, view.size.friends)))
        held = order.of_suit(hand, order.suit[rng.choice(hand)])
        return Play(rng.choice(simple_parts(order, held)))
    held = order.of_suit(hand, order.suit[lead[0]])
    if len(lead) == 1:
        return Play((rng.choice(held or hand),))
    preferred = list(held if len(held) >= len(lead) else hand)
    rng.shuffle(preferred)
    return Play(follow_with(view.rules, order, lead, preferred))
