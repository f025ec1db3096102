/** Time in a tally. A period is one phase: 0 is the first turn's moving, and 1 its shooting. */

/** @import { Action } from "../common/types.js" */
/** @import { Context } from "./view.js" */
/** @typedef {"moving" | "shooting"} Phase */

/** @type {(period: number) => {turn: number, phase: Phase}} */
export function when(period) {
  return { turn: Math.floor(period / 2) + 1, phase: period % 2 ? "shooting" : "moving" };
}

/** @type {(turn: number, phase: Phase) => number} */
export const periodOf = (turn, phase) => 2 * (turn - 1) + Number(phase === "shooting");

/**
 * The period that it will be once the outbox is empty. As on the server, a change of phase counts
 * only in the period that it was meant for.
 * @param {Context} context
 */
function periodOnceSent({ envelope, waiting }) {
  let { period } = envelope.view;
  for (const action of waiting) {
    if (action.period !== period) continue;
    if (action.type === "end-phase") period += 1;
    if (action.type === "reopen-phase") period -= 1;
  }
  return period;
}

/**
 * The period that it is, so far as this device can tell. With no network it cannot hear a phase
 * ended, but an entry for the next one shows that the room has moved on.
 * @param {Context} context
 */
export function presentPeriod(context) {
  const { online, waiting } = context;
  const since = waiting.slice(waiting.findLastIndex(({ type }) => type === "reopen-phase") + 1);
  const named = online ? [] : since.map(({ period }) => period ?? 0);
  return Math.max(periodOnceSent(context), ...named);
}

/**
 * The period that an entry is for unless another is chosen. There is none for what belongs to a
 * move while it is the shooting: that may be late, or the next move may have begun.
 * @param {Phase | undefined} phase The one that such entries belong to, if only one.
 * @param {number} present
 */
export function usualPeriod(phase, present) {
  if (!phase || when(present).phase === phase) return present;
  return phase === "shooting" ? present + 1 : undefined;
}

/**
 * The periods that an entry may be for, latest first. Offline, a whole turn may have gone by.
 * @param {Phase | undefined} phase
 * @param {Context} context
 */
export function periodsOnOffer(phase, context) {
  const latest = presentPeriod(context) + (context.online ? Number(Boolean(phase)) : 2);
  const periods = Array.from({ length: latest + 1 }, (_, back) => latest - back);
  return periods.filter((period) => !phase || when(period).phase === phase);
}

/**
 * The server takes an action only for a period that has come, or for the next if the action
 * belongs to one phase. So any phases in between are ended first, which does nothing to those that
 * another has ended. It answers no step, so that an action that is overtaken is still accepted.
 * @param {Context} context
 * @param {Action} action
 * @param {number} period
 * @param {Phase} [phase] The one that such actions belong to, if only one.
 */
export function sendFor(context, action, period, phase) {
  const needed = phase ? period - 1 : period;
  for (let skipped = periodOnceSent(context); skipped < needed; skipped++) {
    context.send({ type: "end-phase", period: skipped, step: null });
  }
  context.send({ ...action, period, step: null });
}
