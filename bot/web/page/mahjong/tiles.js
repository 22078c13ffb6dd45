// Draws and names tiles. A tile is written as in `3m`, and is empty if it is face down.

/** @import { MahjongMeld } from "../messages.js" */

import { element, icon } from "../dom.js";
import { say } from "../texts.js";

/** @param {string} tile */
export function tileName(tile) {
  if (!tile) return say("mahjong-face-down");
  const [ranks, suit] = tile;
  return "mps".includes(suit) ? say(`mahjong-suit-${suit}`, { ranks }) : say(`mahjong-tile-${tile}`);
}

/**
 * A tile's picture, with its spoken name.
 * @param {string} tile
 * @param {string[]} [wilds] Gold if it is among these.
 */
export function drawTile(tile, wilds = []) {
  const isWild = wilds.includes(tile);
  return element(
    "span",
    {
      class: isWild ? "tile wild" : "tile",
      role: "img",
      "aria-label": isWild ? say("mahjong-held-wild", { tiles: tileName(tile) }) : tileName(tile),
      "data-tile": tile,
      "data-index": cornerIndex(tile),
    },
    tile && icon(`tile-${tile}`, "mahjong/tiles.svg"),
  );
}

/**
 * Tiles side by side.
 * @param {string[]} tiles
 * @param {string[]} [wilds]
 */
export function drawSet(tiles, wilds) {
  const drawn = tiles.map((tile) => drawTile(tile, wilds));
  return element("span", { class: "set" }, drawn);
}

/**
 * A meld. A concealed kong that the viewer may see has its two ends face down.
 * @param {MahjongMeld} meld
 */
export function drawMeld({ tiles, concealed }) {
  return drawSet(concealed ? ["", tiles[1], tiles[2], ""] : tiles);
}

/**
 * The digit or letter in the corner of a tile, for those who do not read Chinese.
 * @param {string} tile
 */
function cornerIndex(tile) {
  if (document.documentElement.lang.startsWith("zh")) return null;
  if (tile.endsWith("m")) return tile[0];
  return /[1-4]z/.test(tile) ? say(`mahjong-wind-${tile}`) : null;
}
