/** The games that this browser has a seat in, with their tokens and unspent invites. */

import { keysUnder, recall, remember } from "./storage.js";

/**
 * @typedef {object} Keys
 * @property {string} id
 * @property {Record<string, string>} tokens By seat.
 * @property {Record<string, string>} invites By seat.
 * @property {Record<string, string>} accepted The token made for each invite taken up here.
 * @property {string[]} seats Those last played here: one, or several in hot-seat.
 * @property {number} opened When the game was last opened here, in milliseconds.
 */

/**
 * What one tab is playing. Two tabs may sit in different seats of the same game.
 * @typedef {object} TabSeats
 * @property {string[]} seats
 * @property {string} [shown] In hot-seat, who had the device last, and is asked for first.
 */

/**
 * @param {string} id
 * @returns {Keys}
 */
export function keysTo(id) {
  const none = { id, tokens: {}, invites: {}, accepted: {}, seats: [], opened: 0 };
  return { ...none, ...recall(`game:${id}`) };
}

/**
 * @param {string} id
 * @param {Partial<Keys>} changes
 * @returns {boolean} Whether they will outlast this page.
 */
export function keep(id, changes) {
  return remember(`game:${id}`, { ...keysTo(id), ...changes, id, opened: Date.now() });
}

/**
 * Add seats to those held, and have this tab play them.
 * @param {string} id
 * @param {Record<string, string>} tokens
 * @returns {boolean} Whether they will outlast this page.
 */
export function takeSeats(id, tokens) {
  const seats = Object.keys(tokens);
  keepSeatsInTab(id, { seats });
  return keep(id, { seats, tokens: { ...keysTo(id).tokens, ...tokens } });
}

/**
 * @param {string} id
 * @returns {TabSeats}
 */
export function seatsInTab(id) {
  const { seats, tokens } = keysTo(id);
  /** @type {TabSeats} */
  const inTab = recall(`place:${id}`, "sessionStorage") ?? { seats };
  return { ...inTab, seats: inTab.seats.filter((seat) => Object.hasOwn(tokens, seat)) };
}

/** @param {string} id */
export function tokensInTab(id) {
  const { tokens } = keysTo(id);
  return Object.fromEntries(seatsInTab(id).seats.map((seat) => [seat, tokens[seat]]));
}

/**
 * @param {string} id
 * @param {TabSeats} inTab
 */
export function keepSeatsInTab(id, inTab) {
  remember(`place:${id}`, inTab, "sessionStorage");
}

/**
 * Drop the tokens of seats that are no longer this browser's. What they left unsent is kept.
 * @param {string} id
 * @param {string[]} lost
 */
export function leaveSeats(id, lost) {
  const kept = Object.entries(keysTo(id).tokens).filter(([seat]) => !lost.includes(seat));
  const seats = keysTo(id).seats.filter((seat) => !lost.includes(seat));
  keep(id, { tokens: Object.fromEntries(kept), seats });
}

/** @param {string} id */
export function forget(id) {
  remember(`game:${id}`, null);
  for (const key of [`draft:${id}:`, outboxPrefix(id)].flatMap(keysUnder)) remember(key, null);
}

/** @param {string} id */
export function outboxPrefix(id) {
  return `outbox:${id}:`;
}

/**
 * A game page's own notes, kept apart for each seat.
 * @param {string} id
 * @param {string | null} seat
 */
export function draftsOf(id, seat) {
  const prefix = `draft:${id}:${seat}:`;
  return {
    recall: (/** @type {string} */ key) => recall(prefix + key),
    remember: (/** @type {string} */ key, /** @type {unknown} */ value) =>
      void remember(prefix + key, value),
  };
}

/** The most recently opened first. */
export function gamesHeld() {
  return keysUnder("game:")
    .map((key) => keysTo(key.slice("game:".length)))
    .filter(({ seats }) => seats.length > 0)
    .sort((a, b) => b.opened - a.opened);
}

/**
 * The path that carries seats to another device. A fragment is never sent to any server.
 * @param {string} id
 * @param {Record<string, string>} tokens
 */
export function privatePath(id, tokens) {
  const fragment = new URLSearchParams(Object.values(tokens).map((token) => ["token", token]));
  return `/games/${id}#${fragment}`;
}

/**
 * Keep the keys to a game, if there are any, and go to it.
 * @param {string} id
 * @param {Pick<Keys, "tokens" | "invites">} keys
 */
export function goToGame(id, { tokens, invites }) {
  if (!Object.keys(tokens).length) return location.assign(`/games/${id}`);
  keep(id, { invites: { ...keysTo(id).invites, ...invites } });
  location.assign(takeSeats(id, tokens) ? `/games/${id}` : privatePath(id, tokens));
}
