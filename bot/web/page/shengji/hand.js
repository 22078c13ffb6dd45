// The viewer's cards, and which of them are selected.

/** @import { ShengjiScene } from "../messages.js" */

import { element } from "../dom.js";
import { cue } from "../feedback.js";
import { animate, flyFrom } from "../motion.js";
import { say } from "../texts.js";
import { face, spoken, takeOut } from "./cards.js";
import { layOut } from "./hand-layout.js";
import { listenForTouches } from "./touches.js";

const DEAL_MS = 420;

export class Hand {
  root = element("div", { id: "hand", role: "group", "aria-label": say("shengji-hand") });
  /** @type {HTMLElement[]} */
  #buttons = [];
  /** @type {number[]} */
  #suits = [];
  /** @type {ShengjiScene["pick"]} */
  #pick = null;
  /** What was selected when the finger came down. @type {HTMLElement[]} */
  #beforeTouch = [];
  #resizes = new ResizeObserver(() => this.#layOut());
  #changed;

  /** @param {(barred?: string) => void} changed Hears of each touch, and of a card that it could not select. */
  constructor(changed) {
    this.#changed = changed;
    listenForTouches(this.root, {
      buttons: () => this.#buttons,
      press: (index) => this.#press(this.#buttons[index]),
      sweep: (from, to) => this.#sweep(from, to),
    });
  }

  /** @param {Element} table The hand is laid out again whenever this changes its size. */
  fitTo(table) {
    this.#resizes.observe(table);
  }

  unmount() {
    this.#resizes.disconnect();
  }

  /** Puts the keyboard's focus on the first card that can be played. */
  focus() {
    this.#buttons.find((button) => button.tabIndex === 0)?.focus({ preventScroll: true });
  }

  /** The selected cards, in the order of the hand. */
  get selected() {
    return this.#buttons.filter(isSelected).map(cardOf);
  }

  /** Where the selected cards are on the screen. */
  get selectedPlaces() {
    return this.#buttons.filter(isSelected).map((button) => faceOf(button).getBoundingClientRect());
  }

  /** @param {string[]} cards */
  select(cards) {
    const wanted = [...cards];
    // Of two copies, the one that is lifted already stays so.
    for (const button of withSelected(this.#buttons, "first"))
      setSelected(button, !takeOut([cardOf(button)], wanted).length);
  }

  /**
   * Shows a scene's hand. The selection stays, but for cards that the lead rules out.
   * @param {ShengjiScene} scene
   * @param {string[]} sent Cards that have left the hand, though the scene still has them.
   * @param {DOMRect | null} deck Where new cards fly from.
   */
  async show(scene, sent, deck) {
    const leaving = [...sent];
    // Of two copies, it is the lifted one that leaves.
    const spare = sent.length ? withSelected(this.#buttons, "last") : [...this.#buttons];
    const suits = scene.hand.map((cards) => takeOut(cards, leaving)).filter((cards) => cards.length);
    const focused = this.#buttons.findIndex((button) => button.matches(":focus"));
    this.#buttons = suits.flat().map((card) => {
      const kept = spare.find((button) => cardOf(button) === card);
      if (kept) spare.splice(spare.indexOf(kept), 1);
      return kept ?? element("button", { type: "button", "data-card": card, "aria-pressed": "false" }, face(card));
    });
    this.#suits = suits.map((cards) => cards.length);
    this.#pick = scene.pick;
    for (const button of spare) button.remove();
    // Cards that were there slide to their new places. New ones start in theirs.
    for (const button of this.#buttons) button.classList.toggle("slides", Boolean(button.parentNode));
    const added = this.#buttons.filter((button) => !button.parentNode);
    this.#buttons.forEach((button, index) => {
      if (this.root.children[index] !== button) this.root.insertBefore(button, this.root.children[index] ?? null);
    });
    this.#mark(scene);
    this.#layOut();
    if (focused >= 0) this.#buttons[Math.min(focused, this.#buttons.length - 1)]?.focus({ preventScroll: true });
    if (!deck || !added.length) return;
    cue("draw");
    const arrivals = added.map(faceOf).map((node, index) => {
      const delay = (index * DEAL_MS) / added.length;
      void animate(node, { opacity: [0, 1] }, { delay, duration: 60 });
      return flyFrom(node, deck, { delay });
    });
    await Promise.all(arrivals);
  }

  /**
   * Marks the trumps, the cards that cannot be played, and those that came from the kitty.
   * @param {ShengjiScene} scene
   */
  #mark({ trumps, pick, kitty }) {
    const pickedUp = pick?.verb === "bury" ? [...kitty] : [];
    const entry = this.#buttons.find((button) => !pick?.barred.includes(cardOf(button)));
    for (const button of this.#buttons) {
      const card = cardOf(button);
      const [isTrump, isNew] = [trumps.includes(card), !takeOut([card], pickedUp).length];
      const name = isTrump ? say("shengji-trump-card", { card: spoken([card]) }) : spoken([card]);
      faceOf(button).classList.toggle("trump", isTrump);
      button.classList.toggle("picked-up", isNew);
      button.setAttribute("aria-label", isNew ? say("shengji-from-kitty", { card: name }) : name);
      button.setAttribute("aria-disabled", String(Boolean(pick?.barred.includes(card))));
      button.tabIndex = button === entry ? 0 : -1;
      if (isBarred(button)) setSelected(button, false);
    }
    if (pick?.count === 1 && this.selected.length > 1) this.select(this.selected.slice(-1));
  }

  #layOut() {
    const style = getComputedStyle(this.root);
    const [usual, rows] = [Number.parseFloat(style.fontSize), Number(style.getPropertyValue("--rows"))];
    if (!this.root.clientWidth) return;
    const { slots, height, card } = layOut(this.#suits, this.root.clientWidth, usual, rows);
    this.root.style.setProperty("--height", `${height}px`);
    slots.forEach(({ x, y, width, height: shown, isWhole }, index) => {
      const place = { translate: `${x}px ${y - height}px`, width: `${width}px`, height: `${shown}px` };
      Object.assign(this.#buttons[index].style, place, { fontSize: `${card}px` });
      this.#buttons[index].classList.toggle("whole", isWhole);
    });
  }

  /**
   * Lifts a card, with its copies if the lead asks for them, or puts it back.
   * @param {HTMLElement} button
   */
  #press(button) {
    this.#beforeTouch = this.#buttons.filter(isSelected);
    if (isBarred(button)) return this.#changed(cardOf(button));
    const { count, alike } = this.#pick ?? { count: null, alike: 1 };
    const copies = this.#buttons.filter((each) => each !== button && cardOf(each) === cardOf(button));
    const canMatch = copies.length + 1 >= alike && !copies.some(isSelected);
    if (isSelected(button)) setSelected(button, false);
    else {
      const lifted = [button, ...(canMatch ? copies.slice(0, alike - 1) : [])];
      if (lifted.length === count) this.select([]);
      const hasRoom = this.selected.length + lifted.length <= (count ?? Number.POSITIVE_INFINITY);
      for (const each of hasRoom ? lifted : [button]) setSelected(each, true);
    }
    cue("select");
    this.#changed();
  }

  /**
   * Lifts all the cards that the finger has passed over, or lowers them if the first was lifted.
   * @param {number} from
   * @param {number} to
   */
  #sweep(from, to) {
    const lifts = !this.#beforeTouch.includes(this.#buttons[from]);
    const isSingle = this.#pick?.count === 1;
    if (isSingle && isBarred(this.#buttons[to])) return;
    this.#buttons.forEach((button, index) => {
      const isSwept = Math.min(from, to) <= index && index <= Math.max(from, to) && !isBarred(button);
      setSelected(button, isSingle ? index === to : isSwept ? lifts : this.#beforeTouch.includes(button));
    });
    cue("select");
    this.#changed();
  }
}

/** @param {HTMLElement} button */
function cardOf(button) {
  return button.dataset.card ?? "";
}

/** @param {HTMLElement} button */
function faceOf(button) {
  return button.children[0];
}

/** @param {HTMLElement} button */
function isBarred(button) {
  return button.getAttribute("aria-disabled") === "true";
}

/** @param {HTMLElement} button */
function isSelected(button) {
  return button.getAttribute("aria-pressed") === "true";
}

/**
 * @param {HTMLElement} button
 * @param {boolean} selected
 */
function setSelected(button, selected) {
  button.setAttribute("aria-pressed", String(selected));
}

/**
 * The buttons in their order, but with the selected ones first or last.
 * @param {HTMLElement[]} buttons
 * @param {"first" | "last"} where
 */
function withSelected(buttons, where) {
  const groups = [buttons.filter(isSelected), buttons.filter((button) => !isSelected(button))];
  return (where === "first" ? groups : groups.reverse()).flat();
}
