// Builds elements. Strings only ever become text nodes, so nobody's text can become markup.

/** @import { User } from "./types.js" */

/** @typedef {Node | string | false | null | undefined} Child What is empty or false is left out. */

const SVG = "http://www.w3.org/2000/svg";
const HUES = 4;

/**
 * The first element under `root` that matches. Throws if the page has none of that type.
 * @template {HTMLElement} [Found=HTMLElement]
 * @param {ParentNode} root
 * @param {string} selector
 * @param {new () => Found} [type]
 */
export function find(root, selector, type) {
  const node = root.querySelector(selector);
  if (!(node instanceof (type ?? HTMLElement))) throw new TypeError(`The page has no ${selector}`);
  return /** @type {Found} */ (node);
}

/**
 * Creates an element. An attribute whose value is a function becomes an event listener.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number | boolean | null | undefined | ((event: Event) => unknown)>} attributes
 * @param {...Child} children
 */
export function element(tag, attributes = {}, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(name, value);
    else if (value != null) node.setAttribute(name, String(value));
  }
  node.append(...present(children));
  return node;
}

/** @param {string} name */
export function icon(name) {
  const svg = document.createElementNS(SVG, "svg");
  svg.setAttribute("class", "icon");
  svg.setAttribute("aria-hidden", "true");
  svg.appendChild(document.createElementNS(SVG, "use")).setAttribute("href", `/page/icons.svg#${name}`);
  return svg;
}

/**
 * The index of a person's colour, or null for the bot.
 * @param {User} user
 */
export function hue(user) {
  return user.is_bot ? null : (user.id - 1) % HUES;
}

/** @param {User} user */
export function avatar(user) {
  if (user.is_bot) return element("img", { class: "avatar", src: "/page/logo.svg", alt: "" });
  // A Chinese name is known by its last character, any other by its last word.
  const letters = [...user.first_name.trim().split(/\s+/).at(-1) ?? ""];
  const initial = /\p{Script=Han}$/u.test(letters.join("")) ? letters.at(-1) : letters[0];
  return element("span", { class: "avatar", "data-hue": hue(user), "aria-hidden": true }, initial);
}

/** @type {WeakMap<Element, string>} */
const drawnFrom = new WeakMap();

/**
 * Rebuilds the children of `node`, but only if `source` has changed, to keep focus and selection.
 * @param {Element} node
 * @param {unknown} source
 * @param {() => Child | Child[]} build
 */
export function fill(node, source, build) {
  const key = JSON.stringify(source ?? null);
  if (drawnFrom.get(node) === key) return;
  drawnFrom.set(node, key);
  const buttons = () => [...node.querySelectorAll("button")];
  const focused = buttons().findIndex((button) => button.matches(":focus"));
  node.replaceChildren(...present([build()].flat()));
  if (focused >= 0) (buttons()[focused] ?? buttons().at(-1))?.focus({ preventScroll: true });
}

/** @param {Child[]} children */
function present(children) {
  return children.flatMap((child) => child || []);
}
