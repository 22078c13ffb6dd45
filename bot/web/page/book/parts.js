// The small things that the book's tabs are built from.

/** @import { Chip, Gain } from "../messages.js" */
/** @import { Child } from "../dom.js" */

import { button, element, fill } from "../dom.js";
import { sheet } from "../overlays.js";
import { say } from "../texts.js";

/**
 * A gain or a loss in its colour.
 * @param {Gain} gain
 */
export function gainOf({ value, text }) {
  return element("b", { class: "gain", "data-sign": Math.sign(value) }, text);
}

/**
 * A card of rows under a title. One without rows is left out.
 * @param {string} title
 * @param {Child[]} rows
 */
export function card(title, rows) {
  if (!rows.length) return null;
  return element("section", {}, title && element("h2", {}, title), element("div", { class: "rows" }, rows));
}

/**
 * A line, and smaller ones under it.
 * @param {string} line
 * @param {...string} details
 */
export function words(line, ...details) {
  const small = details.map((detail) => detail && element("small", {}, detail));
  // A browser would break a line between a sign and a currency.
  const unbroken = line.replace(/[+−](?=\p{Sc})/gu, "$&\u2060");
  return element("span", { class: "words" }, element("span", {}, unbroken), small);
}

/**
 * A button that is on or off.
 * @param {string} label
 * @param {boolean} chosen
 * @param {() => unknown} press
 */
export function chip(label, chosen, press) {
  return button({ class: "chip", "aria-pressed": String(chosen) }, press, label);
}

/**
 * A row of choices that scrolls sideways, and keeps the chosen one in sight.
 * @param {string} label Its spoken name.
 * @param {(key: string) => unknown} pick
 */
export function chipRow(label, pick) {
  const node = element("div", { class: "chip-row", role: "group", "aria-label": label });
  /**
   * @param {Chip[]} chips
   * @param {string} chosen
   */
  function show(chips, chosen) {
    const left = node.scrollLeft;
    node.hidden = chips.length < 2;
    const draw = () => chips.map((each) => chip(each.label, each.key === chosen, () => void pick(each.key)));
    if (!fill(node, [chips, chosen], draw)) return;
    node.scrollLeft = left;
    node.querySelector('[aria-pressed="true"]')?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }
  return { node, show };
}

/**
 * Opens a sheet of choices, which closes when one is picked.
 * @param {string} title
 * @param {Chip[]} chips
 * @param {string} chosen
 * @param {(key: string) => unknown} pick
 * @param {Child} [more]
 */
export function choose(title, chips, chosen, pick, more) {
  const buttons = chips.map(({ key, label }) =>
    chip(label, key === chosen, () => {
      dialog.close();
      pick(key);
    }),
  );
  const dialog = sheet(title, element("div", { class: "chip-cloud" }, buttons), more);
  return dialog;
}

/**
 * A field for a name, with a button that takes it.
 * @param {string} label
 * @param {number} longest
 * @param {(name: string) => unknown} take
 */
export function nameField(label, longest, take) {
  const input = element("input", { required: true, maxlength: longest, autocomplete: "off", enterkeyhint: "done" });
  const done = button({ class: "primary" }, () => input.reportValidity() && take(input.value.trim()), say("book-done"));
  input.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    // Or the same key would press whichever button has the focus once the sheet has closed.
    event.preventDefault();
    done.click();
  });
  return element("div", { class: "name-field" }, element("label", {}, label, input), done);
}
