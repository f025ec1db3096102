// The little battle behind a lesson, and the target ship that the school steers and fires.

import { clamp } from "../../common/numbers.js";
import { along, bearingTo, distance, onCourse, turnBetween } from "../geometry.js";
import { batteryOf, bowOf } from "../orders/arrows.js";
import { shipNamed } from "../view.js";

/** @import { Arrow, Move, View } from "../view.js" */
/**
 * @typedef {object} Exercise The target starts due east, and the pupil must not learn how far.
 * @property {number} turns
 * @property {[number, number]} apart the least and the most
 * @property {[number, number]} headings the pupil's and the target's
 * @property {[number, number]} knots likewise
 * @property {number} [interval] of a fresh arrow
 * @property {number[]} [helm] the target's turn in each move
 * @property {boolean} [shootsBack]
 */

export const PUPIL = "Excellent";
export const TARGET = "Centurion";
export const PUPILS_LENGTH = 5;
const TARGETS_GUNS = 6;
/** Inches by which her ladder overlaps each end of what it must cover. */
const SPARE = 0.4;

/** @param {Exercise} exercise */
export function settingsFor({
  turns,
  apart: [least, most],
  headings,
  knots,
  interval = 1,
  shootsBack,
}) {
  const start = { x: 100, y: 70 };
  const pupil = {
    ...{ name: PUPIL, tons: 9000, length: PUPILS_LENGTH * 100, beam: 64, belt: 4, deck: 1.5 },
    batteries: [{ calibre: 8, mounts: [2, 2, 2, 2] }],
  };
  const target = {
    // Four hits wreck her.
    ...{ name: TARGET, tons: 25000, length: 598, beam: 89, points: 4600 },
    batteries: shootsBack ? [{ calibre: 6, guns: TARGETS_GUNS }] : [],
  };
  const places = [start, along(start, 90, least + Math.random() * (most - least))];
  const ships = [pupil, target].map((ship, n) => ({
    ship: { ...ship, top_speed: knots[n] },
    side: n ? "red" : "blue",
    heading: headings[n],
    ...places[n],
  }));
  return { scenario: { last_turn: turns, ships }, rules: { shooting: { interval } } };
}

export class Target {
  /** Inches by which the pupil lay beyond her last reckoning. */
  #surprise = 0;
  #exercise;

  /** @param {Exercise} exercise */
  constructor(exercise) {
    this.#exercise = exercise;
  }

  /** @param {View} view the pupil's @returns {Record<string, Partial<Move> | Arrow[]>} */
  orders(view) {
    const { helm = [], shootsBack } = this.#exercise;
    if (view.phase === "shooting") return shootsBack ? { [TARGET]: this.#arrows(view) } : {};
    const angle = helm[view.turn - 1];
    return { [TARGET]: { turns: angle ? [angle] : [] } };
  }

  /**
   * Her gunner knows where the pupil was, and reckons from her heading where she has gone. The
   * ladder also covers a repeat of her last sidestep, so only a turn towards the splashes escapes.
   * @param {View} view
   */
  #arrows(view) {
    const [pupil, target] = [shipNamed(view, PUPIL), shipNamed(view, TARGET)];
    if (!pupil || !target) return [];
    const from = pupil.before ?? pupil;
    const run = (pupil.speed ?? 0) * view.rules.scale.knot;
    const arc = onCourse(from, run, [turnBetween(from.heading, pupil.heading)]);
    const reckoned = distance(bowOf(target), arc);
    const head = reckoned + Math.max(0, this.#surprise) + SPARE;
    const interval = (Math.abs(this.#surprise) + 2 * SPARE) / (TARGETS_GUNS - 1);
    this.#surprise = distance(bowOf(target), pupil) - reckoned;
    const range = clamp(head, 1, batteryOf(view, target, 0).range);
    const bearing = bearingTo(target, pupil);
    return [{ battery: 0, bearing, range, shells: TARGETS_GUNS, interval }];
  }
}
