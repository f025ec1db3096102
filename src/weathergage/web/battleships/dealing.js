/** A random fleet, with every lawful placing as likely as any other. */

import { retry } from "../common/retry.js";
import { faultOf } from "./placement.js";
import { writeRun } from "./squares.js";

/** @import { Fleet, Rules } from "./types.js" */

const TRIES = 200;

/**
 * It is drawn here if that is easy, to save a round trip. The server can fill a crowded grid.
 * @param {Rules} rules
 * @returns {Promise<Fleet>}
 */
export async function deal(rules) {
  for (let tried = 0; tried < TRIES; tried++) {
    const fleet = draw(rules, Math.random);
    if (fleet) return fleet;
  }
  const { size, lengths, touching } = rules;
  return (await retry("/battleships/fleet", { body: { size, lengths, touching } })).ships;
}

/**
 * It gives up at any clash: drawing only that ship again would favour some placings.
 * @param {Rules} rules
 * @param {() => number} random
 * @returns {Fleet | undefined}
 */
export function draw(rules, random) {
  const below = (/** @type {number} */ limit) => Math.floor(random() * limit);
  /** @type {import("./placement.js").Berths} */
  const berths = new Map();
  for (const [ship, length] of Object.entries(rules.lengths)) {
    const [down, along, across] = [
      below(2) === 1,
      below(rules.size - length + 1),
      below(rules.size),
    ];
    const run = { x: down ? across : along, y: down ? along : across, length, down };
    if (faultOf(berths, ship, run, rules)) return undefined;
    berths.set(ship, run);
  }
  return Object.fromEntries([...berths].map(([ship, run]) => [ship, writeRun(run)]));
}
