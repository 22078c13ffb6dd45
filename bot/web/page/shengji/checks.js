// Asks the server what would come of a move, once for each move and not while a finger is still sweeping.

/** @import { ShengjiAnswer } from "../messages.js" */
/** @import { Host } from "../table/stage.js" */

/** Long enough that the fastest tapping stays within the socket's limit on frames. */
const SETTLE_MS = 140;

export class Checks {
  /** @type {Map<string, {asked: Promise<ShengjiAnswer | null>, answer?: ShengjiAnswer | null}>} */
  #known = new Map();
  #position = "";
  #timer = 0;
  #host;
  #answered;

  /**
   * @param {Host} host
   * @param {() => void} answered
   */
  constructor(host, answered) {
    this.#host = host;
    this.#answered = answered;
  }

  /** @param {unknown} position All that an answer depends on. Answers are forgotten when it changes. */
  keepFor(position) {
    if (this.#position !== JSON.stringify(position)) this.#known = new Map();
    this.#position = JSON.stringify(position);
  }

  /**
   * The answer if it has come. If not, it is asked for soon.
   * @param {string | null} action
   */
  peek(action) {
    clearTimeout(this.#timer);
    if (action === null) return null;
    if (!this.#known.has(action)) this.#timer = setTimeout(() => this.ask(action), SETTLE_MS);
    return this.#known.get(action)?.answer ?? null;
  }

  /**
   * The answer, or null if the server would not give one. It is then asked again the next time.
   * @param {string} action
   */
  async ask(action) {
    const known = this.#known;
    const check = known.get(action) ?? { asked: this.#host.ask(action, "ShengjiAnswer") };
    known.set(action, check);
    check.answer = await check.asked;
    if (check.answer) this.#answered();
    else known.delete(action);
    return check.answer;
  }
}
