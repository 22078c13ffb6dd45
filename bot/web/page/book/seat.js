// A seat of a real table, as a large key.

/** @import { Child } from "../dom.js" */

import { button, element } from "../dom.js";

/**
 * @param {string} name
 * @param {string | false} mark Such as that they deal.
 * @param {Child[]} details
 * @param {boolean} chosen
 * @param {() => unknown} press
 */
export function seatKey(name, mark, details, chosen, press) {
  return button(
    { class: "sitter", "aria-pressed": String(chosen) },
    press,
    element("b", {}, name),
    mark && element("span", { class: "tag urgent" }, mark),
    element("span", {}, details),
  );
}
