/** Telling the second half of a double click or tap from a quick click somewhere else. */

const FINGER = 16;

let previous = { x: -Infinity, y: -Infinity };

export function watchClicks() {
  addEventListener("click", ({ x, y }) => (previous = { x, y }));
}

/**
 * Android counts quick taps as a series even when they are far apart.
 * @param {MouseEvent} event
 */
export function isSecondClick({ detail, x, y }) {
  return detail > 1 && Math.hypot(x - previous.x, y - previous.y) < FINGER;
}
