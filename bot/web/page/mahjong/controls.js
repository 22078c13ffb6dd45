// What a player touches: their hand, the moves on offer, and the coach.

/** @import { Hint, MahjongHand, MahjongScene } from "../messages.js" */
/** @import { Host, Moment } from "../table/stage.js" */
/** @import { Held } from "./hand.js" */

import { element, fill, iconButton } from "../dom.js";
import { cue } from "../feedback.js";
import { say } from "../texts.js";
import { Hand } from "./hand.js";
import { backButton, callButton, discardButton } from "./move-buttons.js";
import { noteOn } from "./notes.js";

/** New moves take no tap for this long, as it would have been meant for what was there before. */
const SETTLE_MS = 350;
/** Ever denser ways to lay out the moves, which dock.css defines. */
const FITS = ["roomy", "wide", "stacked", "tight"];

/**
 * @typedef {object} Table What the controls need of the game.
 * @property {(action: string, thrown: {tile: string, from: DOMRect} | null) => void} play
 * @property {(tile: string | null) => void} markCopies
 */

export class Controls {
  hand = new Hand({
    tap: (held) => this.#tap(held),
    grab: (held) => this.#lift(held),
    flick: (held) => this.#discard(held),
  });
  #note = element("div", { class: "note", role: "status" });
  #status = element("p", { class: "status" });
  #moves = element("div", { id: "moves", role: "group", "aria-label": say("mahjong-moves") });
  #hintButton = iconButton("hint", say("mahjong-hint"), () => this.#askCoach());
  #bar = element("div", { class: "bar" }, this.#note, this.#status, this.#hintButton, this.#moves);
  root = element("div", { class: "dock" }, this.#bar, this.hand.root);

  /** @type {MahjongHand | null} */
  #own = null;
  /** @type {string[]} */
  #wilds = [];
  /** The decision that may be made now. @type {number | null} */
  #window = null;
  /** @type {Held | null} */
  #lifted = null;
  /** @type {Hint | null} */
  #hint = null;
  /** The move that would pass up a win, while the player thinks again. @type {string | null} */
  #doubted = null;
  #settling = 0;
  #host;
  #table;

  /**
   * @param {Host} host
   * @param {Table} table
   */
  constructor(host, table) {
    this.#host = host;
    this.#table = table;
    this.#bar.append(host.clock);
    new ResizeObserver(() => this.#fitMoves()).observe(this.root);
    this.root.addEventListener("keydown", (event) => {
      // A key that is held down must not play on.
      if (event.repeat && event.key === "Enter") event.preventDefault();
      if (event.key === "Escape") this.#lift(null);
    });
  }

  /**
   * @param {MahjongScene} scene
   * @param {Moment} moment
   * @param {DOMRect | null} wall Where a new tile flies from, if it is to be seen arriving.
   */
  draw({ hand, wilds, status }, { window, hints, since }, wall) {
    if (since === "dealt" || !hand || String(wilds) !== String(this.#wilds)) this.hand.clear();
    if (hand) this.hand.draw(hand, wilds, wall);
    if (window === null || window !== this.#window || since === "dealt") {
      [this.#hint, this.#doubted] = [null, null];
      this.#settle();
    }
    [this.#own, this.#wilds, this.#window] = [hand, wilds, window];
    if (this.#lifted && !this.hand.held.includes(this.#lifted)) this.#lifted = null;
    this.hand.root.hidden = !hand;
    this.#status.textContent = status;
    this.#hintButton.hidden = !hints || window === null;
    this.root.classList.toggle("asked", window !== null);
    this.#redraw();
  }

  /** Takes away the moves of a decision that is over, while the next scene is on its way. */
  withdraw() {
    if (this.#window === null) return;
    this.#window = null;
    this.#redraw();
  }

  #redraw() {
    const [own, lifted, hint, doubted] = [this.#own, this.#lifted?.tile ?? null, this.#hint, this.#doubted];
    const due = this.#window === null ? null : own;
    const readying = due?.ready.map(({ discard }) => discard) ?? [];
    const advised = due?.discards.find((tile) => hint?.action === discardOf(tile)) ?? null;
    this.hand.mark(this.#lifted, advised, readying);
    this.#table.markCopies(lifted);
    const told = doubted ? own?.warning : hint?.reason;
    fill(this.#note, [told, own, lifted], () => told || (own && noteOn(own, this.#wilds, lifted)));
    this.#note.classList.toggle("warning", Boolean(doubted));
    fill(this.#moves, [due, lifted, hint, doubted], () => due && this.#buttons(due, lifted));
    this.#fitMoves();
  }

  #fitMoves() {
    for (const fit of FITS) {
      this.#bar.dataset.fit = fit;
      if (this.#moves.scrollWidth <= this.#moves.clientWidth) return;
    }
  }

  /**
   * @param {MahjongHand} own
   * @param {string | null} lifted
   */
  #buttons({ calls, discards }, lifted) {
    const doubted = this.#doubted;
    const buttons = calls
      .filter(({ action, verb }) => !doubted || verb === "win" || action === doubted)
      .map((call) =>
        callButton(call, this.#wilds, call.action === this.#hint?.action, () => this.#choose(call.action)),
      );
    const tile = lifted && discards.includes(lifted) ? lifted : null;
    if (doubted ? tile && doubted === discardOf(tile) : discards.length) {
      buttons.push(discardButton(tile, () => this.#lifted && this.#choose(discardOf(this.#lifted.tile), this.#lifted)));
    }
    if (doubted) buttons.push(backButton(() => this.#lift(null)));
    return buttons;
  }

  /** @param {Held} held */
  #tap(held) {
    if (held !== this.#lifted) this.#lift(held);
    else if (this.#mayDiscard(held)) this.#discard(held);
    else this.#lift(null);
  }

  /** @param {Held | null} held */
  #lift(held) {
    if (held && held === this.#lifted) return;
    cue("select");
    if (this.#doubted) this.#settle();
    [this.#lifted, this.#doubted] = [held, null];
    // The coach's move stays marked, but its reason gives way to what is said of this tile.
    this.#hint &&= { ...this.#hint, reason: "" };
    this.#redraw();
  }

  /** @param {Held} held */
  #mayDiscard({ tile }) {
    return this.#window !== null && Boolean(this.#own?.discards.includes(tile));
  }

  /**
   * Discards by touching the tile, which cannot answer the question about passing up a win.
   * @param {Held} held
   */
  #discard(held) {
    if (this.#mayDiscard(held) && !this.#settling && !this.#doubted) this.#choose(discardOf(held.tile), held);
  }

  /**
   * Makes a move, but first asks again if it passes up a win.
   * @param {string} action
   * @param {Held} [thrown]
   */
  #choose(action, thrown) {
    if (this.#own?.warning && action !== "win" && action !== this.#doubted) {
      cue("error");
      this.#doubted = action;
      this.#settle();
      return this.#redraw();
    }
    this.#lifted = null;
    if (this.#moves.matches(":focus-within")) this.hand.held.at(-1)?.node.focus({ preventScroll: true });
    this.#table.play(action, thrown ? { tile: thrown.tile, from: this.hand.take(thrown) } : null);
  }

  async #askCoach() {
    const hint = await this.#host.hint();
    if (!hint || this.#window === null) return;
    [this.#hint, this.#doubted] = [hint, null];
    this.#lifted = this.hand.held.findLast(({ tile }) => discardOf(tile) === hint.action) ?? null;
    this.#redraw();
  }

  #settle() {
    clearTimeout(this.#settling);
    this.root.classList.add("settling");
    this.#settling = setTimeout(() => {
      this.#settling = 0;
      this.root.classList.remove("settling");
    }, SETTLE_MS);
  }
}

/** @param {string} tile */
function discardOf(tile) {
  return `discard ${tile}`;
}
