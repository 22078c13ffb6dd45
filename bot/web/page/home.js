// The first page: a person's tables and books, and the games that they can practise.

/** @import { Places, TableLink } from "./messages.js" */
/** @import { App, OpenPage } from "./main.js" */
/** @import { Child } from "./dom.js" */

import { onVisibility } from "./bridge.js";
import { Refusal } from "./connection.js";
import { button, element, fill, icon } from "./dom.js";
import { showNotice } from "./notice.js";
import { orToast } from "./overlays.js";
import { say } from "./texts.js";

/** @type {OpenPage} */
export function openHome(root, app) {
  async function refresh() {
    try {
      const places = await app.call({ type: "ListPlaces" }, "Places");
      fill(root, places, () => draw(places, app));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      showNotice(root, error.message, null);
    }
  }
  root.classList.add("list-page");
  return { refresh, leave: onVisibility((visible) => visible && refresh()) };
}

/**
 * @param {Places} places
 * @param {App} app
 */
function draw({ tables, books, games, courses }, app) {
  /** @param {string} game */
  async function practise(game) {
    const opened = await orToast(app.call({ type: "Practise", game }, "Opened"));
    if (opened) app.go(`table-${opened.table}`);
  }
  const none = element("p", { class: "empty" }, say("no-tables"));
  return [
    element("header", {}, element("img", { src: "logo.svg", alt: "" }), element("h1", {}, say("title"))),
    section(say("tables"), tables.length ? tables.map((table) => tableRow(table, app)) : [none]),
    section(
      say("practise"),
      games.map(({ game, name }) => row(name, "", null, () => practise(game))),
    ),
    section(
      say("learn"),
      courses.map(({ label, page }) => row(label, "", null, () => app.go(page))),
    ),
    books.length > 0 &&
      section(
        say("books"),
        books.map(({ chat, title }) => row(title, "", null, () => app.go(`book-${chat}`))),
      ),
  ];
}

/**
 * @param {TableLink} table
 * @param {App} app
 */
function tableRow(table, app) {
  const state = table.is_asked ? say("your-turn") : table.is_own && say("seated");
  const tag = state && element("span", { class: table.is_asked ? "tag urgent" : "tag" }, state);
  return row(table.title, table.players, tag, () => app.go(`table-${table.id}`));
}

/**
 * @param {string} title
 * @param {Child[]} rows
 */
export function section(title, rows) {
  return element("section", {}, element("h2", {}, title), element("div", { class: "rows" }, rows));
}

/**
 * @param {string} title
 * @param {string} detail
 * @param {Child} tag
 * @param {() => unknown} press
 */
export function row(title, detail, tag, press) {
  const words = element("span", { class: "words" }, element("b", {}, title), detail && element("small", {}, detail));
  return button({ class: "row" }, press, words, tag, icon("next"));
}
