// The buttons of the moves on offer.

/** @import { MahjongCall } from "../messages.js" */

import { button, element } from "../dom.js";
import { say } from "../texts.js";
import { drawSet, tileName } from "./tiles.js";

/**
 * A claim, a kong, a win or a pass, with the tiles that it is made of.
 * @param {MahjongCall} call
 * @param {string[]} wilds
 * @param {boolean} isAdvised
 * @param {() => void} press
 */
export function callButton({ verb, label, tiles, total }, wilds, isAdvised, press) {
  const worth = total !== null && element("small", {}, say("mahjong-tai", { tai: total }));
  return button(
    { class: isAdvised ? "call advised" : "call", "data-verb": verb, "aria-label": label },
    press,
    element("b", {}, say(`mahjong-verb-${verb}`), worth),
    tiles.length > 0 && drawSet(tiles, wilds),
  );
}

/**
 * Discards the lifted tile. It is disabled while none is lifted.
 * @param {string | null} tile
 * @param {() => void} press
 */
export function discardButton(tile, press) {
  const label = tile && say("mahjong-discard-tile", { tiles: tileName(tile) });
  return button(
    { class: "call", "data-verb": "discard", "aria-label": label ?? say("mahjong-verb-discard"), disabled: !tile },
    press,
    element("b", {}, say("mahjong-verb-discard")),
    drawSet([tile ?? ""]),
  );
}

/**
 * Takes back a move that the player is being asked twice about.
 * @param {() => void} press
 */
export function backButton(press) {
  return button({ class: "call", "data-verb": "back" }, press, element("b", {}, say("mahjong-keep-thinking")));
}
