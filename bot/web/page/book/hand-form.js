// The form for a real table's hand, around the game's own keys: its preview, and Record.

/** @import { HandPreview, MahjongInput, ShengjiInput, TablePad } from "../messages.js" */
/** @import { Child } from "../dom.js" */
/** @import { Book } from "./book.js" */

/**
 * @typedef {object} GameKeys One game's keys, which keep what has been entered.
 * @property {MahjongInput | ShengjiInput} hand
 * @property {() => boolean} isComplete
 * @property {(table: TablePad, preview: HandPreview | null) => Child[]} draw
 * @property {(preview: HandPreview | null) => string[]} summary What to say above Record.
 */

import { Refusal } from "../connection.js";
import { button, element, fill } from "../dom.js";
import { cue } from "../feedback.js";
import { say } from "../texts.js";
import { latestOnly } from "./book.js";
import { entryRow } from "./entry.js";
import { openLevels } from "./levels.js";
import { mahjongKeys } from "./mahjong-keys.js";
import { card } from "./parts.js";
import { recordBar } from "./record-bar.js";
import { shengjiKeys } from "./shengji-keys.js";

/**
 * @param {Book} book
 * @param {(() => unknown) | null} endCorrection For a correction, what leaves it.
 */
export function handForm(book, endCorrection) {
  const latest = latestOnly();
  const body = element("div", { class: "form-body" });
  const bar = recordBar(record, endCorrection ?? reset);
  /** @type {TablePad} */
  let table;
  /** @type {GameKeys | null} */
  let keys = null;
  /** @type {HandPreview | null} */
  let preview = null;
  let openSeats = () => {};
  let problem = "";
  let draws = 0;

  const isBegun = () => keys !== null && JSON.stringify(keys.hand) !== JSON.stringify(table.form?.hand);

  /**
   * Shows a table. What was entered for an earlier hand of it is dropped.
   * @param {TablePad} now
   * @param {() => void} seats
   * @returns {boolean} Whether anything was dropped.
   */
  function show(now, seats) {
    const isNew = !table || JSON.stringify([table.slot, table.form]) !== JSON.stringify([now.slot, now.form]);
    const drops = isNew && isBegun() && !bar.isBusy();
    [table, openSeats] = [now, seats];
    if (isNew) reset();
    else void update();
    return drops;
  }

  function reset() {
    const form = structuredClone(table.form);
    keys = form && (form.type === "MahjongForm" ? mahjongKeys(form, changed) : shengjiKeys(form, changed));
    preview = null;
    void update();
  }

  function changed() {
    cue("select");
    void update();
  }

  async function update() {
    problem = "";
    const hand = keys?.isComplete() ? keys.hand : null;
    if (!hand) preview = null;
    draw(hand !== null);
    const ask = async () => hand && book.ask({ type: "PreviewHand", slot: table.slot, hand }, "HandPreview");
    const answer = await latest(() => ask().catch((/** @type {Refusal} */ refusal) => refusal));
    if (!answer) return;
    [preview, problem] = answer instanceof Refusal ? [null, answer.message] : [answer, ""];
    draw(false);
  }

  /** @param {boolean} isStale Whether the preview is of what was entered before. */
  function draw(isStale) {
    const isIdle = !(isBegun() || endCorrection);
    body.classList.toggle("stale", isStale);
    fill(body, ++draws, () => [keys?.draw(table, preview) ?? [], isIdle ? between() : []]);
    bar.node.hidden = isIdle;
    bar.show(problem ? [problem] : (keys?.summary(preview) ?? []), Boolean(keys?.isComplete()) && !problem, isStale);
    // The bar may have grown over the key that was just pressed.
    if (keys?.isComplete()) body.querySelector('.keys [aria-pressed="true"]')?.scrollIntoView({ block: "nearest" });
  }

  /** What is shown only between hands. */
  function between() {
    const { form } = table;
    const levels =
      form?.type === "ShengjiForm" &&
      button({ class: "plain" }, () => openLevels(book, table, form), say("book-levels"));
    const names = form ? [] : [table.seats.map(({ name }) => name).join(" · ")];
    return [
      table.last && card(say("book-last"), [entryRow(book, table.last)]),
      ...[...names, ...table.notes].map((note) => element("p", { class: "small" }, note)),
      element(
        "div",
        { class: "choices" },
        button({ class: form ? "plain" : "primary" }, openSeats, say("book-players")),
        levels,
      ),
    ];
  }

  async function record() {
    if (keys)
      await book.command(
        { type: "RecordHand", slot: table.slot, hand: structuredClone(keys.hand) },
        endCorrection ?? reset,
      );
  }

  return { node: element("div", { class: "form" }, body, bar.node), show };
}
