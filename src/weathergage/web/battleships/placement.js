/** Moving ships about before the battle. This only previews: the server judges the placing. */

import { t } from "../common/messages.js";
import { clamp } from "../common/numbers.js";
import { shipName } from "./names.js";
import { squaresAround, squaresOf } from "./squares.js";

/** @import { Run } from "./squares.js" */
/** @import { Rules } from "./types.js" */

/** @typedef {Map<string, Run>} Berths */

const NUDGES = [0, 1, -1, 2, -2]
  .flatMap((x, _, steps) => steps.map((y) => ({ x, y })))
  .sort((one, other) => Math.hypot(one.x, one.y) - Math.hypot(other.x, other.y));

/**
 * What would be wrong with a ship lying on a run, if anything.
 * @param {Berths} berths
 * @param {string} ship
 * @param {Run} run
 * @param {Rules} rules
 */
export function faultOf(berths, ship, run, rules) {
  /** @param {string[]} squares */
  const otherOn = (squares) =>
    [...berths].find(
      ([other, hers]) => other !== ship && squaresOf(hers).some((at) => squares.includes(at)),
    )?.[0];
  const overlapped = otherOn(squaresOf(run));
  const other =
    overlapped ?? (rules.touching ? undefined : otherOn(squaresAround(run, rules.size)));
  if (!other) return undefined;
  const names = { ship: shipName(rules, ship), other: shipName(rules, other) };
  if (overlapped) return t("The {ship} overlaps the {other}.", names);
  return t("The {ship} touches the {other}.", names);
}

/**
 * A run moved by some squares, and no farther than the grid's edge.
 * @param {Run} run
 * @param {import("./squares.js").Point} by
 * @param {number} size
 * @returns {Run}
 */
export function moved({ x, y, length, down }, by, size) {
  const [wide, high] = down ? [1, length] : [length, 1];
  return { x: clamp(x + by.x, 0, size - wide), y: clamp(y + by.y, 0, size - high), length, down };
}

/**
 * A ship turned about one of her squares, and slid to clear water if there is any close by.
 * @param {Berths} berths
 * @param {string} ship
 * @param {Run} run
 * @param {number} pivot Counted from her top or left end.
 * @param {Rules} rules
 */
export function turned(berths, ship, { x, y, length, down }, pivot, rules) {
  const swing = down ? { x: -pivot, y: pivot } : { x: pivot, y: -pivot };
  const swung = moved({ x, y, length, down: !down }, swing, rules.size);
  const nearby = NUDGES.map((nudge) => moved(swung, nudge, rules.size));
  return nearby.find((run) => !faultOf(berths, ship, run, rules)) ?? swung;
}
