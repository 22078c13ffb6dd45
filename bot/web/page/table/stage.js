// Loads a game's own module, gives it the middle of the screen, and shows it each scene.

/** @import { Hint, Player, ShownDeal } from "../messages.js" */
/** @import { Answer } from "../connection.js" */

/**
 * @typedef {NonNullable<ShownDeal["scene"]>} Scene
 *
 * @typedef {object} Moment All that a game knows beside its scene.
 * @property {Player[]} players By seat.
 * @property {number | null} seat The viewer's. Null for an onlooker.
 * @property {number | null} window The decision that the viewer may make now, if any.
 * @property {boolean} hints Whether the coach may be asked.
 * @property {boolean} isReplay
 * @property {"dealt" | "moved" | "jumped"} since What lies between the last scene and this one: a
 *   new deal, what one move changes, or more than is worth animating.
 *
 * @typedef {object} Actions What a game can ask for. A refusal is shown, and gives false or null.
 * @property {(action: string) => Promise<boolean>} move Takes a move as the deal log writes it.
 * @property {() => Promise<Hint | null>} hint Gives null too if the decision is over by then.
 * @property {<Type extends Answer["type"]>(question: string, type: Type) => Promise<Extract<Answer, {type: Type}> | null>} ask
 *
 * @typedef {Actions & {badges: Badges, clock: HTMLElement}} Host
 *   A game puts each badge and the viewer's clock where they belong, and they keep themselves true.
 */

/**
 * @template {Scene} GameScene
 * @typedef {object} GameScreen What `mount(root, host)` in a game's `game.js` returns.
 * @property {(scene: GameScene, moment: Moment) => Promise<void>} show The next scene waits for it.
 * @property {() => void} [unmount]
 */

import { element, loadStyles } from "../dom.js";
import { required } from "../loading.js";
import { Badges } from "./badges.js";
import { Clock } from "./clock.js";

/** For a stage that is only looked at. @type {Actions} */
export const NO_ACTIONS = { move: async () => false, hint: async () => null, ask: async () => null };

export class Stage {
  root = element("div", { class: "stage" });
  badges = new Badges();
  clock = new Clock();
  /** @type {Promise<GameScreen<Scene>> | null} */
  #screen = null;
  #actions;

  /** @param {Actions} actions */
  constructor(actions) {
    this.#actions = actions;
  }

  /**
   * Shows a scene, and resolves once it has been seen to happen.
   * @param {string} game
   * @param {Scene} scene
   * @param {Moment} moment
   */
  async show(game, scene, moment) {
    const screen = await this.load(game);
    this.badges.update(moment.players, moment.seat);
    await screen.show(scene, moment);
  }

  /**
   * Fetches the game's code and styles, if that has not been done. A stage holds one game.
   * @param {string} game
   */
  load(game) {
    this.#screen ??= Promise.all([required(import(`../${game}/game.js`)), useStylesOf(game)]).then(([module]) =>
      module.mount(this.root, { ...this.#actions, badges: this.badges, clock: this.clock.root }),
    );
    return this.#screen;
  }

  async unmount() {
    this.clock.stop();
    (await this.#screen)?.unmount?.();
  }
}

/**
 * Loads a game's styles, and switches off those of any game that was shown before it.
 * @param {string} game
 */
function useStylesOf(game) {
  const href = `${game}/game.css`;
  for (const link of document.querySelectorAll('link[href$="/game.css"]')) {
    link.setAttribute("media", link.getAttribute("href") === href ? "all" : "not all");
  }
  return loadStyles(href);
}
