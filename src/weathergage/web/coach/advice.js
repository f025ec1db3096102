/** What the coach says of a position, and how that is shown. */

import { squareName } from "../battleships/names.js";
import { LOCALE, t, tn } from "../common/messages.js";
import { h } from "../common/render.js";

/**
 * @typedef {object} Odds
 * @property {boolean} exact False for an estimate.
 * @property {number} margin How far an estimated chance may be out.
 * @property {Record<string, number>} chances For each square not yet fired at.
 */

/**
 * @typedef {Odds & {fleets: number, hint: {square: string, reason: string} | null}} Advice
 * There is no hint once every ship is sunk.
 */

/** Points of a percentage. An estimate that may be out by more says by how much. */
const CLOSE_ENOUGH = 2;

const percents = new Intl.NumberFormat(LOCALE, { style: "percent" });

/**
 * Only a certainty is 0% or 100%, and an estimate is marked as one.
 * @param {Odds} odds
 * @param {string} square
 */
export function percent({ chances, exact }, square) {
  const chance = chances[square];
  if (chance === 0 && exact) return percents.format(0);
  if (chance < 0.005) return `<${percents.format(0.01)}`;
  return `${exact ? "" : "~"}${percents.format(chance === 1 ? 1 : Math.min(0.99, chance))}`;
}

/** @param {Odds} estimate */
export function estimateWords({ margin }) {
  const sampled = t("These odds are an estimate: the placings have been sampled, not counted.");
  return [sampled, roughness(margin)].filter(Boolean).join(" ");
}

/** @param {number} margin */
export function roughness(margin) {
  const points = Math.ceil(100 * margin);
  if (points <= CLOSE_ENOUGH) return undefined;
  return tn(
    "An estimate here may be out by {count} point.",
    "An estimate here may be out by {count} points.",
    points,
  );
}

/**
 * The likeliest square is the hottest, however small its chance.
 * @param {Odds} odds
 */
export function heatMap(odds) {
  const squares = Object.entries(odds.chances);
  const best = Math.max(...Object.values(odds.chances)) || 1;
  return {
    heat: Object.fromEntries(squares.map(([square, chance]) => [square, (chance / best) ** 2])),
    figures: Object.fromEntries(
      squares.map(([square, chance]) => [square, chance ? percent(odds, square) : ""]),
    ),
  };
}

/**
 * What to do, and then why.
 * @param {Advice} advice
 */
export function hintWords(advice) {
  if (!advice.hint) return [t("The whole fleet is sunk.")];
  const { square, reason } = advice.hint;
  const values = { square: squareName(square), chance: percent(advice, square) };
  return [t("Try {square} ({chance}).", values), reason];
}

/** @param {Advice} advice */
export function hint(advice) {
  const [what, why] = hintWords(advice);
  return [h("b", what), " ", why];
}
