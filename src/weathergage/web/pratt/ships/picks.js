/** Ships chosen for a fleet, each under a name of her own. */

import { listingOf, namesOf } from "./register.js";

/** @import { Pose } from "../geometry.js" */
/** @import { Card } from "../view.js" */
/** @import { ShipClass, ShipOrName } from "./register.js" */

/**
 * @typedef {object} Offer
 * @property {ShipOrName} ship As a battle would write her.
 * @property {Card} card
 * @property {string} [name] If it is not her card's, as when she is a sister.
 */
/** @typedef {{name: string, side?: string, captain?: string}} Posting */
/**
 * No two in a battle share a name. `listed` is what a ship list last said of her, and
 * `station` where she stood until she was stood down for want of players.
 * @typedef {Offer & Posting & {damage?: number, listed?: Posting, station?: Pose}} Pick
 */

export const SIDES = ["blue", "red"];
export const LONGEST_NAME = 60;

/** What two spellings of one name have in common. @param {string} name */
export function folded(name) {
  return name.normalize("NFKC").toUpperCase().toLowerCase().trim().replace(/\s+/g, " ");
}

/**
 * The first of a class's names that is free, or failing that her own with a number.
 * @param {string[]} names
 * @param {Set<string>} taken
 */
export function freeName(names, taken) {
  let name = names.find((each) => !taken.has(each));
  for (let number = 2; !name || taken.has(name); number++) {
    const suffix = ` ${number}`;
    name = [...names[0]].slice(0, LONGEST_NAME - suffix.length).join("") + suffix;
  }
  return name;
}

/**
 * A built-in ship keeps her name. If she is already there, one of her sisters comes instead.
 * @param {Pick[]} picks
 * @param {Offer[]} offers
 * @param {ShipClass[]} classes
 * @param {string} [side]
 * @returns {Pick[]}
 */
export function withAdded(picks, offers, classes, side) {
  const taken = new Set(picks.map(({ name }) => name));
  const added = offers.map(({ ship, card, name: wanted = card.name }) => {
    const shipClass = listingOf(classes, ship)?.shipClass;
    const name = freeName([wanted, ...(shipClass ? namesOf(shipClass) : [])], taken);
    taken.add(name);
    return { name, ship, card, side };
  });
  return [...picks, ...added];
}

/**
 * @template {{side?: string}} Ship
 * @param {Ship[]} ships
 * @param {string} [side]
 */
export function fleetOf(ships, side) {
  return ships.filter((ship) => ship.side === side);
}
