// A burst of confetti over the nearest positioned ancestor. It is all CSS once drawn.

import { afterPaint, h } from "./dom.js";

const GOLDEN_ANGLE_DEG = 137.5;

/**
 * The ruling that it celebrates is painted first, and does not wait for its pieces.
 * @param {Element} element
 */
function burst(element) {
  afterPaint(() => element.toggleAttribute("data-burst", true));
}

/**
 * Give each celebration its own `key`, and it bursts once.
 * @param {string | number} key
 */
export function confetti(key, pieces = 28) {
  /** @param {number} index */
  const piece = (index) =>
    h("i", {
      style: {
        "--angle": `${index * GOLDEN_ANGLE_DEG}deg`,
        "--reach": 0.45 + ((index * 7) % 12) / 20,
        "--player": `var(--seat-${index % 8})`,
      },
    });
  return h(
    ".confetti",
    { key, "aria-hidden": true, onmount: burst },
    Array.from({ length: pieces }, (_, index) => piece(index)),
  );
}
