"""What things are worth to the `strong` player, in points unless it says otherwise."""

from typing import NamedTuple


class Weights(NamedTuple):
    # Declaring, in trumps above an average hand's.
    declare_margin: float = 0.0
    wait_margin: float = 0.0
    partner_margin: float = 2.0
    first_deal_bonus: float = 1.0

    # Burying.
    bury_step: float = 0.5
    bury_top: float = 12.0
    bury_pair: float = 5.0
    bury_pair_shape: float = 2.0
    bury_points: float = 0.2
    bury_points_trumps: float = 0.1
    bury_short: float = 10.0

    # Cards kept for later.
    plain_top: float = 7.0
    plain_decay: float = 0.45
    plain_step: float = 0.1
    plain_pair: float = 2.0
    plain_pair_top: float = 8.0
    plain_points: float = -0.1
    top_points: float = 0.7
    trump: float = 6.0
    trump_top: float = 12.0
    trump_decay: float = 0.8
    trump_pair: float = 5.0
    trump_points: float = 0.2
    short_suit: float = 4.0
    late: float = 0.4
    points_left: float = 0.4
    last_trick: float = 2.0

    # The trick.
    lead: float = 2.0
    lead_with_winners: float = 2.0
    partner_leads: float = 1.0
    partner_gives: float = 0.9
    opponents_give: float = 0.9
    dropped: float = 1.0
    card_led: float = 1.0
    throw: float = 1.0
    trump_led: float = 3.0
    draw_trumps: float = 0.5


WEIGHTS = Weights()
