// A chart of running totals. It is drawn at the screen's own size, so its text is never scaled.

/** @import { Ranked, Ranking } from "../messages.js" */

import { element } from "../dom.js";
import { say } from "../texts.js";

const HEIGHT = 184;
const MARGIN = { top: 10, right: 78, bottom: 22 };
const LABEL_HEIGHT = 14;
const DIGIT_WIDTH = 6.6;
/** How many Latin letters of a name fit beside its line. A Chinese character is two. */
const NAME_WIDTH = 8;

/** A chart that follows its node's width. A finger or a pointer on it shows the totals at that step. */
export function chartOf() {
  const node = element("div", { class: "chart" });
  /** @type {(pointer?: number) => void} */
  let draw = () => {};
  new ResizeObserver(() => draw()).observe(node);
  node.addEventListener("pointerleave", () => draw());
  for (const type of /** @type {const} */ (["pointerdown", "pointermove"])) {
    node.addEventListener(type, (event) => draw(event.clientX - node.getBoundingClientRect().left));
  }
  /**
   * @param {Ranking} ranking
   * @param {Ranked[]} players In the order of their colours.
   * @param {Ranked | null} singled The one whose line stands out.
   */
  function show(ranking, players, singled) {
    draw = (pointer) => {
      if (node.clientWidth) node.replaceChildren(picture(node.clientWidth, ranking, players, singled, pointer));
    };
    draw();
  }
  return { node, show };
}

/**
 * @param {number} width
 * @param {Ranking} ranking
 * @param {Ranked[]} players
 * @param {Ranked | null} singled
 * @param {number} [pointer] How far from the left it is being touched.
 */
function picture(width, { title, steps, unit }, players, singled, pointer) {
  const values = players.flatMap((player) => player.running);
  const low = Math.min(0, ...values);
  const high = Math.max(low + unit, 0, ...values);
  const last = Math.max(1, ...players.map((player) => player.running.length - 1));
  const marks = roundNumbers(low, high, 5).map((value) => ({ value, text: figure(value / unit) }));
  const left = 14 + DIGIT_WIDTH * Math.max(...marks.map(({ text }) => text.length));
  const [right, floor] = [width - MARGIN.right, HEIGHT - MARGIN.bottom];
  const x = (/** @type {number} */ step) => left + ((right - left) * step) / last;
  const y = (/** @type {number} */ value) => floor - ((floor - MARGIN.top) * (value - low)) / (high - low);
  const at =
    pointer === undefined ? last : Math.max(0, Math.min(last, Math.round(((pointer - left) / (right - left)) * last)));

  const grid = marks.flatMap(({ value, text }) => [
    shape("path", { class: value ? "grid" : "grid zero", d: `M${left} ${Math.round(y(value)) + 0.5}H${right}` }),
    shape("text", { x: left - 5, y: y(value), "text-anchor": "end" }, text),
  ]);
  const counted = pointer === undefined ? roundNumbers(0, last, 6) : [at];
  const axis = counted.map((step) =>
    shape("text", { x: x(step), y: floor + 13, "text-anchor": "middle" }, String(step)),
  );
  const totals = players.map((player) => player.running[at] ?? 0);
  const heights = spread(totals.map(y), MARGIN.top, floor - 2);
  const lines = players.map((player, index) => {
    const total = totals[index] ?? 0;
    const look = singled ? (singled === player ? "strong" : "faded") : player.is_own ? "strong" : "";
    const label = pointer === undefined ? shortened(player.plain_name) : figure(total / unit);
    return shape(
      "g",
      { "data-series": index, class: look },
      shape("polyline", { points: player.running.map((value, step) => `${x(step)},${y(value)}`).join(" ") }),
      shape("circle", { cx: x(at), cy: y(total), r: 3.5 }),
      shape("text", { x: right + 8, y: heights[index] ?? 0 }, label),
    );
  });
  return shape(
    "svg",
    { width, height: HEIGHT, role: "img", "aria-label": say("book-chart", { title }) },
    ...grid,
    ...axis,
    shape("text", { x: right + 14, y: floor + 13 }, steps),
    shape("path", { class: "grid zero", d: pointer === undefined ? "" : `M${x(at)} ${MARGIN.top}V${floor}` }),
    ...lines,
  );
}

/**
 * The multiples of 1, 2 or 5 times a power of ten that divide a range into `most` parts or fewer.
 * @param {number} low
 * @param {number} high
 * @param {number} most
 */
function roundNumbers(low, high, most) {
  const rough = Math.max(1, (high - low) / most);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((times) => times * power >= rough) ?? 10);
  const first = Math.ceil(low / step);
  return Array.from({ length: Math.floor(high / step) - first + 1 }, (_, index) => (first + index) * step);
}

/**
 * Moves labels apart until none covers another, and keeps them between `top` and `bottom`.
 * @param {number[]} wanted
 * @param {number} top
 * @param {number} bottom
 */
function spread(wanted, top, bottom) {
  const labels = wanted.map((height) => ({ height }));
  const inOrder = [...labels].sort((a, b) => a.height - b.height);
  let edge = top - LABEL_HEIGHT;
  for (const label of inOrder) edge = label.height = Math.max(label.height, edge + LABEL_HEIGHT);
  edge = bottom + LABEL_HEIGHT;
  for (const label of inOrder.reverse()) edge = label.height = Math.min(label.height, edge - LABEL_HEIGHT);
  return labels.map(({ height }) => height);
}

/** @param {number} value */
function figure(value) {
  const notation = Math.abs(value) < 100_000 ? "standard" : "compact";
  return (value || 0).toLocaleString(document.documentElement.lang, { notation }).replace("-", "−");
}

/** @param {string} name */
function shortened(name) {
  let used = 0;
  const kept = [...name].filter((char) => {
    used += char > "\u2e7f" ? 2 : 1;
    return used <= NAME_WIDTH;
  });
  return used <= NAME_WIDTH ? name : `${kept.slice(0, -1).join("").trim()}…`;
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {...(Node | string)} children
 */
function shape(tag, attributes, ...children) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, String(value));
  node.append(...children);
  return node;
}
