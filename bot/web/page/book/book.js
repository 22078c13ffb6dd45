// One chat's book, as its tabs talk to it.

/** @import { AskBook, BookChanged } from "../messages.js" */
/** @import { Answer } from "../connection.js" */
/** @import { App } from "../main.js" */

/** @typedef {AskBook["request"]} Request */

import { button, element } from "../dom.js";
import { cue } from "../feedback.js";
import { orToast, sheet, toast } from "../overlays.js";
import { say } from "../texts.js";

export class Book {
  /**
   * @param {App} app
   * @param {number} chat
   * @param {() => Promise<unknown>} refresh Shows the book as it is now.
   * @param {(entry: number) => Promise<unknown>} correct Opens the form that corrects an entry.
   */
  constructor(app, chat, refresh, correct) {
    this.app = app;
    this.chat = chat;
    this.refresh = refresh;
    this.correct = correct;
  }

  /**
   * Sends a request. It fails only with a `Refusal`.
   * @template {Answer["type"]} Type
   * @param {Request} request
   * @param {Type} type
   */
  ask(request, type, insist = false) {
    return this.app.call({ type: "AskBook", chat: this.chat, request, insist }, type);
  }

  /**
   * Gives a command, puts any question of the server's to the viewer, and says what came of it.
   * @param {Request} request
   * @param {(changed: BookChanged) => void} [onSuccess] Runs before the book is shown afresh.
   * @returns {Promise<BookChanged | null>} Null if nothing has changed.
   */
  async command(request, onSuccess) {
    const type = /** @type {"BookChanged" | "BookQuestion"} */ ("BookChanged");
    let answer = await orToast(this.ask(request, type));
    if (answer?.type === "BookQuestion" && (await agreed(answer.lines, answer.yes))) {
      answer = await orToast(this.ask(request, type, true));
    }
    const changed = answer?.type === "BookChanged" ? answer : null;
    if (changed) {
      cue("move");
      onSuccess?.(changed);
      if (changed.note) toast(changed.note);
    }
    await this.refresh();
    return changed;
  }
}

/**
 * Makes a function that asks one thing at a time, and gives null for any that a later one has overtaken.
 * So taps that are made with no connection do not pile up as requests.
 * @returns {<T>(ask: () => Promise<T>) => Promise<T | null>}
 */
export function latestOnly() {
  let calls = 0;
  /** @type {Promise<unknown>} */
  let previous = Promise.resolve();
  return async (ask) => {
    const call = ++calls;
    const asked = previous.then(() => (call === calls ? ask() : null));
    previous = Promise.allSettled([asked]);
    const answer = await asked;
    return call === calls ? answer : null;
  };
}

/**
 * @param {string[]} lines
 * @param {string} label
 * @returns {Promise<boolean>}
 */
function agreed(lines, label) {
  const no = button({ class: "primary" }, () => dialog.close(), say("cancel"));
  const yes = button({ class: "plain" }, () => dialog.close("yes"), label);
  const question = lines.map((line) => element("p", {}, line));
  const dialog = sheet(say("book-sure"), question, element("div", { class: "choices" }, yes, no));
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes")));
}
