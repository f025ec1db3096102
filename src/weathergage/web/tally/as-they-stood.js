/** Ships, guns and torpedoes as they stood in any period, for the forms to offer. The server judges. */

import { sum } from "../common/numbers.js";
import { allEntries, entriesInForce } from "./entries.js";
import { when } from "./periods.js";
import { isKnown } from "./view.js";

/** @import { Context, Ship } from "./view.js" */

/** @type {(ship: Ship, period: number) => boolean} */
export const isOnTheFloor = ({ since = 0, until = null }, period) =>
  since <= period && (until === null || period < until);

/**
 * The guns that each battery could fire. Of another captain's ship, only the whole is known.
 * @param {Context} context
 * @param {Ship} ship
 * @param {number} period
 */
export function gunsIn({ envelope: { view } }, ship, period) {
  const reports = view.reports.filter((each) => each.ship === ship.name && each.period <= period);
  const changes = reports.flatMap(({ batteries = [] }) => batteries);
  return view.classes[ship.class].batteries.map(({ calibre, mounts, range }, battery) => {
    if (!range) return 0;
    if (!isKnown(ship)) return sum(mounts);
    if (period >= view.period) return ship.guns[battery];
    const then = changes.findLast((change) => change.calibre === calibre)?.now ?? sum(mounts);
    // A correction may since have given her back what she was then told she had lost.
    return Math.max(then, ship.guns[battery]);
  });
}

/**
 * The torpedoes that she could launch, and has not launched in any other entry.
 * @param {Context} context
 * @param {Ship} ship
 * @param {number} period
 */
export function torpedoesIn(context, ship, period) {
  if (!isKnown(ship)) return 0;
  const { view } = context.envelope;
  const { tubes } = view.classes[ship.class];
  const told = view.reports.findLast(
    (each) => each.ship === ship.name && each.period <= period && "torpedoes_left" in each,
  );
  const then = period >= view.period ? 0 : (told?.torpedoes_left ?? tubes);
  const hers = allEntries(context).filter(({ type, by }) => type === "launch" && by === ship.name);
  const launched = sum(hers.map(({ count, undone }) => (undone ? 0 : count)));
  // Her card still lacks those of a launch whose undo is unsent.
  const owed = sum(
    hers.map(({ count, undone, status }) => (undone && status === "counted" ? count : 0)),
  );
  return Math.max(0, Math.min(Math.max(then, ship.torpedoes + owed), tubes - launched));
}

/**
 * The launches that had a torpedo in the water during a move. One that is unsent goes by its label.
 * @param {Context} context
 * @param {number} period
 * @returns {{launch: number | string, by: string, moves: number}[]} Each with its moves, counting that one.
 */
export function runningIn(context, period) {
  const hits = entriesInForce(context, "torpedo");
  const { moves: all } = context.envelope.view.rules.torpedoes;
  return entriesInForce(context, "launch").flatMap(
    ({ entry, label, by, count, period: launched }) => {
      const launch = entry ?? label;
      const moves = all - (when(period).turn - when(launched).turn);
      const left =
        count - hits.filter((hit) => hit.launch && [entry, label].includes(hit.launch)).length;
      return launch && moves > 0 && moves <= all && left > 0 ? { launch, by, moves } : [];
    },
  );
}
