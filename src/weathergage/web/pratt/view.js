// What the server tells a seat about the battle, and the plain questions asked of it.

import { bearingTo, degrees, distance, least, radians, turnBetween } from "./geometry.js";

/** @import { Point, Pose } from "./geometry.js" */
/** @typedef {{calibre: number, mounts: number[], damage: number, range: number}} Battery */
/** @typedef {{damage: number, speed?: number, battery?: number, tube?: true, wrecked?: true}} Row */
/**
 * @typedef {object} Card a class's undamaged card
 * @property {string} name
 * @property {number} tons
 * @property {number} top_speed
 * @property {number} length in feet
 * @property {number} beam in feet
 * @property {number} points
 * @property {number} tubes
 * @property {number} belt
 * @property {number} deck
 * @property {number} turret
 * @property {number} planes
 * @property {number} mines
 * @property {number} aa
 * @property {Battery[]} batteries
 * @property {Row[]} rows
 */
/**
 * @typedef {object} Condition a ship's card as it now stands, which only her captain sees
 * @property {number} damage
 * @property {number} speed
 * @property {number} top_speed
 * @property {number[]} guns in action, for each battery
 * @property {number} torpedoes
 * @property {boolean[][]} mounts whether each still stands, for each battery
 */
/**
 * @typedef {object} Particulars
 * @property {string} name
 * @property {string} class
 * @property {string} side
 * @property {string} captain
 * @property {number} length in inches of floor
 * @property {number} beam in inches of floor
 * @property {"afloat" | "wrecked" | "sailed"} status
 * @property {string | null} [division] as the battle began; known to her own side
 * @property {Pose | null} [before] where she was seen before the latest move
 */
/** @typedef {Pose & Particulars & Partial<Condition>} Ship */
/** @typedef {Ship & Condition} OwnShip */
/** @typedef {Point & {bearing: number, by: string, moves_left: number}} Torpedo */
/**
 * @typedef {Point & {by: string, hit: string | null, range?: number, fall?: "over" | "short" | null, arrow?: number}} Tee
 */
/** @typedef {{speed: number, turns: number[], torpedoes: number[]}} Move */
/**
 * @typedef {object} Arrow
 * @property {number} battery
 * @property {number} bearing
 * @property {number | null} range null until the captain has written one
 * @property {number} shells
 * @property {number} interval
 */
/**
 * @typedef {object} Salvo a line of the seat's log
 * @property {number} turn
 * @property {string} by
 * @property {number} battery
 * @property {number} bearing
 * @property {number} range
 * @property {number} interval
 * @property {number} shells
 * @property {Record<string, number>} hits
 * @property {number[]} hit_at the range of each shell that hit
 * @property {number} over
 * @property {number} short
 */
/**
 * @typedef {object} Rules
 * @property {{knot: number}} scale
 * @property {{full_beam: number}} hull
 * @property {{least_speed: number, greatest_turn: number}} moving
 * @property {{run: number, moves: number}} torpedoes
 * @property {{interval: number}} shooting
 * @property {{margin: number}} ending
 */
/**
 * @typedef {object} View
 * @property {"moving" | "shooting" | "over"} phase
 * @property {number} turn
 * @property {number} last_turn
 * @property {number[]} floor
 * @property {string} title
 * @property {string} briefing
 * @property {"plain" | "lookouts"} sighting
 * @property {"assisted" | "by-eye"} aiming
 * @property {Rules} rules
 * @property {Record<string, Card>} classes
 * @property {Ship[]} ships
 * @property {Torpedo[]} torpedoes
 * @property {{by: string, hit: string}[]} torpedo_hits
 * @property {Tee[]} tees
 * @property {number | null} tees_turn
 * @property {Record<string, any> | null} orders
 * @property {{move?: Record<string, Partial<Move>>, shoot?: Record<string, Partial<Arrow>[]>}} last_orders
 * @property {Salvo[]} log
 */
/** @typedef {import("../common/types.js").Envelope<View>} Envelope */

/** @param {Ship} ship */
export const afloat = (ship) => ship.status === "afloat";

/** @param {View} view */
export const sidesIn = (view) => [...new Set(view.ships.map(({ side }) => side))];

/** @type {(view: View, name: string | null) => Ship | undefined} */
export const shipNamed = (view, name) => view.ships.find((ship) => ship.name === name);

/** A ship may be called anything, even "constructor". @type {<Order>(orders: Record<string, Order> | undefined, ship: Ship) => Order | undefined} */
export const orderFor = (orders = {}, { name }) =>
  Object.hasOwn(orders, name) ? orders[name] : undefined;

/** @type {(view: View, seat: string | null) => OwnShip[]} */
export const shipsOf = (view, seat) =>
  /** @type {OwnShip[]} */ (view.ships.filter((ship) => ship.captain === seat));

/** @type {(view: View, ship: Ship) => Ship[]} */
export const enemiesOf = (view, ship) =>
  view.ships.filter((other) => other.side !== ship.side && afloat(other));

/** With none left afloat, a wreck. @type {(view: View, ship: Ship) => Ship | undefined} */
export const nearestEnemy = (view, ship) =>
  least(enemiesOf(view, ship), (enemy) => distance(ship, enemy)) ??
  view.ships.find((other) => other.side !== ship.side && other.status === "wrecked");

/** The enemy who lies most nearly on a bearing from her. @type {(view: View, ship: Ship, bearing: number) => Ship | undefined} */
export const facedBy = (view, ship, bearing) =>
  least(enemiesOf(view, ship), (enemy) => Math.abs(turnBetween(bearing, bearingTo(ship, enemy))));

/** What one of her batteries fired last turn. @type {(view: View, ship: Ship, battery: number) => Salvo[]} */
export const lastSalvos = (view, ship, battery) =>
  view.log.filter(
    (salvo) => salvo.turn === view.turn - 1 && salvo.by === ship.name && salvo.battery === battery,
  );

/** @param {View} view */
export const isByEye = (view) => view.aiming === "by-eye";

/**
 * Of some ships, the one that a bearing points at most squarely, if it touches any.
 * @template {Pose & {length: number, beam: number}} Hull
 * @param {Point} from
 * @param {number} bearing
 * @param {Hull[]} ships
 * @param {number} [slack] degrees by which it may pass clear of her
 */
export function pointedAt(from, bearing, ships, slack = 0) {
  /** @param {Hull} ship */
  const error = (ship) => Math.abs(turnBetween(bearing, bearingTo(from, ship)));
  const touched = ships.filter((ship) => {
    const across = Math.abs(Math.sin(radians(ship.heading - bearing))) * ship.length;
    const halfWidth = Math.max(across, ship.beam) / 2;
    return error(ship) <= degrees(Math.atan2(halfWidth, distance(from, ship))) + slack;
  });
  return least(touched, error);
}
