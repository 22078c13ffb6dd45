// Animations. Each is over at once for someone who has asked for less motion.

import { isVisible } from "./bridge.js";

const EASE_OUT = "cubic-bezier(0.2, 0.8, 0.3, 1)";
const lessMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** Whether anything should be seen to move now. */
export function mayMove() {
  return !lessMotion.matches && isVisible();
}

/**
 * Plays an animation, and resolves when it has ended or been cancelled.
 * @param {Element} node
 * @param {Keyframe[] | PropertyIndexedKeyframes} keyframes
 * @param {KeyframeAnimationOptions} [options]
 */
export async function animate(node, keyframes, options = {}) {
  if (!mayMove()) return;
  const animation = node.animate(keyframes, { duration: 260, easing: EASE_OUT, fill: "backwards", ...options });
  await animation.finished.catch(() => {});
}

/**
 * Moves an element from another place and size on the screen to where it now is.
 * @param {Element} node
 * @param {DOMRect} from
 * @param {KeyframeAnimationOptions} [options]
 */
export function flyFrom(node, from, options) {
  return animate(node, { transform: [offset(node, from), "none"] }, options);
}

/**
 * Moves an element away to another place and size, fading as it arrives.
 * @param {Element} node
 * @param {DOMRect} to
 * @param {KeyframeAnimationOptions} [options]
 */
export function flyTo(node, to, options) {
  return animate(node, { transform: ["none", offset(node, to)], opacity: [1, 1, 0] }, options);
}

/**
 * Waits, so that something can be seen before the next thing happens.
 * @param {number} milliseconds
 */
export function pause(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, mayMove() ? milliseconds : 0));
}

/**
 * The transform that puts an element's centre on that of a rectangle, at a size that fits in it.
 * @param {Element} node
 * @param {DOMRect} other
 */
function offset(node, other) {
  const own = node.getBoundingClientRect();
  const x = other.x + other.width / 2 - (own.x + own.width / 2);
  const y = other.y + other.height / 2 - (own.y + own.height / 2);
  const scale = Math.min(other.width / own.width, other.height / own.height) || 1;
  return `translate(${x}px, ${y}px) scale(${scale})`;
}
