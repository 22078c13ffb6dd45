// The end of a deal: the attackers' points counted line by line, who won, and the new levels.

/** @import { ShengjiResult, ShengjiScene } from "../messages.js" */
/** @import { Moment } from "../table/stage.js" */

import { element } from "../dom.js";
import { cue } from "../feedback.js";
import { animate, pause } from "../motion.js";
import { say, signed } from "../texts.js";
import { pip } from "./cards.js";
import { handList, kittyList, trickList } from "./recap.js";
import { Meter } from "./scoreboard.js";

const LINE_MS = 650;
const CONFETTI = 24;

/**
 * Draws a result. If it has only just come about, it is counted up, and a tap skips to the end.
 * @param {ShengjiScene} scene
 * @param {ShengjiResult} result
 * @param {Moment} moment
 */
export function resultOf(scene, result, { players, seat, since, isReplay }) {
  const names = players.map(({ name }) => name);
  const hasWon = seat === null || result.winners.includes(seat);
  const isLive = since === "moved" && !isReplay;
  const meter = new Meter();
  const lines = result.count.map(({ label, points }, index) =>
    element("li", {}, element("span", {}, label), element("b", {}, index ? signed(points) : String(points))),
  );
  const verdict = element(
    "div",
    { class: hasWon ? "verdict won" : "verdict" },
    result.own && element("h2", {}, result.own),
    element("p", {}, result.headline),
  );
  const levels = element(
    "div",
    { class: "levels" },
    result.reasons.map((text) => element("p", {}, text)),
    result.levels.map((text) => element("b", {}, text)),
  );
  const count = element("div", { class: "count" }, kittyList(scene), element("ul", {}, lines), meter.root);
  const cards = element(
    "section",
    { class: "recap" },
    element("h3", {}, say("shengji-final-trick")),
    scene.last_trick && trickList(scene, scene.last_trick, names),
    element("h3", {}, say("shengji-hands")),
    handList(scene, names),
  );
  const summary = element("section", {}, verdict, count, levels);
  const root = element("div", { class: "outcome", role: "region", tabindex: 0, "aria-label": result.headline });
  root.append(summary, cards);

  /** @type {Set<HTMLElement>} */
  const waiting = new Set([...lines, verdict, levels]);
  const finish = () => {
    if (!waiting.size) return;
    for (const node of waiting) reveal(node);
    meter.show(result.total.label, result.total.points, scene.target);
    if (!isLive) return;
    cue(hasWon ? "win" : "lose");
    if (hasWon && seat !== null) void celebrate(root);
  };
  /** @param {HTMLElement} node */
  const reveal = (node) => {
    waiting.delete(node);
    node.classList.remove("waiting");
    void animate(node, { opacity: [0, 1], transform: ["translateY(8px)", "none"] });
  };
  const countUp = async () => {
    let sum = 0;
    for (const node of waiting) node.classList.add("waiting");
    meter.show(result.total.label, sum, scene.target);
    for (const [index, line] of lines.entries()) {
      await pause(index ? LINE_MS : LINE_MS / 2);
      if (!waiting.size || !root.isConnected) return;
      sum += result.count[index].points;
      reveal(line);
      meter.show(result.total.label, sum, scene.target);
      cue("count");
    }
    await pause(LINE_MS);
    if (root.isConnected) finish();
  };
  for (const type of ["click", "keydown"]) root.addEventListener(type, finish);
  if (isLive) void countUp();
  else finish();
  return root;
}

/**
 * Lets the signs of the suits rain down.
 * @param {HTMLElement} root
 */
async function celebrate(root) {
  const pips = Array.from({ length: CONFETTI }, (_, index) => pip("SHCD"[index % 4]));
  const confetti = root.appendChild(element("div", { class: "confetti" }, pips));
  const falls = pips.map((node, index) => {
    node.style.left = `${(100 * index) / CONFETTI}%`;
    const end = `translate(${Math.random() * 80 - 40}px, ${root.clientHeight}px) rotate(${Math.random() * 2 - 1}turn)`;
    const timing = { duration: 1300 + Math.random() * 700, delay: Math.random() * 500, easing: "ease-in" };
    return animate(node, { transform: ["none", end], opacity: [1, 1, 0] }, timing);
  });
  await Promise.all(falls);
  confetti.remove();
}
