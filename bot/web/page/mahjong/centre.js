// The middle of the table: the flips, what is left of the wall, and the latest discard.

/** @import { MahjongScene, Player } from "../messages.js" */

import { element, fill } from "../dom.js";
import { say } from "../texts.js";
import { drawSet, drawTile } from "./tiles.js";

/** With this few tiles left, the count warns of what comes next. */
const LAST_TILES = 8;

export class Centre {
  wall = element("div", { class: "wall" });
  offer = element("div", { class: "offer", role: "group" });
  flips = element("div", { class: "flips" });
  root = element("div", { class: "centre" }, this.flips, this.offer, this.wall);

  /**
   * @param {MahjongScene} scene
   * @param {Player[]} players
   * @param {string[]} sides Where each seat is on the screen.
   */
  draw({ flips, twin, left, share_out, latest }, players, sides) {
    fill(this.flips, flips, () => [
      element("small", {}, say(twin ? "mahjong-twin" : "mahjong-wilds")),
      drawSet(flips, flips),
    ]);
    const isLow = left <= LAST_TILES;
    this.wall.classList.toggle("low", isLow);
    fill(this.wall, [left, share_out], () => [
      element("small", {}, say("mahjong-left")),
      element("b", {}, String(left)),
      isLow && element("small", { class: "then" }, say(share_out ? "mahjong-then-share-out" : "mahjong-then-drawn")),
    ]);
    fill(this.offer, latest, () => latest && drawTile(latest.tile));
    this.offer.dataset.from = latest ? sides[latest.seat] : "";
    this.offer.setAttribute("aria-label", latest ? say("mahjong-latest", { name: players[latest.seat].name }) : "");
  }
}
