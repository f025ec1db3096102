/** The second half of a double click or tap must not press whatever the first brought up. */

import { h, redraw } from "./render.js";

const FINGER = 16;
/** Milliseconds in which a second half may come. */
const DOUBLE_CLICK = 450;

let previous = { x: -Infinity, y: -Infinity };
/** The button just pressed. @type {{button: Element, x: number, y: number, gone: boolean} | undefined} */
let pressed;
let timer = 0;

export function watchClicks() {
  // Before the button's own handler, whose redraw then serves for both.
  addEventListener("click", notePress, { capture: true });
  addEventListener("click", ({ x, y }) => (previous = { x, y }));
}

/** @param {MouseEvent} event */
function notePress({ x, y, detail, target }) {
  const button = detail > 0 && target instanceof Element && target.closest("button");
  if (button) expectSecondClick({ button, x, y, gone: false });
}

/** @param {typeof pressed} press */
function expectSecondClick(press) {
  pressed = press;
  clearTimeout(timer);
  timer = setTimeout(() => ((pressed = undefined), redraw()), DOUBLE_CLICK);
}

/**
 * Android counts quick taps as a series even when they are far apart.
 * @param {MouseEvent} event
 */
export function isSecondClick({ detail, x, y }) {
  return detail > 1 && Math.hypot(x - previous.x, y - previous.y) < FINGER;
}

/**
 * A click handler that lets the second half of a double click or tap go by.
 * @param {() => unknown} work
 */
export function onFirstClick(work) {
  return (/** @type {MouseEvent} */ event) => isSecondClick(event) || work();
}

/**
 * For a button that goes only when the server has answered. Whoever has seen nothing happen taps
 * again, so the spot stays covered for as long after the answer as it would after the press.
 * @param {() => Promise<unknown>} work
 */
export async function shieldAfter(work) {
  const press = pressed;
  await work();
  expectSecondClick(pressed ?? press);
  redraw();
}

export function maySecondClickCome() {
  return pressed !== undefined;
}

/** Covers the spot where a button has just gone from, since a slider or the floor needs no click. */
export function clickShield() {
  const press = pressed;
  if (!press) return undefined;
  const drawn = () => {
    if (press.gone || press.button.isConnected) return;
    press.gone = true;
    redraw();
  };
  const style = { left: `${press.x}px`, top: `${press.y}px` };
  return h("div.click-shield", { hidden: !press.gone, style, drawn });
}
