// The table: the seats around its centre, in tiles as large as will fit.

/** @import { MahjongScene } from "../messages.js" */
/** @import { Badges } from "../table/badges.js" */
/** @import { Moment } from "../table/stage.js" */

import { element } from "../dom.js";
import { Centre } from "./centre.js";
import { SeatArea } from "./seat.js";

/** By the number of seats: where each is, in the order of play from the viewer. */
const SIDES = [[], [], ["bottom", "top"], ["bottom", "right", "left"], ["bottom", "right", "top", "left"]];
/** The width of a discard, in sixteenths of an em. */
const TILE = { most: 32, least: 12 };

export class Board {
  centre = new Centre();
  /** By seat. @type {SeatArea[]} */
  seats = [];
  #grid = element("div", { class: "grid" });
  root = element("div", { class: "board" }, this.#grid);
  #size = TILE.most;
  #badges;

  /** @param {Badges} badges */
  constructor(badges) {
    this.#badges = badges;
    new ResizeObserver(() => this.#fit(TILE.most)).observe(this.root);
  }

  /**
   * @param {MahjongScene} scene
   * @param {Moment} moment
   */
  draw(scene, { players, seat: own, since }) {
    const count = scene.seats.length;
    if (this.seats.length !== count) {
      this.seats = scene.seats.map(() => new SeatArea());
      this.#grid.replaceChildren(this.centre.root, ...this.seats.map(({ root }) => root));
    }
    const sides = scene.seats.map((_, seat) => SIDES[count][(seat - (own ?? 0) + count) % count]);
    this.#grid.dataset.seats = String(count);
    this.#grid.dataset.hands = scene.seats.some(({ shown }) => shown.length) ? "open" : "hidden";
    this.seats.forEach((area, seat) => {
      area.root.dataset.side = sides[seat];
      area.rack.hidden = seat === own;
      area.draw(scene, seat, players[seat].name, this.#badges.at(seat));
    });
    this.centre.draw(scene, players, sides);
    this.#badges.setTurn(scene.turn, scene.seats.map(({ discards, melds }) => discards.length + melds.length).join());
    // Within a deal the tiles only ever shrink, so that the table does not keep shifting.
    this.#fit(since === "moved" ? this.#size : TILE.most);
  }

  /**
   * Marks every copy of a tile that lies on the table.
   * @param {string | null} tile
   */
  markCopies(tile) {
    for (const node of this.root.querySelectorAll(".copy")) node.classList.remove("copy");
    if (tile) for (const node of this.root.querySelectorAll(`[data-tile="${tile}"]`)) node.classList.add("copy");
  }

  /**
   * Sets the largest size of tile, up to `most`, at which the whole table is in sight.
   * @param {number} most
   */
  #fit(most) {
    let [fitting, tooLarge] = [TILE.least, most + 1];
    for (let size = most; tooLarge - fitting > 1; size = (fitting + tooLarge) >> 1) {
      this.#setSize(size);
      if (this.#grid.offsetHeight <= this.root.clientHeight) fitting = size;
      else tooLarge = size;
    }
    this.#setSize(fitting);
  }

  /** @param {number} size */
  #setSize(size) {
    this.#size = size;
    this.#grid.style.setProperty("--size", String(size));
  }
}
