// Figures as a captain would say them.

import { listed } from "../common/messages.js";

/** @import { Helm } from "./orders/moves.js" */
/** @import { Move } from "./view.js" */

/** @param {number} number */
export const figure = (number) => number.toLocaleString("en", { maximumFractionDigits: 2 });

/** @param {number} number */
export const tenths = (number) => number.toFixed(1);

/** "52.5", or "48 to 52.5": the least and the most of some ranges. @param {number[]} ranges */
export function fromTo(ranges) {
  const ends = [Math.min(...ranges), Math.max(...ranges)].map(figure);
  return [...new Set(ends)].join(" to ");
}

/** @param {number} error inches */
export const errorInWords = (error) =>
  Math.abs(error) < 0.05 ? "exact" : `${tenths(Math.abs(error))} ${error > 0 ? "over" : "short"}`;

/** @param {number} calibre */
export const bore = (calibre) => `${figure(calibre)}″`;

/** "Ajax, Achilles and 3 more". @param {string[]} names */
export function someOf(names) {
  const shown = names.length > 3 ? [...names.slice(0, 2), `${names.length - 2} more`] : names;
  return listed(shown);
}

/** @param {number} turn */
export const helmOrder = (turn) =>
  Math.abs(turn) < 0.05 ? "straight" : `${Number(tenths(Math.abs(turn)))}° ${sideOf(turn)}`;

/** @param {number} turn */
export const sideOf = (turn) => (turn > 0 ? "stbd" : "port");

/** @type {(speed: number, turns: string, torpedoes: number[]) => string} */
const inBrief = (speed, turns, torpedoes) =>
  [`${speed} kn`, turns, torpedoes.length && `${torpedoes.length} torp`]
    .filter(Boolean)
    .join(" · ");

/** As it was ordered, arc by arc. @param {Move} move */
export const moveInBrief = ({ speed, turns, torpedoes }) =>
  inBrief(speed, turns.map(helmOrder).join(", "), torpedoes);

/** As it stands on the dials. @param {Helm} helm */
export function helmInBrief({ speed, turn, swerve, torpedoes }) {
  const turns = [turn && helmOrder(turn), swerve && `S ${sideOf(swerve)}`];
  return inBrief(speed, turns.filter(Boolean).join(", "), torpedoes);
}
