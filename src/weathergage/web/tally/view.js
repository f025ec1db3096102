/** Reading what the server tells a seat about a tally. */

/** @import { SeatContext, TableContext } from "../common/types.js" */
/** @import { KnownShip, View, WordedReport } from "./views.js" */

/** @typedef {SeatContext<View> & TableContext} Context */
/** @typedef {View["ships"][number]} Ship */
/** @typedef {Omit<WordedReport, "heading" | "line">} CardReport */

/**
 * @param {Ship} ship
 * @returns {ship is KnownShip} Whether this seat may see her card.
 */
export function isKnown(ship) {
  return "damage" in ship;
}

/** Whether this seat may write in the tally. @param {Context} context */
export const writes = ({ envelope: { seat, to_act } }) => seat !== null && to_act.includes(seat);

/** A referee acts for every ship, and a captain for his own. @type {(context: Context, ship: Ship) => boolean} */
export const actsFor = ({ envelope: { seat, view } }, ship) =>
  view.refereed || ship.captain === seat;

/** @type {(view: Pick<View, "ships">, name: string | undefined) => Ship | undefined} */
export const shipNamed = ({ ships }, name) => ships.find((ship) => ship.name === name);

/** Whether she is afloat, or yet to come. @param {Ship} ship */
export const isInPlay = ({ status }) => status === "afloat" || status === "expected";
