/** Giving ships to captains. A captain is a seat, and lasts for as long as it has a ship. */

import { fleetOf, freeName, SIDES } from "../ships/picks.js";

/** @import { Berth } from "./draft.js" */

const MOST_CAPTAINS = 24;

/** @param {Berth[]} ships */
export function captainsOf(ships) {
  return [...new Set(ships.map(({ captain }) => captain))];
}

/**
 * @param {Berth[]} ships
 * @param {string} side
 */
export function newCaptain(ships, side) {
  return freeName([side], new Set(captainsOf(ships)));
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
    captains.push(freeName([side], new Set([...captains, ...enemies])));
  }
  for (const [rank, ship] of fleet.entries()) {
    ship.captain = captains[Math.floor((rank * count) / fleet.length)];
  }
}

/**
 * @param {Berth[]} ships
 * @param {string} side
 */
function enemyCaptains(ships, side) {
  return captainsOf(ships.filter((ship) => ship.side !== side));
}
