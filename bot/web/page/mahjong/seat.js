// One seat's part of the table: its player, wind, hand, melds, bonus tiles and discards.

/** @import { MahjongScene, MahjongSeat } from "../messages.js" */

import { element, fill } from "../dom.js";
import { animate } from "../motion.js";
import { say } from "../texts.js";
import { drawMeld, drawTile, tileName } from "./tiles.js";

export class SeatArea {
  rack = element("div", { class: "rack", role: "img" });
  melds = element("div", { class: "melds", role: "group", "aria-label": say("mahjong-melds") });
  bonus = element("div", { class: "bonus", role: "group", "aria-label": say("mahjong-bonus") });
  river = element("div", { class: "river", role: "group", "aria-label": say("mahjong-discards") });
  #who = element("div", { class: "who" });
  #shown = element("div", { class: "shown" });
  root = element(
    "section",
    { class: "seat" },
    this.rack,
    element("div", { class: "laid" }, this.#who, this.melds, this.bonus),
    this.#shown,
    this.river,
  );

  /**
   * @param {MahjongScene} scene
   * @param {number} seat
   * @param {string} name
   * @param {HTMLElement} badge
   */
  draw({ seats, dealer, wilds, turn, latest }, seat, name, badge) {
    const { wind, size, shown, drawn, melds, bonus, discards } = seats[seat];
    const title = { name, wind: tileName(wind) };
    this.root.setAttribute("aria-label", say(seat === dealer ? "mahjong-seat-dealer" : "mahjong-seat", title));
    this.root.classList.toggle("on-turn", seat === turn);
    fill(this.#who, wind, () => [
      windMark(wind),
      seat === dealer && element("b", { class: "dealer" }, say("mahjong-dealer")),
    ]);
    if (badge.parentNode !== this.#who) this.#who.prepend(badge);
    this.rack.setAttribute("aria-label", say("mahjong-held", { count: size }));
    fill(this.rack, size, () => Array.from({ length: size }, () => element("i")));
    fill(this.#shown, [shown, drawn, wilds], () => openHand(shown, drawn, wilds));
    fill(this.melds, melds, () => melds.map(drawMeld));
    keepTiles(this.bonus, bonus);
    keepTiles(this.river, discards);
    this.river.classList.toggle("latest", latest?.seat === seat && !latest.robbing);
  }

  /**
   * Shows a call over the seat, as if it were shouted.
   * @param {string} verb
   */
  async shout(verb) {
    const word = element("b", { class: "shout", "aria-hidden": "true" }, say(`mahjong-verb-${verb}`));
    this.root.append(word);
    const keyframes = { transform: ["scale(2.2)", "none", "none", "scale(1.1)"], opacity: [0, 1, 1, 0] };
    await animate(word, { ...keyframes, offset: [0, 0.15, 0.8, 1] }, { duration: 1000, easing: "ease-out" });
    word.remove();
  }
}

/**
 * A hand face up, with one copy of a tile marked.
 * @param {MahjongSeat["shown"]} tiles
 * @param {string | null} marked
 * @param {string[]} wilds
 */
export function openHand(tiles, marked, wilds) {
  const drawn = tiles.map((tile) => drawTile(tile, wilds));
  if (marked) drawn[tiles.lastIndexOf(marked)]?.classList.add("new");
  return drawn;
}

/**
 * The mark of a seat's wind, for the corner of its avatar.
 * @param {string} wind
 */
export function windMark(wind) {
  return element("b", { class: "wind", "aria-hidden": "true" }, say(`mahjong-wind-${wind}`));
}

/**
 * Makes a row hold these tiles, and leaves alone those that it already has.
 * @param {HTMLElement} row
 * @param {string[]} tiles
 */
function keepTiles(row, tiles) {
  const held = [...row.children];
  const differing = held.findIndex((node, at) => node.getAttribute("data-tile") !== tiles[at]);
  if (differing >= 0) for (const node of held.slice(differing)) node.remove();
  row.append(...tiles.slice(row.childElementCount).map((tile) => drawTile(tile)));
}
