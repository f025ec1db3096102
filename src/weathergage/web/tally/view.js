/** Reading what the server tells a seat about a tally. */

/** @import { Action, SeatContext } from "../common/types.js" */
/** @import { KnownShip, View, WordedReport } from "./views.js" */

/** @typedef {SeatContext<View>} Context */
/** @typedef {View["ships"][number]} Ship */
/** @typedef {Omit<WordedReport, "heading" | "line">} CardReport */

/**
 * @param {Ship} ship
 * @returns {ship is KnownShip} Whether this seat may see her card.
 */
export function isKnown(ship) {
  return "damage" in ship;
}

/**
 * Whether a report is of the last turn, and so still news.
 * @type {(report: CardReport, view: View) => boolean}
 */
export const isNews = (report, view) => report.period >= view.period - 1;

/**
 * @param {number} period How many phases have been ended.
 * @returns {{turn: number, phase: "moving" | "shooting"}}
 */
export function when(period) {
  return { turn: Math.floor(period / 2) + 1, phase: period % 2 ? "shooting" : "moving" };
}

/**
 * The period that it will be once the outbox is empty, so that a referee can carry on with no
 * network. As on the server, a change of phase counts only in the period that it was meant for.
 * @param {{envelope: {view: View}, waiting: Action[]}} context
 */
export function expectedPeriod({ envelope, waiting }) {
  let { period } = envelope.view;
  for (const action of waiting) {
    if (action.period !== period) continue;
    if (action.type === "end-phase") period += 1;
    if (action.type === "reopen-phase") period -= 1;
  }
  return period;
}
