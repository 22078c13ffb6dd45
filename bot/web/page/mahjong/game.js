// Shows a deal of mahjong: the table, the player's controls, and at the end the result.

/** @import { MahjongScene } from "../messages.js" */
/** @import { GameScreen, Host, Moment } from "../table/stage.js" */

import { button, element } from "../dom.js";
import { cue } from "../feedback.js";
import { say } from "../texts.js";
import { Board } from "./board.js";
import { Controls } from "./controls.js";
import { movers, showDeal, showDraw, showMoves, showWin } from "./happenings.js";
import { countUp, drawResult } from "./result.js";
import { drawTile } from "./tiles.js";

/** @typedef {{scene: MahjongScene, moment: Moment}} Position */

/**
 * @param {HTMLElement} root
 * @param {Host} host
 * @returns {GameScreen<MahjongScene>}
 */
export function mount(root, host) {
  return new MahjongTable(root, host);
}

/** @implements {GameScreen<MahjongScene>} */
class MahjongTable {
  #result = element("div", { class: "result", hidden: true });
  #switch = button({ class: "switch", hidden: true }, () => this.#cover(Boolean(this.#result.hidden)));
  #news = element("p", { class: "spoken", "aria-live": "polite" });
  /** What the server last sent. @type {Position | null} */
  #told = null;
  /** What is on the screen. @type {MahjongScene | null} */
  #shown = null;
  /** A move that has been sent, and is shown as made. @type {{window: number | null, tile?: string} | null} */
  #sent = null;
  #host;
  #board;
  #controls;

  /**
   * @param {HTMLElement} root
   * @param {Host} host
   */
  constructor(root, host) {
    this.#host = host;
    this.#board = new Board(host.badges);
    this.#controls = new Controls(host, {
      play: (action, thrown) => void this.#play(action, thrown),
      markCopies: (tile) => this.#board.markCopies(tile),
    });
    const parts = [this.#board.root, this.#controls.root, this.#result, this.#switch, this.#news];
    // So that the faces are fetched while the players are still in the lobby.
    const faces = element("span", { hidden: true }, drawTile("1m"));
    root.replaceChildren(element("div", { class: "mahjong" }, parts, faces));
  }

  /**
   * @param {MahjongScene} scene
   * @param {Moment} moment
   */
  async show(scene, moment) {
    const before = moment.since === "moved" ? this.#shown : null;
    if (before?.result && scene.result) return;
    if (moment.window !== this.#told?.moment.window) this.#controls.withdraw();
    const winner = scene.result?.winner ?? null;
    if (before) await (winner === null ? showDraw(this.#board, before, scene) : showWin(this.#board, winner));
    if (moment.since === "dealt" || moment.window !== this.#sent?.window) this.#sent = null;
    this.#told = { scene, moment };
    // The table must be in sight while it is drawn, since drawing measures it.
    this.#cover(false);
    const moving = this.#draw(moment.since, null);
    this.#switch.hidden = !scene.result;
    if (scene.result && !moment.isReplay) this.#cover(true);
    if (scene.result && before && !moment.isReplay) {
      void countUp(this.#result, moment.seat === null ? 0 : scene.result.outcomes[moment.seat].net);
    }
    this.#announce(before, scene, moment);
    await moving;
  }

  /**
   * Draws what the server last sent, as the viewer's own move will leave it.
   * @param {Moment["since"]} since
   * @param {DOMRect | null} thrownFrom
   */
  #draw(since, thrownFrom) {
    if (!this.#told) return;
    const { scene, moment } = this.#sent ? afterMove(this.#told, this.#sent.tile) : this.#told;
    const [board, controls, before] = [this.#board, this.#controls, this.#shown];
    this.#shown = scene;
    controls.root.hidden = moment.isReplay || Boolean(scene.result);
    controls.hand.root.hidden = !scene.hand;
    board.draw(scene, { ...moment, since });
    controls.draw(scene, { ...moment, since }, since === "moved" ? board.centre.wall.getBoundingClientRect() : null);
    if (since === "dealt") return Promise.all([showDeal(board), controls.hand.deal()]);
    if (since === "moved" && before) return showMoves(board, before, scene, thrownFrom);
  }

  /**
   * Sends a move, shows it at once, and takes it back if it is refused.
   * @param {string} action
   * @param {{tile: string, from: DOMRect} | null} thrown
   */
  async #play(action, thrown) {
    if (this.#sent || !this.#told) return;
    const sent = { window: this.#told.moment.window, tile: thrown?.tile };
    this.#sent = sent;
    const made = this.#host.move(action);
    if (!thrown) cue("select");
    void this.#draw("moved", thrown?.from ?? null);
    if ((await made) || this.#sent !== sent) return;
    this.#sent = null;
    void this.#draw("moved", null);
  }

  /**
   * Covers the table with the result, or uncovers it. The badges go to whichever is in sight.
   * @param {boolean} covered
   */
  #cover(covered) {
    if (!this.#told) return;
    const { scene, moment } = this.#told;
    const wasCovered = !this.#result.hidden;
    this.#result.hidden = !covered;
    this.#board.root.hidden = covered;
    this.#switch.textContent = say(covered ? "mahjong-see-table" : "mahjong-see-result");
    if (covered && scene.result) {
      const names = moment.players.map(({ name }) => name);
      this.#result.replaceChildren(drawResult(scene, scene.result, moment.seat, names, this.#host.badges));
    } else if (wasCovered) {
      this.#result.replaceChildren();
      this.#board.draw(scene, { ...moment, since: "jumped" });
    }
  }

  /**
   * Tells a screen reader what the others have done, and what is asked of the viewer.
   * @param {MahjongScene | null} before
   * @param {MahjongScene} scene
   * @param {Moment} moment
   */
  #announce(before, scene, { players, seat: own, window, isReplay }) {
    if (isReplay) return;
    const others = before ? movers(before, scene).filter((seat) => seat !== own) : [];
    const lines = others.map((seat) => say("mahjong-did", { name: players[seat].name, move: scene.seats[seat].did }));
    if (window !== null) lines.push(scene.status);
    if (scene.result) lines.push(scene.result.headline);
    if (lines.length) this.#news.textContent = lines.join(". ");
  }
}

/**
 * A position with nothing left to decide, and with the viewer's discard on the table if they have made one.
 * @param {Position} position
 * @param {string} [tile]
 * @returns {Position}
 */
function afterMove({ scene: asked, moment }, tile) {
  const scene = structuredClone({ ...asked, status: "" });
  const { hand, seats } = scene;
  if (tile && hand && moment.seat !== null) {
    hand.tiles.splice(hand.tiles.indexOf(tile), 1);
    Object.assign(hand, { drawn: null, discards: [], calls: [], note: "" });
    hand.ready = hand.ready.filter(({ discard }) => discard === tile).map((ready) => ({ ...ready, discard: null }));
    seats[moment.seat].discards.push(tile);
    scene.latest = { seat: moment.seat, tile, robbing: false };
  }
  return { scene, moment: { ...moment, window: null } };
}
