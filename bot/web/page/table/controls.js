// Draws the buttons that the server offers for a table, and gives their commands.

/** @import { Control } from "../messages.js" */
/** @import { App } from "../main.js" */

import { button } from "../dom.js";
import { closeSheets, confirmed, orToast, toast } from "../overlays.js";

const CLASSES = { main: "primary", more: "plain", menu: "row" };

/**
 * @param {App} app
 * @param {number} table
 * @param {Control} control
 */
export function controlButton(app, table, { label, command, place, confirm }) {
  async function press() {
    if (place === "menu") closeSheets();
    if (confirm && !(await confirmed(label, confirm))) return;
    const done = await orToast(app.call({ type: "Execute", table, command }, "Done"));
    if (done?.note) toast(done.note);
  }
  return button({ class: CLASSES[place], "data-command": command.name }, press, label);
}
