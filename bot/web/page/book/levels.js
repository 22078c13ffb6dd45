// The sheet that sets a Shengji table's levels by hand, as for a match that began on paper.

/** @import { ShengjiForm, TablePad } from "../messages.js" */
/** @import { Book } from "./book.js" */

import { button, element } from "../dom.js";
import { sheet } from "../overlays.js";
import { say } from "../texts.js";
import { words } from "./parts.js";

/**
 * @param {Book} book
 * @param {TablePad} table
 * @param {ShengjiForm} form
 */
export function openLevels(book, table, { levels, groups }) {
  const chosen = groups.map(({ level }) => level);
  const rows = groups.map(({ seats }, group) => {
    const names = seats.map((seat) => table.seats[seat]?.name).join(" · ");
    const shown = element("output", { class: "level" });
    /** @param {number} by */
    function step(by) {
      const level = Math.max(0, Math.min(levels.length - 1, (chosen[group] ?? 0) + by));
      chosen[group] = level;
      shown.textContent = levels[level] ?? "";
    }
    step(0);
    const lower = button({ class: "chip", "aria-label": say("book-lower", { names }) }, () => step(-1), "−");
    const higher = button({ class: "chip", "aria-label": say("book-higher", { names }) }, () => step(1), "+");
    return element("div", { class: "row" }, words(names), lower, shown, higher);
  });
  const save = () => book.command({ type: "SetLevels", table: table.slot.table, levels: chosen }, () => dialog.close());
  const done = button({ class: "primary" }, save, say("book-done"));
  const dialog = sheet(say("book-levels"), element("div", { class: "rows" }, rows), done);
}
