/** A game's socket, which mends itself. */

import { ApiError } from "../api.js";
import { t } from "../messages.js";
import {
  backOff,
  connectionTrouble,
  PATIENCE,
  RECONNECTING,
  retryAtOnce,
  setTrouble,
} from "../retry.js";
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
const LONG_SLEEP = 30_000;
/** The server speaks at least every 20 seconds. */
const LONG_SILENCE = 45_000;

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
    retryAtOnce();
  }

  function onVisibility() {
    if (!document.hidden && (connectionTrouble() || Date.now() - hiddenAt > LONG_SLEEP)) wake();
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
