// The tab of past entries, by day and the newest first.

/** @import { ListedEntry } from "../messages.js" */
/** @import { Book } from "./book.js" */
/** @import { Tab } from "./page.js" */

import { button, element, fill } from "../dom.js";
import { orToast } from "../overlays.js";
import { say } from "../texts.js";
import { latestOnly } from "./book.js";
import { entryRow } from "./entry.js";
import { card } from "./parts.js";

/**
 * @param {Book} book
 * @returns {Tab}
 */
export function historyTab(book) {
  const latest = latestOnly();
  const body = element("div", { class: "cards" });
  /** @type {ListedEntry[]} */
  let shown = [];
  let pages = 1;

  /**
   * Reads some pages, and shows them after the entries that are kept.
   * @param {ListedEntry[]} kept
   * @param {number | null} start
   * @param {number} count
   */
  async function load(kept, start, count) {
    const page = await latest(() => orToast(book.ask({ type: "ShowHistory", start }, "EntryPage")));
    if (!page) return;
    const { older, today } = page;
    const entries = [...kept, ...page.entries];
    if (count > 1 && older !== null) return load(entries, older, count - 1);
    shown = entries;
    fill(body, [entries, today], () => [
      [...new Set(entries.map(({ day }) => day))].map((day) => {
        const rows = entries.filter((entry) => entry.day === day).map((entry) => entryRow(book, entry));
        return card(dayName(day, today), rows);
      }),
      !entries.length && element("p", { class: "blank" }, say("book-no-entries")),
      older !== null && button({ class: "plain" }, () => showOlder(older), say("book-older")),
    ]);
  }

  /** @param {number} start */
  function showOlder(start) {
    pages += 1;
    return load(shown, start, 1);
  }

  return { node: element("div", { class: "tab" }, body), refresh: () => load([], null, pages) };
}

/**
 * @param {string} day As in 2026-10-31.
 * @param {string} today
 */
function dayName(day, today) {
  if (day === today) return say("book-today");
  const year = day.slice(0, 4) === today.slice(0, 4) ? undefined : "numeric";
  return new Date(day).toLocaleDateString(document.documentElement.lang, {
    weekday: "short",
    day: "numeric",
    month: "long",
    year,
    timeZone: "UTC",
  });
}
