// Taps, drags, pinches and the wheel, the same for a mouse, a pen, fingers or keys.
// They do not redraw the page, so that panning costs no more than its painting.

import { distance } from "../geometry.js";

/** @import { Point } from "../geometry.js" */
/**
 * @typedef {object} Gestures all in the element's own pixels
 * @property {(pixel: Point, adding: boolean) => void} tap `adding` while Shift, Ctrl or Cmd is held
 * @property {(pixel: Point) => ((pixel: Point) => void) | undefined} [grab] what a drag from here carries, if anything
 * @property {(across: number, down: number) => void} drag
 * @property {(factor: number, about?: Point) => void} zoom
 * @property {number} stride how far one press of an arrow key drags
 */

/** How far a finger may wander and still be tapping. */
const WANDER = 6;
/** @type {Record<string, [number, number]>} */
const DRAG_KEYS = { ArrowLeft: [1, 0], ArrowRight: [-1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };
/** @type {Record<string, number>} */
const ZOOM_KEYS = { "+": 1.4, "=": 1.4, "-": 1 / 1.4 };

/** @type {(element: HTMLElement, current: () => Gestures | undefined) => void} */
export function watchGestures(element, current) {
  watchPointers(element, current);
  watchWheel(element, current);
  watchKeys(element, current);
}

/** @type {typeof watchGestures} */
function watchPointers(element, current) {
  /** @type {Map<number, Point>} */
  const fingers = new Map();
  /** @type {Point | undefined} where the press began, while it may yet be a tap */
  let tapping;
  /** @type {((pixel: Point) => void) | undefined} */
  let carry;

  element.addEventListener("pointerdown", (event) => {
    if (event.button) return;
    const pixel = pixelIn(element, event);
    element.setPointerCapture(event.pointerId);
    fingers.set(event.pointerId, pixel);
    tapping = fingers.size === 1 ? pixel : undefined;
    carry = tapping && current()?.grab?.(pixel);
  });

  element.addEventListener("pointermove", (event) => {
    const from = fingers.get(event.pointerId);
    const to = pixelIn(element, event);
    if (!from || (tapping && distance(tapping, to) < WANDER)) return;
    tapping = undefined;
    fingers.set(event.pointerId, to);
    const other = [...fingers.values()].find((finger) => finger !== to);
    if (carry) carry(to);
    else if (!other) current()?.drag(to.x - from.x, to.y - from.y);
    else
      current()?.zoom(Math.max(distance(other, to), 1) / Math.max(distance(other, from), 1), other);
  });

  element.addEventListener("pointerup", (event) => {
    const adding = event.shiftKey || event.ctrlKey || event.metaKey;
    if (fingers.delete(event.pointerId) && tapping) current()?.tap(tapping, adding);
  });
  element.addEventListener("pointercancel", (event) => fingers.delete(event.pointerId));
}

/** @type {typeof watchGestures} */
function watchWheel(element, current) {
  /** @param {WheelEvent} event */
  const zoom = (event) => {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode ? 30 : 1);
    // A pinch on a trackpad arrives as a wheel with Ctrl held, in much smaller steps.
    current()?.zoom(Math.exp(-pixels / (event.ctrlKey ? 100 : 500)), pixelIn(element, event));
  };
  element.addEventListener("wheel", zoom, { passive: false });
}

/** The arrow keys, plus and minus stand in for dragging and pinching. @type {typeof watchGestures} */
function watchKeys(element, current) {
  element.addEventListener("keydown", (event) => {
    const gestures = current();
    if (!gestures || event.ctrlKey || event.metaKey || event.altKey) return;
    const way = DRAG_KEYS[event.key];
    if (way) gestures.drag(way[0] * gestures.stride, way[1] * gestures.stride);
    else if (event.key in ZOOM_KEYS) gestures.zoom(ZOOM_KEYS[event.key]);
    else return;
    event.preventDefault();
  });
}

/** @type {(element: HTMLElement, event: MouseEvent) => Point} */
function pixelIn(element, { clientX, clientY }) {
  const { left, top } = element.getBoundingClientRect();
  return { x: clientX - left, y: clientY - top };
}
