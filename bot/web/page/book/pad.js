// The tab for recording: a real table's next hand, anybody's nets, or the correction of either.

/** @import { Pad } from "../messages.js" */
/** @import { Book } from "./book.js" */
/** @import { Tab } from "./page.js" */

import { button, element } from "../dom.js";
import { orToast, toast } from "../overlays.js";
import { say } from "../texts.js";
import { latestOnly } from "./book.js";
import { handForm } from "./hand-form.js";
import { netsForm } from "./nets-form.js";
import { chipRow } from "./parts.js";
import { openSeating } from "./seating.js";

const NETS = "nets";
const NEW_TABLE = "new";

/**
 * @param {Book} book
 * @returns {Tab & {correct: (entry: number | null) => void}}
 */
export function padTab(book) {
  const latest = latestOnly();
  const chips = chipRow(say("book-what"), pick);
  const banner = element("h2", { class: "correcting", hidden: true });
  const place = element("div", { class: "form-place" });
  /** What has been entered stays while another form is shown. @type {Map<string, ReturnType<typeof handForm>>} */
  const hands = new Map();
  const nets = netsForm(book, null);
  /** @type {{entry: number, nets: ReturnType<typeof netsForm>} | null} */
  let correction = null;
  /** @type {Pad | null} */
  let pad = null;
  let chosen = "";

  async function refresh() {
    const corrects = correction?.entry ?? null;
    const answer = await latest(() => orToast(book.ask({ type: "ShowPad", corrects }, "Pad")).then((pad) => ({ pad })));
    if (!answer) return;
    if (answer.pad) {
      pad = answer.pad;
      show(pad);
    } else if (correction) await endCorrection();
  }

  /** @param {Pad} pad */
  function show(pad) {
    const tables = pad.tables.map(({ slot, title, game }) => {
      const isOnly = pad.tables.filter((other) => other.game === game).length === 1;
      const name = pad.table_games.find((each) => each.game === game)?.name;
      return { key: String(slot.table), label: (isOnly && name) || title };
    });
    const offered = [...tables].sort((a, b) => Number(a.key) - Number(b.key));
    offered.push({ key: NETS, label: say("book-nets") }, { key: NEW_TABLE, label: say("book-new-table") });
    if (!correction && !offered.some(({ key }) => key === chosen))
      chosen = tables[0]?.key ?? (pad.nets.game ? NETS : "");
    chips.show(correction ? [] : offered, chosen);
    banner.hidden = !correction;
    banner.textContent = say("book-correcting", { number: correction?.entry ?? 0 });
    const node = formNode(pad);
    if (node.parentNode !== place) place.replaceChildren(node);
  }

  /** @param {Pad} pad */
  function formNode(pad) {
    const table = pad.tables.find(({ slot }) => correction || String(slot.table) === chosen);
    if (!table) return correction || chosen === NETS ? (correction?.nets ?? nets).show(pad) : invitation();
    const key = correction ? "correction" : chosen;
    const form = hands.get(key) ?? handForm(book, correction && endCorrection);
    hands.set(key, form);
    if (form.show(table, () => openSeating(book, pad, table, select))) toast(say("book-table-changed"));
    return form.node;
  }

  function invitation() {
    return element(
      "div",
      { class: "blank" },
      element("p", {}, say("book-first-table")),
      button({ class: "primary" }, () => pick(NEW_TABLE), say("book-open-table")),
      button({ class: "plain" }, () => pick(NETS), say("book-any-nets")),
    );
  }

  /** @param {string} key */
  function pick(key) {
    if (!pad) return;
    if (key === NEW_TABLE) return openSeating(book, pad, null, select);
    chosen = key;
    show(pad);
  }

  /** @param {number | null} table */
  function select(table) {
    chosen = String(table);
  }

  /** @param {number | null} entry */
  function correct(entry) {
    hands.delete("correction");
    correction = entry === null ? null : { entry, nets: netsForm(book, endCorrection) };
    place.replaceChildren();
  }

  function endCorrection() {
    correct(null);
    return refresh();
  }

  return { node: element("div", { class: "tab pad" }, chips.node, banner, place), refresh, correct };
}
