/** Figures as people type them, and the bounds within which the server takes them. */

import { t } from "../common/messages.js";
import { asDecimal, asGrouped } from "../pratt/typed-numbers.js";

/** @typedef {{least: number, most: number, whole?: boolean, needed?: boolean}} Bounds */

/**
 * What is wrong with a box. One that is only empty is not complained of until the ship is wanted.
 * @typedef {{text: string, empty?: boolean}} Fault
 */

/** @typedef {{value?: number, fault?: Fault}} Figure An empty box may have neither. */

const ARMOUR = { least: 0, most: 100 };
const COUNT = { least: 0, most: 10_000, whole: true };

/** By their keys in a ship's JSON. @satisfies {Record<string, Bounds>} */
export const BOUNDS = {
  tons: { least: 1, most: 1_000_000, needed: true },
  top_speed: { least: 1, most: 100, needed: true },
  length: { least: 1, most: 5_000 },
  beam: { least: 1, most: 1_000 },
  tubes: { least: 0, most: 100, whole: true },
  belt: ARMOUR,
  deck: ARMOUR,
  turret: ARMOUR,
  planes: COUNT,
  mines: COUNT,
  aa: COUNT,
  points: { least: 1, most: 1_000_000_000, whole: true },
};

/** @typedef {keyof typeof BOUNDS} FigureKey */

export const FIGURES = /** @type {FigureKey[]} */ (Object.keys(BOUNDS));
export const EMPTY = { text: t("This cannot be left empty."), empty: true };

/**
 * @param {string} typed
 * @param {Bounds} bounds
 * @returns {Figure}
 */
export function readFigure(typed, { least, most, whole, needed }) {
  const text = typed.trim();
  if (!text) return needed ? { fault: EMPTY } : {};
  const value = numberIn(text, most >= 1_000);
  if (value >= least && value <= most && (!whole || Number.isInteger(value))) return { value };
  const complaint = whole
    ? t("“{text}” is not a whole number from {least} to {most}.", { text, least, most })
    : t("“{text}” is not a number from {least} to {most}.", { text, least, most });
  return { fault: { text: complaint } };
}

/**
 * As in a ship list, 6.000 is six thousand as a tonnage and six as a thickness.
 * @param {string} text
 * @param {boolean} runsToThousands
 */
function numberIn(text, runsToThousands) {
  return (runsToThousands && asGrouped(text)) || asDecimal(text);
}
