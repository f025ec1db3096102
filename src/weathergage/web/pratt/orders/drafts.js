// What a captain has written and not yet sent, as it is kept in the browser between visits.

import { anglesOf } from "./moves.js";

/** @import { SeatContext } from "../../common/types.js" */
/** @import { Arrow } from "../view.js" */
/** @import { Helm } from "./moves.js" */
/** @typedef {Partial<Helm> | Arrow[]} Draft one ship's */
/**
 * @typedef {object} Drafts
 * @property {number} step the phase that they are for
 * @property {Map<string, Draft>} byShip
 * @property {boolean} reorganised whether a division's standing orders were changed in that phase
 * @property {string[]} selected the ship in hand first
 * @property {string[]} roll the captain's ships, in the order in which they were first listed
 * @property {string[]} silent ships knowingly sent into the last shooting with no gun laid
 */

const KEY = "desk";

/** @type {(store: Pick<SeatContext, "recall">) => Drafts} */
export function readDrafts(store) {
  const kept = store.recall(KEY) ?? {};
  const { step = -1, reorganised = false, selected = [], roll = [], silent = [] } = kept;
  /** @type {[string, any][]} */
  const drafts = kept.drafts ?? [];
  const byShip = new Map(drafts.map(([name, draft]) => [name, fromFormat1(draft)]));
  return { step, byShip, reorganised, selected, roll, silent };
}

/** @type {(store: Pick<SeatContext, "remember">, drafts: Drafts) => void} */
export function keepDrafts(store, { byShip, ...rest }) {
  store.remember(KEY, { ...rest, drafts: [...byShip] });
}

/** What was written for another phase is rubbed out. @type {(drafts: Drafts, step: number) => Drafts} */
export const draftsAt = (drafts, step) =>
  drafts.step === step ? drafts : { ...drafts, step, byShip: new Map(), reorganised: false };

/** @param {Drafts} drafts */
export const isBlank = ({ byShip, reorganised }) => byShip.size === 0 && !reorganised;

/** Format 1 kept an S-turn as its first `turn`, and how far she then turns `back`. @param {any} draft */
function fromFormat1(draft) {
  if (!("back" in draft)) return draft;
  const { back, turn, ...rest } = draft;
  return { ...rest, ...anglesOf([turn, -Math.sign(turn) * back]) };
}
