// Draws and names cards. A card is written as in the deal log: `S10`, `HA`, `LJ`, `BJ`.

import { element, icon } from "../dom.js";
import { say } from "../texts.js";

const ART = "shengji/cards.svg";
const JOKERS = ["LJ", "BJ"];
/** The most cards that a fan on the table puts in one row, and in two. */
const ROW_LIMITS = [6, 16];

/**
 * The face of a card. Its rank and suit are at its left edge, so that overlapping cards can be read.
 * @param {string} card
 * @param {string[]} [trumps] These are tinted gold.
 */
export function face(card, trumps = []) {
  const isJoker = JOKERS.includes(card);
  const figure = isJoker ? "cap" : card[0];
  const index = isJoker ? element("b", {}, say(`shengji-mark-${card}`)) : icon(`rank-${card.slice(1)}`, ART);
  const node = element("span", { class: "face", "data-card": card }, index, icon(figure, ART), icon(figure, ART));
  node.classList.add(isJoker ? "joker" : "suited");
  node.classList.toggle("red", "HDB".includes(card[0]));
  node.classList.toggle("trump", trumps.includes(card));
  return node;
}

/** A card face down. */
export function back() {
  return element("span", { class: "face back" }, icon("D", ART));
}

/**
 * The sign of a suit, or a jester's cap for no trump suit.
 * @param {string} suit
 */
export function pip(suit) {
  return element("span", { class: "HD".includes(suit) ? "pip red" : "pip" }, icon(suit === "NT" ? "cap" : suit, ART));
}

/**
 * Overlapping cards, as large as the box that they are put in allows.
 * @param {string[]} cards
 * @param {string[]} trumps
 * @param {number} [rows]
 */
export function fan(cards, trumps, rows = 1 + ROW_LIMITS.filter((limit) => cards.length > limit).length) {
  const columns = Math.ceil(cards.length / rows);
  const sizes = { "--rows": rows, "--columns": columns };
  const faces = cards.map((card) => face(card, trumps));
  return element("div", { class: "fan", role: "img", "aria-label": spoken(cards), ...sizes }, faces);
}

/**
 * Names cards for a screen reader.
 * @param {string[]} cards
 */
export function spoken(cards) {
  return cards.map(nameOf).join(", ");
}

/** @param {string} card */
function nameOf(card) {
  if (JOKERS.includes(card)) return say(`shengji-joker-${card}`);
  return say("shengji-card", { rank: card.slice(1), suit: say(`shengji-suit-${card[0]}`) });
}

/**
 * Names a called copy, as in "2nd A of spades".
 * @param {{card: string, ordinal: number}} call
 */
export function spokenCall({ card, ordinal }) {
  return say("shengji-called", { ordinal: say(`shengji-ordinal-${ordinal}`), card: nameOf(card) });
}

/**
 * A called copy in one short line.
 * @param {{card: string, ordinal: number}} call
 */
export function callLabel(call) {
  const parts = [element("small", {}, say(`shengji-ordinal-${call.ordinal}`)), pip(call.card[0]), call.card.slice(1)];
  const colour = "HD".includes(call.card[0]) ? "red" : "";
  return element("span", { class: `call-label ${colour}`, role: "img", "aria-label": spokenCall(call) }, parts);
}

/**
 * What is left of some cards once others are taken out, copy for copy.
 * @param {string[]} cards
 * @param {string[]} taken Those that are found are removed from this list.
 */
export function takeOut(cards, taken) {
  return cards.filter((card) => !(taken.includes(card) && taken.splice(taken.indexOf(card), 1)));
}
