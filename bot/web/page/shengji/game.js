// Shows a deal of Shengji, and puts its parts together.

/** @import { ShengjiScene } from "../messages.js" */
/** @import { GameScreen, Host, Moment } from "../table/stage.js" */

import { button, element, fill } from "../dom.js";
import { cue } from "../feedback.js";
import { say } from "../texts.js";
import { narrate, newFault, showOnTable } from "./happenings.js";
import { Moves } from "./moves.js";
import { Places } from "./places.js";
import { kittyList, openRecap } from "./recap.js";
import { resultOf } from "./result.js";
import { Scoreboard } from "./scoreboard.js";

const NOTICE_MS = 6000;

/**
 * @param {HTMLElement} root
 * @param {Host} host
 * @returns {GameScreen<ShengjiScene>}
 */
export function mount(root, host) {
  return new ShengjiScreen(root, host);
}

class ShengjiScreen {
  #scoreboard = new Scoreboard();
  #lookBack = element("div", { class: "look-back" });
  /** Says for a while what a failed throw or a revoke was. */
  #notice = element("p", { class: "fault-notice", "aria-hidden": "true" });
  #noticeTimer = 0;
  #narration = element("p", { class: "unseen", "aria-live": "polite" });
  #result = element("div", { class: "ending" });
  #table = element("div", { class: "shengji-table" });
  /** @type {{scene: ShengjiScene, moment: Moment} | null} */
  #now = null;
  /** The move that has been sent and is shown already, until a scene has it. @type {{cards: string[]} | null} */
  #sent = null;
  #places;
  #moves;
  #host;

  /**
   * @param {HTMLElement} root
   * @param {Host} host
   */
  constructor(root, host) {
    this.#host = host;
    this.#places = new Places(host.badges);
    this.#moves = new Moves(host, (action, cards) => this.#send(action, cards));
    const { hand, pad, bubble, status, aids, root: moves } = this.#moves;
    const middle = element("div", { class: "middle" }, this.#places.root, pad.root);
    const words = element("div", { class: "remarks" }, this.#notice, bubble, status);
    const bar = element("div", { class: "bar" }, this.#lookBack, host.clock, moves, aids);
    this.#table.append(this.#scoreboard.root, middle, words, hand.root, bar);
    root.classList.add("shengji");
    root.replaceChildren(this.#table, this.#result, this.#narration);
    hand.fitTo(root);
  }

  /**
   * @param {ShengjiScene} scene
   * @param {Moment} moment
   */
  async show(scene, moment) {
    const before = moment.since === "moved" ? (this.#now?.scene ?? null) : null;
    const [places, moves, names] = [this.#places, this.#moves, moment.players.map(({ name }) => name)];
    if (!before || moment.window !== this.#now?.moment.window) this.#sent = null;
    const hasNewCards =
      moment.since === "dealt" || (this.#now?.scene.hand.flat().length ?? 0) < scene.hand.flat().length;
    if (hasNewCards) moves.hand.select([]);
    this.#now = { scene, moment };
    if (!scene.result) fill(this.#result, null, () => null);
    this.#table.hidden = Boolean(scene.result && (!before || before.result || moment.isReplay));
    this.#table.dataset.step = String(scene.step);
    this.#table.dataset.viewer = moment.isReplay ? "replay" : moment.seat === null ? "onlooker" : "player";
    if (before?.step !== scene.step)
      this.#narration.textContent = before ? narrate(before, scene, names) : scene.status;
    this.#showNotice(before, scene);

    places.seat(scene, moment);
    this.#drawLookBack(scene, moment, names);
    this.#host.badges.setTurn(scene.turn, scene.step);
    // A trick's points are added once it has been gathered.
    this.#scoreboard.show({ ...scene, points: (before ?? scene).points }, moment);
    if (moment.since === "dealt") void moves.hand.show({ ...scene, hand: [] }, [], null);
    const happening = showOnTable(places, before, scene, moment);
    // The viewer's own failed throw is seen on the table before its cards come back.
    if (before && newFault(before, scene)?.seat === moment.seat) await happening;
    const dealing = moves.hand.show(scene, this.#sent?.cards ?? [], this.#deck(before, scene, moment));
    // Whoever has won a trick can select at once, but leads only when the table is clear.
    const isDue = moment.window !== null && !this.#sent;
    moves.show(scene, moment, isDue && before?.last_trick?.number === scene.last_trick?.number);
    await Promise.all([happening, dealing]);
    moves.show(scene, moment, moment.window !== null && !this.#sent);
    this.#scoreboard.show(scene, moment);

    const { result } = scene;
    this.#table.hidden = Boolean(result);
    if (result) fill(this.#result, [result, names], () => resultOf(scene, result, moment));
    if (result && !before?.result) this.#narration.textContent = `${result.own} ${result.headline}`;
  }

  unmount() {
    clearTimeout(this.#noticeTimer);
    this.#moves.unmount();
  }

  /**
   * Where cards that are new to the hand fly from, if they are to be seen arriving.
   * @param {ShengjiScene | null} before
   * @param {ShengjiScene} scene
   * @param {Moment} moment
   */
  #deck(before, scene, { since, seat }) {
    if (since === "jumped" || seat === null) return null;
    const from =
      before?.phase === "playing" && scene.phase === "playing" ? this.#places.all[seat].root : this.#places.centre;
    const { x, y, width, height } = from.getBoundingClientRect();
    return new DOMRect(x + width / 2 - 20, y + height / 2 - 28, 40, 56);
  }

  /**
   * @param {ShengjiScene | null} before
   * @param {ShengjiScene} scene
   */
  #showNotice(before, scene) {
    const fault = before && newFault(before, scene);
    if (before && !fault) return;
    clearTimeout(this.#noticeTimer);
    this.#notice.textContent = fault?.text ?? "";
    if (fault) this.#noticeTimer = setTimeout(() => this.#notice.replaceChildren(), NOTICE_MS);
  }

  /**
   * The button for the last trick and the kitty. A replay has the kitty in its place.
   * @param {ShengjiScene} scene
   * @param {Moment} moment
   * @param {string[]} names
   */
  #drawLookBack(scene, { isReplay }, names) {
    const hasKitty = scene.kitty.length > 0 && !scene.calling && scene.pick?.verb !== "bury";
    if (isReplay) return void fill(this.#lookBack, scene.kitty, () => hasKitty && kittyList(scene));
    const label = scene.last_trick ? say("shengji-last-trick") : hasKitty && say("shengji-kitty");
    const open = () => this.#now && openRecap(this.#now.scene, names);
    fill(this.#lookBack, [label, names], () => label && button({ class: "plain" }, open, label));
  }

  /**
   * Makes a move, and shows it at once. It is taken back if it is refused.
   * @param {string} action
   * @param {string[]} cards
   */
  async #send(action, cards) {
    const [now, { hand }] = [this.#now, this.#moves];
    if (!now || now.moment.seat === null) return false;
    const [{ scene, moment }, place, from] = [now, this.#places.all[now.moment.seat], hand.selectedPlaces];
    const sent = { cards: scene.pick ? cards : [] };
    const made = this.#host.move(action);
    this.#sent = sent;
    void hand.show(scene, sent.cards, null);
    hand.select([]);
    if (this.#moves.root.querySelector(":focus-visible")) hand.focus();
    this.#moves.show({ ...scene, status: "" }, moment, false);
    cue(cards.length ? "move" : "select");
    if (cards.length) {
      if (scene.trick) this.#places.showTrick(scene, scene.trick);
      place.lay(cards, scene.trumps);
      void place.flyIn(from);
    }
    if (await made) return true;
    if (this.#now?.scene.step === scene.step) {
      this.#sent = null;
      await this.show(this.#now.scene, { ...this.#now.moment, since: "jumped" });
      hand.select(sent.cards);
      this.#moves.show(this.#now.scene, this.#now.moment, this.#now.moment.window !== null);
    }
    return false;
  }
}
