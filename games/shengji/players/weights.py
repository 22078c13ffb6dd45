"""What things are worth to the `strong` player, in points unless it says otherwise.

Those for burying and playing come from self-play: see `benchmarks/shengji_tuning.py`. Those for
larger tables and called cards were chosen from a few trials against `basic`.
"""

from typing import NamedTuple


class Weights(NamedTuple):
    """The tunable numbers of the `strong` player."""

    # Declaring, in trumps above an average hand's.
    declarers_edge: float = 1.5
    """What an opponent who has declared is taken to hold."""
    partner_margin: float = 2.0
    """The gain that it takes to overcall the partner."""
    first_deal_bonus: float = 1.0
    """For becoming the dealers."""

    # What it costs to bury a card: by its step, as a winner, in a pair, and for each point.
    bury_step: float = 0.2
    bury_top: float = 7.0
    bury_pair: float = 4.9
    bury_pair_shape: float = 1.4
    """More for a pair, where pairs must follow pairs."""
    bury_points: float = 0.08
    bury_points_trumps: float = 0.15
    """Less for a point, for each trump more than usual."""
    bury_points_seats: float = 0.3
    """More for a point, for each seat beyond four, as more hands may take the last trick."""
    bury_short: float = 18.0
    """For a suit with no losers left. It halves with each that stays."""

    # Keeping a card. A `top` is for a sure winner, and shrinks by `decay` for each unseen above it.
    plain_top: float = 3.2
    plain_decay: float = 0.47
    plain_step: float = 0.14
    plain_pair: float = 1.5
    plain_pair_top: float = 7.5
    plain_points: float = -0.14
    top_points: float = 0.56
    trump: float = 3.2
    trump_top: float = 16.0
    trump_decay: float = 0.61
    trump_pair: float = 6.6
    trump_points: float = 0.31
    short_suit: float = 6.5
    """For a void to ruff in. It halves with each card that stays."""
    late: float = 0.25
    """The share of a card's worth that is gone by the last trick."""
    points_left: float = 0.7
    """How closely a card's worth follows the points still to be played."""
    last_trick: float = 2.3
    """For each point in the kitty, to a hand that can win the last trick."""

    # Winning the trick, beyond the points in it now.
    lead: float = 1.8
    lead_with_winners: float = 1.6
    our_lead: float = 0.7
    """Whichever partner gets it."""
    partner_gives: float = 1.15
    """This and the next two scale the points that those behind are expected to add."""
    opponents_give: float = 0.87
    dropped: float = 1.2

    # Leading: for each card, each further part, each trump, and each trump that our side is ahead.
    card_led: float = 2.7
    throw: float = 1.7
    trump_led: float = 0.8
    draw_trumps: float = 0.26

    # Playing a called card.
    join: float = 15.0
    """For becoming a friend, after which partners know whom to give their points."""
    lost_friend: float = 25.0
    """Against answering a call from the dealer's side, which leaves it a player short."""
    clear_call: float = 10.0
    """For the dealer's side playing a copy that comes before the called one."""


WEIGHTS = Weights()
