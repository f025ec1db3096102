// What an editor keeps in the browser between one visit and the next.

import { anglesOf } from "./moves.js";

/** @import { Arrow } from "../view.js" */
/** @import { Helm } from "./moves.js" */
/**
 * @typedef {object} Papers
 * @property {number} step the phase that the drafts are for
 * @property {[string, Partial<Helm> | Arrow[]][]} drafts by ship
 * @property {string[]} selected the ship in hand first
 * @property {string[]} silent ships knowingly sent into the last shooting with no gun laid
 * @property {number} [unaltered] the turn in which last turn's arrows are to go as they are
 */

/** @type {(kept: Partial<Papers> | null) => Papers} */
export function readPapers(kept) {
  return {
    ...{ step: -1, selected: [], silent: [] },
    ...kept,
    drafts: (kept?.drafts ?? []).map(([name, draft]) => [name, fromFormat1(draft)]),
  };
}

/** Format 1 kept an S-turn as its first `turn`, and how far she then turns `back`. @param {any} draft */
function fromFormat1(draft) {
  if (!("back" in draft)) return draft;
  const { back, turn, ...rest } = draft;
  return { ...rest, ...anglesOf([turn, -Math.sign(turn) * back]) };
}
