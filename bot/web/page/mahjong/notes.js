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
  const afterDiscard = lifted && hand.ready.find(({ discard }) => discard === lifted);
  if (afterDiscard) return drawWaits(afterDiscard, hand.unseen);
  if (lifted) {
    const unseen = say("mahjong-unseen", { tile: tileName(lifted), count: hand.unseen[lifted] });
    return hand.discards.includes(lifted) ? `${unseen} ${say("mahjong-tap-again")}` : unseen;
  }
  const asItIs = !hand.calls.length && hand.ready.find(({ discard }) => discard === null);
  return hand.note || (asItIs && drawWaits(asItIs, hand.unseen));
}

/**
 * The tiles that would win, each with how many are left and what it is worth.
 * @param {MahjongReady} ready
 * @param {MahjongHand["unseen"]} unseen
 */
function drawWaits({ waits, words }, unseen) {
  if (words) return words;
  const groups = waits.map(({ tiles, tai, drawn_only }) =>
    element(
      "span",
      { class: "worth" },
      element("b", {}, say(drawn_only ? "mahjong-tai-drawn" : "mahjong-tai", { tai })),
      tiles.map((tile) =>
        element(
          "span",
          { class: unseen[tile] ? "wait" : "wait gone" },
          drawTile(tile),
          element("small", {}, say("mahjong-copies", { count: unseen[tile] })),
        ),
      ),
    ),
  );
  return element("div", { class: "waits" }, element("b", { class: "is-ready" }, say("mahjong-ready")), groups);
}
