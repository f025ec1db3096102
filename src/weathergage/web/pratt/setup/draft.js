/** A battle while it is being set up, and the file that it is written down as. */

import { freeName } from "../ships/picks.js";
import { FEWEST_CORNERS } from "./land/islands.js";

/** @import { Pick } from "../ships/picks.js" */
/** @import { RuleChoice, ShipOrName } from "../ships/register.js" */
/** @import { Pose } from "../geometry.js" */
/** @import { Card } from "../view.js" */
/** @import { Island } from "./land/islands.js" */
/** @import { Objective } from "./objectives.js" */
/** @import { Book, Rules } from "./rules.js" */
/** @typedef {Pose & {name: string, ship: ShipOrName, side: string, captain: string, damage?: number, division?: string, arrives?: number}} Start */
/**
 * @typedef {object} Terms all that a battle has besides its ships
 * @property {string} [title]
 * @property {string} [briefing]
 * @property {string} [favoured]
 * @property {number[]} floor
 * @property {number[]} [room] The floor lies in its south-west corner.
 * @property {number} last_turn
 * @property {number} scatter
 * @property {number} [fleet_scatter]
 * @property {number} [visibility]
 * @property {boolean} [smoke]
 * @property {boolean} [collisions]
 * @property {Island[]} [land]
 * @property {Record<string, string>} [briefings] by side
 * @property {Objective[]} [objectives]
 * @property {string} [otherwise]
 */
/** @typedef {{name?: string, ship: ShipOrName, side?: string, captain?: string, damage?: number, station?: Pose}} Spare */
/** @typedef {Terms & {ships: Start[], reserve?: Spare[], rules?: RuleChoice}} Battle */
/** @typedef {{battle: Battle, class_of: Record<string, string>, classes: Record<string, Card>, book?: Book}} Checked It has a `book` if the battle brings its own. */
/** @typedef {Checked & {name: string, title: string}} Scenario */
/** @typedef {Pick & Start} Berth a ship with her place on the floor */
/**
 * @typedef {object} Draft
 * @property {Terms} terms
 * @property {Berth[]} ships
 * @property {Pick[]} reserve Those that are not in the battle. Each may remember a side and a captain.
 * @property {number} rangeFactor of the rule book for which it is laid out
 * @property {boolean} byHand whether its places were chosen, and so must not be disturbed
 */

export const STANDARD_FLOOR = [240, 180];

/** The turn in which she is first on the floor. @param {Start} ship */
export const arrivalOf = ({ arrives }) => arrives ?? 1;

/**
 * The enemy is told nothing of a reinforcement (P18). An organiser, who has no side, knows all.
 * @template {Start} Ship
 * @param {Ship[]} ships
 * @param {string} [side]
 */
export const knownTo = (ships, side) =>
  ships.filter((ship) => !side || ship.side === side || arrivalOf(ship) === 1);

/** Without the noise that scaling leaves. @param {number} length */
export const inchesOf = (length) => Number(length.toFixed(6));

/** @returns {Draft} */
export function blankDraft() {
  const terms = { floor: STANDARD_FLOOR, last_turn: 40, scatter: 3 };
  return { terms, ships: [], reserve: [], rangeFactor: 1, byHand: false };
}

/** Whether it has nothing that anybody would miss. @param {Draft} draft */
export function isBlank({ terms, ships, reserve }) {
  const { title, briefing, briefings, land, room } = terms;
  return !(
    ships.length ||
    reserve.length ||
    land?.length ||
    title ||
    briefing ||
    briefings ||
    room
  );
}

/**
 * @param {Checked} checked
 * @param {Rules} rules Those that its distances are meant for.
 * @returns {Draft} Its reserve has no cards yet.
 */
export function draftOf({ battle, class_of, classes }, { book }) {
  const { ships, reserve = [], rules: _, ...terms } = battle;
  /** @type {Set<string>} */
  const taken = new Set();
  const spares = reserve.map((spare) => {
    const { ship } = spare;
    const name = freeName([spare.name ?? (typeof ship === "string" ? ship : ship.name)], taken);
    taken.add(name);
    return /** @type {Pick} */ ({ ...spare, name });
  });
  return {
    terms,
    ships: ships.map((start) => ({ ...start, card: classes[class_of[start.name]] })),
    reserve: spares,
    rangeFactor: book.scale.range_factor,
    byHand: true,
  };
}

/**
 * It says nothing of an optional rule that it does not use, and nothing of the rule book.
 * @param {Draft} draft
 * @returns {Battle}
 */
export function battleOf({ terms, ships, reserve }) {
  const { visibility, smoke, collisions, land, briefings, objectives, otherwise, ...plain } = terms;
  const islands = land?.filter(({ length }) => length >= FEWEST_CORNERS);
  const briefed = Object.entries(briefings ?? {}).filter(([, words]) => words.trim());
  return {
    ...plain,
    ...(visibility !== undefined && { visibility }),
    ...(smoke && { smoke }),
    ...(collisions && { collisions }),
    ...(islands?.length && { land: islands }),
    ...(briefed.length && { briefings: Object.fromEntries(briefed) }),
    ...(objectives?.length && { objectives }),
    ...(otherwise && { otherwise }),
    ships: ships.map(({ card: _, listed: __, arrives = 1, ...start }) =>
      arrives > 1 ? { ...start, arrives } : start,
    ),
    ...(reserve.length && { reserve: reserve.map(({ card: _, listed: __, ...spare }) => spare) }),
  };
}

/** As it is kept: a copy, which later changes leave alone. @param {Draft} draft @returns {Draft} */
export function withoutCards({ terms, ships, reserve, rangeFactor, byHand }) {
  const kept = { terms, ships, reserve, rangeFactor, byHand };
  return JSON.parse(JSON.stringify(kept, (key, value) => (key === "card" ? undefined : value)));
}

/**
 * The same fight under a rule book, with distances that grow with its ranges. The room does not.
 * @param {Draft} draft
 * @param {Book} book
 * @returns {Draft}
 */
export function scaledFor(draft, book) {
  const { terms } = draft;
  const rangeFactor = book.scale.range_factor;
  if (rangeFactor === draft.rangeFactor) return draft;
  /** A ship may have no place yet. @param {number} inches */
  const scaled = (inches) => inches && inchesOf((inches * rangeFactor) / draft.rangeFactor);
  /** @type {<Placed extends Pose>(placed: Placed) => Placed} */
  const moved = (placed) => ({ ...placed, x: scaled(placed.x), y: scaled(placed.y) });
  return {
    ...draft,
    rangeFactor,
    terms: {
      ...terms,
      floor: terms.floor.map(scaled),
      scatter: scaled(terms.scatter),
      fleet_scatter: scaled(terms.fleet_scatter ?? 0),
      visibility: terms.visibility && scaled(terms.visibility),
      land: terms.land?.map((island) => island.map((corner) => corner.map(scaled))),
    },
    ships: draft.ships.map(moved),
    reserve: draft.reserve.map((ship) =>
      ship.station ? { ...ship, station: moved(ship.station) } : ship,
    ),
  };
}
