// A page that only says why there is nothing to show.

/** @import { App } from "./main.js" */

import { button, element, fill } from "./dom.js";
import { closeSheets } from "./overlays.js";
import { say } from "./texts.js";

/**
 * @param {HTMLElement} root
 * @param {string} text
 * @param {App | null} app Without one, there is nowhere else to go.
 */
export function showNotice(root, text, app) {
  const way = app
    ? button({ class: "primary" }, app.back, say("back"))
    : button({ class: "plain" }, () => location.reload(), say("try-again"));
  const logo = element("img", { src: "logo.svg", alt: "" });
  if (root.isConnected) closeSheets();
  fill(root, text, () => element("div", { class: "notice" }, logo, element("p", { role: "alert" }, text), way));
}

/** Whether a notice has taken the place of the page, which must then be opened anew. */
export function isNoticeShown() {
  return document.querySelector("#page > * > .notice > [role=alert]") !== null;
}
