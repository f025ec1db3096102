/** Requests that are sent until they are answered, and what is wrong with the connection meanwhile. */

import { api, ApiError } from "./api.js";
import { t } from "./messages.js";
import { redraw } from "./render.js";

export const PATIENCE = 15_000;
export const RECONNECTING = t("Reconnecting…");
const NO_NETWORK = t("No network. Reconnecting…");

/** @type {Map<object, string>} */
const troubles = new Map();

/** Each cuts short a request or a pause that was begun before the device woke. @type {Set<() => void>} */
const sleepers = new Set();

/** What is wrong with the connection, if anything. */
export function connectionTrouble() {
  const trouble = [...troubles.values()].at(-1);
  return trouble === RECONNECTING && globalThis.navigator?.onLine === false ? NO_NETWORK : trouble;
}

/**
 * Call the server until it answers. Only for what is safe to repeat.
 * @param {string} path
 * @param {import("./api.js").Call} [call]
 */
export async function retry(path, call = {}) {
  try {
    for (let failures = 0; ; failures++) {
      const request = new AbortController();
      const cancelAlarm = setAlarm(() => request.abort(), PATIENCE);
      try {
        return await api(path, { ...call, signal: request.signal }).finally(cancelAlarm);
      } catch (error) {
        if (!(error instanceof ApiError && error.isTransient)) throw error;
        const answered = Boolean(error.problem.code);
        setTrouble(call, answered ? `${error.message} ${t("Trying again…")}` : RECONNECTING);
        if (request.signal.aborted) continue; // It has waited long enough.
        const pause = Math.max(error.retryAfter * 1000, backOff(failures));
        await new Promise((resolve) => setAlarm(() => resolve(undefined), pause));
      }
    }
  } finally {
    setTrouble(call, undefined);
  }
}

/**
 * A timer that also rings when the device wakes, since timers stand still while it sleeps.
 * @param {() => void} ring
 * @param {number} delay Milliseconds.
 * @returns {() => void} Cancels it.
 */
function setAlarm(ring, delay) {
  const wake = () => (cancel(), ring());
  const cancel = () => (clearTimeout(timer), void sleepers.delete(wake));
  const timer = setTimeout(wake, delay);
  sleepers.add(wake);
  return cancel;
}

export function retryAtOnce() {
  for (const sleeper of [...sleepers]) sleeper();
}

/**
 * Milliseconds to wait, spread so that a restarted server is not rushed by everyone at once.
 * @param {number} failures
 */
export function backOff(failures) {
  return Math.min(250 * 2 ** failures, 4000) * (0.5 + Math.random() / 2);
}

/**
 * @param {object} source
 * @param {string | undefined} trouble
 */
export function setTrouble(source, trouble) {
  if (troubles.get(source) === trouble) return;
  if (trouble) troubles.set(source, trouble);
  else troubles.delete(source);
  redraw();
}
