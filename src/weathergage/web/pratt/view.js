// What the server tells a seat about the battle, and the plain questions asked of it.

import { clamp } from "../common/numbers.js";
import { bearingTo, degrees, distance, least, radians, turnBetween } from "./geometry.js";

/** @import { Point, Pose } from "./geometry.js" */
/** @import * as Declared from "./views.js" */
/** @typedef {Declared.View} View */
/** @typedef {Declared.Happening} Happening */
/** @typedef {Declared.History} History */
/** @typedef {Declared.Card} Card */
/** @typedef {Declared.CardBattery} Battery */
/** @typedef {Declared.Row} Row */
/** @typedef {Declared.RuleBook} Rules */
/** @typedef {Declared.Ship} Ship */
/** @typedef {Declared.Contact} Contact */
/** @typedef {Declared.Torpedo} Torpedo */
/** @typedef {Declared.Tee} Tee */
/** @typedef {Declared.Salvo} Salvo */
/** @typedef {Required<Pick<Ship, "damage" | "speed" | "top_speed" | "guns" | "mounts" | "torpedoes">>} Condition */
/** @typedef {Ship & Condition} OwnShip */
/** @typedef {Required<Omit<Declared.MoveOrder, "smoke">> & {smoke?: boolean}} Move */
/** @typedef {Omit<Required<Declared.ArrowOrder>, "range"> & {range: number | null}} Arrow blank until the captain has written a range */
/** @typedef {import("../common/envelope.js").Envelope<View>} Envelope */

/** @param {Ship} ship */
export const afloat = (ship) => ship.status === "afloat";

/** Afloat or a wreck: she has arrived, and has not sailed away. @param {Ship} ship */
export const isOnTheFloor = (ship) => afloat(ship) || ship.status === "wrecked";

/** @param {Ship} ship */
export const isExpected = (ship) => ship.status === "expected";

/** Whether she was built with a gun that can fire. @type {(view: View, ship: Ship) => boolean} */
export const isArmed = (view, ship) =>
  view.classes[ship.class].batteries.some(({ range }) => range);

/** @param {string | undefined} side */
export const enemyOf = (side) => (side === "red" ? "blue" : "red");

/** Whose view it is, if a side's: only her own is told a ship's division. @param {View} view */
export const sideOf = (view) => view.ships.find((ship) => ship.division !== undefined)?.side;

/** Whether a ship on the floor can be out of sight (P20). @param {View} view */
export const hasCover = (view) => Boolean(view.visibility || view.land?.length || view.smoke);

/** Those with a ship listed, blue first. @param {View} view */
export const sidesIn = (view) => [...new Set(view.ships.map(({ side }) => side))].sort();

/**
 * Damage in hundredths of the points, to one decimal. It is 0 or 100 only if that is exact.
 * @type {(damage: number, points: number) => number}
 */
export function percentDamaged(damage, points) {
  if (!damage) return 0;
  return damage >= points ? 100 : clamp(Math.round((1000 * damage) / points) / 10, 0.1, 99.9);
}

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
export function nearestEnemy(view, ship) {
  const enemies = enemiesOf(view, ship);
  const wrecks = view.ships.filter(
    ({ side, status }) => side !== ship.side && status === "wrecked",
  );
  return least(enemies.length ? enemies : wrecks, (enemy) => distance(ship, enemy));
}

/** With none in sight, the nearest of those that were seen last. @type {(view: View, ship: Ship) => Ship | Contact | undefined} */
export function likeliestEnemy(view, ship) {
  const latest = Math.max(...view.contacts.map(({ turn }) => turn));
  const freshest = view.contacts.filter(({ turn }) => turn === latest);
  const lost = least(freshest, (contact) => distance(ship, contact));
  return lost && !enemiesOf(view, ship).length ? lost : nearestEnemy(view, ship);
}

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
