"""The layouts of the records that the kernel's modules share. `seats` fields are sets of bits."""

import numpy as np

from games.shengji.cards import FACES
from games.shengji.kernel.weights import PlayoutWeights
from games.shengji.sizes import SIZES

FACE_COUNT = len(FACES)
MOST_SEATS = max(SIZES)
MOST_COPIES = max(size.decks for size in SIZES.values())
MOST_CARDS = max(size.hand for size in SIZES.values())
MOST_CALLS = max(size.friends for size in SIZES.values())
KITTY = MOST_SEATS
"""The kitty's row, after those of the hands."""
TRUMPS = 0
SUIT_COUNT = 5
"""The trumps and up to four plain suits."""
NONE = -1

TABLE = np.dtype(
    [
        ("suit", "i8", FACE_COUNT),
        ("step", "i8", FACE_COUNT),
        ("points", "i8", FACE_COUNT),
        ("higher", "i8", FACE_COUNT),  # the faces that beat a card in its suit
        ("step_below", "i8", FACE_COUNT),  # the faces that can follow it in a tractor
        ("faces", "i8", SUIT_COUNT),
        ("fives", "i8"),
        ("tens", "i8"),  # and kings
        ("seats", "i8"),
        ("decks", "i8"),
        ("hand_size", "i8"),
        ("kitty_size", "i8"),
        ("follow_shape", "?"),
        ("throws_by_card", "?"),
        ("kitty_by_shape", "?"),
        ("fine_for_beating", "i8"),
        ("fine_for_returned", "i8"),
    ],
    align=True,
)
"""What stays the same through a deal: the ranking of the cards, and the house rules."""

DEAL = np.dtype(
    [
        ("hands", "i8", (KITTY + 1, MOST_COPIES)),
        ("unplayed", "i8", (1, MOST_COPIES)),  # with the kitty
        ("cards_each", "i8"),  # at the start of this trick
        ("burier", "i8"),
        ("dealers", "i8"),  # seats
        ("voids", "i8", SUIT_COUNT),  # seats that have shown out
        ("taken", "i8", MOST_SEATS),
        ("fines", "i8", MOST_SEATS),
        ("calls", "i8"),
        ("called_card", "i8", MOST_CALLS),
        ("copies_to_go", "i8", MOST_CALLS),  # up to the called one, so 0 or less once answered
        ("kitty_points", "i8"),
        # The trick.
        ("turn", "i8"),
        ("to_play", "i8"),  # seats
        ("winner", "i8"),
        ("best_card", "i8"),  # the top of the first part of the winning play
        ("trick_points", "i8"),
        # Its lead.
        ("suit", "i8"),
        ("size", "i8"),
        ("parts", "i8"),
        ("part_faces", "i8", MOST_CARDS),
        ("part_width", "i8", MOST_CARDS),
        ("part_length", "i8", MOST_CARDS),
        # Working space for `shapes.cut` and its callers.
        ("wanted_length", "i8", MOST_CARDS),
        ("cut_left", "i8", (MOST_CARDS + 1, MOST_COPIES)),
        ("cut_tops", "i8", MOST_CARDS + 1),
    ],
    align=True,
)
"""A deal in its tricks."""

PLAYER = np.dtype(
    [
        *((name, "f8") for name in PlayoutWeights._fields),
        # What it makes of its own cards and the public ones, at each of its turns.
        ("unseen", "i8", (1, MOST_COPIES)),
        ("allies", "i8"),  # seats
        ("trumps_held", "i8"),
        ("kitty_points", "f8"),
        ("later_tricks", "f8"),
        ("lead_value", "f8"),
        ("trump_share", "f8"),
        ("unseen_points", "f8"),
        ("cost", "f8", FACE_COUNT),
        ("pair_cost", "f8", FACE_COUNT),
        # What it expects of those who play after it, in one suit.
        ("share", "f8"),  # the chance that a seat which may hold an unseen card does
        ("partners_following", "f8"),
        ("opponents_following", "f8"),
        ("partner_void", "f8"),
        ("opponent_void", "f8"),
        ("points_if_won", "f8"),
        ("points_if_lost", "f8"),
    ],
    align=True,
)
"""One seat's weights, and its working space."""

CLUE = np.dtype(
    [
        ("seats", "i8"),
        ("faces", "i8"),
        ("width", "i8"),
        ("length", "i8"),
        ("held", "?"),
        ("kept_whole", "i8"),  # 0 for none
        ("played_since", "i8", (MOST_SEATS, MOST_COPIES)),
    ],
    align=True,
)
"""A `expert.clues.Clue`."""
