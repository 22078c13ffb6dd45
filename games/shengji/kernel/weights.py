"""What things are worth to the players in a playout, in points unless it says otherwise.

They come from self-play: see `benchmarks/shengji_playout_tuning.py`. Those that `strong` has too
are explained in `players/weights.py`.
"""

from typing import NamedTuple


class PlayoutWeights(NamedTuple):
    """The tunable numbers of the playouts."""

    # Keeping a card.
    plain_top: float = 3.2
    plain_decay: float = 0.47
    plain_step: float = 0.14
    plain_pair: float = 1.5
    plain_pair_top: float = 7.5
    plain_points: float = -0.14
    top_points: float = 0.56
    ruffed_suit: float = 0.2
    """The share of a winner's worth that is left once an opponent is out of its suit."""
    trump: float = 3.2
    trump_step: float = 0.05
    trump_top: float = 16.0
    trump_decay: float = 0.61
    trump_pair: float = 6.6
    trump_points: float = 0.31
    short_suit: float = 6.5
    late: float = 0.25
    points_left: float = 0.7
    last_trumps: float = 1.2
    """For each point in the kitty. It halves with each other trump in the hand."""
    last_top: float = 1.5
    """For each point in the kitty, to the top trump. It fades with the tricks to go."""

    # Winning the trick.
    lead: float = 1.8
    lead_with_winners: float = 1.6
    lead_with_pairs: float = 0.8
    our_lead: float = 0.7
    partner_gives: float = 1.3
    opponents_give: float = 1.0
    dropped: float = 1.3
    partner_overtakes: float = 0.9
    """This and the next two are the chances that a seat which can take the trick does."""
    opponent_overtakes: float = 0.95
    opponent_ruffs: float = 0.95

    # Leading.
    card_led: float = 2.7
    throw: float = 1.7
    trump_led: float = 0.8
    draw_trumps: float = 0.26
    dealers_draw: float = 0.0
    """More for a trump that is led by the dealer's side."""
    long_suit: float = 0.0
    """For each card held in the plain suit that is led."""

    # Playing a called card.
    join: float = 15.0
    lost_friend: float = 25.0
    clear_call: float = 10.0
