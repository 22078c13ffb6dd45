// Lists a game's lessons, and opens the first hand that they end in.

/** @import { PageLink } from "./messages.js" */
/** @import { App, OpenPage } from "./main.js" */

import { Refusal } from "./connection.js";
import { element, fill, iconButton } from "./dom.js";
import { row, section } from "./home.js";
import { showNotice } from "./notice.js";
import { say } from "./texts.js";

/** @type {OpenPage} */
export function openCourse(root, app, _id, game) {
  /** @param {PageLink} link */
  function linkRow({ label, page, is_main }) {
    const tag = is_main && element("span", { class: "tag urgent" }, say("learn-next"));
    return row(label, "", tag, () => app.go(page));
  }
  root.classList.add("list-page");
  return asking(root, app, async () => {
    const course = await app.call({ type: "AskCourse", game }, "CourseShown");
    const back = app.needsBackButton && iconButton("back", say("back"), app.back);
    fill(root, course, () => [
      element("header", {}, back, element("h1", {}, course.title)),
      element("p", { class: "about" }, course.about),
      section(say("lessons"), course.links.map(linkRow)),
    ]);
  });
}

/** @type {OpenPage} */
export function openFirstHand(root, app, _id, game) {
  return asking(root, app, async () => {
    const { table } = await app.call({ type: "FirstHand", game }, "Opened");
    if (root.isConnected) app.replace(`table-${table}`);
  });
}

/**
 * A page that shows a refusal of what it asks for in place of itself.
 * @param {HTMLElement} root
 * @param {App} app
 * @param {() => Promise<void>} ask
 */
function asking(root, app, ask) {
  return {
    refresh: () =>
      ask().catch((error) => {
        if (!(error instanceof Refusal)) throw error;
        showNotice(root, error.message, app);
      }),
  };
}
