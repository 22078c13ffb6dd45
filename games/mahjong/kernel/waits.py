"""Works out which tiles win for a run's hand, and what each gains."""

from games.compiled import Record, compiled
from games.mahjong.kernel.counting import complete_tai, winning_total
from games.mahjong.kernel.hands import add_tile
from games.mahjong.kernel.records import FACE_COUNT, NONE
from games.mahjong.kernel.runs import DISCARDED, DRAWN, chance_of
from games.mahjong.kernel.shapes import ANY, distance, useful_tiles


@compiled
def find_waits(shapes: Record, rules: Record, outlook: Record, run: Record, way: int) -> None:
    """Fills in the waits of a hand of 3n + 1. `way` is the tai for how a draw would be made."""
    player, run.wait_count = run.player, 0
    ready = distance(shapes, player, ANY) == 1
    if not ready and player.wilds < (1 if rules.twin else 3):
        return
    useful = useful_tiles(shapes, player, ANY) if ready else 0
    if rules.is_wild_win[player.wild_kinds[0], player.wild_kinds[1]]:
        useful = ~0
    for tile in range(FACE_COUNT):
        wild = rules.wild_kind[tile] != NONE
        if run.left[tile] and (wild or (useful >> tile & 1 and rules.bonus_group[tile] == NONE)):
            add_tile(rules, player, tile, 1)
            tai = complete_tai(shapes, rules, player)
            drawn = winning_total(rules, player, tai, way, True)
            claimed = NONE if wild else winning_total(rules, player, tai, 0, False)
            add_tile(rules, player, tile, -1)
            run.waits[run.wait_count] = tile
            run.gains[DRAWN, run.wait_count] = outlook.per_total * drawn
            run.gains[DISCARDED, run.wait_count] = outlook.per_total * claimed
            run.wait_count += 1


@compiled
def gain_on(run: Record, source: int, tile: int) -> float:
    """The gain from winning on a tile. It is negative if the tile does not win."""
    for at in range(run.wait_count):
        if run.waits[at] == tile:
            return float(run.gains[min(source, DISCARDED), at])
    return NONE


@compiled
def chance_of_win(outlook: Record, run: Record, source: int, least: float) -> tuple[float, float]:
    """The chance that the next tile from a source wins at least so much, and the gain to expect."""
    chance, gain, gains = 0.0, 0.0, run.gains[min(source, DISCARDED)]
    for at in range(run.wait_count):
        if gains[at] >= least:
            own = chance_of(outlook, run, source, run.waits[at])
            chance, gain = chance + own, gain + own * gains[at]
    return chance, gain
