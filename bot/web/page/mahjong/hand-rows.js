// Breaks a hand into two rows for a narrow screen, where it can between tiles that are unrelated.

/** A hand of up to this many tiles, with a drawn one, is large enough in one row. */
const ONE_ROW = 7;
/** In tile widths. */
const LONGEST_ROW = 10.5;
const DRAWN_ROOM = 1.3;

/**
 * The room to keep for a drawn tile and the gap before it, in tile widths.
 * There is none when a discard is due without a draw.
 * @param {string[]} tiles Without the drawn tile.
 */
export function drawnRoom(tiles) {
  return tiles.length % 3 === 1 ? DRAWN_ROOM : 0;
}

/**
 * How many tiles go in the upper row, and how many tile widths the two rows need.
 * The drawn tile has no say in it, so a draw moves nothing.
 * @param {string[]} tiles In order, without the drawn tile.
 * @param {string[]} wilds
 */
export function twoRows(tiles, wilds) {
  const count = tiles.length;
  if (count <= ONE_ROW) return { upper: 0, width: count + drawnRoom(tiles) };
  const choices = [...tiles.keys()].slice(1).map((upper) => {
    const width = Math.max(upper, count - upper + drawnRoom(tiles));
    return { upper, width, cost: width + bond(tiles[upper - 1], tiles[upper], wilds) };
  });
  const fitting = choices.filter(({ width }) => width <= LONGEST_ROW);
  return fitting.reduce((best, each) => (each.cost < best.cost ? each : best));
}

/**
 * How much it hurts to part two neighbours, in tile widths.
 * @param {string} left
 * @param {string} right
 * @param {string[]} wilds
 */
function bond(left, right, wilds) {
  if (wilds.includes(left) || left[1] !== right[1]) return 0;
  const step = Number(right[0]) - Number(left[0]);
  if (left[1] === "z" && step) return 0.5;
  return [4, 3.5, 2][step] ?? 1;
}
