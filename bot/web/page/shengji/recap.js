// Cards to look back at: a finished trick, the kitty and whole hands.

/** @import { ShengjiDeclaration, ShengjiScene, ShengjiTrick } from "../messages.js" */

import { element } from "../dom.js";
import { sheet } from "../overlays.js";
import { say } from "../texts.js";
import { fan } from "./cards.js";
import { handFan } from "./places.js";

/**
 * Opens a sheet with the last trick, the latest fines, the declaration and, for whoever buried it, the kitty.
 * @param {ShengjiScene} scene
 * @param {string[]} names
 */
export function openRecap(scene, names) {
  const { last_trick: last, faults, kitty, declaration } = scene;
  const parts = [
    last && trickList(scene, last, names),
    ...faults.map(({ text }) => element("p", {}, text)),
    kitty.length > 0 && kittyList(scene),
    declaration && declarationList(scene, declaration, names),
  ];
  const dialog = sheet(say(last ? "shengji-last-trick" : "shengji-kitty"), element("div", { class: "recap" }, parts));
  dialog.classList.add("shengji");
}

/**
 * Each play of a trick, in the order of play.
 * @param {ShengjiScene} scene
 * @param {ShengjiTrick} trick
 * @param {string[]} names
 */
export function trickList({ seats, trumps }, { leader, winner, plays, points }, names) {
  const items = plays.map((_, steps) => {
    const seat = (leader + steps) % plays.length;
    const note = seat === winner && say("shengji-won-points", { points });
    const node = item(names[seat], note, seats[seat].side, fan(plays[seat], trumps));
    node.classList.toggle("winner", seat === winner);
    return node;
  });
  return element("ul", { class: plays[0].length <= 2 ? "card-list short" : "card-list" }, items);
}

/**
 * @param {ShengjiScene} scene
 * @param {ShengjiDeclaration} declaration
 * @param {string[]} names
 */
function declarationList({ trumps }, { seat, cards }, names) {
  const [what, who] = seat === null ? [say("shengji-turned"), ""] : [say("shengji-declared"), names[seat]];
  return element("ul", { class: "card-list" }, item(what, who, "unknown", fan(cards, trumps)));
}

/** @param {ShengjiScene} scene */
export function kittyList({ kitty, kitty_points: points, trumps }) {
  const only = item(say("shengji-kitty"), say("shengji-points", { points }), "unknown", fan(kitty, trumps, 1));
  return element("ul", { class: "card-list" }, only);
}

/**
 * @param {ShengjiScene} scene
 * @param {string[]} names
 */
export function handList({ seats, trumps }, names) {
  const items = seats.map(({ hand, side, points }, seat) =>
    item(names[seat], say("shengji-points", { points }), side, handFan(hand, trumps)),
  );
  return element("ul", { class: "card-list hands" }, items);
}

/**
 * @param {string} name
 * @param {string | false} note
 * @param {string} side
 * @param {HTMLElement} cards
 */
function item(name, note, side, cards) {
  const label = element("div", {}, element("b", {}, name), note && element("small", {}, note));
  return element("li", { "data-side": side }, label, element("div", { class: "laid" }, cards));
}
