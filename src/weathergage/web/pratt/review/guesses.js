// How far out each of a captain's ladders was.

import { hitsOf } from "./history.js";

/** @import { History } from "../view.js" */
/** @typedef {{turn: number, error: number, half: number, shells: number, hits: number}} Guess */
/** @typedef {{turns: number, inches: number}} Extent */

/** One wild guess among many should not flatten all the rest, so it is drawn at the edge. */
const SHARE_IN_SCALE = 0.96;

/** It is exact if it would be written as 0.0. @param {number} error inches */
export const senseOf = (error) => (Math.abs(error) < 0.05 ? "exact" : error > 0 ? "over" : "short");

/** @type {(history: History, captain: string) => Guess[]} */
export function guessesOf({ turns }, captain) {
  return turns.flatMap(({ turn, arrows }) =>
    arrows.flatMap((shot) => {
      const { error, shells } = shot;
      if (shot.captain !== captain || error == null) return [];
      const half = (shells[0].range - shells[shells.length - 1].range) / 2;
      return [{ turn, error, half, shells: shells.length, hits: hitsOf(shot).length }];
    }),
  );
}

/** One scale for charts that are to be compared. @type {(history: History, guesses: Guess[]) => Extent} */
export function extentOf({ turns }, guesses) {
  const reaches = guesses.map(({ error, half }) => Math.abs(error) + half).sort((a, b) => a - b);
  const reach = reaches[Math.floor(reaches.length * SHARE_IN_SCALE)] ?? 0;
  return { turns: turns.length, inches: 4 * Math.max(1, Math.ceil(reach / 4)) };
}
