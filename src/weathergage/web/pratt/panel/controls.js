// The controls of the order forms. They are made once and then shown new values, so that a finger
// on a slider or a half-typed figure is never disturbed.

import { h } from "../../common/dom.js";
import { iconButton } from "../../common/icons.js";
import { clamp } from "../geometry.js";

/** @import { IconName } from "../../common/icons.js" */
/**
 * @typedef {object} DialOptions
 * @property {string} label
 * @property {[IconName, string][]} buttons for less, and for more
 * @property {number | ((way: number) => void)} nudge what a button adds or takes away, or does
 * @property {boolean} [slider]
 * @property {boolean} [typed] whether the figure can be written in
 * @property {(value: number) => void} set
 * @property {() => void} [clear] for a figure that can be left blank
 */
/** @typedef {{value: number | null, min: number, max: number, words?: string, start?: number}} Reading `start` is what a button makes of a blank */

/** @param {DialOptions} options */
export function dial({ label, buttons, nudge, slider, typed, set, clear }) {
  /** @type {Reading} */
  let reading = { value: null, min: 0, max: 0 };
  let typing = false;
  /** @param {number} value */
  const change = (value) => set(clamp(Math.round(value * 100) / 100, reading.min, reading.max));
  /** @param {number} way */
  function press(way) {
    if (typeof nudge === "function") nudge(way);
    else
      change(reading.value === null ? (reading.start ?? reading.min) : reading.value + way * nudge);
  }
  const [less, more] = buttons.map(([icon, name], up) =>
    iconButton(icon, name, () => press(up ? 1 : -1)),
  );
  /** @type {HTMLInputElement} */
  const stick = h("input", {
    type: "range",
    "aria-label": typed ? `${label} slider` : label,
    tabindex: typed ? -1 : null,
    oninput: () => change(stick.valueAsNumber),
  });
  /** @type {HTMLInputElement} */
  const box = h("input", {
    type: "number",
    step: "any",
    inputmode: "decimal",
    placeholder: "?",
    "aria-label": label,
    onfocus: () => box.select(),
    onblur: () => show(reading),
    oninput() {
      const typed = box.valueAsNumber;
      typing = true;
      if (clear && !(typed > 0)) clear();
      else if (Number.isFinite(typed)) {
        change(typed);
        // The box must never show one figure while another is ordered.
        if (reading.value !== typed) box.value = inFigures(reading.value);
      }
      typing = false;
    },
  });
  const figure = h("span.figure", { "aria-hidden": true });

  /** @param {Reading} next */
  function show(next) {
    const { value, min, max, words } = next;
    if (slider) {
      Object.assign(stick, { min, max, value: value ?? min });
      stick.ariaValueText = words ?? null;
      stick.style.setProperty("--marks", String(Math.max(1, max - min)));
    }
    const beingWritten =
      typing || (document.activeElement === box && value === reading.value && next !== reading);
    if (!beingWritten) box.value = inFigures(value);
    figure.textContent = words ?? String(value);
    reading = next;
  }
  const value = typed ? box : figure;
  const parts = slider ? [less, stick, more, value] : [less, value, more];
  const element = h("div.dial", h("span.caption", { "aria-hidden": true }, label), parts);
  return { element, box, show };
}

/** A program's orders may have any number of decimals. @param {number | null} value */
const inFigures = (value) => (value === null ? "" : String(Number(value.toFixed(2))));

/**
 * Give an element new children, but leave alone any that have not changed, and keep the focus.
 * @param {HTMLElement} parent
 * @param {(HTMLElement | false | undefined)[]} children their listeners must not hold stale state
 */
export function refill(parent, children) {
  const focusable = () => [...parent.querySelectorAll("button")];
  const focused = focusable().findIndex((button) => button === document.activeElement);
  const wanted = children.filter((child) => child instanceof HTMLElement);
  for (const [index, child] of wanted.entries()) {
    const old = parent.children[index];
    if (!old) parent.append(child);
    else if (!old.isEqualNode(child)) old.replaceWith(child);
  }
  while (parent.children.length > wanted.length) parent.lastElementChild?.remove();
  if (focused >= 0) (focusable()[focused] ?? focusable().at(-1))?.focus();
}

/** One of a row of choices. @type {(text: string, chosen: boolean, onclick: () => void) => HTMLElement} */
export const choice = (text, chosen, onclick) =>
  h("button.small", { "aria-pressed": chosen, onclick }, text);

/** A sheet whose name is false has no tab. @type {(names: Record<string, string | false>, current: string, turnTo: (sheet: string) => void) => HTMLElement[]} */
export const tabsFor = (names, current, turnTo) =>
  Object.entries(names).flatMap(([sheet, name]) =>
    name
      ? h("button", { "aria-current": sheet === current, onclick: () => turnTo(sheet) }, name)
      : [],
  );
