/** The connection to the server: a socket that mends itself, and requests sent until answered. */

import { api, ApiError } from "../api.js";
import { t } from "../messages.js";
import { redraw } from "../render.js";
import { reloadIfUpgraded } from "../upgrades.js";

/** @typedef {{id: number, seat: string, text: string}} Signal */
/** @typedef {{id: number, seat: string, phrase: string}} Phrase */

/**
 * @typedef {object} Listener
 * @property {(envelope: import("../envelope.js").Envelope) => void} envelope
 * @property {(seats: string[], clockHeld: boolean) => void} presence
 * @property {(signal: Signal) => void} signal
 * @property {(phrase: Phrase) => void} phrase
 * @property {(error: ApiError) => void} rejected
 */

const REJECTIONS = [4401, 4404, 4422, 4500];
const PATIENCE = 15_000;
const LONG_SLEEP = 30_000;
/** The server speaks at least every 20 seconds. */
const LONG_SILENCE = 45_000;
const RECONNECTING = t("Reconnecting…");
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
 * @param {import("../api.js").Call} [call]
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

/**
 * Listen to a game as one seat.
 * @param {string} id
 * @param {string | null} token
 * @param {Listener} listener
 * @returns {() => void} Hangs up.
 */
export function listen(id, token, listener) {
  const url = `${location.origin.replace("http", "ws")}/api/v1/games/${id}/live`;
  const connection = new AbortController();
  /** @type {WebSocket | undefined} */
  let socket;
  let failures = 0;
  let reconnectTimer = 0;
  let hiddenAt = Infinity;
  let problem = { detail: t("The server has closed the connection to this game.") };

  function drop() {
    clearTimeout(reconnectTimer);
    if (!socket) return;
    const old = socket;
    old.onmessage = old.onclose = null;
    // To close a socket that is still connecting is counted an error.
    if (old.readyState === WebSocket.CONNECTING) old.onopen = () => old.close();
    else old.close();
  }

  function connect() {
    drop();
    reconnectAfter(PATIENCE);
    socket = new WebSocket(url);
    const makeWhole = envelopeMender();
    socket.onopen = () => {
      socket?.send(JSON.stringify({ token, extras: true, changes: true }));
      reloadIfUpgraded();
    };
    socket.onmessage = ({ data }) => {
      failures = 0;
      reconnectAfter(LONG_SILENCE);
      setTrouble(connection, undefined);
      const message = JSON.parse(data);
      if (message.type === "presence")
        listener.presence(message.connected, Boolean(message.clock_held));
      else if (message.type === "signal") listener.signal(message);
      else if (message.type === "phrase") listener.phrase(message);
      else if (message.type === "problem") problem = message;
      else if (!message.type) listener.envelope(makeWhole(message));
    };
    socket.onclose = ({ code }) => {
      if (!REJECTIONS.includes(code)) {
        setTrouble(connection, RECONNECTING);
        return reconnectAfter(backOff(failures++));
      }
      hangUp();
      listener.rejected(new ApiError(code - 4000, problem));
    };
  }

  /** Unless the server is heard from first. @param {number} delay */
  function reconnectAfter(delay) {
    clearTimeout(reconnectTimer);
    reconnectTimer = setTimeout(() => {
      setTrouble(connection, RECONNECTING);
      connect();
    }, delay);
  }

  // A phone that has slept or changed network may keep a dead socket or request that looks alive.
  function wake() {
    connect();
    for (const sleeper of [...sleepers]) sleeper();
  }

  function onVisibility() {
    if (!document.hidden && (troubles.size > 0 || Date.now() - hiddenAt > LONG_SLEEP)) wake();
    hiddenAt = document.hidden ? Date.now() : Infinity;
  }

  function hangUp() {
    connection.abort();
    drop();
    setTrouble(connection, undefined);
  }

  const { signal } = connection;
  addEventListener("online", wake, { signal });
  // The server may be on this very device, so only trying will tell.
  addEventListener("offline", connect, { signal });
  document.addEventListener("resume", wake, { signal });
  document.addEventListener("visibilitychange", onVisibility, { signal });
  // A page that is kept for the Back button is not at the game.
  addEventListener("pagehide", drop, { signal });
  addEventListener("pageshow", ({ persisted }) => persisted && wake(), { signal });
  connect();
  return hangUp;
}

/**
 * Puts back the parts of a view that a socket leaves out. They are as that one socket last sent
 * them, whatever has come since in answers to actions.
 */
function envelopeMender() {
  /** @type {Record<string, unknown>} */
  let view = {};
  return (/** @type {any} */ { unchanged = [], ...envelope }) => {
    const kept = unchanged.map((/** @type {string} */ key) => [key, view[key]]);
    view = { ...Object.fromEntries(kept), ...envelope.view };
    return { ...envelope, view };
  };
}

/**
 * Milliseconds to wait, spread so that a restarted server is not rushed by everyone at once.
 * @param {number} failures
 */
function backOff(failures) {
  return Math.min(250 * 2 ** failures, 4000) * (0.5 + Math.random() / 2);
}

/**
 * @param {object} source
 * @param {string | undefined} trouble
 */
function setTrouble(source, trouble) {
  if (troubles.get(source) === trouble) return;
  if (trouble) troubles.set(source, trouble);
  else troubles.delete(source);
  redraw();
}
