// The controls that the panel's sheets and forms are made of.

import { iconButton } from "../../common/icons.js";
import { t } from "../../common/messages.js";
import { complain } from "../../common/notices.js";
import { clamp } from "../../common/numbers.js";
import { h } from "../../common/render.js";
import { readNumber, spinButton, writeNumber } from "../typed-numbers.js";

/** @import { IconName } from "../../common/icons.js" */
/** @import { Child } from "../../common/render.js" */
/**
 * @typedef {object} Dial
 * @property {string} label
 * @property {number | null} value
 * @property {number} min
 * @property {number} max
 * @property {(value: number) => void} set
 * @property {[IconName, string][]} buttons for less, and for more
 * @property {number | ((way: number) => void)} nudge what a button adds or takes away, or does
 * @property {string} [look] its class
 * @property {string} [caption] if not its label
 * @property {Child} [before] what stands before its buttons
 * @property {string} [words] for its value
 * @property {boolean} [slider]
 * @property {boolean} [typed] whether the figure can be written in
 * @property {{clear: () => void, start: number}} [blank] for a figure that can be left blank: `start` is what a button makes of that
 * @property {(typed: number) => number} [normalise] if a figure can be written in several ways
 * @property {() => void} [entered] called when Enter is pressed in its box
 */

/** @param {Dial} dial */
export function dial(dial) {
  const { value, buttons, nudge, look, before, words, slider, typed } = dial;
  /** @param {number} way */
  function press(way) {
    if (typeof nudge === "function") nudge(way);
    else move(dial, way * nudge);
  }
  const [less, more] = buttons.map(([icon, name], up) =>
    iconButton(icon, name, () => press(up ? 1 : -1)),
  );
  const figure = typed ? box(dial) : h("span.figure", { "aria-hidden": true }, words ?? value);
  return h(
    "div.dial",
    { class: look },
    before,
    slider ? [less, stick(dial), more, figure] : [less, figure, more],
  );
}

/** A row of a `.dials`, whose captions share a column as wide as their longest word. @param {Dial} shown */
export const captionedDial = (shown) => [
  h("span.caption", { "aria-hidden": true }, shown.caption ?? shown.label),
  dial(shown),
];

/** @type {(dial: Dial, to: number) => void} */
const turn = ({ set, min, max }, to) => set(clamp(Math.round(to * 100) / 100, min, max));

/** @type {(dial: Dial, by: number) => void} */
const move = (dial, by) =>
  turn(dial, dial.value === null ? (dial.blank?.start ?? dial.min) : dial.value + by);

/** @param {Dial} dial */
function stick(dial) {
  const { label, value, min, max, words, typed } = dial;
  return h("input", {
    type: "range",
    min,
    max,
    value: value ?? min,
    "aria-label": typed ? t("{label} slider", { label }) : label,
    "aria-valuetext": words,
    tabindex: typed ? -1 : null,
    style: { "--marks": String(Math.max(1, max - min)) },
    oninput: ({ target }) => turn(dial, target.valueAsNumber),
  });
}

/** @param {Dial} dial */
function box(dial) {
  const { label, value, blank, entered } = dial;
  /** @param {number} typed */
  const isFigure = (typed) => (blank ? typed > 0 : Number.isFinite(typed));
  /**
   * It must never show one figure while another is ordered, but "48.0" and "-" are on their way to
   * being something. A `value` attribute would get both wrong.
   * @param {HTMLInputElement} input
   */
  function show(input) {
    const typed = numberIn(input);
    const agrees = isFigure(typed)
      ? (dial.normalise?.(typed) ?? typed) === value
      : !blank || value === null;
    const text = inFigures(value);
    if (input.value !== text && !(agrees && input === document.activeElement)) input.value = text;
  }
  const spinning = spinButton(value, (way) => move(dial, way));
  return h("input", {
    ...spinning,
    placeholder: "?",
    "aria-label": label,
    drawn: show,
    onfocus: ({ target }) => target.select(),
    onblur({ target }) {
      complainOf(target);
      show(target);
    },
    oninput({ target }) {
      const typed = numberIn(target);
      if (isFigure(typed)) turn(dial, typed);
      else blank?.clear();
    },
    onkeydown(event) {
      spinning.onkeydown?.(event);
      if (event.key !== "Enter") return;
      if (complainOf(event.target)) return event.preventDefault();
      if (!entered || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      entered();
    },
  });
}

/** A program's orders may have any number of decimals. @param {number | null} value */
const inFigures = (value) => (value === null ? "" : writeNumber(Number(value.toFixed(2))));

/** @param {HTMLInputElement} input */
const numberIn = (input) => readNumber(input.value).value ?? NaN;

/** Says what is wrong with its figure, and returns whether anything is. @param {HTMLInputElement} input */
function complainOf(input) {
  const problem = input.value.trim() && readNumber(input.value).problem;
  if (problem) complain(problem);
  return Boolean(problem);
}

/** @type {(text: string, onclick: () => unknown) => Child} */
export const smallButton = (text, onclick) => h("button.small", { onclick }, text);

/** One of a row of choices. @type {(text: string, chosen: boolean, onclick: () => void) => Child} */
export const choice = (text, chosen, onclick) =>
  h("button.small", { "aria-pressed": chosen, onclick }, text);

/**
 * @template {string} Sheet
 * @param {Record<Sheet, string | false>} names a sheet whose name is false has no tab
 * @param {Sheet} current
 * @param {(sheet: Sheet) => void} turnTo
 */
export function tabs(names, current, turnTo) {
  const sheets = /** @type {Sheet[]} */ (Object.keys(names));
  /** @param {Sheet} sheet */
  const tab = (sheet) =>
    h("button", { "aria-current": sheet === current, onclick: () => turnTo(sheet) }, names[sheet]);
  return h(
    "div.tabs",
    { role: "group", "aria-label": t("Papers") },
    sheets.map((sheet) => names[sheet] && tab(sheet)),
  );
}

/** The part that scrolls. Each sheet opens at its top. @type {(sheet: string, ...children: Child[]) => Child} */
export const pages = (sheet, ...children) =>
  h("div.pages", { key: sheet, tabindex: 0, role: "group", "aria-label": t("Sheet") }, children);
