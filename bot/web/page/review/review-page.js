// A player's review of one deal: its progress, and then its summary.

/** @import { App, OpenPage } from "../main.js" */
/** @import { ReviewedDecision, ReviewProgress, ReviewShown } from "../messages.js" */

import { Refusal } from "../connection.js";
import { button, element, fill, icon, iconButton, loadStyles } from "../dom.js";
import { showNotice } from "../notice.js";
import { say } from "../texts.js";

/** The least time between two questions about progress, which keeps within a socket's limit. */
const POLL_MS = 250;

/** @type {OpenPage} */
export function openReview(root, app, deal) {
  const bar = element("progress", { max: 1, value: 0, "aria-label": say("review") });
  const status = element("p", { role: "status" });
  const waiting = element("section", { class: "review-card" }, status, bar);

  /** @param {ReviewProgress} progress */
  function showProgress({ title, text, done }) {
    fill(root, title, () => [header(title, app), waiting]);
    [status.textContent, bar.value] = [text, done];
  }

  root.classList.add("list-page");
  return reviewPage(root, app, deal, showProgress, (review) => fill(root, review, () => summary(review, app, deal)));
}

/**
 * A page that asks for a review until it is made, and then shows it once.
 * @param {HTMLElement} root
 * @param {App} app
 * @param {number} deal
 * @param {(progress: ReviewProgress) => void} showProgress
 * @param {(review: ReviewShown) => unknown} show
 */
export function reviewPage(root, app, deal, showProgress, show) {
  let [isAsked, hasLeft] = [false, false];

  async function refresh() {
    if (isAsked) return;
    isAsked = true;
    await loadStyles("review/review.css");
    try {
      for (let wait = false; !hasLeft; wait = true) {
        const { progress, review } = await app.call({ type: "AskReview", deal, wait }, "ReviewState");
        if (review) return hasLeft || show(review);
        if (progress) showProgress(progress);
        await new Promise((resolve) => setTimeout(resolve, POLL_MS));
      }
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      root.className = "";
      showNotice(root, error.message, app);
    }
  }

  return {
    refresh,
    leave() {
      hasLeft = true;
    },
  };
}

/**
 * The two moves and the reason.
 * @param {ReviewedDecision} decision
 */
export function comparison({ worse, better, reason }) {
  return [
    element("span", { class: "worse" }, worse),
    element("span", { class: "better" }, better),
    element("span", {}, reason),
  ];
}

/**
 * @param {string} title
 * @param {App} app
 */
function header(title, app) {
  return element("header", {}, element("h1", {}, title), iconButton("close", say("close"), app.back));
}

/**
 * @param {ReviewShown} review
 * @param {App} app
 * @param {number} deal
 */
function summary(review, app, deal) {
  /**
   * @param {string} title
   * @param {boolean} isMistake
   */
  function decisions(title, isMistake) {
    const own = [...review.decisions.entries()].filter(([, each]) => each.is_mistake === isMistake);
    const rows = own.map(([index, each]) => decisionRow(each, () => app.go(`decision-${deal}-${index}`)));
    return rows.length > 0 && section(title, element("div", { class: "rows" }, rows));
  }
  const notes = review.notes.map((note) => element("p", {}, note));
  const weeks = review.weeks.map(({ label, percent }) =>
    element("label", {}, label, element("progress", { max: 100, value: percent }), `${percent}%`),
  );
  return [
    header(review.title, app),
    element("section", { class: "review-card" }, element("strong", {}, review.accuracy), notes),
    decisions(say("review-mistakes"), true),
    decisions(say("review-good-moves"), false),
    section(say("review-over-time"), element("div", { class: "review-card" }, element("p", {}, review.overall), weeks)),
    element("p", { class: "method" }, say("review-method")),
  ];
}

/**
 * @param {string} title
 * @param {HTMLElement} content
 */
function section(title, content) {
  return element("section", {}, element("h2", {}, title), content);
}

/**
 * @param {ReviewedDecision} decision
 * @param {() => unknown} press
 */
function decisionRow(decision, press) {
  const worth = element("span", { class: decision.is_mistake ? "tag cost" : "tag" }, decision.worth);
  const heading = element("span", { class: "heading" }, element("b", {}, decision.when), worth);
  return button({ class: "row" }, press, element("span", { class: "comparison" }, heading, comparison(decision)), icon("next"));
}
