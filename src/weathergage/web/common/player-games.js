/** Keeping this browser's keyring and its player's seats on the server in step. */

import { api, ApiError } from "./api.js";
import { forget, gamesHeld, keysTo } from "./keyring.js";
import { keysUnder, recall, remember } from "./storage.js";

/** @import { Keys } from "./keyring.js" */
/** @typedef {Pick<Keys, "id" | "tokens" | "seats" | "opened"> & {isPlayers?: boolean}} Listed */

/**
 * @typedef {object} CurrentGames
 * @property {(Pick<Keys, "id" | "tokens"> & {moved_at: number})[]} unfinished
 * @property {string[]} finished Of those held here.
 * @property {string[]} forgotten Likewise.
 */

const TO_CLAIM = "to claim:";
const MOST_ASKED_ABOUT = 200;
const LONGEST_WAIT = 5000;
/** @type {CurrentGames} */
const NONE = { unfinished: [], finished: [], forgotten: [] };

/**
 * Only for the games held before there was a player. A private link that is opened later may be
 * somebody else's, or only borrowed.
 * @param {string[]} [ids]
 */
export function markGamesToClaim(ids = gamesHeld().map(({ id }) => id)) {
  for (const id of ids) remember(TO_CLAIM + id, true);
}

/** @param {string} id */
export function isMarkedToClaim(id) {
  return recall(TO_CLAIM + id) !== null;
}

/** Make the marked games the player's. Any that cannot be yet stay marked. */
export async function claimMarkedGames() {
  for (const mark of keysUnder(TO_CLAIM)) {
    const { id, seats, tokens } = keysTo(mark.slice(TO_CLAIM.length));
    try {
      const body = { tokens: seats.map((seat) => tokens[seat]) };
      if (seats.length) await api(`/me/games/${id}/claim`, { body });
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (error.isTransient || error.problem.code === "player-needed") return;
    }
    remember(mark, null);
  }
}

/**
 * The player's unfinished games, and those held here that are not yet in the player's record.
 * The latest first. With no answer from the server, simply those held here.
 * @returns {Promise<{games: Listed[], known: string[]}>} `known` has the finished ones too.
 */
export async function listCurrentGames() {
  const { unfinished, finished, forgotten } = await askAboutHeld().catch(() => NONE);
  forgotten.forEach(forget);
  /** @type {Map<string, Listed>} */
  const games = new Map(gamesHeld().map((keys) => [keys.id, keys]));
  for (const { id, tokens, moved_at } of unfinished) {
    const opened = Math.max(moved_at * 1000, keysTo(id).opened);
    games.set(id, { id, tokens, seats: Object.keys(tokens), opened, isPlayers: true });
  }
  const known = [...games.keys()];
  for (const id of finished) games.delete(id);
  return { games: [...games.values()].sort((a, b) => b.opened - a.opened), known };
}

/** @param {string} id */
export async function forgetEverywhere(id) {
  forget(id);
  await api(`/me/games/${id}`, { method: "DELETE" });
}

/** The ids of the player's unfinished games, and of any other of the player's that is held here. */
export async function listPlayersGames() {
  const { unfinished, finished, forgotten } = await askAboutHeld();
  return [...unfinished.map(({ id }) => id), ...finished, ...forgotten];
}

/** @returns {Promise<CurrentGames>} */
async function askAboutHeld() {
  const held = gamesHeld().map(({ id }) => ["held", id]);
  const asks = [];
  do {
    const query = new URLSearchParams(held.splice(0, MOST_ASKED_ABOUT));
    asks.push(api(`/me/games?${query}`, { signal: AbortSignal.timeout(LONGEST_WAIT) }));
  } while (held.length);
  /** @type {CurrentGames[]} */
  const answers = await Promise.all(asks);
  return {
    unfinished: answers[0].unfinished,
    finished: answers.flatMap(({ finished }) => finished),
    forgotten: answers.flatMap(({ forgotten }) => forgotten),
  };
}
