/** The lines over the grids, which say whose turn it is and what to do. */

import { counted, listed, nameOf } from "../common/names.js";
import { isMyTurn } from "../common/status.js";
import { lastVolley } from "./shots.js";

/**
 * @param {import("./types.js").Envelope} envelope
 * @param {number} wanting Squares still to be chosen for this turn.
 * @param {boolean} hotSeat
 * @returns {[headline: string, advice: string]}
 */
export function promptFor(envelope, wanting, hotSeat) {
  const { view, seats, seat, to_act } = envelope;
  const awaited = listed(to_act.map((each) => nameOf(seats, each)));
  if (seats.some((each) => each.kind === "open" && to_act.includes(each.seat))) {
    return ["Waiting for an opponent", seat === envelope.creator ? "Send them the invite." : ""];
  }
  if (view.phase === "placing") return [`Waiting for ${awaited}`, "The fleets are being placed."];
  if (!isMyTurn(envelope)) {
    const mayLay = view.salvo && seat && !hotSeat;
    return [`${awaited} to fire`, mayLay ? "You may lay your next salvo." : ""];
  }
  const volley = lastVolley(view.shots)[0]?.volley ?? 0;
  const again = volley > (view.incoming.at(-1)?.volley ?? 0);
  const headline = again ? "Fire again" : hotSeat ? `${awaited}’s turn` : "Your turn";
  if (!view.salvo) return [headline, "Pick a square in enemy waters."];
  if (wanting === 0) return [headline, "The salvo is laid. Fire!"];
  return [
    headline,
    `Pick ${counted(wanting, wanting < view.allowance ? "more square" : "square")}.`,
  ];
}
