// Reads taps, sweeps and keys on a row of overlapping buttons.

/**
 * @typedef {object} Touches
 * @property {() => HTMLElement[]} buttons
 * @property {(index: number) => void} press Comes as the finger lands, and not when it lifts.
 * @property {(from: number, to: number) => void} sweep
 */

/** A finger that moves less than this many pixels is tapping, even if it slips onto the next card. */
const SLIP = 12;

/**
 * @param {HTMLElement} root
 * @param {Touches} touches
 */
export function listenForTouches(root, { buttons, press, sweep }) {
  /** @type {{id: number, x: number, y: number, first: HTMLElement, last: number} | null} */
  let finger = null;
  /** @param {EventTarget | null} target */
  const indexOf = (target) => buttons().findIndex((button) => target instanceof Node && button.contains(target));

  root.addEventListener("pointerdown", ({ target, button, isPrimary, pointerId, clientX, clientY }) => {
    const index = indexOf(target);
    if (index < 0 || button !== 0 || !isPrimary) return;
    finger = { id: pointerId, x: clientX, y: clientY, first: buttons()[index], last: index };
    press(index);
  });
  root.addEventListener("pointermove", ({ pointerId, buttons: held, clientX, clientY }) => {
    if (!held) finger = null;
    if (finger?.id !== pointerId) return;
    const [from, to] = [indexOf(finger.first), indexOf(document.elementFromPoint(clientX, clientY))];
    const hasSlipped = finger.last === from && Math.hypot(clientX - finger.x, clientY - finger.y) < SLIP;
    // A sweep keeps to its row, or a finger that drifts down would take half of the hand.
    if (from < 0 || to < 0 || to === finger.last || hasSlipped || !inOneRow(finger.first, buttons()[to])) return;
    finger.last = to;
    sweep(from, to);
  });
  for (const type of ["pointerup", "pointercancel"]) root.addEventListener(type, () => (finger = null));
  // A click with no count of presses comes from a key or a screen reader.
  root.addEventListener("click", ({ target, detail }) => {
    if (detail === 0 && indexOf(target) >= 0) press(indexOf(target));
  });
  root.addEventListener("keydown", (event) => {
    const [all, at] = [buttons(), indexOf(event.target)];
    const wanted = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: all.length - 1 }[event.key];
    if (wanted === undefined) return;
    event.preventDefault();
    const next = all.at(wanted % all.length);
    for (const button of all) button.tabIndex = button === next ? 0 : -1;
    next?.focus();
  });
}

/**
 * @param {HTMLElement} one
 * @param {HTMLElement} other
 */
function inOneRow(one, other) {
  return Math.abs(one.getBoundingClientRect().y - other.getBoundingClientRect().y) < SLIP;
}
