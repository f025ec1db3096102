/** The strip in the bar: who is playing, who is here, and who is still to act. */

import { ratedMark, withRating } from "../../strangers/ratings.js";
import { listed, t, tc, tn } from "../messages.js";
import { nameOf, nameOfSide, sidesOf } from "../names.js";
import { h } from "../render.js";
import { awaitedSeats } from "../status.js";

/** @import { Envelope, Occupant } from "../envelope.js" */
/** @import { Session } from "./session.js" */

const MOST_NAMED = 3;

/**
 * @param {Session} session
 * @param {Occupant} occupant
 */
export function presenceOf(session, { seat, kind }) {
  if (kind === "open") return { present: false, note: t("not joined") };
  if (kind === "computer") return { present: true, note: t("computer") };
  const present = session.hasSeat(seat) || (session.connected?.includes(seat) ?? true);
  return { present, note: present ? t("connected") : t("away") };
}

/**
 * A lamp in the side's colour, unlit while nobody is there.
 * @param {string | null} side
 * @param {boolean} lit
 */
export function lamp(side, lit) {
  return h("span.lamp", { "data-side": side, "data-lit": lit });
}

/**
 * @param {Session} session
 * @param {() => void} onclick
 */
export function seatsStrip(session, onclick) {
  const { seats, score, previous_game } = session.envelope;
  const isWaiting = awaitedSeats(session.envelope).length > 0;
  const sides = sidesOf(seats);
  const chips = sides.map((side) => sideChip(session, side));
  const wins = sides.map((side) => score[side] ?? 0);
  const versus = h(
    "span.versus",
    previous_game ? wins.join("–") : h("span.word", tc("versus", "v")),
    ratedMark(session),
  );
  return h(
    "button.quiet.seats",
    { id: "seats", title: t("Seats and invites"), onclick },
    chips.length === 2 ? [chips[0], versus, chips[1]] : chips,
    seats.length > 2 && isWaiting && h("span.awaited", stillToAct(session.envelope)),
  );
}

/**
 * @param {Session} session
 * @param {string} side
 */
function sideChip(session, side) {
  const { seats } = session.envelope;
  const captains = seats.filter((each) => each.side === side);
  const presences = captains.map((captain) => presenceOf(session, captain));
  const here = presences.filter(({ present }) => present).length;
  const acting = captains.filter(({ seat }) =>
    awaitedSeats(session.envelope).includes(seat),
  ).length;
  let note = side === session.ownSide ? t("you") : presences[0].note;
  if (captains.length > 1) {
    note = acting
      ? tn("{count} to act", "{count} to act", acting)
      : t("{here} of {all} here", { here, all: captains.length });
  }
  return h(
    "span.chip",
    { "data-side": side, "data-acting": acting > 0, "data-own": side === session.ownSide },
    lamp(side, here > 0),
    h("bdi.who", nameOfSide(seats, side)),
    h("span.note", withRating(session, side, note)),
  );
}

/** @param {Envelope} envelope */
function stillToAct({ seats, to_act }) {
  const names = to_act.map((seat) => nameOf(seats, seat));
  if (names.length > MOST_NAMED) {
    const { length } = names.splice(MOST_NAMED - 1);
    names.push(tn("{count} other", "{count} others", length));
  }
  return t("To act: {names}", { names: listed(names) });
}
