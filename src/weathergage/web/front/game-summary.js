/** How a game stands, in the few words that Your games has room for. */

import { ApiError } from "../common/api.js";
import { gameInfo } from "../common/games.js";
import { listed, t } from "../common/messages.js";
import { nameOfSide, seatName, sidesOf } from "../common/names.js";
import { isMyTurn, verdict } from "../common/status.js";

/** @import { Envelope } from "../common/envelope.js" */

/**
 * @typedef {object} Summary
 * @property {string} title
 * @property {string} against
 * @property {string} state
 * @property {number} rank Lower comes first.
 * @property {string} [atStake] What forgetting the game would lose, if anything.
 */

export const RANKS = { waitsForYou: 0, underWay: 1, over: 2, unknown: 3 };

/**
 * @param {Envelope} envelope
 * @param {boolean} hotSeat
 * @param {string[]} held The ids of all the games that this browser or its player has a seat in.
 * @returns {Summary}
 */
export function summarise(envelope, hotSeat, held) {
  const { title } = gameInfo(envelope.game);
  return { title, against: against(envelope, hotSeat), ...progress(envelope, hotSeat, held) };
}

/**
 * @param {unknown} error Why the game could not be fetched.
 * @returns {Summary}
 */
export function summariseFailure(error) {
  const unknown = { title: t("A game"), rank: RANKS.unknown };
  if (error instanceof ApiError && [401, 404].includes(error.status)) {
    return { ...unknown, state: t("Gone"), against: t("no longer yours on this server") };
  }
  const atStake = t(
    "The game may not be over. Without a private link, your seat in it will be lost.",
  );
  if (error instanceof ApiError && error.problem.code?.endsWith("-damaged")) {
    return { ...unknown, state: t("Damaged"), against: t("the server cannot read it"), atStake };
  }
  return { ...unknown, state: t("Unknown"), against: t("the server did not answer"), atStake };
}

/**
 * @param {Envelope} envelope
 * @param {boolean} hotSeat
 */
function against({ game, seats, seat, side }, hotSeat) {
  if (!gameInfo(game).played) return t("as {seat}", { seat: seatName(seat ?? "") });
  if (hotSeat) return t("hot-seat");
  const enemies = sidesOf(seats).filter((each) => each !== side);
  return t("against {names}", { names: listed(enemies.map((each) => nameOfSide(seats, each))) });
}

/**
 * @param {Envelope} envelope
 * @param {boolean} hotSeat
 * @param {string[]} held
 */
function progress(envelope, hotSeat, held) {
  const { game, seats, side, outcome, next_game } = envelope;
  const { played } = gameInfo(game);
  // Until the rematch has been opened here, this game holds the only keys to it.
  if (next_game && !held.includes(next_game)) {
    const atStake = t(
      "A rematch has been offered. Without a private link, your seat in it will be lost.",
    );
    return { state: t("Rematch offered"), rank: RANKS.waitsForYou, atStake };
  }
  if (outcome) {
    return {
      state: played ? verdict(envelope, hotSeat ? null : side) : t("Over"),
      rank: RANKS.over,
    };
  }
  const atStake = t("The game is not over. Without a private link, your seat in it will be lost.");
  if (hotSeat || !played) return { state: t("Under way"), rank: RANKS.underWay, atStake };
  if (isMyTurn(envelope)) {
    const isOffer = envelope.previous_game && envelope.step === 0;
    const state = isOffer ? t("Rematch offered") : t("Your turn");
    return { state, rank: RANKS.waitsForYou, atStake };
  }
  const unjoined = seats.some(({ kind }) => kind === "open");
  return { state: unjoined ? t("Not joined yet") : t("Their turn"), rank: RANKS.underWay, atStake };
}
