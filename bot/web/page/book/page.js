// The score book's page: its four tabs, of which the open one follows the book as it changes.

/** @import { OpenPage } from "../main.js" */

/**
 * @typedef {object} Tab
 * @property {HTMLElement} node
 * @property {() => Promise<unknown>} refresh
 *
 * @typedef {"scores" | "record" | "debts" | "history"} TabName
 */

import { isVisible, onVisibility } from "../bridge.js";
import { Refusal } from "../connection.js";
import { button, element, icon, iconButton } from "../dom.js";
import { showNotice } from "../notice.js";
import { say } from "../texts.js";
import { Book } from "./book.js";
import { debtsTab } from "./debts.js";
import { historyTab } from "./history.js";
import { padTab } from "./pad.js";
import { standingsTab } from "./standings.js";

/** How often the page asks whether someone else has changed the book. */
const CHECK_MS = 4000;

/** Each book's tab when it was left, as for a replay. @type {Map<number, TabName>} */
const lastTabs = new Map();

/** @type {OpenPage} */
export function openPage(root, app, chat) {
  let version = "";
  let isAsking = false;
  const book = new Book(app, chat, refresh, (entry) => {
    pad.correct(entry);
    return open("record");
  });
  /** @type {ReturnType<typeof padTab>} */
  const pad = padTab(book);
  /** @type {Record<TabName, Tab>} */
  const tabs = {
    scores: standingsTab(book, () => open("record")),
    record: pad,
    debts: debtsTab(book),
    history: historyTab(book),
  };
  const title = element("h1");
  const badge = element("span", { class: "count", role: "img", hidden: true });
  const names = /** @type {TabName[]} */ (Object.keys(tabs));
  const buttons = names.map((name) => {
    const label = element("span", {}, say(`book-tab-${name}`));
    return button({}, () => void open(name), icon(name), label, name === "debts" && badge);
  });
  const header = element("header", {}, app.needsBackButton && iconButton("back", say("back"), app.back), title);
  const nodes = names.map((name) => Object.assign(tabs[name].node, { hidden: true }));
  root.replaceChildren(header, ...nodes, element("nav", { "aria-label": say("book") }, buttons));

  /** @param {TabName} chosen */
  function open(chosen) {
    lastTabs.set(chat, chosen);
    for (const [index, name] of names.entries()) {
      tabs[name].node.hidden = name !== chosen;
      buttons[index]?.setAttribute("aria-current", String(name === chosen));
    }
    return tabs[chosen].refresh();
  }

  async function refresh(onlyIfChanged = false) {
    try {
      const summary = await book.ask({ type: "ShowBook" }, "BookSummary");
      if (onlyIfChanged && summary.version === version) return;
      version = summary.version;
      title.textContent = summary.title;
      badge.hidden = !summary.waiting;
      badge.textContent = String(summary.waiting);
      badge.setAttribute("aria-label", say("book-waiting-count", { count: summary.waiting }));
      await open(lastTabs.get(chat) ?? (summary.is_playing ? "record" : summary.waiting ? "debts" : "scores"));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (!root.isConnected) return;
      leave();
      showNotice(root, error.message, app);
    }
  }

  async function check() {
    // While the socket is down, checks must not pile up.
    if (isAsking || !isVisible()) return;
    isAsking = true;
    await refresh(true).finally(() => (isAsking = false));
  }

  const timer = setInterval(check, CHECK_MS);
  const stopWatching = onVisibility(check);
  function leave() {
    clearInterval(timer);
    stopWatching();
  }
  return { refresh, leave };
}
