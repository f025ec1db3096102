/** A record may come from any file, so it is looked over before it is drawn. */

import { t } from "../common/messages.js";
import { check, damaged, object, text } from "../common/replay/shape.js";
import { shipName, squareName } from "./names.js";
import { isOnGrid, LETTERS, pointOf, readRun } from "./squares.js";

const SIDES = ["blue", "red"];

/**
 * What a bot was sent must pass for the history of a game with one fleet hidden.
 * @param {string} path
 * @param {import("./views.js").View} view
 */
export function checkView(path, view) {
  check(path, view, { phase: text, lengths: object, shots: [object], incoming: [object] });
  const shots = [...view.shots, ...view.incoming].map((shot) => ({ ...shot, by: "blue" }));
  try {
    checkHistory({ ...view, fleets: { blue: view.fleet }, shots });
  } catch {
    throw damaged(path);
  }
}

/**
 * @param {any} history
 * @returns {import("./views.js").History}
 */
export function checkHistory(history) {
  const { size, lengths, fleets, shots } = history;
  /** @type {(value: unknown, most: number) => boolean} */
  const isCount = (value, most) =>
    Number.isInteger(value) && Number(value) > 0 && Number(value) <= most;
  const isSquare = (/** @type {string} */ text) =>
    /^[A-Z]\d+$/.test(text) && isOnGrid(pointOf(text), size);

  if (!isCount(size, LETTERS.length)) {
    throw new Error(t("Its grid is of no size that can be played."));
  }
  if (!Object.values(lengths).every((length) => isCount(length, size))) {
    throw new Error(t("A ship’s length does not fit the grid."));
  }
  for (const [ship, run] of SIDES.flatMap((side) => Object.entries(fleets[side] ?? {}))) {
    if (!run.split("-").every(isSquare) || readRun(run).length !== lengths[ship]) {
      const values = { ship: shipName(history, ship), run: squareName(run) };
      throw new Error(t("The {ship} cannot lie on {run}.", values));
    }
  }
  for (const [index, { by, square, result, ship }] of shots.entries()) {
    const named = ship === undefined ? result !== "sunk" : Object.hasOwn(lengths, ship);
    if (!(SIDES.includes(by) && isSquare(square) && /^(miss|hit|sunk)$/.test(result) && named)) {
      throw new Error(t("Shot {number} cannot be read.", { number: index + 1 }));
    }
  }
  return history;
}
