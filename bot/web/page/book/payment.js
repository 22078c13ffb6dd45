// The sheets of one transfer: reporting that it is paid, and how to pay it.

/** @import { Transfer } from "../messages.js" */
/** @import { Book } from "./book.js" */

import { button, element } from "../dom.js";
import { orToast, sheet, toast } from "../overlays.js";
import { say } from "../texts.js";
import { openKeypad } from "./keypad.js";

/**
 * Asks whether all of a transfer was paid, or a part.
 * @param {Book} book
 * @param {Transfer} transfer
 */
export function openPayment(book, { debt, payer, payee, role, unreported }) {
  const title = say("book-transfer", { payer, payee });
  /** @param {number | null} part */
  function pay(part) {
    dialog.close();
    return book.command({ type: "Pay", debt, part });
  }
  function askPart() {
    dialog.close();
    openKeypad(title, debt.currency, [{ label: say(`book-role-${role}`), take: pay }]);
  }
  const all = button({ class: "primary" }, () => pay(null), say("book-all", { amount: unreported.text }));
  const choices = element("div", { class: "choices" }, button({ class: "plain" }, askPart, say("book-part")), all);
  const dialog = sheet(title, element("p", {}, say(`book-about-${role}`)), choices);
}

/**
 * Shows the details that a transfer's receiver shares, each line with a button that copies it.
 * @param {Book} book
 * @param {Transfer} transfer
 */
export async function openDetails(book, { debt, payer, payee, unreported }) {
  const how = await orToast(book.ask({ type: "ShowPaymentDetails", payee: debt.payee }, "HowToPay"));
  if (!how) return;
  const rows = how.details.map((text) => {
    const attributes = { class: "chip", "aria-label": say("book-copy", { text }) };
    const copier = button(attributes, () => copy(text), say("book-copy-short"));
    return element("div", { class: "row detail" }, element("code", {}, text), copier);
  });
  const title = `${say("book-transfer", { payer, payee })} ${unreported.text}`;
  sheet(title, rows.length > 0 && element("div", { class: "rows" }, rows), how.note && element("p", {}, how.note));
}

/** @param {string} text */
async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    toast(say("copied"));
  } catch {
    toast(say("book-copy-by-hand"));
  }
}
