/** Boxes whose text counts only once it is finished: on Enter, or when the focus moves on. */

import { h } from "../../common/render.js";
import { clamp } from "../geometry.js";

/** @typedef {{min: number, max?: number, whole?: boolean}} Bounds */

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
 * @param {string} caption
 * @param {Bounds} bounds
 * @param {number | undefined} value
 * @param {(value: number) => unknown} set
 */
export function numberField(caption, { min, max, whole }, value, set) {
  /** @param {string} typed */
  function settle(typed) {
    const number = whole ? Math.round(Number(typed)) : Number(typed);
    if (typed) set(clamp(number, min, max ?? Infinity));
  }
  const attributes = { type: "number", min, max, step: whole ? 1 : "any" };
  return h("label.field", h("span", caption), settledInput(attributes, value ?? "", settle));
}
