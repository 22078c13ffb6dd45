// Adds a guest to the book by name.

/** @import { Book } from "./book.js" */

import { button, element } from "../dom.js";
import { sheet } from "../overlays.js";
import { say } from "../texts.js";
import { nameField } from "./parts.js";

const LONGEST_NAME = 32;

/**
 * A button that asks for a guest's name.
 * @param {Book} book
 * @param {(person: number) => unknown} added
 */
export function guestButton(book, added) {
  function ask() {
    const field = nameField(say("book-guest-name"), LONGEST_NAME, async (name) => {
      const changed = await book.command({ type: "AddGuest", name }, () => dialog.close());
      if (changed?.subject) await added(changed.subject);
    });
    const dialog = sheet(say("book-add-guest"), field, element("p", { class: "small" }, say("book-guest-about")));
    field.querySelector("input")?.focus();
  }
  return button({ class: "chip" }, ask, say("book-add-guest"));
}
