// A film is a phase being carried out, as a scene for each moment. The projector plays one.

import { clamp } from "../../common/numbers.js";
import { play } from "../../common/sound.js";

/** @import { Burst, Mark, Scene, SceneShip } from "../scene.js" */
/** @import { Point } from "../geometry.js" */
/** @import { Sight } from "../stage/eye.js" */
/** @typedef {[seconds: number, sound: Parameters<typeof play>[0]]} Cue */
/**
 * @typedef {object} Film
 * @property {"moved" | "measured"} of
 * @property {number} seconds
 * @property {(time: number) => {scene: Scene, sight?: Sight}} at
 * @property {Point[]} action what the chart should frame
 * @property {Cue[]} cues in order
 */

export const SINKING = 1.6;
/** How long a ship takes to come into sight, or to go out of it. */
export const FADING = 0.7;
const BURSTING = 0.7;

/** How far along something is, from 0 to 1. @type {(time: number, start: number, lasts: number) => number} */
export const progress = (time, start, lasts) => clamp((time - start) / lasts, 0, 1);

/** Gently off the mark and gently to rest. @param {number} share */
export const eased = (share) => share * share * (3 - 2 * share);

/** @type {(kind: Burst["kind"], at: Point, time: number, start: number) => Burst[]} */
export function burst(kind, { x, y }, time, start) {
  const age = progress(time, start, BURSTING);
  return age > 0 && age < 1 ? [{ kind, x, y, age }] : [];
}

/** A ship's mark shows only as far as she does not. @type {(marks: Mark[], ships: SceneShip[]) => Mark[]} */
export function marksBeside(marks, ships) {
  const shown = new Map(ships.map(({ name, presence = 1 }) => [name, presence]));
  return marks
    .map((mark) => ({ ...mark, opacity: mark.opacity * (1 - (shown.get(mark.name) ?? 0)) }))
    .filter(({ opacity }) => opacity);
}

/** Silent, and played fast enough to fit some seconds. @type {(film: Film, seconds: number) => Film} */
export function hurried(film, seconds) {
  const haste = Math.max(1, film.seconds / seconds);
  return { ...film, seconds: film.seconds / haste, at: (time) => film.at(time * haste), cues: [] };
}

/**
 * @param {Film} film
 * @param {(frame: ReturnType<Film["at"]>) => void} show
 * @returns {{stop: () => void, ended: Promise<boolean>}} `ended` is false if it was stopped
 */
export function project(film, show) {
  const start = performance.now();
  const sounds = film.cues.map(([at, sound]) => setTimeout(() => play(sound), at * 1000));
  let frame = 0;
  let stop = () => {};
  const ended = new Promise((resolve) => {
    // A timer ends it, since a hidden tab is given no frames.
    const timer = setTimeout(() => finish(true), film.seconds * 1000);
    stop = () => finish(false);
    /** @param {boolean} ranOut */
    const finish = (ranOut) => {
      for (const pending of [timer, ...sounds]) clearTimeout(pending);
      cancelAnimationFrame(frame);
      resolve(ranOut);
    };
  });
  (function next() {
    show(film.at((performance.now() - start) / 1000));
    frame = requestAnimationFrame(next);
  })();
  return { stop, ended };
}
