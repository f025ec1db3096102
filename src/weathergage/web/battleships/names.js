/** Squares and ships as this reader sees them. The server and the page's state know only English. */

import { tc } from "../common/messages.js";
import { LETTERS } from "./squares.js";

/** @import { Rules } from "./types.js" */

export const COLUMNS = tc("columns", "ABCDEFGHIJKLMNO");

/** As in `battleships/ship_names.py`. @type {Record<string, string>} */
const USUAL = {
  Carrier: tc("fleet", "Carrier"),
  Battleship: tc("fleet", "Battleship"),
  Cruiser: tc("fleet", "Cruiser"),
  Destroyer: tc("fleet", "Destroyer"),
  Submarine: tc("fleet", "Submarine"),
  "Patrol Boat": tc("fleet", "Patrol Boat"),
  Boat: tc("fleet", "Boat"),
};
/** @type {Record<string, Record<string, string>>} */
const BY_VARIANT = {
  "morskoi-boi": {
    Battleship: tc("morskoi-boi", "Battleship"),
    Cruiser: tc("morskoi-boi", "Cruiser"),
    Destroyer: tc("morskoi-boi", "Destroyer"),
    Boat: tc("morskoi-boi", "Boat"),
  },
  french: {
    "Porte-avions": tc("french", "Porte-avions"),
    Croiseur: tc("french", "Croiseur"),
    "Contre-torpilleur": tc("french", "Contre-torpilleur"),
    "Sous-marin": tc("french", "Sous-marin"),
    Torpilleur: tc("french", "Torpilleur"),
  },
};
const CLASSIC_FLEET = { Carrier: 5, Battleship: 4, Destroyer: 3, Submarine: 3, "Patrol Boat": 2 };
const CLASS_OF_LENGTH = ["Boat", "Destroyer", "Cruiser", "Battleship"];
const NUMBER = / (\d+)$/;

/** @param {string} square Such as "C7", or a run such as "A1-E1". */
export function squareName(square) {
  return square.replace(/[A-Z]/g, (letter) => COLUMNS[LETTERS.indexOf(letter)] ?? letter);
}

/**
 * Names that somebody chose for a fleet are never translated.
 * @param {Pick<Rules, "variant" | "lengths">} rules
 * @param {string} ship
 */
export function shipName({ variant = "custom", lengths }, ship) {
  const names = Object.hasOwn(BY_VARIANT, variant) ? BY_VARIANT[variant] : USUAL;
  const [kind, number] = ship.split(NUMBER);
  if (!Object.hasOwn(names, kind) || (variant === "custom" && !isOurs(lengths))) return ship;
  return number ? tc("fleet", "{ship} {number}", { ship: names[kind], number }) : names[kind];
}

/** Whether a custom fleet is the classic one, or was given by its lengths alone. @param {Rules["lengths"]} lengths */
function isOurs(lengths) {
  const [ships, classic] = [Object.entries(lengths), Object.entries(CLASSIC_FLEET)];
  return (
    (ships.length === classic.length && classic.every(([ship, n]) => lengths[ship] === n)) ||
    ships.every(([ship, n]) => ship.replace(NUMBER, "") === (CLASS_OF_LENGTH[n - 1] ?? "Carrier"))
  );
}
