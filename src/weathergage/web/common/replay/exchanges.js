/** Reading what a tournament's record keeps of its bots: each envelope, and what came back. */

import { check, number, object, oneOf, optional, text } from "./shape.js";

/** @import { GameRecord } from "../envelope.js" */
/** @import { Exchange, Replay } from "../types.js" */
/** @import { Shape } from "./shape.js" */

/**
 * Each with its envelope made whole, and its place in the replay. Other records have none.
 * @param {GameRecord & {exchanges?: any}} record
 * @param {Replay} replay
 * @returns {Exchange[]}
 */
export function readExchanges({ exchanges, seats }, { locate }) {
  if (exchanges == null || !locate) return [];
  check("exchanges", exchanges, [shapeAmong(seats)]);
  /** Each seat's latest. @type {Map<string, any>} */
  const views = new Map();
  return exchanges.map((/** @type {any} */ exchange, /** @type {number} */ index) => {
    const { unchanged, ...envelope } = exchange.envelope;
    const kept = (unchanged ?? []).map((/** @type {string} */ key) => [
      key,
      views.get(exchange.seat)?.[key],
    ]);
    envelope.view = { ...Object.fromEntries(kept), ...envelope.view };
    views.set(exchange.seat, envelope.view);
    const whole = { ...exchange, envelope };
    return { ...whole, ...locate(whole, `exchanges.${index}.envelope.view`) };
  });
}

/** @type {(seats: GameRecord["seats"]) => Shape} */
const shapeAmong = (seats) => ({
  turn: Number.isInteger,
  seat: oneOf(...seats.map(({ seat }) => seat)),
  side: oneOf("blue", "red"),
  envelope: { step: number, view: object, unchanged: optional([text]) },
  log: text,
  output: optional(text),
  fault: optional({ reason: text, detail: text }),
});
