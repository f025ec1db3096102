/** Lengths as a club's tape shows them. Every length is kept in inches, and only told in these. */

import { t } from "../common/messages.js";

/** @typedef {"in" | "cm"} Unit */

export const TO_THE_INCH = { in: 1, cm: 2.54 };
export const INCHES_TO_THE_FOOT = 12;

/**
 * A view leaves the tape out of its rule book, unless it is in centimetres.
 * @param {{tape?: {unit: Unit}}} book
 * @returns {Unit}
 */
export const unitOf = ({ tape }) => tape?.unit ?? "in";

/**
 * The figure on the tape, which has no mark finer than a millimetre.
 * @param {number} inches
 * @param {Unit} unit
 */
export function reading(inches, unit) {
  return unit === "in" ? inches : Number((inches * TO_THE_INCH[unit]).toFixed(1));
}

/**
 * @param {number} inches
 * @param {Unit} unit
 */
export function shortLength(inches, unit) {
  const length = reading(inches, unit);
  return unit === "in" ? t("{length} in", { length }) : t("{length} cm", { length });
}
