// The badge of each player: their initial, name and total, whose turn it is, and their reactions.

/** @import { Player } from "../messages.js" */

import { element, fill } from "../dom.js";
import { say, signed } from "../texts.js";

const COLOURS = 8;
const REACTION_MS = 2600;

export class Badges {
  /** The time for a turn, over which the ring of whoever has the turn runs down. 0 is no limit. */
  turnSeconds = 0;
  /** @type {HTMLElement[]} */
  #badges = [];
  #turn = "";

  /**
   * The badge of a seat. It is the same element for as long as the stage lasts.
   * @param {number} seat
   */
  at(seat) {
    this.#badges[seat] ??= element("div", { class: "badge" });
    return this.#badges[seat];
  }

  /**
   * Marks whose open turn it is. Nobody is marked for a secret decision.
   * @param {number | null} seat
   * @param {string | number} [turn] Differs between two turns in a row of the same seat.
   */
  setTurn(seat, turn = "") {
    if (this.#turn === `${seat} ${turn}`) return;
    this.#turn = `${seat} ${turn}`;
    for (const badge of Object.values(this.#badges)) {
      badge.querySelector(".ring")?.remove();
      badge.classList.remove("has-turn");
    }
    if (seat === null) return;
    const ring = element("span", { class: "ring", "--seconds": this.turnSeconds > 0 && `${this.turnSeconds}s` });
    this.at(seat).classList.add("has-turn");
    this.at(seat).querySelector(".avatar")?.append(ring);
  }

  /**
   * @param {Player[]} players
   * @param {number | null} own
   */
  update(players, own) {
    players.forEach(({ name, kind, away, total }, seat) => {
      const badge = this.at(seat);
      const ring = badge.querySelector(".ring");
      badge.classList.toggle("own", seat === own);
      badge.classList.toggle("away", away);
      const detail = away ? say("autopilot") : total !== null && signed(total);
      const changed = fill(badge, [name, kind, detail], () => [
        avatar(name, kind, seat),
        element("span", { class: "name" }, name),
        detail && element("span", { class: "detail" }, detail),
      ]);
      if (changed && ring) badge.querySelector(".avatar")?.append(ring);
    });
  }
}

/**
 * A coloured disc with the character by which a name is known.
 * @param {string} name
 * @param {Player["kind"] | "empty"} kind
 * @param {number} seat
 */
export function avatar(name, kind, seat) {
  // A Chinese name is known by its last character, one like "Player B" by its letter, and any other by its first.
  const initial =
    name.match(/\p{Script=Han}(?=\P{Script=Han}*$)/u) ?? name.match(/\b[A-Z]$/) ?? name.match(/[\p{L}\p{N}\p{S}]/u);
  const face = { computer: "🤖", empty: "" }[/** @type {string} */ (kind)] ?? initial?.[0].toUpperCase();
  return element("span", { class: `avatar ${kind}`, "data-colour": seat % COLOURS, "aria-hidden": "true" }, face);
}

/**
 * Shows a reaction beside an element for a moment.
 * @param {Element} anchor
 * @param {string} emoji
 * @param {string} words What it says, and whose it is.
 */
export function showReaction(anchor, emoji, words) {
  const bubble = element("div", { class: "reaction", role: "status" }, element("b", {}, emoji), words);
  document.body.append(bubble);
  const { x, y, width, height } = anchor.getBoundingClientRect();
  const left = Math.min(Math.max(x + width / 2 - bubble.offsetWidth / 2, 4), innerWidth - bubble.offsetWidth - 4);
  bubble.style.translate = `${left}px ${y < innerHeight / 2 ? y + height + 4 : y - bubble.offsetHeight - 4}px`;
  setTimeout(() => bubble.remove(), REACTION_MS);
}
