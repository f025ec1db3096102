// Each lesson is marked from its battle's record.

import { t, tc, tn } from "../../common/messages.js";
import { bearingTo, turnBetween } from "../geometry.js";
import { senseOf } from "../review/guesses.js";
import { hitsOf } from "../review/history.js";
import { figure, tenths } from "../words.js";
import { PUPIL, PUPILS_LENGTH, TARGET } from "./exercise.js";

/** @import { Point, Pose } from "../geometry.js" */
/** @import { History, Shot } from "../views.js" */
/** @typedef {{passed: boolean, title: string, words: string[], charted?: boolean}} Mark */
/** @typedef {(history: History) => Mark} Marker */

export const BROADSIDE = 45;
const GOOD_GUESS = 0.12;

/** At which the fire from a point would meet her keel, in whole degrees. @type {(ship: Pose, from: Point) => number} */
export function angleToKeel(ship, from) {
  const off = Math.abs(turnBetween(ship.heading, bearingTo(ship, from)));
  return Math.floor(Math.min(off, 180 - off));
}

/** @type {Marker} */
export function markMoving({ turns: [{ moved }] }) {
  const angle = angleToKeel(moved[PUPIL], moved[TARGET]);
  const passed = angle >= BROADSIDE;
  const words = [
    t(
      "Her fire would meet your keel at {angle}°. From {broadside}° it strikes the thick belt, and below that the deck.",
      { angle, broadside: BROADSIDE },
    ),
    passed
      ? t("In a battle every captain orders in secret, and all the ships move at once.")
      : t("Put the helm further over: she can turn 90° in a move."),
  ];
  return { passed, title: passed ? t("Broadside on") : t("Still end on"), words };
}

export const markGuessing = markingTheShot((shot, truth, error) => {
  const passed = Math.abs(error) <= GOOD_GUESS * truth;
  const inches = tenths(Math.abs(error));
  const guess = {
    exact: t("Your guess was exact."),
    over: t("Your guess was {inches} over.", { inches }),
    short: t("Your guess was {inches} short.", { inches }),
  }[senseOf(error)];
  const words = [
    `${theTruth(shot, truth)} ${guess}`,
    passed
      ? t(
          "A hull is not an inch wide, so even a good guess seldom hits. That is what ladders are for.",
        )
      : t("Each band of the referee’s tape is one of your lengths. Picture them there next time."),
  ];
  const miss = error > 0 ? tc("fall of shot", "Over") : tc("fall of shot", "Short");
  return { passed, title: passed ? t("A good eye") : miss, words };
});

export const markLadders = markingTheShot((shot, truth, error) => {
  const [head, foot] = [shot.shells[0].range, shot.shells[shot.shells.length - 1].range];
  const hits = hitsOf(shot).length;
  const passed = hits > 0 || (foot <= truth && truth <= head);
  const walk = t("The ladder walked back from {head} to {foot}.", {
    head: figure(head),
    foot: figure(foot),
  });
  const words = [
    `${theTruth(shot, truth)} ${walk}`,
    passed
      ? t("Once you have the range, close up the interval and more of the shells will hit.")
      : t("Make the middle of the ladder your guess, or widen the interval."),
  ];
  const miss = error > 0 ? t("All over") : t("All short");
  const title = hits ? tn("{count} hit", "{count} hits", hits) : passed ? t("A straddle") : miss;
  return { passed, title, words };
});

/** @type {Marker} */
export function markCorrecting({ turns }) {
  const passed = turns.some(({ ships }) => ships[TARGET].status === "wrecked");
  const hits = turns.flatMap(({ arrows }) => arrows.flatMap(hitsOf)).length;
  const words = passed
    ? tn(
        "You wrecked her in {count} turn. The next ship will shoot back.",
        "You wrecked her in {count} turns. The next ship will shoot back.",
        turns.length,
      )
    : tn(
        "You scored {count} hit. Move the whole ladder by what the tees tell you.",
        "You scored {count} hits. Move the whole ladder by what the tees tell you.",
        hits,
      );
  const title = passed ? t("Wrecked") : t("She got away");
  return { passed, title, words: [words], charted: true };
}

/** @type {Marker} */
export function markChasing({ turns }) {
  const struck = turns.filter(({ arrows }) => arrows.some((shot) => hitsOf(shot).length)).length;
  const passed = struck <= 1;
  const words = [
    tn(
      "{struck} of her {count} salvo hit you.",
      "{struck} of her {count} salvos hit you.",
      turns.length,
      { struck },
    ),
    passed
      ? t(
          "A good gunner soon learns any pattern, even this one. Against the commander and the admiral, mix your S-turns, and expect them to do the same.",
        )
      : t("Each move, make a full S-turn towards the white tees."),
  ];
  return { passed, title: passed ? t("Passed for sea") : t("She had your range"), words };
}

/** @type {(shot: Shot, truth: number) => string} */
function theTruth({ range }, truth) {
  return t("You wrote {range}. She lay at {truth}, which is {lengths} of your lengths.", {
    range: figure(range),
    truth: tenths(truth),
    lengths: tenths(truth / PUPILS_LENGTH),
  });
}

/**
 * Marks the first arrow, if it was fired and pointed at the target.
 * @type {(mark: (shot: Shot, truth: number, error: number) => Mark) => Marker}
 */
function markingTheShot(mark) {
  return ({ turns }) => {
    const shot = turns[0].arrows.find(({ shells }) => shells.length);
    if (!shot) {
      const words = [t("A gun fires only when its arrow has a range that clears your own ship.")];
      return { passed: false, title: t("Not a shot fired"), words };
    }
    const { shells, true_range, error } = shot;
    if (true_range === null || error === null || shells.every(({ hit, fall }) => !hit && !fall)) {
      const words = [
        t("The arrow was not pointing at her. Tap her to aim, and the line will cross her hull."),
      ];
      return { passed: false, title: tc("fall of shot", "Wide"), words };
    }
    return mark(shot, true_range, error);
  };
}
