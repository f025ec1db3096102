/** Splashes, blasts and their sounds. They are laid over a grid already drawn, so nobody waits. */

import { clamp } from "../common/numbers.js";
import { h, redraw } from "../common/render.js";
import { play } from "../common/sound.js";
import { prefersStill } from "../common/theme.js";

/** @import { Shot } from "./types.js" */

/**
 * @typedef {object} Burst
 * @property {string} by The side that fired.
 * @property {string} square
 * @property {Shot["result"]} result
 * @property {number} after Seconds that it waits for those before it.
 * @property {{turns: number, reach: number}[]} fragments
 */

/** In seconds. */
const BETWEEN_SHOTS = 0.16;
const BETWEEN_TURNS = 0.45;
const LONGEST_QUEUE = 1.6;
const LIFETIME = 1.5;
const FRAGMENTS = 8;

export class Falls {
  /** @type {Set<Burst>} */
  #bursts = new Set();
  #quietAt = 0;

  /** A player who fires again has seen enough of what went before. */
  hurry() {
    this.#quietAt = 0;
  }

  /**
   * Let one turn's shots fall one after another, after any that are still falling.
   * @param {string} by
   * @param {Shot[]} shots
   * @returns {number} Seconds until the last has fallen.
   */
  add(by, shots) {
    const now = performance.now() / 1000;
    let after = 0;
    for (const { square, result } of shots) {
      after = clamp(this.#quietAt - now, 0, LONGEST_QUEUE);
      this.#quietAt = now + after + BETWEEN_SHOTS;
      play(result, after);
      if (!prefersStill()) this.#keepAWhile({ by, square, result, after, fragments: scatter() });
    }
    this.#quietAt = now + after + BETWEEN_TURNS;
    return after;
  }

  /** @param {string} side */
  burstsBy(side) {
    return [...this.#bursts].filter(({ by }) => by === side);
  }

  /** @param {Burst} burst */
  #keepAWhile(burst) {
    this.#bursts.add(burst);
    setTimeout(() => this.#bursts.delete(burst) && redraw(), 1000 * (burst.after + LIFETIME));
  }
}

/** @param {Burst} burst */
export function explosion({ result, fragments }) {
  return h(
    "span.burst",
    { "data-result": result },
    fragments.map(({ turns, reach }) =>
      h("i", { style: { "--angle": `${turns}turn`, "--reach": reach } }),
    ),
  );
}

function scatter() {
  return Array.from({ length: FRAGMENTS }, (_, index) => ({
    turns: (index + Math.random()) / FRAGMENTS,
    reach: 0.7 + Math.random() * 0.6,
  }));
}
