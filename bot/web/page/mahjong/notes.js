// The line above the moves: a warning, the coach's reason, the waits, or what a lifted tile is.

/** @import { MahjongHand, MahjongReady } from "../messages.js" */

import { element } from "../dom.js";
import { say } from "../texts.js";
import { drawTile, tileName } from "./tiles.js";

/**
 * What there is to say of the hand, or of the tile that is lifted from it.
 * @param {MahjongHand} hand
 * @param {string[]} wilds
 * @param {string | null} lifted
 */
export function noteOn(hand, wilds, lifted) {
  if (lifted && wilds.includes(lifted)) return say("mahjong-wild-stays");
  // Out of turn there is no discard to weigh, so the waits are those of the hand as it is.
  const ready = hand.ready.find(({ discard }) => discard === (hand.discards.length ? lifted : null));
  if (ready && (lifted || !(hand.calls.length || hand.note))) return drawWaits(ready, hand.unseen);
  if (lifted) {
    const unseen = say("mahjong-unseen", { tile: tileName(lifted), count: hand.unseen[lifted] });
    return hand.discards.includes(lifted) ? say("mahjong-tap-again", { unseen }) : unseen;
  }
  return hand.note;
}

/**
 * The tiles that would win, each with how many are left and what it is worth.
 * @param {MahjongReady} ready
 * @param {MahjongHand["unseen"]} unseen
 */
function drawWaits({ waits, words }, unseen) {
  if (words) return words;
  const left = waits.flatMap(({ tiles }) => tiles).reduce((sum, tile) => sum + unseen[tile], 0);
  const groups = waits.map(({ tiles, tai, drawn_only }) => {
    const likeliest = tiles.toSorted((a, b) => Math.sign(unseen[b]) - Math.sign(unseen[a]));
    const worth = element("b", {}, say(drawn_only ? "mahjong-tai-drawn" : "mahjong-tai", { tai }));
    return [worth, ...likeliest.map((tile) => drawWait(tile, unseen[tile]))];
  });
  const summary = [
    element("b", {}, say("mahjong-ready")),
    element("small", {}, say("mahjong-copies", { count: left })),
  ];
  return element(
    "div",
    { class: "waits" },
    element("span", { class: "is-ready" }, summary),
    element("span", { class: "worths" }, groups.flat()),
  );
}

/**
 * @param {string} tile
 * @param {number} count How many of it are unseen.
 */
function drawWait(tile, count) {
  const left = element("small", { role: "img", "aria-label": say("mahjong-copies", { count }) }, String(count));
  return element("span", { class: count ? "wait" : "wait gone" }, drawTile(tile), left);
}
