/** A game as the coach is told of it: its rules, and its shots written down. */

/** @param {Omit<import("../battleships/types.js").Shot, "volley">} shot */
export function writeShot({ square, result, ship }) {
  return ship ? `${square} ${result} ${ship}` : `${square} ${result}`;
}

/**
 * Written shots, one by one. The comma in a square such as "E,6" separates nothing.
 * @param {string} text
 */
export function splitEntries(text) {
  const entries = text.match(/\s*(?:(?:[a-z]|\d+) *,)?[^,;\n]+/gi) ?? [];
  return entries.flatMap((entry) => entry.trim() || []);
}

/**
 * The ships go by number, since a custom ship's name may hold a comma.
 * @param {import("../battleships/types.js").Rules} rules
 * @param {import("../battleships/types.js").Shot[]} shots
 */
export function writeGame({ size, lengths, touching, named_hits }, shots) {
  const ships = Object.keys(lengths);
  const numbered = (/** @type {string} */ ship) => `Ship ${ships.indexOf(ship) + 1}`;
  const fleet = Object.fromEntries(ships.map((ship) => [numbered(ship), lengths[ship]]));
  return {
    variant: { size, lengths: fleet, touching, named_hits },
    shots: shots
      .map((shot) => writeShot({ ...shot, ship: shot.ship && numbered(shot.ship) }))
      .join(),
    volleys: shots.map(({ volley }, index) => volley ?? index + 1),
  };
}
