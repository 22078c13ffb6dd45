// Tells a tap on a tile from a flick upwards, and moves the tile with the finger.

/** A finger that has moved less than this, in pixels, is still tapping. */
const SLOP = 12;
const FLICK = 44;

/**
 * @param {HTMLElement} node A button.
 * @param {object} on
 * @param {() => void} on.tap Also Enter and Space.
 * @param {() => void} on.grab The tile has begun to follow the finger.
 * @param {() => void} on.flick It was let go well above where it was taken, and is still there.
 */
export function listenToTile(node, { tap, grab, flick }) {
  /** @type {PointerEvent | null} */
  let start = null;
  let dragged = false;

  function release() {
    start = null;
    node.classList.remove("dragged");
    node.style.transform = "";
  }

  node.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    [start, dragged] = [event, false];
    node.setPointerCapture(event.pointerId);
  });
  node.addEventListener("pointermove", ({ pointerId, clientX, clientY }) => {
    if (start?.pointerId !== pointerId) return;
    const [x, y] = [clientX - start.clientX, clientY - start.clientY];
    if (!dragged && Math.hypot(x, y) < SLOP) return;
    if (!dragged) grab();
    dragged = true;
    node.classList.add("dragged");
    node.style.transform = `translate(${x}px, ${Math.min(y, 0)}px)`;
  });
  node.addEventListener("pointerup", ({ pointerId, clientY }) => {
    if (start?.pointerId !== pointerId) return;
    if (dragged && start.clientY - clientY >= FLICK) flick();
    release();
  });
  node.addEventListener("pointercancel", release);
  // A mouse clicks at the end of a drag too. A key's click has no `detail`.
  node.addEventListener("click", (event) => (dragged && event.detail) || tap());
}
