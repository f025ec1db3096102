/** The connection to the server: a socket that mends itself, and requests sent until answered. */

import { api, ApiError } from "../api.js";
import { t } from "../messages.js";
import { redraw } from "../render.js";
import { reloadIfUpgraded } from "../upgrades.js";

/** @typedef {{id: number, seat: string, text: string}} Signal */

/**
 * @typedef {object} Listener
 * @property {(envelope: import("../envelope.js").Envelope) => void} envelope
 * @property {(seats: string[]) => void} presence
 * @property {(signal: Signal) => void} signal
 * @property {(status: number) => void} rejected With the HTTP status that means the same.
 */

const REJECTIONS = [4401, 4404, 4422];
const PATIENCE = 15_000;
const LONG_SLEEP = 30_000;
const RECONNECTING = t("Reconnecting…");

/** @type {Map<object, string>} */
const troubles = new Map();

/** What is wrong with the connection, if anything. */
export function connectionTrouble() {
  return [...troubles.values()].at(-1);
}

/**
 * Call the server until it answers. Only for what is safe to repeat.
 * @param {string} path
 * @param {import("../api.js").Call} [call]
 */
export async function retry(path, call = {}) {
  try {
    for (let failures = 0; ; failures++) {
      try {
        return await api(path, { ...call, signal: AbortSignal.timeout(PATIENCE) });
      } catch (error) {
        if (!(error instanceof ApiError && error.isTransient)) throw error;
        const answered = Boolean(error.problem.code);
        setTrouble(call, answered ? `${error.message} ${t("Trying again…")}` : RECONNECTING);
        const pause = Math.max(error.retryAfter * 1000, backOff(failures));
        await new Promise((resolve) => setTimeout(resolve, pause));
      }
    }
  } finally {
    setTrouble(call, undefined);
  }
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
    socket = new WebSocket(url);
    socket.onopen = () => {
      socket?.send(JSON.stringify({ token, extras: true }));
      reloadIfUpgraded();
    };
    socket.onmessage = ({ data }) => {
      failures = 0;
      setTrouble(connection, undefined);
      const message = JSON.parse(data);
      if (message.type === "presence") listener.presence(message.connected);
      else if (message.type === "signal") listener.signal(message);
      else if (!message.type) listener.envelope(message);
    };
    socket.onclose = ({ code }) => {
      if (REJECTIONS.includes(code)) return listener.rejected(code - 4000);
      setTrouble(connection, RECONNECTING);
      reconnectTimer = setTimeout(connect, backOff(failures++));
    };
  }

  // A phone that has slept or changed network may keep a dead socket that looks alive.
  function onVisibility() {
    if (!document.hidden && (failures > 0 || Date.now() - hiddenAt > LONG_SLEEP)) connect();
    hiddenAt = document.hidden ? Date.now() : Infinity;
  }

  const { signal } = connection;
  addEventListener("online", connect, { signal });
  document.addEventListener("visibilitychange", onVisibility, { signal });
  // A page that is kept for the Back button is not at the game.
  addEventListener("pagehide", drop, { signal });
  addEventListener("pageshow", ({ persisted }) => persisted && connect(), { signal });
  connect();
  return () => {
    connection.abort();
    drop();
    setTrouble(connection, undefined);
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
