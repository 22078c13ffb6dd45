"""How a seat in a playout expects the trick to end: who wins it, and with what points."""

from games.compiled import Record, compiled
from games.shengji.kernel.piles import (
    among,
    count,
    count_faces,
    load,
)
from games.shengji.kernel.powers import power
from games.shengji.kernel.records import TRUMPS
from games.shengji.kernel.shapes import points_in

_RUFFS_ANOTHER_PART = 0.8
"""The chance that trumps which answer some parts of a throw answer one more."""


@compiled
def look_behind(table: Record, deal: Record, player: Record, suit: int, size: int) -> None:
    """Works out what to expect of the seats yet to play, in a trick of this suit and size."""
    seat, voids = deal.turn, deal.voids[suit]
    behind = deal.to_play ^ 1 << seat
    if not behind:
        player.partners_following = player.opponents_following = 0
        player.partner_void = player.opponent_void = 0
        player.points_if_won = player.points_if_lost = 0
        return
    unseen = among(load(player.unseen, 0), table.faces[suit])
    partners, opponents = behind & player.allies, behind & ~player.allies
    kitty = 0.0 if suit == TRUMPS or seat == deal.burier else table.kitty_size / deal.cards_each
    share = player.share = 1 / max(1.0, table.seats - count_faces(voids | 1 << seat) + kitty)
    ours = player.partners_following = count_faces(partners & ~voids)
    theirs = player.opponents_following = count_faces(opponents & ~voids)

    cards = count(unseen, unseen[0])
    void = power(1 - share, cards)
    ruffers = 0 if suit == TRUMPS else ~deal.voids[TRUMPS]
    player.partner_void = _chance_of_void(partners & ruffers, voids, void)
    player.opponent_void = _chance_of_void(opponents & ruffers, voids, void)

    most, points = 10 * size, share * points_in(table, unseen)
    in_suit = most * points / (most + points)
    elsewhere = most * player.unseen_points / (most + player.unseen_points)
    gives = in_suit + elsewhere * max(void, 1 - share * cards / size)
    blanks = count(unseen, ~(table.fives | table.tens))
    drops = player.dropped * in_suit * power(1 - share, max(0, blanks - 3 * (size - 1)))
    we_give = ours * gives + count_faces(partners & voids) * elsewhere
    they_give = theirs * gives + count_faces(opponents & voids) * elsewhere
    player.points_if_won = player.partner_gives * we_give + theirs * drops
    player.points_if_lost = player.opponents_give * they_give + ours * drops


@compiled
def _chance_of_void(seats: int, voids: int, chance_each: float) -> float:
    return 1.0 if seats & voids else min(1.0, chance_each * count_faces(seats))


@compiled
def _chance_we_win(ours: float, theirs: float, otherwise: float) -> float:
    """The chance that we come out on top, given each side's chance of playing something higher."""
    return ours * (1 - theirs / 2) + (1 - ours) * (1 - theirs) * otherwise


@compiled
def _unseen_parts(player: Record, faces: int, width: int, length: int) -> int:
    """Roughly, in how many ways the unseen cards with these faces make such a part."""
    unseen = among(load(player.unseen, 0), faces)
    if width == 1:
        return count(unseen, faces)
    found, spare = (unseen[1], unseen[2]) if width == 2 else (unseen[2], unseen[3])
    for _ in range(length - 1):
        found &= found >> 1
    return count_faces(found) + 2 * count_faces(found & spare)


@compiled
def chances(
    table: Record, player: Record, shape: tuple[int, int, int, int], best: int, is_ours: bool
) -> tuple[float, float]:
    """The chance that our side wins the trick, and that no opponent beats the best card so far.

    `shape` is the lead's suit, its number of parts, and the width and length of the first.
    """
    suit, parts, width, length = shape
    wins, holds, higher = 1.0 * is_ours, 1.0, table.higher[best]
    ruffed = table.suit[best] != suit
    if parts == 1 and not ruffed and player.unseen[0, 0] & higher:
        ways = _unseen_parts(player, higher, width, length)
        each = player.share if width == 1 else power(player.share, width * length)
        ours = 1 - power(1 - each * player.partners_following, ways)
        theirs = 1 - power(1 - each * player.opponents_following, ways)
        theirs *= player.opponent_overtakes
        wins, holds = _chance_we_win(ours * player.partner_overtakes, theirs, wins), 1 - theirs
    if player.partner_void + player.opponent_void > 0:
        ways = _unseen_parts(player, higher if ruffed else table.faces[TRUMPS], width, length)
        each = player.trump_share if width == 1 else power(player.trump_share, width * length)
        able = (1 - power(1 - each, ways)) * power(_RUFFS_ANOTHER_PART, parts - 1)
        theirs = able * player.opponent_void * player.opponent_ruffs
        wins, holds = _chance_we_win(able * player.partner_void, theirs, wins), holds * (1 - theirs)
    return wins, holds


@compiled
def trick_value(player: Record, wins: float, points: int) -> float:
    """Our expected points from a trick that holds so many, less those of the other side."""
    won = points + player.points_if_won + player.our_lead
    return float(wins * won - (1 - wins) * (points + player.points_if_lost))
