// What is always in sight: trumps and level, the points against the target, and the called cards.

/** @import { ShengjiCall, ShengjiScene } from "../messages.js" */
/** @import { Moment } from "../table/stage.js" */

import { element, fill } from "../dom.js";
import { animate } from "../motion.js";
import { say } from "../texts.js";
import { callLabel, pip } from "./cards.js";

export class Scoreboard {
  #trump = element("div", { class: "trump-sign" });
  #meter = new Meter();
  #calls = element("ul", { class: "calls", "aria-label": say("shengji-friend-cards") });
  root = element("div", { class: "scoreboard" }, this.#trump, this.#meter.root, this.#calls);

  /**
   * @param {ShengjiScene} scene
   * @param {Moment} moment
   */
  show(scene, { players, since }) {
    const { trump, level, title, calls } = scene;
    const levels = sideLevels(scene);
    const isNewTrump = fill(this.#trump, [title, levels], () => [
      element("span", { class: "token", "aria-hidden": "true" }, trump ? pip(trump) : "?", element("b", {}, level)),
      element("b", {}, title),
      element(
        "div",
        {},
        levels.map(([side, text]) => element("span", { class: `chip ${side}` }, text)),
      ),
    ]);
    if (isNewTrump && since === "moved") void swell(this.#trump.children[0]);
    const isOpen = scene.has_friends && scene.seats.some(({ side }) => side === "unknown");
    this.#meter.show(say(isOpen ? "shengji-others" : "shengji-attackers"), scene.points, scene.target);
    const names = players.map(({ name }) => name);
    fill(this.#calls, [calls, names], () => calls.map((call) => callItem(call, names)));
  }
}

/** Points, and a bar of their way to the target. */
export class Meter {
  #label = element("small");
  #points = element("b");
  #target = element("span");
  #bar = element("i");
  root = element("div", { class: "meter" }, this.#label, this.#points, this.#target, element("div", {}, this.#bar));

  /**
   * @param {string} label
   * @param {number} points
   * @param {number} target
   */
  show(label, points, target) {
    const [before, written] = [this.#points.textContent, String(points).replace("-", "−")];
    this.#label.textContent = label;
    this.#points.textContent = written;
    this.#target.textContent = `/${target}`;
    this.#bar.style.scale = `${Math.min(Math.max(points / target, 0), 1)} 1`;
    if (before && before !== written) void swell(this.#points);
  }
}

/**
 * Draws the eye to something that has changed.
 * @param {Element} node
 */
export function swell(node) {
  return animate(node, { transform: ["none", "scale(1.45)", "none"] }, { duration: 450 });
}

/**
 * The level of each fixed side, or who will deal while that is not known.
 * @param {ShengjiScene} scene
 * @returns {[side: string, text: string][]}
 */
function sideLevels({ seats, has_friends }) {
  if (seats.every(({ side }) => side === "unknown")) return [["unknown", say("shengji-first-deal")]];
  if (has_friends) return [];
  return ["dealers", "attackers"].map((side) => {
    const level = seats.find((seat) => seat.side === side)?.level ?? "";
    return [side, say(`shengji-${side}-at`, { level })];
  });
}

/**
 * @param {ShengjiCall} call
 * @param {string[]} names
 */
function callItem(call, names) {
  const { friend, played } = call;
  const outcome = friend === null ? say("shengji-copies-played", { count: played }) : names[friend];
  return element("li", { class: friend !== null && "answered" }, callLabel(call), element("span", {}, outcome));
}
