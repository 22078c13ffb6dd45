// The foot of a form: what would be recorded, Cancel and Record.

import { button, element, fill } from "../dom.js";
import { say } from "../texts.js";

/**
 * @param {() => Promise<unknown>} record
 * @param {() => unknown} cancel
 */
export function recordBar(record, cancel) {
  const summary = element("div", { class: "summary", role: "status" });
  const save = button({ class: "primary" }, record, say("book-save"));
  const choices = element("div", { class: "choices" }, button({ class: "plain" }, cancel, say("cancel")), save);
  /**
   * @param {string[]} lines
   * @param {boolean} canRecord
   * @param {boolean} isStale Whether the lines are about to be replaced.
   */
  function show(lines, canRecord, isStale) {
    fill(summary, lines, () => lines.map((line) => element("p", {}, line)));
    summary.setAttribute("aria-busy", String(isStale));
    save.disabled = !canRecord;
  }
  return {
    node: element("footer", { class: "record-bar" }, summary, choices),
    show,
    isBusy: () => save.hasAttribute("aria-busy"),
  };
}
