// Keys for a number. A phone's own would cover half of the page, and may lack a minus or a point.

/**
 * @typedef {object} Ending A button that takes the number.
 * @property {string} label
 * @property {(number: number) => unknown} take
 * @property {string} [look] Its class.
 * @property {boolean} [needsNoNumber]
 */

import { button, element } from "../dom.js";
import { cue } from "../feedback.js";
import { sheet } from "../overlays.js";
import { say } from "../texts.js";

const WHOLE = /^\d{0,9}$/;
const WITH_CENTS = /^\d{0,9}(\.\d{0,2})?$/;

/**
 * Asks for a number. A keyboard works too, where Enter is the last ending and minus the one before.
 * @param {string} title
 * @param {string} currency With one, the number has decimals and is given in hundredths.
 * @param {Ending[]} endings
 */
export function openKeypad(title, currency, endings) {
  let typed = "";
  /** @param {string} key */
  function press(key) {
    const next = key === "Backspace" ? typed.slice(0, -1) : (typed + key).replace(/^0(?=\d)/, "").replace(/^\./, "0.");
    if (!(currency ? WITH_CENTS : WHOLE).test(next)) return;
    cue("select");
    typed = next;
    show();
  }
  function show() {
    display.replaceChildren(typed || "0", element("small", {}, currency));
    for (const [index, end] of ends.entries()) end.disabled = !(typed || endings[index]?.needsNoNumber);
  }
  /** @param {Ending} ending */
  function finish({ take }) {
    const [whole = "", cents = ""] = typed.split(".");
    dialog.close();
    take(Number(currency ? whole + cents.padEnd(2, "0") : whole));
  }
  const digit = (/** @type {string} */ key) => button({}, () => press(key), key);
  const display = element("output", { class: "typed", tabindex: -1 });
  const keys = element(
    "div",
    { class: "keys" },
    [..."123456789"].map(digit),
    currency ? button({ "aria-label": say("book-point") }, () => press("."), ".") : element("span"),
    digit("0"),
    button({ "aria-label": say("book-erase") }, () => press("Backspace"), "⌫"),
  );
  const ends = endings.map((ending) => button({ class: ending.look ?? "primary" }, () => finish(ending), ending.label));
  const dialog = sheet(title, display, keys, element("div", { class: "choices" }, ends));
  dialog.addEventListener("keydown", (event) => {
    const key = event.key.normalize("NFKC").replace(/^[,。]$/, ".");
    if (/^([\d.]|Backspace)$/.test(key)) press(key);
    else if (key === "-") ends.at(-2)?.click();
    else if (key === "Enter" && event.target === display) ends.at(-1)?.click();
    else return;
    event.preventDefault();
  });
  show();
  display.focus();
}

/**
 * A key for each common value, and one that asks for any other.
 * @param {number[]} values
 * @param {number | null} chosen
 * @param {(value: number) => void} pick
 * @param {() => void} askOther
 */
export function valueKeys(values, chosen, pick, askOther) {
  const isOther = chosen !== null && !values.includes(chosen);
  const keys = values.map((value) =>
    button({ "aria-pressed": String(value === chosen) }, () => pick(value), String(value)),
  );
  const attributes = { "aria-pressed": String(isOther), "aria-label": say("book-other-number") };
  return element("div", { class: "keys" }, keys, button(attributes, askOther, isOther ? String(chosen) : "…"));
}
