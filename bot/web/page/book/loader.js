// Fetches the score book's code and styles when a book is first opened.

/** @import { OpenPage, Page } from "../main.js" */

import { loadStyles } from "../dom.js";
import { required } from "../loading.js";

/** @type {OpenPage} */
export function openBook(root, app, chat, rest) {
  /** @type {Promise<Page | null>} */
  const page = Promise.all([
    required(import("./page.js")),
    loadStyles("book/book.css"),
    loadStyles("book/pad.css"),
  ]).then(([{ openPage }]) => (root.isConnected ? openPage(root, app, chat, rest) : null));
  applyStyles(true);
  async function leave() {
    applyStyles(false);
    (await page)?.leave?.();
  }
  return { refresh: async () => (await page)?.refresh(), leave };
}

/**
 * Turns the book's styles on or off. They reach its sheets, so they would reach a game's table too.
 * @param {boolean} on
 */
function applyStyles(on) {
  for (const link of document.querySelectorAll('link[href^="book/"]'))
    link.setAttribute("media", on ? "all" : "not all");
}
