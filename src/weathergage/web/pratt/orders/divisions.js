// Divisions: ships that are commanded as one, and the standing orders that they sail under.

import { bearingTo, distance, least, turnBetween } from "../geometry.js";
import { freeName } from "../ships/picks.js";

/** @import { OwnShip, View } from "../view.js" */
/**
 * @typedef {object} StandingOrders
 * @property {"succession" | "together"} turning
 * @property {"one" | "pairs"} firing
 * @property {number | null} speed null for the best that she can keep together at
 * @property {string | null} deputy the level of the computer captain that has it, if one does
 */
/**
 * @typedef {object} Formation
 * @property {string} name
 * @property {OwnShip[]} ships from the leader back
 * @property {OwnShip} director who leads its fire: the first whose guns reach about as far as any
 * @property {number} bestSpeed at which all but its stragglers can keep station
 */
/** @typedef {Formation & StandingOrders} Division */
/**
 * @typedef {object} Organisation what a captain has changed since the battle began
 * @property {[ship: string, division: string | null][]} postings in the order of the line
 * @property {[division: string, Partial<StandingOrders>][]} orders
 */

/** @type {StandingOrders} */
const AT_FIRST = { turning: "succession", firing: "pairs", speed: null, deputy: null };
/** A ship that has kept less than this share of her speed, beside the least hurt, is not waited for. */
const STRAGGLER = 2 / 3;
const ABOUT_AS_FAR = 0.9;

/** @type {(view: View, ships: OwnShip[], organisation: Organisation) => Division[]} */
export function divisionsOf({ classes }, ships, { postings, orders }) {
  const [posted, standing] = [new Map(postings), new Map(orders)];
  const line = [...posted.keys()];
  /** @param {OwnShip} ship */
  const postOf = ({ name, division }) => (posted.has(name) ? posted.get(name) : division);
  /** @param {OwnShip} ship */
  const speedKept = (ship) => ship.top_speed / classes[ship.class].top_speed;
  /** @param {OwnShip} ship */
  const reach = (ship) =>
    Math.max(0, ...classes[ship.class].batteries.map(({ range }, n) => (ship.guns[n] ? range : 0)));
  return [...new Set(ships.flatMap((ship) => postOf(ship) ?? []))].map((name) => {
    const members = ships
      .filter((ship) => postOf(ship) === name)
      .sort((one, other) => line.indexOf(one.name) - line.indexOf(other.name));
    const fit = nearTheBest(members, speedKept, STRAGGLER);
    const inOrder = [...new Set([...fit, ...members])];
    return {
      ...AT_FIRST,
      ...standing.get(name),
      name,
      ships: inOrder,
      director: nearTheBest(inOrder, reach, ABOUT_AS_FAR)[0],
      bestSpeed: Math.min(...fit.map(({ top_speed }) => top_speed)),
    };
  });
}

/** @type {(ships: OwnShip[], measure: (ship: OwnShip) => number, share: number) => OwnShip[]} */
function nearTheBest(ships, measure, share) {
  const best = Math.max(...ships.map(measure));
  return ships.filter((ship) => measure(ship) >= share * best);
}

/** @type {(organisation: Organisation, ships: OwnShip[], division: string | null) => Organisation} */
export function withPosting({ postings, orders }, ships, division) {
  const others = postings.filter(([name]) => !ships.some((ship) => ship.name === name));
  /** @type {Organisation["postings"]} */
  const posted = inLine(ships).map(({ name }) => [name, division]);
  return { postings: [...others, ...posted], orders };
}

/** @type {(organisation: Organisation, division: string, change: Partial<StandingOrders>) => Organisation} */
export function withOrders({ postings, orders }, division, change) {
  const standing = new Map(orders);
  standing.set(division, { ...standing.get(division), ...change });
  return { postings, orders: [...standing] };
}

/**
 * What to call some ships as a division, in English, for `divisionName` to word.
 * If they take in the whole of one, it has only grown.
 * @type {(ships: OwnShip[], divisions: Division[], organisation: Organisation) => string}
 */
export function nameFor(ships, divisions, { orders }) {
  const grown = divisions.find((each) => each.ships.every((ship) => ships.includes(ship)));
  const taken = new Set([...divisions.map(({ name }) => name), ...orders.map(([name]) => name)]);
  return grown?.name ?? freeName([`${inLine(ships)[0].name}’s division`], taken);
}

/** The first leads, unless others are well ahead of her, as when all have turned about. @param {OwnShip[]} ships */
function inLine(ships) {
  const [first] = ships;
  const ahead = ships.filter(
    (ship) => ship !== first && Math.abs(turnBetween(first.heading, bearingTo(first, ship))) < 45,
  );
  const leader = least(ahead, (ship) => -distance(first, ship)) ?? first;
  return ships.toSorted((one, other) => distance(leader, one) - distance(leader, other));
}
