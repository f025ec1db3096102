/** Giving ships to captains. A captain is a seat, and lasts for as long as it has a ship. */

import { fleetOf, folded, freeName, SIDES } from "../ships/picks.js";
import { captainName } from "../stored-text.js";
import { arrivalOf } from "./draft.js";

/** @import { Berth } from "./draft.js" */

const MOST_CAPTAINS = 24;
/** That are made on a real floor for ships with no captain. */
const MOST_SEATS = 16;

/** @param {Berth[]} ships */
export function captainsOf(ships) {
  return [...new Set(ships.map(({ captain }) => captain))];
}

/** A captain who is called after the side has not been named. @param {{captain?: string}} ship */
export const isNamed = ({ captain }) => Boolean(captain && !SIDES.includes(captain));

/**
 * Tom and tom are one captain, spelt as he first was. A blank is nobody. A numbered seat is also
 * known by its translation, but a side is not, since "Rot" may be somebody's name.
 * @param {string} typed
 * @param {{captain?: string}[]} ships
 */
export function spellingOf(typed, ships) {
  const wanted = folded(typed);
  if (!wanted) return undefined;
  const known = new Set([...SIDES, ...ships.map(({ captain }) => captain ?? "")]);
  /** @param {string} captain */
  const isMeant = (captain) =>
    folded(captain) === wanted || (isNamed({ captain }) && folded(captainName(captain)) === wanted);
  return [...known].find(isMeant) ?? typed.trim().replace(/\s+/g, " ");
}

/** Those who have ships on both sides, or are called after the other. @param {Berth[]} ships */
export function turncoatsAmong(ships) {
  const [blue, red] = SIDES.map((side) => new Set([side, ...captainsOf(fleetOf(ships, side))]));
  return [...blue].filter((captain) => red.has(captain));
}

/** A ship just added goes to her side's first captain. @param {Berth[]} ships */
export function commissionNewcomers(ships) {
  for (const side of SIDES) {
    const fleet = fleetOf(ships, side);
    const captain = captainsOf(fleet).find(Boolean) ?? side;
    for (const ship of fleet) ship.captain ??= captain;
  }
}

/**
 * The most that a side can have, leaving the other its own.
 * @param {Berth[]} ships
 * @param {string} side
 */
export function mostCaptains(ships, side) {
  const spare = MOST_CAPTAINS - Math.max(1, enemyCaptains(ships, side).length);
  return Math.min(fleetOf(ships, side).length, spare);
}

/**
 * Neighbours in the list go to the same captain.
 * @param {Berth[]} ships
 * @param {string} side
 * @param {number} count
 */
export function shareOut(ships, side, count) {
  const fleet = fleetOf(ships, side);
  const captains = captainsOf(fleet).slice(0, count);
  const enemies = enemyCaptains(ships, side);
  while (captains.length < count) {
    const first = captains.includes(`${side} 1`) ? [side] : [];
    captains.push(freeName([side], new Set([...first, ...captains, ...enemies])));
  }
  for (const [rank, ship] of fleet.entries()) {
    ship.captain = captains[Math.floor((rank * count) / fleet.length)];
  }
}

/**
 * The seat of each ship on a real floor, by her name. One with no captain is her own, unless that
 * makes too many for one room. Then neighbours share a seat, which is called after the first.
 * @param {Berth[]} ships
 * @returns {Map<string, string>}
 */
export function floorSeats(ships) {
  const seats = new Map(ships.map(({ name, captain }) => [name, captain]));
  const present = ships.filter((ship) => arrivalOf(ship) === 1);
  const unnamed = present.filter((ship) => !isNamed(ship));
  const most = unnamed.length > MOST_SEATS ? MOST_SEATS / 2 : MOST_SEATS;
  for (const side of SIDES) {
    const fleet = fleetOf(unnamed, side);
    const isSharedOut = ships.some(({ captain }) => captain === `${side} 2`);
    const count = Math.min(fleet.length, most);
    for (const [rank, { name }] of fleet.entries()) {
      const seat = Math.floor((rank * count) / fleet.length);
      const leader = fleet[Math.ceil((seat * fleet.length) / count)];
      seats.set(name, isSharedOut ? `${side} 1` : leader.name);
    }
    // Everyone sees the seats, and one called after a reinforcement would give her away.
    const first = seats.get(fleetOf(present, side)[0]?.name) ?? side;
    for (const [name, seat] of seats) if (seat === side) seats.set(name, first);
  }
  return seats;
}

/**
 * @param {Berth[]} ships
 * @param {string} side
 */
function enemyCaptains(ships, side) {
  return captainsOf(ships.filter((ship) => ship.side !== side));
}
