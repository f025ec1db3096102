/** A game as the coach is told of it: its rules, and its shots written down. */

import { nameShot } from "../battleships/words.js";
import { tc } from "../common/messages.js";

/** @import { Rules, Shot } from "../battleships/types.js" */

const CALLS = { miss: tc("call", "miss"), hit: tc("call", "hit"), sunk: tc("call", "sunk") };

/**
 * In the reader's language, and in the order in which the server reads it.
 * @param {Rules} rules
 * @param {Omit<Shot, "volley">} shot
 */
export function writeShot(rules, shot) {
  const { square, result, ship } = nameShot(rules, shot);
  return [square, CALLS[result], ship].filter(Boolean).join(" ");
}

/**
 * Written shots, one by one. The comma in a square such as "E,6" separates nothing.
 * @param {string} text
 */
export function splitEntries(text) {
  const entries = text.match(/\s*(?:(?:\p{L}|\d+) *,)?[^,;\n]+/gu) ?? [];
  return entries.flatMap((entry) => entry.trim() || []);
}

/**
 * In English. The ships go by number, since a custom ship's name may hold a comma.
 * @param {Rules} rules
 * @param {Shot[]} shots
 */
export function writeGame({ size, lengths, touching, named_hits }, shots) {
  const ships = Object.keys(lengths);
  const numbered = (/** @type {string} */ ship) => `Ship ${ships.indexOf(ship) + 1}`;
  const fleet = Object.fromEntries(ships.map((ship) => [numbered(ship), lengths[ship]]));
  return {
    variant: { size, lengths: fleet, touching, named_hits },
    shots: shots
      .map(({ square, result, ship }) => `${square} ${result}${ship ? ` ${numbered(ship)}` : ""}`)
      .join(),
    volleys: shots.map(({ volley }, index) => volley ?? index + 1),
  };
}
