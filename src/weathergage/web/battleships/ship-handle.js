/** A ship that can be dragged, tapped or steered by the keyboard. */

import { h } from "../common/dom.js";
import { hull } from "./hulls.js";
import { ARROWS, clamp } from "./squares.js";

/** @typedef {import("./squares.js").Point} Point */

/**
 * @typedef {object} Helm
 * @property {(by: Point) => void} drag In squares, from where she was picked up.
 * @property {(kept: boolean) => void} drop Not kept when the browser has broken off the drag.
 * @property {(by: Point) => void} step
 * @property {(pivot: number) => void} turn
 */

/** Pixels that a finger may wander and still be tapping. */
const TREMOR = 8;

/**
 * @param {string} name
 * @param {number} length
 * @param {Helm} helm
 */
export function shipHandle(name, length, helm) {
  const middle = Math.floor((length - 1) / 2);
  const element = h(
    "button.ship",
    { type: "button", "data-ship": name, "aria-describedby": "placing-keys" },
    hull(name, length),
  );
  /** @type {{id: number, x: number, y: number, side: number, pivot: number, dragged: boolean} | undefined} */
  let grip;

  element.onpointerdown = ({ pointerId: id, button, x, y }) => {
    if (grip || button !== 0) return;
    const { left, top, width, height } = element.getBoundingClientRect();
    const side = element.offsetHeight;
    const pivot = clamp(Math.floor((width > height ? x - left : y - top) / side), length - 1);
    grip = { id, x, y, side, pivot, dragged: false };
    element.setPointerCapture(id);
  };

  element.onpointermove = ({ pointerId, x, y }) => {
    if (grip?.id !== pointerId) return;
    grip.dragged ||= Math.hypot(x - grip.x, y - grip.y) > TREMOR;
    if (!grip.dragged) return;
    element.classList.add("lifted");
    helm.drag({ x: Math.round((x - grip.x) / grip.side), y: Math.round((y - grip.y) / grip.side) });
  };

  element.onpointerup = element.onpointercancel = ({ pointerId, type }) => {
    if (grip?.id !== pointerId) return;
    const { dragged, pivot } = grip;
    grip = undefined;
    element.classList.remove("lifted");
    if (dragged) helm.drop(type === "pointerup");
    else if (type === "pointerup") helm.turn(pivot);
  };

  // A click with no pointer behind it comes from Enter, Space or a screen reader.
  element.onclick = ({ detail }) => detail === 0 && helm.turn(middle);

  element.onkeydown = (event) => {
    const step = ARROWS[event.key];
    if (!step || event.altKey) return;
    event.preventDefault();
    helm.step(step);
  };
  return element;
}
