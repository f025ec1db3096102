/** How the day's other players did. */

import { t, tn } from "../common/messages.js";
import { sum } from "../common/numbers.js";
import { h } from "../common/render.js";

/** @typedef {{step: number, fewerIsBetter: boolean}} Scale `step` is how many scores share a bar. */
/** @typedef {[score: number, players: number][]} Others */

/** @param {Others} others */
const headcount = (others) => sum(others, ([, players]) => players);

/**
 * From the lowest score that anyone made to the highest, the player's own included.
 * @param {number} score
 * @param {Others} others
 * @param {number} step
 */
export function sortIntoBars(score, others, step) {
  /** @type {Others} */
  const all = [...others, [score, 1]];
  const barOf = (/** @type {number} */ made) => Math.floor(made / step);
  const used = all.map(([made]) => barOf(made));
  const [first, last] = [Math.min(...used), Math.max(...used)];
  return Array.from({ length: last - first + 1 }, (_, index) => ({
    from: (first + index) * step,
    players: headcount(all.filter(([made]) => barOf(made) === first + index)),
    isYours: barOf(score) === first + index,
  }));
}

/** @param {number} score @param {Others} others @param {Scale} scale */
export function placeInWords(score, others, { fewerIsBetter }) {
  if (others.length === 0) return t("You are the first on this server to finish it.");
  const ahead = others.filter(([made]) => (fewerIsBetter ? made < score : made > score));
  return tn(
    "You are number {place} of {count} player so far.",
    "You are number {place} of {count} players so far.",
    headcount(others) + 1,
    { place: headcount(ahead) + 1 },
  );
}

/** @param {number} score @param {Others} others @param {Scale} scale */
export function othersChart(score, others, scale) {
  const bars = sortIntoBars(score, others, scale.step);
  const most = Math.max(...bars.map(({ players }) => players));
  const columns = bars.map(({ from, players, isYours }) =>
    h("div", { class: { yours: isYours }, style: { "--share": String(players / most) } }, from),
  );
  return h(
    "figure.others",
    bars.length > 1 && h("div.bars", { "aria-hidden": true }, columns),
    h("figcaption", placeInWords(score, others, scale)),
  );
}
