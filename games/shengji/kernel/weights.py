"""What things are worth to the players in a playout, in points unless it says otherwise.

They come from self-play: see `benchmarks/shengji_playout_tuning.py`. Those that `strong` has too
are explained in `players/weights.py`.
"""

from typing import NamedTuple


class PlayoutWeights(NamedTuple):
    """The tunable numbers of the playouts."""

    # Keeping a card.
    plain_top: float = 3.37
    plain_decay: float = 0.62
    plain_step: float = 0.08
    plain_pair: float = 3.1
    plain_pair_top: float = 3.69
    plain_points: float = 0.19
    top_points: float = 0.2
    ruffed_suit: float = 0.54
    """The share of a winner's worth that is left once an opponent is out of its suit."""
    trump: float = 3.37
    trump_step: float = 0.19
    trump_top: float = 17.71
    trump_decay: float = 0.4
    trump_pair: float = 8.25
    trump_points: float = 0.33
    short_suit: float = 16.22
    late: float = -0.02
    points_left: float = 1.0
    last_trumps: float = -0.46
    """For each point in the kitty. It halves with each other trump in the hand."""
    last_top: float = 1.39
    """For each point in the kitty, to the top trump. It fades with the tricks to go."""

    # Winning the trick.
    lead: float = 0.12
    lead_with_winners: float = 1.15
    lead_with_pairs: float = 0.61
    our_lead: float = 0.55
    partner_gives: float = 0.73
    opponents_give: float = 1.25
    dropped: float = 3.41
    partner_overtakes: float = 1.0
    """This and the next two are the chances that a seat which can take the trick does."""
    opponent_overtakes: float = 0.94
    opponent_ruffs: float = 0.88

    # Leading.
    card_led: float = 1.98
    throw: float = 0.91
    trump_led: float = -0.46
    draw_trumps: float = 0.53
    dealers_draw: float = -0.23
    """More for a trump that is led by the dealer's side."""
    long_suit: float = -0.02
    """For each card held in the plain suit that is led."""

    # Playing a called card.
    join: float = 15.0
    lost_friend: float = 25.0
    clear_call: float = 10.0
