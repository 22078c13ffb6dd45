// The viewer's decision: what they have chosen, what is said of it, and the buttons that make the move.

/** @import { ShengjiOffer, ShengjiScene } from "../messages.js" */
/** @import { Host, Moment } from "../table/stage.js" */

/**
 * @typedef {object} Choice The move that the selected cards or the calls would make.
 * @property {string} verb
 * @property {string | null} action Null until as many cards are selected as it takes.
 * @property {string} progress What is still to do.
 */

import { button, element, fill, icon } from "../dom.js";
import { cue } from "../feedback.js";
import { animate } from "../motion.js";
import { say } from "../texts.js";
import { CallPad } from "./calling.js";
import { fan, spoken } from "./cards.js";
import { Checks } from "./checks.js";
import { Hand } from "./hand.js";

/** After a press, a button that has come under the finger ignores it for this long. */
const DOUBLE_TAP_MS = 400;

export class Moves {
  hand = new Hand((barred) => this.#touched(barred));
  pad = new CallPad(() => this.#touched());
  status = element("p", { class: "status" });
  /** A hint's reason, a warning or a refusal, which may need several lines. */
  bubble = element("p", { class: "bubble", role: "status" });
  aids = element("div", { class: "aids" });
  root = element("div", { id: "moves" });
  /** @type {{scene: ShengjiScene, moment: Moment} | null} */
  #now = null;
  /** Whether the viewer may move: a move is due, and none is on its way. */
  #isDue = false;
  /** The move that they have been warned of, and the one that the coach advises. */
  #doubted = "";
  #advised = "";
  #remark = "";
  #pressedAt = Number.NEGATIVE_INFINITY;
  #checks;
  #host;
  #send;

  /**
   * @param {Host} host
   * @param {(action: string, cards: string[]) => Promise<boolean>} send Takes the cards that it shows or spends.
   */
  constructor(host, send) {
    this.#host = host;
    this.#send = send;
    this.#checks = new Checks(host, () => this.#draw());
  }

  /**
   * @param {ShengjiScene} scene
   * @param {Moment} moment
   * @param {boolean} isDue
   */
  show(scene, moment, isDue) {
    if (isDue !== this.#isDue || scene.step !== this.#now?.scene.step) {
      this.#doubted = this.#advised = this.#remark = "";
      if (isDue && scene.pick) this.#selectRequired(scene.pick);
    }
    [this.#now, this.#isDue] = [{ scene, moment }, isDue];
    const { trick } = scene;
    this.#checks.keepFor([scene.phase, scene.hand, scene.trump, trick?.plays[trick.leader]]);
    this.pad.show(isDue ? scene : { ...scene, calling: null });
    this.#draw();
  }

  unmount() {
    this.#checks.peek(null);
    this.hand.unmount();
  }

  /** @param {NonNullable<ShengjiScene["pick"]>} pick */
  #selectRequired({ required, count }) {
    const others = required.length < (count ?? 0) ? this.hand.selected.filter((card) => !required.includes(card)) : [];
    if (required.length) this.hand.select([...required, ...others]);
  }

  /** @param {string} [barred] */
  #touched(barred) {
    this.#doubted = this.#advised = "";
    this.#remark = barred ? say("shengji-unplayable", { card: spoken([barred]) }) : "";
    this.#draw();
  }

  /** @returns {Choice | null} */
  #choice() {
    const { pick, calling } = this.#now?.scene ?? {};
    if (calling && this.#isDue) return { verb: "call", action: ["call", ...this.pad.chosen].join(" "), progress: "" };
    if (!pick) return null;
    const [cards, { verb, count, worth }] = [this.hand.selected, pick];
    if (!cards.length) return { verb, action: null, progress: "" };
    const lacking = (count ?? cards.length) - cards.length;
    const action = lacking ? null : [verb, ...cards].join(" ");
    if (verb === "bury") {
      const points = cards.reduce((sum, card) => sum + (worth[card] ?? 0), 0);
      return { verb, action, progress: say("shengji-burying", { count: cards.length, total: count ?? 0, points }) };
    }
    const progress = say(lacking > 0 ? "shengji-more" : "shengji-fewer", { count: Math.abs(lacking) });
    return { verb, action, progress: lacking ? progress : "" };
  }

  #draw() {
    if (!this.#now) return;
    const [{ scene, moment }, isDue, choice] = [this.#now, this.#isDue, this.#choice()];
    const answer = this.#checks.peek(choice?.action ?? null);
    const isDoubted = Boolean(answer?.warning) && this.#doubted === choice?.action;
    this.status.textContent = choice?.progress || scene.status;
    this.status.classList.toggle("due", isDue);
    const remark = this.#remark || answer?.problem || (isDoubted && answer?.warning) || "";
    if (this.bubble.textContent !== remark) this.bubble.textContent = remark;
    this.bubble.classList.toggle("advice", Boolean(this.#advised));

    const suggested = (isDue && scene.pick?.suggested) || [];
    const [canClear, canAsk] = [
      this.hand.selected.length > 1 && !scene.offers.length && !isDoubted,
      isDue && moment.hints && !isDoubted,
    ];
    fill(this.aids, [canClear, canAsk, suggested, isDoubted], () => [
      canClear && this.#selector(say("shengji-clear"), []),
      !canClear && suggested.length > 0 && this.#selector(say("shengji-suggest"), suggested),
      isDoubted && button({ class: "plain" }, () => this.#touched(), say("cancel")),
      canAsk && button({ class: "plain hint", "aria-label": say("shengji-hint") }, () => this.#hint(), icon("hint")),
    ]);

    const verb = answer?.is_throw ? "throw" : choice?.verb;
    const label = choice && say(isDoubted ? `shengji-anyway-${verb}` : `shengji-do-${verb}`);
    const isReady = Boolean(choice?.action) && !answer?.problem;
    fill(this.root, isDue && [scene.offers, this.#advised, label, isReady], () => [
      isDue && scene.offers.map((offer) => this.#offerButton(offer, scene.trumps)),
      isDue &&
        label &&
        this.#moveButton({ class: "primary", "aria-disabled": String(!isReady) }, () => this.#commit(), label),
    ]);
  }

  /**
   * @param {string} label
   * @param {string[]} cards
   */
  #selector(label, cards) {
    const select = () => {
      this.hand.select(cards);
      this.#touched();
    };
    return this.#moveButton({ class: "plain" }, select, label);
  }

  /**
   * @param {ShengjiOffer} offer
   * @param {string[]} trumps
   */
  #offerButton({ action, label, cards }, trumps) {
    const style = `${cards.length ? "primary offer" : "plain pass"} ${action === this.#advised ? "advised" : ""}`;
    const shown = cards.length > 0 && element("div", { class: "laid", "--count": cards.length }, fan(cards, trumps));
    const words = element("span", {}, shown ? say("shengji-do-declare") : label);
    return this.#moveButton({ class: style, "aria-label": label }, () => this.#send(action, cards), words, shown);
  }

  /**
   * A button that the second half of a double tap does not press.
   * @type {typeof button}
   */
  #moveButton(attributes, press, ...children) {
    const pressOnce = () => {
      if (performance.now() - this.#pressedAt < DOUBLE_TAP_MS) return;
      this.#pressedAt = performance.now();
      return press();
    };
    return button(attributes, pressOnce, ...children);
  }

  /** Makes the chosen move, unless it would be refused or deserves a second thought. */
  async #commit() {
    const { action = null, progress = "" } = this.#choice() ?? {};
    if (action === null) return this.#object(progress || say("shengji-select-first"));
    const step = this.#now?.scene.step;
    const answer = this.#checks.peek(action) ?? (await this.#checks.ask(action));
    if (!answer || !this.#isDue || step !== this.#now?.scene.step || action !== this.#choice()?.action) return;
    if (answer.problem) return this.#object(answer.problem);
    if (answer.warning && this.#doubted !== action) {
      [this.#doubted, this.#advised, this.#remark, this.#pressedAt] = [action, "", "", performance.now()];
      return this.#draw();
    }
    await this.#send(action, this.#now?.scene.pick ? this.hand.selected : []);
  }

  /** @param {string} why */
  #object(why) {
    [this.#remark, this.#advised] = [why, ""];
    this.#draw();
    cue("error");
    void animate(this.bubble, { transform: ["scale(1.06)", "none"] });
  }

  async #hint() {
    const hint = await this.#host.hint();
    if (!hint || !this.#isDue) return;
    const [verb, ...words] = hint.action.split(" ");
    if (verb === "call") this.pad.choose(words);
    else if (verb !== "declare") this.hand.select(words);
    [this.#advised, this.#remark, this.#doubted] = [hint.action, hint.reason, ""];
    this.#draw();
  }
}
