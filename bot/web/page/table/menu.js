// The table's menu: the rarer commands, the switches, and who sits where.

/** @import { TableState } from "../messages.js" */
/** @import { App } from "../main.js" */

import { button, element } from "../dom.js";
import { cue, isOn, turn } from "../feedback.js";
import { orToast, sheet } from "../overlays.js";
import { say } from "../texts.js";
import { controlButton } from "./controls.js";
import { seatList } from "./seats.js";

/**
 * @param {App} app
 * @param {TableState} table
 */
export function menuOf(app, table) {
  const { id, deal, book } = table;
  const row = (/** @type {string} */ text, /** @type {() => unknown} */ press) => button({ class: "row" }, press, text);
  const commands = table.controls.filter(({ place }) => place === "menu").map((each) => controlButton(app, id, each));
  return [
    commands.length > 0 && element("div", { class: "rows" }, commands),
    element(
      "div",
      { class: "rows" },
      switchRow("sound"),
      switchRow("haptics"),
      deal?.over && row(say("check-deck"), () => showDeck(app, deal.id)),
      book !== null && row(say("book"), () => app.go(`book-${book}`)),
      book !== null && row(say("my-tables"), () => app.go("home")),
    ),
    deal && seatList(app, table),
    deal && table.notes.map((note) => element("p", {}, note)),
    deal && element("p", { class: "small" }, say("deck-code", { code: deal.code })),
  ];
}

/** @param {"sound" | "haptics"} kind */
function switchRow(kind) {
  function flip() {
    turn(kind, !isOn(kind));
    node.setAttribute("aria-checked", String(isOn(kind)));
    cue("turn");
  }
  const node = button(
    { class: "row", role: "switch", "aria-checked": String(isOn(kind)) },
    flip,
    say(`switch-${kind}`),
  );
  return node;
}

/**
 * Shows a finished deal's deck, and whether it gives the code that was shown before the deal.
 * @param {App} app
 * @param {number} deal
 */
async function showDeck(app, deal) {
  const deck = await orToast(app.call({ type: "AskDeck", deal }, "Deck"));
  if (!deck) return;
  const digest = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(deck.text));
  const hex = [...new Uint8Array(digest)].map((byte) => byte.toString(16).padStart(2, "0")).join("");
  const verdict = say(hex.startsWith(deck.code) ? "deck-agrees" : "deck-differs", { code: deck.code });
  const notation = element("p", { class: "small" }, deck.notation);
  sheet(say("check-deck"), element("p", {}, verdict), element("code", {}, deck.text), notation);
}
