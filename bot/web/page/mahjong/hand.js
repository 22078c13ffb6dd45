// The player's own tiles, as buttons. Each tile keeps its button for as long as it is held.

/** @import { MahjongHand } from "../messages.js" */

import { element } from "../dom.js";
import { animate, flyFrom } from "../motion.js";
import { say } from "../texts.js";
import { listenToTile } from "./gestures.js";
import { drawnRoom, twoRows } from "./hand-rows.js";
import { drawTile } from "./tiles.js";

/** @typedef {{tile: string, node: HTMLButtonElement, name: string}} Held */

export class Hand {
  root = element("div", { id: "hand", role: "group", "aria-label": say("mahjong-hand") });
  /** In the order shown. @type {Held[]} */
  held = [];
  #rowBreak = element("span", { class: "row-break" });
  #on;

  /** @param {Record<"tap" | "grab" | "flick", (held: Held) => void>} on */
  constructor(on) {
    this.#on = on;
    this.root.addEventListener("keydown", (event) => this.#moveFocus(event));
  }

  /**
   * Lays out a hand. The tiles that stay slide to their places.
   * @param {MahjongHand} hand
   * @param {string[]} wilds
   * @param {DOMRect | null} wall Where a new tile comes from. Null to show it at once.
   */
  draw({ tiles: all, drawn }, wilds, wall) {
    const tiles = all.filter((_, at) => !drawn || at !== all.lastIndexOf(drawn));
    const spare = [...this.held];
    const places = new Map(spare.map(({ node }) => [node, node.getBoundingClientRect()]));
    const focused = spare.find(({ node }) => node.matches(":focus"));
    this.held = [...tiles, ...(drawn ? [drawn] : [])].map((tile) => {
      const at = spare.findIndex((each) => each.tile === tile);
      return at < 0 ? this.#create(tile, wilds) : spare.splice(at, 1)[0];
    });
    for (const { node } of spare) node.remove();
    this.#arrange(tiles, wilds);
    if (focused) (this.held.includes(focused) ? focused : this.held.at(-1))?.node.focus({ preventScroll: true });
    if (!wall) return;
    const moved = this.held.filter(({ node }) => !sameSpot(places.get(node), node.getBoundingClientRect()));
    for (const { node } of moved) void flyFrom(node, places.get(node) ?? wall);
  }

  /**
   * Gives up one tile, and tells where it was.
   * @param {Held} held
   */
  take(held) {
    // `draw` keeps the first copies of a tile, so this one is dropped if it comes last.
    this.held = [...this.held.filter((each) => each !== held), held];
    return held.node.getBoundingClientRect();
  }

  clear() {
    this.held = [];
    this.root.replaceChildren();
  }

  /** Turns the tiles up one after another. */
  deal() {
    const keyframes = { transform: ["translateY(-24px) scaleY(0)", "none"], opacity: [0, 1] };
    return Promise.all(this.held.map(({ node }, at) => animate(node, keyframes, { delay: at * 24 })));
  }

  /**
   * @param {Held | null} lifted
   * @param {string | null} advised The coach's discard.
   * @param {(string | null)[]} readying The discards that leave the hand ready.
   */
  mark(lifted, advised, readying) {
    for (const held of this.held) {
      held.node.setAttribute("aria-pressed", String(held === lifted));
      held.node.classList.toggle("advised", held.tile === advised);
      held.node.classList.toggle("readying", readying.includes(held.tile));
    }
  }

  /**
   * @param {string[]} tiles
   * @param {string[]} wilds
   */
  #arrange(tiles, wilds) {
    const { upper, width } = twoRows(tiles, wilds);
    this.root.style.setProperty("--two-rows", String(width));
    this.root.style.setProperty("--one-row", String(tiles.length + drawnRoom(tiles)));
    this.held.forEach(({ node, name }, at) => {
      const isDrawn = at === tiles.length;
      node.classList.toggle("drawn", isDrawn);
      node.setAttribute("aria-label", isDrawn ? say("mahjong-just-drawn", { tile: name }) : name);
    });
    /** @type {HTMLElement[]} */
    const nodes = this.held.map(({ node }) => node);
    if (upper) nodes.splice(upper, 0, this.#rowBreak);
    // Putting back a button that is under a finger would lose the touch.
    if (nodes.some((node, at) => this.root.children[at] !== node)) this.#rowBreak.remove();
    nodes.forEach((node, at) => {
      if (this.root.children[at] !== node) this.root.insertBefore(node, this.root.children[at] ?? null);
    });
  }

  /**
   * @param {string} tile
   * @param {string[]} wilds
   */
  #create(tile, wilds) {
    const face = drawTile(tile, wilds);
    const label = wilds.includes(tile) && element("small", {}, say("mahjong-wild"));
    const node = element("button", { type: "button" }, face, label);
    const held = { tile, node, name: face.getAttribute("aria-label") ?? "" };
    const { tap, grab, flick } = this.#on;
    listenToTile(node, { tap: () => tap(held), grab: () => grab(held), flick: () => flick(held) });
    return held;
  }

  /** @param {KeyboardEvent} event */
  #moveFocus(event) {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const at = this.held.findIndex(({ node }) => node === event.target);
    if (step) this.held.at((at + step) % this.held.length)?.node.focus();
  }
}

/**
 * @param {DOMRect | undefined} before
 * @param {DOMRect} now
 */
function sameSpot(before, now) {
  return before?.x === now.x && before.y === now.y;
}
