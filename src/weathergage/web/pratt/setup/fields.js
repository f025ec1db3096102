/** The set-up page's controls. A box's text counts only on Enter, or when the focus moves on. */

import { t } from "../../common/messages.js";
import { complain } from "../../common/notices.js";
import { clamp } from "../../common/numbers.js";
import { h } from "../../common/render.js";
import { storedText } from "../stored-text.js";
import { reading, TO_THE_INCH } from "../tape.js";
import { readNumber, spinButton, writeNumber } from "../typed-numbers.js";
import { inchesOf } from "./draft.js";

/** @typedef {{min: number, max?: number, whole?: boolean, blank?: number}} Bounds `blank` is what an empty box means. */

const LONGEST_BRIEFING = 2000;

/**
 * @param {import("../../common/render.js").Attributes} attributes
 * @param {string | number} value
 * @param {(typed: string) => unknown} settle May refuse it, or put it right.
 */
export function settledInput(attributes, value, settle) {
  return h("input", { ...attributes, value, onchange: ({ target }) => settle(target.value) });
}

/**
 * A number that is put right, rather than refused, when it is out of bounds.
 * @param {import("../../common/render.js").Attributes} attributes
 * @param {Bounds} bounds
 * @param {number | undefined} value
 * @param {(value: number) => unknown} set
 */
export function numberBox(attributes, { min, max, whole, blank }, value, set) {
  /** @type {(typed: string, more?: number) => number | void} */
  const settle = (typed, more = 0) => {
    const { value, problem } = typed.trim() ? readNumber(typed, whole) : { value: blank };
    if (problem) complain(problem);
    if (value === undefined) return;
    const number = clamp((whole ? Math.round(value) : value) + more, min, max ?? Infinity);
    set(number);
    return number;
  };
  const spinning = spinButton(value, (way, box) => {
    const number = settle(box.value, way);
    // A redraw would leave what was typed, if the step has landed on what is stored.
    if (number !== undefined) box.value = writeNumber(number);
  });
  const limits = { "aria-valuemin": min, "aria-valuemax": max };
  const written = value === undefined ? "" : writeNumber(value);
  return settledInput({ ...spinning, ...limits, ...attributes }, written, settle);
}

/**
 * @param {string} caption
 * @param {Bounds} bounds
 * @param {number | undefined} value
 * @param {(value: number) => unknown} set
 */
export function numberField(caption, bounds, value, set) {
  return h("label.field", h("span", caption), numberBox({}, bounds, value, set));
}

/**
 * A length, which is kept in inches, and shown and typed as the tape has it.
 * @param {string} caption
 * @param {Bounds & {unit: import("../tape.js").Unit}} bounds In inches.
 * @param {number | undefined} inches
 * @param {(inches: number) => unknown} set
 */
export function lengthField(caption, { min, max, unit }, inches, set) {
  const bounds = { min: reading(min, unit), max: max && reading(max, unit) };
  return numberField(caption, bounds, inches && reading(inches, unit), (typed) =>
    set(Math.max(min, inchesOf(typed / TO_THE_INCH[unit]))),
  );
}

/**
 * It counts as it is typed, since it may be long. Pasted tabs and the like become spaces.
 * @param {string} caption
 * @param {string} words As they are stored.
 * @param {(words: string) => unknown} write
 */
export function briefingField(caption, words, write) {
  const box = h("textarea", {
    rows: 3,
    maxlength: LONGEST_BRIEFING,
    placeholder: t("Optional"),
    // What has just been typed may happen to be a built-in text, as "Battle" is.
    drawn(box) {
      if (box.value !== words) box.value = storedText(words);
    },
    oninput: ({ target }) => write(target.value.replace(/(?!\n)[\p{Cc}\p{Zl}\p{Zp}]/gu, " ")),
  });
  return h("label.field", h("span", caption), box);
}

/**
 * @param {string} label
 * @param {boolean} checked
 * @param {(isOn: boolean) => unknown} set
 */
export function checkField(label, checked, set) {
  const box = h("input", {
    type: "checkbox",
    checked,
    onchange: ({ target }) => set(target.checked),
  });
  return h("label.tick", box, h("span", label));
}

/**
 * Radio buttons drawn as one strip.
 * @param {string} label
 * @param {string} name
 * @param {string[][]} options Each a value and its label.
 * @param {string} chosen
 * @param {(value: string) => unknown} choose
 */
export function segmentsField(label, name, options, chosen, choose) {
  const segments = options.map(([value, caption]) => {
    const radio = { type: "radio", name, value, checked: value === chosen };
    return h("label", h("input", { ...radio, onchange: () => choose(value) }), caption);
  });
  return h("div.segments", { role: "radiogroup", "aria-label": label }, segments);
}
