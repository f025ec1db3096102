import { fill } from "../common/dom.js";

/**
 * Draws only when the data has changed, since redrawing under a finger would swallow its tap.
 * The focus comes back to whatever has the same `data-key`.
 * @template Data
 * @param {HTMLElement} parent
 * @param {(data: Data) => import("../common/dom.js").Child} draw
 * @returns {(data: Data) => void}
 */
export function drawing(parent, draw) {
  let drawn = "";
  return (data) => {
    const state = JSON.stringify(data);
    if (state === drawn) return;
    drawn = state;
    const focused = parent.querySelector(":focus")?.getAttribute("data-key");
    fill(parent, draw(data));
    const heir = focused && parent.querySelector(`[data-key="${CSS.escape(focused)}"]`);
    if (heir instanceof HTMLElement) heir.focus({ preventScroll: true });
  };
}
