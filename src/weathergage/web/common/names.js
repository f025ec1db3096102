/** What to call seats, sides and the computer's levels. */

import { t } from "./messages.js";

/** @import { Occupant } from "./envelope.js" */

const SIDES = new Map([
  ["blue", t("Blue")],
  ["red", t("Red")],
]);
const LEVELS = new Map([
  ["cadet", t("Cadet")],
  ["commander", t("Commander")],
  ["admiral", t("Admiral")],
]);

/** Captains who were given no name are stored as "blue 1". */
const NUMBERED_SEAT = /^(blue|red) (\d+)$/;

/** @param {string} side */
export function sideName(side) {
  return SIDES.get(side) ?? side;
}

/** @param {string} level */
export function levelName(level) {
  return LEVELS.get(level) ?? level;
}

/** What a seat is called, whoever sits in it. A battle's maker may have named it. @param {string} seat */
export function seatName(seat) {
  const [referee, nth] = seat.match(/^referee(?:-(\d+))?$/) ?? [];
  if (referee) return nth ? t("Referee {number}", { number: nth }) : t("Referee");
  const [, side, number] = seat.match(NUMBERED_SEAT) ?? [];
  if (side) return side === "blue" ? t("Blue {number}", { number }) : t("Red {number}", { number });
  return SIDES.get(seat) ?? seat.charAt(0).toUpperCase() + seat.slice(1);
}

/**
 * @param {Occupant[]} seats
 * @param {string} seat
 */
export function nameOf(seats, seat) {
  const { name, kind, level } = seats.find((each) => each.seat === seat) ?? {};
  // The server names a computer after its level, in English.
  if (
    kind === "computer" &&
    level &&
    LEVELS.has(level) &&
    (name || level).toLowerCase() === level
  ) {
    return levelName(level);
  }
  return name || seatName(seat);
}

/**
 * A side with one captain goes by that captain's name.
 * @param {Occupant[]} seats
 * @param {string} side
 */
export function nameOfSide(seats, side) {
  const captains = seats.filter((each) => each.side === side);
  return captains.length === 1 ? nameOf(seats, captains[0].seat) : sideName(side);
}

/**
 * The sides, in the order of their seats.
 * @param {Occupant[]} seats
 */
export function sidesOf(seats) {
  return [...new Set(seats.flatMap(({ side }) => side ?? []))];
}
