// Finds the moves between two scenes, and lets them be seen and heard on the table.

/** @import { MahjongScene, MahjongSeat } from "../messages.js" */
/** @import { Board } from "./board.js" */

import { element } from "../dom.js";
import { cue } from "../feedback.js";
import { animate, flyFrom, flyTo, pause } from "../motion.js";
import { drawTile } from "./tiles.js";

const DRAW_MS = 170;
const CLAIM_MS = 420;

/**
 * The seats that have discarded or laid a meld.
 * @param {MahjongScene} before
 * @param {MahjongScene} now
 */
export function movers(before, now) {
  return [...now.seats.keys()].filter(
    (seat) => hasDiscarded(before.seats[seat], now.seats[seat]) || newMeld(before.seats[seat], now.seats[seat]) >= 0,
  );
}

/**
 * Shows another player's draw, on a board that still shows `before`. It is public only with their next move.
 * @param {Board} board
 * @param {MahjongScene} before
 * @param {MahjongScene} now
 */
export async function showDraw(board, before, now) {
  const seat = movers(before, now).find((each) => board.seats[each].rack.offsetWidth);
  const ownDraw = now.hand?.drawn && !before.hand?.drawn ? 1 : 0;
  if (seat === undefined || before.left - now.left <= ownDraw) return;
  const back = element("span", { class: "flying" }, drawTile(""));
  board.centre.wall.append(back);
  cue("draw");
  await flyTo(back, board.seats[seat].rack.getBoundingClientRect(), { duration: DRAW_MS, easing: "ease-in" });
  back.remove();
}

/**
 * Shows the discards, melds and bonus tiles arriving, on a board that already shows `now`.
 * @param {Board} board
 * @param {MahjongScene} before
 * @param {MahjongScene} now
 * @param {DOMRect | null} thrownFrom Where the viewer's discard was, if that is the move.
 */
export async function showMoves(board, before, now, thrownFrom) {
  const { wall, offer } = board.centre;
  /** @type {Promise<unknown>[]} */
  const motions = [];
  now.seats.forEach((tiles, seat) => {
    const [area, earlier] = [board.seats[seat], before.seats[seat]];
    const bonus = [...area.bonus.children].slice(earlier.bonus.length);
    motions.push(...bonus.map((tile) => flyFrom(tile, wall.getBoundingClientRect())));
    const meld = newMeld(earlier, tiles);
    if (meld >= 0) {
      cue("claim");
      void area.shout(tiles.melds[meld].call);
      const giver = now.seats.findIndex(({ discards }, at) => discards.length < before.seats[at].discards.length);
      const from = giver < 0 ? boxOf(area.rack, area.root) : boxOf(offer, board.seats[giver].river);
      motions.push(flyFrom(area.melds.children[meld], from, { duration: CLAIM_MS }));
    }
    const discard = area.river.lastElementChild;
    if (!discard || !hasDiscarded(earlier, tiles)) return;
    cue(thrownFrom ? "move" : "tile");
    // The tile goes to the centre, large, if that is in sight, and then appears among the discards.
    const large = offer.offsetWidth && now.latest?.seat === seat ? offer.firstElementChild : null;
    motions.push(flyFrom(large ?? discard, thrownFrom ?? boxOf(area.rack, area.root)));
    if (large) void animate(discard, { opacity: [0, 1], transform: ["scale(1.5)", "none"] }, { delay: 160 });
  });
  await Promise.all(motions);
}

/**
 * Shows the flips being turned up, and the hands being dealt.
 * @param {Board} board
 */
export function showDeal(board) {
  cue("tile");
  const wall = board.centre.wall.getBoundingClientRect();
  const flips = [...board.centre.flips.querySelectorAll(".tile")];
  const turning = { transform: ["scale(0, 1.8)", "scale(1.8)", "none"] };
  return Promise.all([
    ...board.seats.map(({ rack }, seat) => flyFrom(rack, wall, { delay: seat * 80 })),
    ...flips.map((tile, at) => animate(tile, turning, { duration: 500, delay: at * 150 })),
  ]);
}

/**
 * Lets the winner call out before the result covers the table.
 * @param {Board} board
 * @param {number} winner
 */
export function showWin(board, winner) {
  cue("claim");
  void board.seats[winner].shout("win");
  return pause(850);
}

/**
 * @param {MahjongSeat} before
 * @param {MahjongSeat} now
 */
function hasDiscarded(before, now) {
  return now.discards.length > before.discards.length;
}

/**
 * The place of a meld that is new or has grown into a kong, or -1.
 * @param {MahjongSeat} before
 * @param {MahjongSeat} now
 */
function newMeld(before, now) {
  return now.melds.findIndex(({ tiles }, at) => tiles.length > (before.melds[at]?.tiles.length ?? 0));
}

/**
 * A box about as large as a tile, in the middle of an element, or of another if that is hidden.
 * @param {HTMLElement} node
 * @param {HTMLElement} instead
 */
function boxOf(node, instead) {
  const { x, y, width, height } = (node.offsetWidth ? node : instead).getBoundingClientRect();
  return new DOMRect(x + width / 2 - 18, y + height / 2 - 25, 36, 50);
}
