/** What is at stake in a game between strangers, and what came of it. */

import { t } from "../common/messages.js";
import { h, redraw } from "../common/render.js";
import { retry } from "../common/retry.js";
import { ratedName, ratingText, whyUnrated } from "./words.js";

/** @import { Envelope } from "../common/envelope.js" */
/** @import { Session } from "../common/shell/session.js" */
/** @typedef {import("./words.js").Rating & {change: number | null}} SeatRating */

export class Ratings {
  /** @type {Record<string, SeatRating>} */
  bySeat = {};
  /** Whether they are those that the finished game left. */
  areFinal = false;
  /** @type {"during" | "after" | undefined} */
  #asked;

  /** They are asked for once during the game, and once after it. @param {Envelope} envelope */
  async update({ id, strangers, outcome }) {
    const when = outcome ? "after" : "during";
    if (!strangers?.rated || this.#asked === when) return;
    this.#asked = when;
    // The game is no worse without them.
    const bySeat = await retry(`/games/${id}/ratings`).catch(() => undefined);
    if (!bySeat || this.#asked !== when) return;
    [this.bySeat, this.areFinal] = [bySeat, when === "after"];
    redraw();
  }
}

/**
 * The note under a side's name, with its rating before it.
 * @param {Session} session
 * @param {string} side
 * @param {string} note
 */
export function withRating({ envelope, ratings }, side, note) {
  const { seat = "" } = envelope.seats.find((each) => each.side === side) ?? {};
  if (!Object.hasOwn(ratings.bySeat, seat)) return note;
  return [h("b", ratingText(ratings.bySeat[seat])), h("span", " · "), h("span", note)];
}

/** @param {Session} session */
export function ratedMark({ envelope: { strangers } }) {
  return strangers && h("small", ratedName(strangers.rated));
}

/** What resigning now would do to the player's rating. @param {Envelope} envelope */
export function stakeOfResigning({ strangers, view }) {
  if (!strangers) return undefined;
  if (!strangers.rated) return t("The game is not rated.");
  return view.shots.length > 0 && view.incoming.length > 0
    ? t("It counts as a loss for your rating.")
    : t("It will not count for your rating, since you have not both fired.");
}

/** What a finished game did to the player's rating, or why it did nothing. @param {Session} session */
export function ratingNews({ envelope: { game, strangers, seat }, ratings }) {
  if (!strangers || seat === null) return undefined;
  if (!strangers.rated) return whyUnrated(game);
  const own = ratings.bySeat[seat];
  if (!ratings.areFinal || !own) return t("Rated");
  if (own.change === null) return t("Not rated: it ended before both had fired.");
  const change = `${own.change < 0 ? "−" : "+"}${Math.abs(own.change)}`;
  return h(
    "a",
    { href: "/ladder" },
    t("Your rating: {rating} ({change})", { rating: ratingText(own), change }),
  );
}
