/** How a game stands for one seat, in words. */

import { nameOfSide, sidesOf } from "./names.js";

/** @typedef {import("./types.js").Envelope} Envelope */

/**
 * Whether the game waits for this captain. A referee is always free to act, and never has a turn.
 * @param {Envelope} envelope
 */
export function isMyTurn({ seat, side, to_act }) {
  return seat !== null && side !== null && to_act.includes(seat);
}

/**
 * @param {Pick<Envelope, "outcome" | "seats">} game One that is over.
 * @param {string | null} side Whose point of view to take, if anyone's.
 */
export function verdict({ outcome, seats }, side) {
  const winner = outcome?.winner;
  if (!winner) return "No winner";
  if (side === null) return `${nameOfSide(seats, winner)} wins`;
  return winner === side ? "Victory" : "Defeat";
}

/**
 * Why a game ended, for the reasons that every game shares.
 * @param {Pick<Envelope, "outcome" | "seats">} game
 * @param {string | null} side
 */
export function commonReason({ outcome, seats }, side) {
  const loser = sidesOf(seats).find((each) => each !== outcome?.winner);
  if (!outcome?.winner || !loser) return undefined;
  const name = loser === side ? "You" : nameOfSide(seats, loser);
  if (outcome.reason === "resigned") return `${name} resigned.`;
  if (outcome.reason === "forfeit") return `${name} forfeited.`;
  if (outcome.reason === "timeout") return `${name} ran out of time.`;
}
