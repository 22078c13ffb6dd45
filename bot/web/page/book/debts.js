// The tab of what the viewer owes and is owed, what waits for their answer, and everyone's balance.

/** @import { Balance, Debts, Transfer, Waiting } from "../messages.js" */
/** @import { Book } from "./book.js" */
/** @import { Tab } from "./page.js" */

import { button, element, fill } from "../dom.js";
import { orToast } from "../overlays.js";
import { say } from "../texts.js";
import { latestOnly } from "./book.js";
import { card, gainOf, words } from "./parts.js";
import { openDetails, openPayment } from "./payment.js";

/**
 * @param {Book} book
 * @returns {Tab}
 */
export function debtsTab(book) {
  const latest = latestOnly();
  const body = element("div", { class: "cards" });
  async function refresh() {
    const debts = await latest(() => orToast(book.ask({ type: "ShowDebts" }, "Debts")));
    if (debts) fill(body, debts, () => draw(book, debts));
  }
  return { node: element("div", { class: "tab" }, body), refresh };
}

/**
 * @param {Book} book
 * @param {Debts} debts
 */
function draw(book, { own, waiting, transfers, balances }) {
  const square = element("b", {}, say(balances.length ? "book-square" : "book-all-square"));
  const rows = (/** @type {boolean} */ mine) =>
    transfers.filter(({ role }) => (role !== "none") === mine).map((transfer) => transferRow(book, transfer));
  return [
    element("div", { class: "own-balance" }, own.length ? own.map(gainOf) : square),
    card(
      say("book-waiting"),
      waiting.map((question) => waitingRow(book, question)),
    ),
    card(say("book-my-transfers"), rows(true)),
    card(say("book-other-transfers"), rows(false)),
    balances.map((listed, index) => card(index ? "" : say("book-balances"), balanceRows(listed))),
  ];
}

/**
 * @param {Book} book
 * @param {Waiting} waiting
 */
function waitingRow(book, { request, id, lines, yes, no }) {
  const answer = (/** @type {boolean} */ yes) => () => book.command({ type: request, id, yes });
  const choices = [
    button({ class: "plain" }, answer(false), no),
    yes && button({ class: "primary" }, answer(true), yes),
  ];
  const question = element(
    "div",
    {},
    lines.map((line) => element("p", {}, line)),
  );
  return element("div", { class: "row with-choices" }, question, element("div", { class: "choices" }, choices));
}

/**
 * @param {Book} book
 * @param {Transfer} transfer
 */
function transferRow(book, transfer) {
  const { debt, payer, payee, role, unreported } = transfer;
  const title = say("book-transfer", { payer, payee });

  const line = element("div", { class: "transfer" }, words(title, transfer.note), gainOf(transfer.amount));
  // A receiver first answers what has been reported to them.
  const canReport = role === "pay" ? unreported.value > 0 : role === "receive" && unreported.value === debt.amount;
  const remind = () => book.command({ type: "Remind", payer: debt.payer });
  const choices = [
    role === "pay" && canReport && button({ class: "plain" }, () => openDetails(book, transfer), say("book-how")),
    transfer.can_remind && button({ class: "plain" }, remind, say("book-remind")),
    canReport && button({ class: "primary" }, () => openPayment(book, transfer), say(`book-role-${role}`)),
  ];
  const attributes = { class: "row with-choices", role: "group", "aria-label": `${title} ${transfer.amount.text}` };
  return element("div", attributes, line, element("div", { class: "choices" }, choices));
}

/** @param {Balance[]} balances */
function balanceRows(balances) {
  const largest = Math.max(...balances.map(({ amount }) => Math.abs(amount.value)));
  return balances.map(({ name, is_own, amount }) =>
    element(
      "div",
      { class: "row balance" },
      words(is_own ? say("name-you", { name }) : name),
      element("span", {
        class: "bar",
        "data-sign": Math.sign(amount.value),
        "--share": Math.abs(amount.value) / largest,
      }),
      gainOf(amount),
    ),
  );
}
