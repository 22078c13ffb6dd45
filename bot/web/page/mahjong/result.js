// The end of a deal: who won with what, the count line by line, who pays whom, and every hand.

/** @import { MahjongCountLine, MahjongResult, MahjongScene } from "../messages.js" */
/** @import { Badges } from "../table/badges.js" */

import { element } from "../dom.js";
import { cue } from "../feedback.js";
import { animate, mayMove, pause } from "../motion.js";
import { say, signed } from "../texts.js";
import { openHand, windMark } from "./seat.js";
import { drawMeld, drawSet, drawTile, tileName } from "./tiles.js";

const LINE_MS = 380;

/**
 * @param {MahjongScene} scene
 * @param {MahjongResult} result
 * @param {number | null} own The viewer's seat.
 * @param {string[]} names
 * @param {Badges} badges
 */
export function drawResult(scene, result, own, names, badges) {
  const { winner, outcomes, payments } = result;
  const seats = [...outcomes.keys()];
  const nets = seats.map((seat) =>
    element(
      "div",
      { class: seat === own ? "gain mine" : "gain" },
      element("div", { class: "who" }, badges.at(seat), windMark(scene.seats[seat].wind)),
      drawNet(outcomes[seat].net),
    ),
  );
  return element(
    "div",
    { class: "outcome" },
    element(
      "header",
      { class: winner !== null && winner === own && "won" },
      element("h2", {}, own === null ? result.headline : verdict(result, own)),
      own !== null && element("p", {}, result.headline),
      winner === null && element("p", {}, say("mahjong-no-payment")),
    ),
    winner !== null && winningHand(scene, result, winner),
    element("section", { class: "gains", "data-step": true, "--total": JSON.stringify(say("mahjong-total")) }, nets),
    payments.length > 0 &&
      element(
        "section",
        { class: "payments", "data-step": true },
        element("h3", {}, say("mahjong-payments")),
        payments.map((line) => element("p", {}, line)),
      ),
    seats.filter((seat) => seat !== winner).map((seat) => otherHand(scene, result, seat, names[seat])),
  );
}

/**
 * Says how the deal went for a player.
 * @param {MahjongResult} result
 * @param {number} own
 */
function verdict({ winner, outcomes }, own) {
  if (winner === null) return say("mahjong-no-winner");
  const { net } = outcomes[own];
  if (winner === own) return say("mahjong-you-win", { net: signed(net) });
  if (net === 0) return say("mahjong-you-are-even");
  return say(net > 0 ? "mahjong-you-gain" : "mahjong-you-lose", { tai: Math.abs(net) });
}

/**
 * Reveals a result step by step. A tap or a key shows the rest at once.
 * @param {HTMLElement} root
 * @param {number} net What the viewer gains.
 */
export async function countUp(root, net) {
  const steps = [...root.querySelectorAll("[data-step]")];
  const ended = new AbortController();
  const finish = () => {
    ended.abort();
    for (const step of steps) step.classList.remove("coming");
    if (net && root.isConnected) cue(net > 0 ? "win" : "lose");
  };
  if (!mayMove()) return finish();
  for (const step of steps) step.classList.add("coming");
  for (const type of ["pointerdown", "keydown", "wheel"]) addEventListener(type, finish, { signal: ended.signal });
  for (const step of steps) {
    await pause(LINE_MS);
    if (ended.signal.aborted || !root.isConnected) return ended.abort();
    step.classList.remove("coming");
    void animate(step, { opacity: [0, 1], transform: ["translateX(-16px)", "none"] });
    if (step.matches(".gains")) return finish();
    cue("count");
  }
}

/**
 * @param {MahjongScene} scene
 * @param {MahjongResult} result
 * @param {number} winner
 */
function winningHand({ seats, wilds }, { reading, tile, outcomes }, winner) {
  const { shown, melds, bonus } = seats[winner];
  const { lines, sum, note } = outcomes[winner];
  const sets = reading.map(({ tiles, means }) =>
    element(
      "span",
      { class: "set" },
      tiles.map((held, at) => (wilds.includes(held) ? wildAs(held, means[at]) : drawTile(held))),
    ),
  );
  const held = element("div", { class: "held" }, sets.length ? sets : openHand(shown, null, wilds));
  [...held.querySelectorAll(`[data-tile="${tile}"]`)].at(-1)?.classList.add("new");
  return element(
    "section",
    { class: "winning" },
    held,
    laidOut(melds, bonus),
    element(
      "ul",
      {},
      lines.map((line) => countLine(line, wilds, true)),
    ),
    element("p", { class: "sum", "data-step": true }, element("span", {}, note), element("b", {}, sum)),
  );
}

/**
 * @param {MahjongScene} scene
 * @param {MahjongResult} result
 * @param {number} seat
 * @param {string} name
 */
function otherHand({ seats, wilds }, { outcomes }, seat, name) {
  const { shown, melds, bonus } = seats[seat];
  const { lines, sum, note } = outcomes[seat];
  return element(
    "section",
    { class: "other", "data-step": true },
    element("h3", {}, name, element("small", {}, note), element("span", {}, sum)),
    element("div", { class: "shown" }, openHand(shown, null, wilds)),
    laidOut(melds, bonus),
    element(
      "ul",
      {},
      lines.map((line) => countLine(line, wilds, false)),
    ),
  );
}

/**
 * @param {MahjongScene["seats"][0]["melds"]} melds
 * @param {string[]} bonus
 */
function laidOut(melds, bonus) {
  const tiles = bonus.map((tile) => drawTile(tile));
  return element(
    "div",
    { class: "laid" },
    melds.map(drawMeld),
    bonus.length > 0 && element("span", { class: "bonus" }, tiles),
  );
}

/**
 * A wild, with what it stands for written under it.
 * @param {string} wild
 * @param {string} meant
 */
function wildAs(wild, meant) {
  const name = tileName(meant);
  const note = element("small", { role: "img", "aria-label": say("mahjong-wild-as", { tile: name }) }, name);
  return element("span", { class: "stands-for" }, drawTile(wild, [wild]), note);
}

/**
 * @param {MahjongCountLine} line
 * @param {string[]} wilds
 * @param {boolean} isStep Whether it is revealed by itself.
 */
function countLine({ name, tiles, tai }, wilds, isStep) {
  return element("li", { "data-step": isStep }, name, drawSet(tiles, wilds), element("b", {}, signed(tai)));
}

/** @param {number} net */
function drawNet(net) {
  return element("b", { class: "net", "data-sign": Math.sign(net) }, signed(net));
}
