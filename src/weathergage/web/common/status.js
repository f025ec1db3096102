/** How a game stands for one seat, in words. */

import { gameInfo } from "./games.js";
import { t } from "./messages.js";
import { nameOfSide, sidesOf } from "./names.js";

/** @import { Envelope } from "./envelope.js" */

/**
 * Whether the game waits for this captain. A referee is always free to act, and never has a turn.
 * @param {Pick<Envelope, "seat" | "side" | "to_act">} envelope
 */
export function isMyTurn({ seat, side, to_act }) {
  return seat !== null && side !== null && to_act.includes(seat);
}

/**
 * The seats that a game waits for. A tally waits for nobody: its `to_act` are those who may write.
 * @param {Pick<Envelope, "game" | "to_act">} envelope
 */
export function awaitedSeats({ game, to_act }) {
  return gameInfo(game).played ? to_act : [];
}

/**
 * @param {Pick<Envelope, "outcome" | "seats">} game One that is over.
 * @param {string | null} side Whose point of view to take, if anyone's.
 */
export function verdict({ outcome, seats }, side) {
  const winner = outcome?.winner;
  if (!winner) return t("No winner");
  if (side === null) return t("{name} wins", { name: nameOfSide(seats, winner) });
  return winner === side ? t("Victory") : t("Defeat");
}

/**
 * Why a game ended, for the reasons that every game shares.
 * @param {Pick<Envelope, "outcome" | "seats">} game
 * @param {string | null} side
 */
export function commonReason({ outcome, seats }, side) {
  const loser = sidesOf(seats).find((each) => each !== outcome?.winner);
  if (!outcome || !loser) return undefined;
  if (!outcome.winner) {
    return outcome.reason === "timeout" ? t("Both sides ran out of time.") : undefined;
  }
  const [own, name] = [loser === side, nameOfSide(seats, loser)];
  switch (outcome.reason) {
    case "resigned":
      return own ? t("You resigned.") : t("{name} resigned.", { name });
    case "forfeit":
      return own ? t("You forfeited.") : t("{name} forfeited.", { name });
    case "timeout":
      return own ? t("You ran out of time.") : t("{name} ran out of time.", { name });
  }
}
