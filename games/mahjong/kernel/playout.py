"""Plays a deal to its end by the full rules, with every hand known. Every win is taken."""

from games.compiled import Record, compiled
from games.mahjong.kernel.counting import base_tai, bloom_tai, complete_tai, winning_total
from games.mahjong.kernel.hands import (
    ADDED_KONG,
    CHOW,
    CLAIMED_KONG,
    CONCEALED_KONG,
    DISCARD,
    WIN,
    add_natural,
    add_tile,
    meld,
    natural_count,
    show_meld,
)
from games.mahjong.kernel.policy import best_plan, choose_claim, choose_discard, choose_kong
from games.mahjong.kernel.records import NONE


@compiled
def play_out(shapes: Record, rules: Record, deal: Record, players: Record) -> None:
    """Plays on from the draw of the seat on turn, or from the dealer's opening hand."""
    kind, tile, dealt = DISCARD, NONE, deal.opening
    while True:
        seat, player = deal.turn, players[deal.turn]
        if kind == DISCARD or kind >= CLAIMED_KONG:
            if dealt:
                way, dealt = rules.self_draw + rules.heavenly_hand, False
            elif kind != DISCARD:
                _draw(rules, deal, player, False)
                way = bloom_tai(rules, player, kind, tile)
            elif above_line(rules, deal) > 0:
                way = rules.self_draw + rules.flower_bloom * _draw(rules, deal, player, True)
            else:
                _share_out(shapes, rules, deal, players)
                return
            if _wins(shapes, rules, deal, players, seat, way, True):
                return
            kind, tile = choose_kong(shapes, rules, player)
            if kind != NONE and seat != deal.watcher and above_line(rules, deal) > 0:
                _note(deal, seat, kind, tile)
                if kind == ADDED_KONG and _offer(shapes, rules, deal, players, tile, True):
                    return
                _lay(rules, deal, player, kind, tile)
                continue
        tile = choose_discard(shapes, player, best_plan(shapes, rules, player)[1], deal.live)
        _note(deal, seat, DISCARD, tile)
        if _offer(shapes, rules, deal, players, tile, False):
            return
        add_natural(player, tile, -1)
        deal.opening = False
        kind, tile = _claim(shapes, rules, deal, players, tile)


@compiled
def above_line(rules: Record, deal: Record) -> int:
    """How many tiles are left before play stops."""
    exposed, concealed = deal.kongs[0], deal.kongs[1]
    steps = exposed // 2 + concealed // 2 if rules.line_by_pairs else exposed + concealed
    return int(deal.back - deal.front - rules.line - rules.line_step * steps)


@compiled
def stake(deal: Record, seat: int, other: int) -> int:
    """The dealer pays and is paid double."""
    return 2 if deal.dealer in (seat, other) else 1


@compiled
def counted_base(rules: Record, player: Record) -> int:
    """What a player's base counts when the losers settle."""
    base = base_tai(rules, player)
    return base if base >= rules.least_base else 0


@compiled
def _draw(rules: Record, deal: Record, player: Record, from_front: bool) -> bool:
    """Draws until a tile is not a bonus tile, and tells whether any was."""
    tile = deal.wall[deal.front if from_front else deal.back - 1]
    deal.front += from_front
    deal.back -= not from_front
    replaced = rules.bonus_group[tile] != NONE
    while rules.bonus_group[tile] != NONE:
        add_tile(rules, player, tile, 1)
        deal.back -= 1
        tile = deal.wall[deal.back]
    add_tile(rules, player, tile, 1)
    return bool(replaced)


@compiled
def _offer(
    shapes: Record, rules: Record, deal: Record, players: Record, tile: int, robbing: bool
) -> bool:
    """Offers a tile of the player on turn to the others in order, and tells whether one wins."""
    way = rules.robbed_kong if robbing else rules.earthly_hand * deal.opening
    giver = players[deal.turn]
    add_natural(giver, tile, -1)
    for steps in range(1, deal.seats):
        seat = (deal.turn + steps) % deal.seats
        add_natural(players[seat], tile, 1)
        if _wins(shapes, rules, deal, players, seat, way, False):
            deal.giver = deal.turn
            return True
        add_natural(players[seat], tile, -1)
    add_natural(giver, tile, 1)
    return False


@compiled
def _claim(
    shapes: Record, rules: Record, deal: Record, players: Record, tile: int
) -> tuple[int, int]:
    """Passes the turn on after a discard. Returns the meld made of it, or else `DISCARD`."""
    giver, may_kong = deal.turn, above_line(rules, deal) > 0
    deal.turn, made = (giver + 1) % deal.seats, (DISCARD, tile)
    for steps in range(1, deal.seats):
        seat = (giver + steps) % deal.seats
        if seat != deal.watcher:
            may_chow = steps == 1 and rules.chows > 0
            claim = choose_claim(shapes, rules, players[seat], tile, may_chow, may_kong)
            # Only the first can chow, and only one can hold enough for a pung, which beats it.
            if claim[0] >= CHOW:
                deal.turn, made = seat, claim
    if made[0] == DISCARD:
        deal.live[tile] -= 1
    else:
        add_natural(players[deal.turn], tile, 1)
        _note(deal, deal.turn, made[0], made[1])
        _lay(rules, deal, players[deal.turn], made[0], made[1])
    return made


@compiled
def _lay(rules: Record, deal: Record, player: Record, kind: int, tile: int) -> None:
    meld(rules, player, kind, tile, 1)
    show_meld(deal.live, kind, tile)
    deal.kongs[int(kind == CONCEALED_KONG)] += kind >= CLAIMED_KONG


@compiled
def _share_out(shapes: Record, rules: Record, deal: Record, players: Record) -> None:
    """分牌, if the rules have it: each takes one tile, and the first with a win takes it."""
    takers = deal.seats if rules.share_out else 0
    for steps in range(takers):
        add_tile(rules, players[(deal.turn + steps) % deal.seats], deal.wall[deal.front + steps], 1)
    for steps in range(takers):
        seat, way = (deal.turn + steps) % deal.seats, rules.self_draw + rules.share_out_win
        in_hand = rules.bonus_group[deal.wall[deal.front + steps]] == NONE
        if in_hand and _wins(shapes, rules, deal, players, seat, way, True):
            return


@compiled
def _wins(
    shapes: Record, rules: Record, deal: Record, players: Record, seat: int, way: int, drawn: bool
) -> bool:
    """Ends the deal if a seat can win with its hand, and tells whether it did."""
    player = players[seat]
    if seat == deal.watcher and natural_count(player):  # With only wilds, it has no discard.
        return False
    total = winning_total(rules, player, complete_tai(shapes, rules, player), way, drawn)
    if total == NONE:
        return False
    deal.winner, deal.total = seat, total
    _note(deal, seat, WIN, NONE)
    for payer in range(deal.seats):
        for payee in range(deal.seats):
            if payer not in (seat, payee):
                base = counted_base(rules, players[payee]) - counted_base(rules, players[payer])
                paid = stake(deal, payer, payee) * (total if payee == seat else max(0, base))
                deal.net[payer] -= paid
                deal.net[payee] += paid
    return True


@compiled
def _note(deal: Record, seat: int, kind: int, tile: int) -> None:
    move = deal.moves[deal.move_count]
    move[0], move[1], move[2] = seat, kind, tile
    deal.move_count += 1
