// One entry: as a row of a list, and in full in a sheet with what can be done to it.

/** @import { EntryDetails, ListedEntry } from "../messages.js" */
/** @import { Book } from "./book.js" */

import { button, element } from "../dom.js";
import { orToast, sheet } from "../overlays.js";
import { say } from "../texts.js";
import { gainOf, words } from "./parts.js";

const LABELS = { Undo: "undo", PutBack: "put-back", TakeBack: "take-back", Correct: "correct" };

/**
 * @param {Book} book
 * @param {ListedEntry} entry
 */
export function entryRow(book, { number, headline, caption, own, undone }) {
  return button(
    { class: undone ? "row entry undone" : "row entry" },
    () => openEntry(book, number),
    words(headline, caption),
    element("span", { class: "gains" }, undone ? element("small", {}, say("book-undone")) : own.map(gainOf)),
  );
}

/**
 * @param {Book} book
 * @param {number} entry
 */
async function openEntry(book, entry) {
  const details = await orToast(book.ask({ type: "ShowEntry", entry }, "EntryDetails"));
  if (!details) return;
  /** @param {EntryDetails["actions"][number]} type */
  async function act(type) {
    dialog.close();
    await (type === "Correct" ? book.correct(entry) : book.command({ type, entry }));
  }
  const { title, time, lines, notes, undone, deal } = details;
  const actions = details.actions.map((type) =>
    button({ class: type === "Undo" ? "danger" : "plain" }, () => act(type), say(`book-action-${LABELS[type]}`)),
  );
  const replay = deal !== null && button({ class: "primary" }, () => book.app.go(`replay-${deal}`), say("book-replay"));
  const review = deal !== null && button({ class: "plain" }, () => book.app.go(`review-${deal}`), say("review"));
  const dialog = sheet(
    title,
    element(
      "div",
      { class: undone ? "rows lines undone" : "rows lines" },
      lines.map((line) => element("p", {}, line)),
    ),
    element(
      "div",
      { class: "small" },
      [time, ...notes].map((note) => element("p", {}, note)),
    ),
    element("div", { class: "choices" }, replay, review, actions),
  );
}
