// Works out where each card of a hand lies.

/** @typedef {{x: number, y: number, width: number, height: number, isWhole: boolean}} Slot The part of a card that shows. */

/** These are in card widths. */
const HEIGHT = 1.4;
const ROW_PITCH = 1.12;
const LIFT = 0.24;
const STEP = { least: 0.41, roomy: 0.46, most: 0.66 };
const SUIT_GAP = 0.1;
/** How much larger the cards may be when one row has the room of two. */
const MOST_ZOOM = 1.35;

/**
 * Lays out a hand in as few rows as keep every card readable, with each suit in one row if it can be.
 * @param {number[]} suits How many cards each suit has.
 * @param {number} room The width of the hand, in pixels.
 * @param {number} usual The usual width of a card.
 * @param {number} usualRows More are used only if the cards could not be read otherwise.
 * @returns {{slots: Slot[], height: number, card: number}}
 */
export function layOut(suits, room, usual, usualRows) {
  const suitOf = suits.flatMap((size, suit) => Array(size).fill(suit));
  const capacity = Math.floor((room / usual - 1) / STEP.least) + 1;
  // A row that is only just readable is hard to tap, so another is begun before then.
  const roomy = Math.min(Math.ceil(suitOf.length / Math.floor(capacity * 0.85)), usualRows);
  const count = Math.max(roomy, Math.ceil(suitOf.length / capacity));
  const widest = room / (1 + (suitOf.length - 1) * STEP.roomy + (suits.length - 1) * SUIT_GAP);
  const card = count < usualRows ? Math.max(usual, Math.min(widest, usual * MOST_ZOOM)) : usual;
  const slots = rowsOf(suitOf, count, capacity).flatMap((row, number) => {
    const gaps = row.length < capacity ? SUIT_GAP * card : 0;
    const spare = room - card - gaps * (new Set(row).size - 1);
    const step = Math.min(spare / Math.max(row.length - 1, 1), STEP.most * card);
    const left = (spare - step * (row.length - 1)) / 2;
    const lefts = row.map((suit, index) => left + index * step + gaps * (suit - row[0]));
    return lefts.map((x, index) => ({
      x,
      y: (LIFT + number * ROW_PITCH) * card,
      width: index + 1 < row.length ? lefts[index + 1] - x : card,
      height: (number + 1 < count ? ROW_PITCH : HEIGHT) * card,
      isWhole: number + 1 === count && index + 1 === row.length,
    }));
  });
  return { slots, card, height: (LIFT + Math.max(count - 1, 0) * ROW_PITCH + HEIGHT) * card };
}

/**
 * Cuts a hand into rows: between two suits where that fits, and otherwise evenly.
 * @param {number[]} suitOf Each card's suit.
 * @param {number} count
 * @param {number} capacity
 * @returns {number[][]}
 */
function rowsOf(suitOf, count, capacity) {
  if (count <= 1) return [suitOf];
  const even = Math.ceil(suitOf.length / count);
  const [cut = even] = [...suitOf.keys()]
    .filter((at) => at > 0 && suitOf[at] !== suitOf[at - 1])
    .filter((at) => at <= capacity && suitOf.length - at <= capacity * (count - 1))
    .sort((one, other) => Math.abs(one - even) - Math.abs(other - even));
  return [suitOf.slice(0, cut), ...rowsOf(suitOf.slice(cut), count - 1, capacity)];
}
