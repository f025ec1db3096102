/** What is said of an attempt. A result to copy is made from scores alone, so it can spoil nothing. */

import { LOCALE, t, tn } from "../common/messages.js";
import { sum } from "../common/numbers.js";
import { crouchingDistance } from "../pratt/draw/cameras.js";
import { figure } from "../pratt/words.js";

/** @import { AttemptView, FleetBoard, Guess, Model, RangesBoard, Sighting } from "./views.js" */

const SHOTS_TO_A_BLOCK = 8;
const GRADES = { hit: "🎯", close: "🟩", fair: "🟨", wide: "🟧", wild: "⬜" };
const shares = new Intl.NumberFormat(LOCALE, { style: "percent" });
const dates = new Intl.DateTimeFormat(LOCALE, { dateStyle: "long", timeZone: "UTC" });

/** @param {string} day Such as 2027-01-31. */
export const dayInWords = (day) => dates.format(new Date(day));

/** @param {number} seconds */
export function waitInWords(seconds) {
  const all = Math.max(1, Math.ceil(seconds / 60));
  const [hours, minutes] = [Math.floor(all / 60), all % 60];
  return hours
    ? t("Next puzzle in {hours} h {minutes} min", { hours, minutes })
    : t("Next puzzle in {minutes} min", { minutes });
}

/** @param {FleetBoard} board */
export function fleetVerdict({ shots, admirals_score }) {
  const lead = admirals_score - shots.length;
  if (lead === 0) return t("You matched the admiral");
  return lead > 0
    ? tn("You beat the admiral by {count} shot", "You beat the admiral by {count} shots", lead)
    : tn("Sunk, {count} shot behind the admiral", "Sunk, {count} shots behind the admiral", -lead);
}

/** @param {FleetBoard} board */
export function fleetInBrief({ shots: { length: own }, admirals_score: admirals }) {
  /** @type {(block: string, shots: number) => string} */
  const bar = (block, shots) => block.repeat(Math.round(shots / SHOTS_TO_A_BLOCK));
  return [
    tn("Hidden fleet: sunk in {count} shot", "Hidden fleet: sunk in {count} shots", own),
    `${bar(own < admirals ? "🟩" : "🟦", own)} ${t("Me: {shots}", { shots: own })}`,
    `${bar("⬜", admirals)} ${t("Admiral: {shots}", { shots: admirals })}`,
  ];
}

/** @param {Guess[]} guesses */
export const pointsOf = (guesses) => sum(guesses, ({ points }) => points);

/** @param {Guess[]} guesses */
export function meanErrorOf(guesses) {
  const errors = guesses.map(({ guess, range }) => Math.abs(guess - range) / range);
  return shares.format(sum(errors) / errors.length);
}

/**
 * What a range can be judged by. None of it depends on where the enemy lies.
 * @param {Sighting} sighting
 * @param {import("../pratt/stage/stage.js").Viewpoint} from
 */
export function cueInWords({ own, enemy }, from) {
  const scale =
    from === "eye"
      ? twinInWords(crouchingDistance(own, own))
      : t("Picture her lengths laid out to the enemy, each looking shorter than the last.");
  return `${lengthsInWords(own, enemy)} ${scale}`;
}

/** @param {Model} own @param {Model} enemy */
function lengthsInWords(own, enemy) {
  const ships = { ship: own.name, enemy: enemy.name, other: lengthOf(enemy) };
  return own.card.name === enemy.card.name
    ? tn(
        "Your {ship} is {count} inch long, and {enemy} is her twin.",
        "Your {ship} is {count} inches long, and {enemy} is her twin.",
        lengthOf(own),
        ships,
      )
    : tn(
        "Your {ship} is {count} inch long, and {enemy} is {other}.",
        "Your {ship} is {count} inches long, and {enemy} is {other}.",
        lengthOf(own),
        ships,
      );
}

/** @param {number} half The range at which a twin looks half her size. */
function twinInWords(half) {
  return tn(
    "A twin looks two-thirds her size at {count} inch, half at {half} and two-fifths at {far}.",
    "A twin looks two-thirds her size at {count} inches, half at {half} and two-fifths at {far}.",
    half / 2,
    { half, far: half * 1.5 },
  );
}

/** As it is told: to a tenth of an inch. @param {Model} ship */
export const lengthOf = ({ length }) => Math.round(length * 10) / 10;

/** @param {Guess} guess @returns {keyof typeof GRADES} */
export function gradeOf({ hit, points }) {
  if (hit) return "hit";
  if (points >= 85) return "close";
  if (points >= 60) return "fair";
  return points >= 25 ? "wide" : "wild";
}

/** @param {Guess} guess */
export function fallInWords({ hit, guess, range }) {
  if (hit) return t("A hit!");
  const inches = Math.round(Math.abs(guess - range) * 100) / 100;
  const values = { inches: figure(inches) };
  return guess > range
    ? tn("Over by {inches} inch.", "Over by {inches} inches.", inches, values)
    : tn("Short by {inches} inch.", "Short by {inches} inches.", inches, values);
}

/** @param {RangesBoard} board */
export function rangesVerdict({ guesses }) {
  const mean = pointsOf(guesses) / guesses.length;
  if (mean >= 90) return t("A gunnery officer’s eye");
  if (mean >= 75) return t("Good shooting");
  return mean >= 50 ? t("You are finding the range") : t("The fish were startled");
}

/** @param {RangesBoard} board */
export function rangesInBrief({ guesses, count, full_marks }) {
  const figures = { points: pointsOf(guesses), most: count * full_marks };
  return [
    t("Five ranges: {points} of {most}", figures),
    guesses.map((guess) => GRADES[gradeOf(guess)]).join(""),
  ];
}

/**
 * @param {AttemptView} view
 * @param {string[]} lines
 * @param {string} link
 */
export function resultToCopy({ day, streak: { current } }, lines, link) {
  const streak = tn("Streak: {count} day", "Streak: {count} days", current);
  const heading = t("Weathergage, {day}", { day: dayInWords(day) });
  return [heading, ...lines, ...(current > 1 ? [`🔥 ${streak}`] : []), link].join("\n");
}
