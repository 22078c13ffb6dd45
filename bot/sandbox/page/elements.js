// Builds elements. Strings only ever become text nodes, so nobody's text can become markup.

const SVG = "http://www.w3.org/2000/svg";
const HUES = 4;

/** Creates an element. An attribute whose value is a function becomes an event listener. */
export function element(tag, attributes = {}, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(name, value);
    else if (value != null) node.setAttribute(name, value);
  }
  node.append(...children.filter(Boolean));
  return node;
}

export function icon(name) {
  const svg = document.createElementNS(SVG, "svg");
  svg.setAttribute("class", "icon");
  svg.setAttribute("aria-hidden", "true");
  svg.appendChild(document.createElementNS(SVG, "use")).setAttribute("href", `/page/icons.svg#${name}`);
  return svg;
}

/** The index of a person's colour, or null for the bot. */
export function hue(user) {
  return user.is_bot ? null : (user.id - 1) % HUES;
}

export function avatar(user) {
  if (user.is_bot) return element("img", { class: "avatar", src: "/page/logo.svg", alt: "" });
  // A Chinese name is known by its last character, any other by its last word.
  const letters = [...user.first_name.trim().split(/\s+/).at(-1)];
  const initial = /\p{Script=Han}/u.test(letters.at(-1)) ? letters.at(-1) : letters[0];
  return element("span", { class: "avatar", "data-hue": hue(user), "aria-hidden": true }, initial);
}

const drawnFrom = new WeakMap();

/** Rebuilds the children of `node`, but only if `source` has changed, to keep focus and selection. */
export function fill(node, source, build) {
  const key = JSON.stringify(source ?? null);
  if (drawnFrom.get(node) === key) return;
  drawnFrom.set(node, key);
  const buttons = () => [...node.querySelectorAll("button")];
  const focused = buttons().indexOf(document.activeElement);
  node.replaceChildren(...[build()].flat().filter(Boolean));
  if (focused >= 0) (buttons()[focused] ?? buttons().at(-1))?.focus({ preventScroll: true });
}
