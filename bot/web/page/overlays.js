// What appears over a page for a moment: a toast, a sheet, or a question.

/** @import { Child } from "./dom.js" */

import { Refusal } from "./connection.js";
import { button, byId, element, iconButton } from "./dom.js";
import { cue } from "./feedback.js";
import { say } from "./texts.js";

const TOAST_MS = { least: 2500, perCharacter: 60 };

const toastNode = byId("toast");
let toastTimer = 0;

/**
 * Shows a line for as long as it takes to read.
 * @param {string} text
 */
export function toast(text) {
  // Only the inside of a modal sheet is drawn above that sheet.
  ([...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body).append(toastNode);
  toastNode.textContent = text;
  toastNode.hidden = false;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (toastNode.hidden = true), TOAST_MS.least + text.length * TOAST_MS.perCharacter);
}

/**
 * Waits for a request. If it is refused, says why and gives null.
 * @template T
 * @param {Promise<T>} answer
 * @returns {Promise<T | null>}
 */
export async function orToast(answer) {
  try {
    return await answer;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    cue("error");
    toast(error.message);
    return null;
  }
}

/**
 * Opens a sheet from the bottom of the screen. It is removed when it closes.
 * @param {string} title
 * @param {...(Child | Child[])} children
 */
export function sheet(title, ...children) {
  const close = iconButton("close", say("close"), () => dialog.close());
  const heading = element("header", {}, element("h2", {}, title), close);
  const dialog = element("dialog", { class: "sheet", "aria-label": title }, element("div", {}, heading, ...children));
  dialog.addEventListener("click", (event) => event.target === dialog && dialog.close());
  dialog.addEventListener("close", () => {
    if (dialog.contains(toastNode)) document.body.append(toastNode);
    dialog.remove();
  });
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

export function closeSheets() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

/**
 * Asks whether to do something.
 * @param {string} action Its name, for the title and the button.
 * @param {string} consequence
 * @returns {Promise<boolean>}
 */
export function confirmed(action, consequence) {
  const yes = button({ class: "danger" }, () => dialog.close("yes"), action);
  const no = button({ class: "plain" }, () => dialog.close(), say("cancel"));
  const dialog = sheet(action, element("p", {}, consequence), element("div", { class: "choices" }, no, yes));
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes")));
}
