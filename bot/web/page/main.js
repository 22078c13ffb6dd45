// Starts the app: connects, and shows the page that the person has come for.

/** @import { Frames, Reacted, Reminded, TableShown, Welcome } from "./messages.js" */

/**
 * @typedef {object} App What every page is given.
 * @property {Connection["call"]} call
 * @property {(start: string) => void} go Opens a page, such as `home` or `table-7`.
 * @property {(start: string) => void} replace Opens a page in place of this one, which `back` then skips.
 * @property {() => void} back Opens the page that led to this one.
 * @property {boolean} needsBackButton Whether there is such a page, and Telegram has no button for it.
 *
 * @typedef {object} Page
 * @property {() => unknown} refresh Asks for what it shows. It is called after each connection too.
 * @property {(frame: TableShown | Reacted | Reminded) => void} [news]
 * @property {() => void} [leave]
 *
 * @typedef {(root: HTMLElement, app: App, id: number, rest: string) => Page} OpenPage
 *   What follows a page's name is its `id`, or else the words in `rest`.
 */

import { openBook } from "./book/loader.js";
import { inTelegram, launchData, setBack, start as startBridge } from "./bridge.js";
import { Connection } from "./connection.js";
import { byId, element } from "./dom.js";
import { openHome } from "./home.js";
import { openCourse, openFirstHand } from "./learn.js";
import { onLoadFailure, reloadOnce } from "./loading.js";
import { isNoticeShown, showNotice } from "./notice.js";
import { closeSheets } from "./overlays.js";
import { openDecision } from "./review/decision-page.js";
import { openReview } from "./review/review-page.js";
import { recall, remember } from "./storage.js";
import { openExercise } from "./table/exercise-page.js";
import { openReplay } from "./table/replay-page.js";
import { openTable } from "./table/table-page.js";
import { loadTexts, say } from "./texts.js";

/** @type {Record<string, OpenPage>} */
const PAGES = {
  home: openHome,
  table: openTable,
  replay: openReplay,
  try: openExercise,
  learn: openCourse,
  first: openFirstHand,
  book: openBook,
  review: openReview,
  decision: openDecision,
};

/** @type {Page | null} */
let page = null;
/** @type {Welcome | null} */
let firstWelcome = null;
/** The pages that led to this one, and this one last. @type {string[]} */
const trail = [];

startBridge();
await loadTexts(navigator.language);
const hello = firstFrame();
const connection = hello && new Connection(hello, { welcome, status, goodbye, news: (frame) => page?.news?.(frame) });
if (!connection) goodbye(say("open-from-chat"));
onLoadFailure(() => {
  connection?.close(); // So that the player's turns go to their DM.
  goodbye(say("not-loaded"));
  void reloadOnce();
});

/** @returns {Frames["first"] | null} */
function firstFrame() {
  const link = new URLSearchParams(location.hash.slice(1)).get("guest");
  if (link !== null) {
    const browser = recall("browser") ?? remember("browser", crypto.randomUUID());
    // Another link in the same tab changes only the fragment, which loads nothing by itself.
    addEventListener("hashchange", () => location.reload());
    return { type: "GuestHello", link, browser, language: navigator.language };
  }
  return inTelegram() ? { type: "Hello", launch_data: launchData() } : null;
}

/** @param {Welcome} frame */
async function welcome(frame) {
  if (firstWelcome) {
    if (frame.version !== firstWelcome.version) location.reload();
    else if (isNoticeShown()) go(trail.at(-1) ?? "home");
    else page?.refresh();
    return;
  }
  firstWelcome = frame;
  if (frame.language !== document.documentElement.lang) await loadTexts(frame.language);
  go(new URLSearchParams(location.search).get("start") || frame.start || "home");
}

/** @param {string} start */
function go(start) {
  if (!connection) return;
  leavePage();
  trail.splice(trail.includes(start) ? trail.indexOf(start) : trail.length, Infinity, start);
  // So that a reload comes back to this page.
  history.replaceState(null, "", `?${new URLSearchParams({ start })}${location.hash}`);
  const [name = "", ...words] = start.split("-");
  const [id = "0"] = words;
  const home = firstWelcome?.is_guest ? firstWelcome.start : "home";
  const back = () => go(trail.at(-2) ?? home);
  const needsBackButton = !setBack(start === home ? null : back) && start !== home;
  const app = { call: connection.call.bind(connection), go, replace, back, needsBackButton };
  const root = element("div", { class: `${name}-page` });
  byId("page").replaceChildren(root);
  const open = Object.hasOwn(PAGES, name) && /^(\d{1,15}|[a-z]+)$/.test(id) ? PAGES[name] : undefined;
  if (!open) return showNotice(root, say("unknown-page"), app);
  page = open(root, app, Number(id) || 0, words.join("-"));
  page.refresh();
}

/** @param {string} start */
function replace(start) {
  trail.pop();
  go(start);
}

function leavePage() {
  closeSheets();
  page?.leave?.();
  page = null;
}

/** @param {boolean} connected */
function status(connected) {
  byId("status").textContent = say("reconnecting");
  byId("status").hidden = connected;
}

/** @param {string} text */
function goodbye(text) {
  leavePage();
  setBack(null);
  status(true);
  showNotice(byId("page"), text, null);
}
