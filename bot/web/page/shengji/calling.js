// The pad on which the dealer chooses a card for each friend.

/** @import { ShengjiScene } from "../messages.js" */

import { button, element, fill } from "../dom.js";
import { cue } from "../feedback.js";
import { say } from "../texts.js";
import { callLabel, pip, spoken } from "./cards.js";

/** @typedef {{card: string, ordinal: number}} Called */

export class CallPad {
  root = element("div", { class: "call-pad", role: "group", "aria-label": say("shengji-friend-cards"), hidden: true });
  /** @type {Called[]} */
  #calls = [];
  /** Which of the calls the pad changes. */
  #current = 0;
  /** @type {ShengjiScene | null} */
  #scene = null;
  #changed;

  /** @param {() => void} changed */
  constructor(changed) {
    this.#changed = changed;
  }

  /** The calls as the deal log writes them, without the verb. */
  get chosen() {
    return this.#calls.map(({ card, ordinal }) => `${card}#${ordinal}`);
  }

  /** @param {string[]} words As in `chosen`. */
  choose(words) {
    this.#calls = words.map((word) => ({ card: word.split("#")[0], ordinal: Number(word.split("#")[1]) }));
    this.#draw();
  }

  /** @param {ShengjiScene} scene */
  show(scene) {
    if (!this.#scene?.calling) [this.#calls, this.#current] = [[...(scene.calling?.suggested ?? [])], 0];
    this.#scene = scene;
    this.#draw();
  }

  #draw() {
    this.root.hidden = !this.#scene?.calling;
    if (!this.#scene?.calling) return;
    const { calling, hand, kitty } = this.#scene;
    const { card, ordinal } = this.#calls[this.#current];
    const faces = calling.suits.find((suit) => suit.includes(card)) ?? [];
    const copiesIn = (/** @type {string[]} */ cards) => cards.filter((each) => each === card).length;
    const ordinals = Array.from({ length: calling.copies }, (_, index) => index + 1);
    const suits = calling.suits.map(([first]) => first[0]);
    fill(this.root, [this.#calls, this.#current], () => [
      row(
        "tabs",
        this.#calls.map((call, index) => this.#key(index, call, callLabel(call))),
      ),
      row(
        "copies",
        ordinals.map((each) => this.#key(this.#current, { card, ordinal: each }, say(`shengji-ordinal-${each}`))),
      ),
      row(
        "suits",
        suits.map((suit) =>
          this.#key(this.#current, { card: suit + card.slice(1), ordinal }, pip(suit), say(`shengji-suit-${suit}`)),
        ),
      ),
      row(
        "ranks",
        faces.map((each) => this.#key(this.#current, { card: each, ordinal }, each.slice(1), spoken([each]))),
      ),
      element("p", {}, say("shengji-call-held", { held: copiesIn(hand.flat()), buried: copiesIn(kitty) })),
    ]);
  }

  /**
   * A key that turns to one of the calls and gives it a value.
   * @param {number} index
   * @param {Called} call
   * @param {Node | string} content
   * @param {string} [label]
   */
  #key(index, call, content, label) {
    const now = this.#calls[this.#current];
    const isOn = index === this.#current && call.card === now.card && call.ordinal === now.ordinal;
    const press = () => {
      [this.#current, this.#calls[index]] = [index, call];
      cue("select");
      this.#draw();
      this.#changed();
    };
    return button({ "aria-pressed": String(isOn), "aria-label": label }, press, content);
  }
}

/**
 * @param {string} name
 * @param {HTMLElement[]} keys
 */
function row(name, keys) {
  return element("div", { class: name }, keys);
}
