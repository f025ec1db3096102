/** A battle while it is being set up, and the file that it is written down as. */

import { withCards } from "../ships/register.js";

/** @import { Pick } from "../ships/picks.js" */
/** @import { ShipOrName } from "../ships/register.js" */
/** @import { Pose } from "../geometry.js" */
/** @import { Card } from "../view.js" */
/** @import { Rules } from "./rules.js" */
/** @typedef {Pose & {name: string, ship: ShipOrName, side: string, captain: string, damage?: number, division?: string}} Start */
/**
 * @typedef {object} Terms all that a battle has besides its ships
 * @property {string} [title]
 * @property {string} [briefing]
 * @property {string} [favoured]
 * @property {number[]} floor
 * @property {number} last_turn
 * @property {number} scatter
 * @property {number} [fleet_scatter]
 */
/** @typedef {Terms & {ships: Start[]}} Battle */
/** @typedef {{battle: Battle, class_of: Record<string, string>, classes: Record<string, Card>}} Checked */
/** @typedef {Checked & {name: string, title: string}} Scenario */
/** @typedef {Pick & Start} Berth a ship with her place on the floor */
/**
 * @typedef {object} Draft
 * @property {Terms} terms
 * @property {Berth[]} ships
 * @property {number} rangeFactor of the rule book for which it is laid out
 * @property {boolean} byHand whether its places were chosen, and so must not be disturbed
 */

export const STANDARD_FLOOR = [240, 180];

/** @returns {Draft} */
export function blankDraft() {
  const terms = { floor: STANDARD_FLOOR, last_turn: 40, scatter: 3 };
  return { terms, ships: [], rangeFactor: 1, byHand: false };
}

/**
 * @param {Checked} checked
 * @param {Rules} rules Those that its distances are meant for.
 * @returns {Draft}
 */
export function draftOf({ battle: { ships, ...terms }, class_of, classes }, { book }) {
  return {
    terms,
    ships: ships.map((start) => ({ ...start, card: classes[class_of[start.name]] })),
    rangeFactor: book.scale.range_factor,
    byHand: true,
  };
}

/**
 * @param {Draft} draft
 * @returns {Battle}
 */
export function battleOf({ terms, ships }) {
  return { ...terms, ships: ships.map(({ card: _, ...start }) => start) };
}

/**
 * The same fight under a rule book: its cards, and distances that grow with its ranges.
 * @param {Draft} draft
 * @param {Rules} rules
 * @returns {Promise<Draft>}
 */
export async function underRules(draft, { choice, book }) {
  const { terms } = draft;
  const rangeFactor = book.scale.range_factor;
  /** @param {number} inches */
  const scaled = (inches) => Number(((inches * rangeFactor) / draft.rangeFactor).toFixed(6));
  const ships = await withCards(draft.ships, choice);
  return {
    ...draft,
    rangeFactor,
    terms: {
      ...terms,
      floor: terms.floor.map(scaled),
      scatter: scaled(terms.scatter),
      fleet_scatter: scaled(terms.fleet_scatter ?? 0),
    },
    ships: ships.map((ship) => ({ ...ship, x: scaled(ship.x), y: scaled(ship.y) })),
  };
}
