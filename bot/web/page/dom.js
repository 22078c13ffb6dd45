// Builds elements. Strings only ever become text nodes, so nobody's text can become markup.

/**
 * @typedef {Node | string | false | null | undefined} Child
 * @typedef {Record<string, string | number | boolean | null | undefined>} Attributes
 */

import { required } from "./loading.js";

const SVG = "http://www.w3.org/2000/svg";

/**
 * Creates an element. An attribute that is false, null or undefined is left out.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes] One whose name starts with `--` is a CSS variable.
 * @param {...(Child | Child[])} children
 */
export function element(tag, attributes = {}, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value === false || value === null || value === undefined) continue;
    if (name.startsWith("--")) node.style.setProperty(name, String(value));
    else node.setAttribute(name, value === true ? "" : String(value));
  }
  node.append(...present(children));
  return node;
}

/**
 * Creates a button. While the promise that `press` returns is pending, it takes no second press.
 * @param {Attributes} attributes
 * @param {() => unknown} press
 * @param {...(Child | Child[])} children
 */
export function button(attributes, press, ...children) {
  const node = element("button", { type: "button", ...attributes }, ...children);
  node.addEventListener("click", async () => {
    if (node.hasAttribute("aria-busy")) return;
    const pressed = press();
    if (!(pressed instanceof Promise)) return;
    node.setAttribute("aria-busy", "true");
    await pressed.finally(() => node.removeAttribute("aria-busy"));
  });
  return node;
}

/**
 * One symbol of an SVG file, as a decoration that is not spoken.
 * @param {string} name
 * @param {string} [file] Relative to the page.
 */
export function icon(name, file = "icons.svg") {
  const svg = document.createElementNS(SVG, "svg");
  svg.setAttribute("class", file === "icons.svg" ? "icon" : "art");
  svg.setAttribute("aria-hidden", "true");
  svg.appendChild(document.createElementNS(SVG, "use")).setAttribute("href", `${file}#${name}`);
  return svg;
}

/**
 * A round button that shows only an icon.
 * @param {string} name
 * @param {string} label Its spoken name.
 * @param {() => unknown} press
 */
export function iconButton(name, label, press) {
  return button({ class: "round", "aria-label": label, title: label }, press, icon(name));
}

/** @type {WeakMap<Element, string>} */
const drawnFrom = new WeakMap();

/**
 * Rebuilds the children of `node` if `source` has changed, and keeps the keyboard's focus there.
 * @param {Element} node
 * @param {unknown} source All the data that `build` draws.
 * @param {() => Child | (Child | Child[])[]} build
 * @returns {boolean} Whether it has changed.
 */
export function fill(node, source, build) {
  const key = JSON.stringify(source ?? null);
  if (drawnFrom.get(node) === key) return false;
  drawnFrom.set(node, key);
  const buttons = () => [...node.querySelectorAll("button")];
  const focused = buttons().findIndex((each) => each.matches(":focus"));
  node.replaceChildren(...present([build()].flat()));
  if (focused >= 0) (buttons()[focused] ?? buttons().at(-1))?.focus({ preventScroll: true });
  return true;
}

/** @type {Map<string, Promise<unknown>>} */
const stylesheets = new Map();

/**
 * Adds a stylesheet to the page once, and waits for it.
 * @param {string} href
 */
export function loadStyles(href) {
  const loaded =
    stylesheets.get(href) ??
    new Promise((resolve, reject) => {
      const link = element("link", { rel: "stylesheet", href });
      link.addEventListener("load", resolve);
      link.addEventListener("error", reject);
      document.head.append(link);
    });
  stylesheets.set(href, loaded);
  return required(loaded);
}

/**
 * An element of index.html.
 * @param {string} id
 */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {(Child | Child[])[]} children */
function present(children) {
  return /** @type {(Node | string)[]} */ (children.flat().filter(Boolean));
}
