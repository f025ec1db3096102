// The lessons. Each is a very short real battle, and is marked from its record.

import { counted } from "../../common/names.js";
import { bearingTo, relativeTo, turnBetween } from "../geometry.js";
import { isLaid } from "../orders/arrows.js";
import { endOf } from "../orders/moves.js";
import { hitsOf } from "../review/history.js";
import { errorInWords, figure, tenths } from "../words.js";
import { PUPIL, PUPILS_LENGTH, TARGET } from "./exercise.js";

/** @import { Point, Pose } from "../geometry.js" */
/** @import { OrderEditor } from "../orders/order-editor.js" */
/** @import { History, Shot } from "../review/history.js" */
/** @import { Exercise } from "./exercise.js" */
/** @typedef {{passed: boolean, title: string, words: string[], charted?: boolean}} Mark */
/**
 * @typedef {object} Lesson
 * @property {string} name
 * @property {string[]} teaching
 * @property {("moving" | "shooting")[]} phases those in which the pupil gives orders
 * @property {Exercise} exercise
 * @property {(editor: OrderEditor) => string | undefined} advise what to do next, if not the usual
 * @property {(history: History) => Mark} mark
 */

const BROADSIDE = 45;
const GOOD_GUESS = 0.12;

/** @type {Lesson[]} */
export const LESSONS = [
  {
    name: "Moving",
    teaching: [
      `This is a ballroom floor, and the ships are models. You command ${PUPIL}, in blue. ${TARGET} is a target, and will not shoot back.`,
      "A ship moves along one smooth arc, laid out on a stick marked in knots. The pale outline is where she will end.",
      "You are steaming straight at the enemy. End on, you would catch shell after shell along your length, and on your thin deck. Turn your side to her.",
    ],
    phases: ["moving"],
    exercise: { turns: 1, apart: [28, 30], headings: [90, 0], knots: [30, 1] },
    advise(editor) {
      const { inHand, view } = editor;
      const helm = inHand && editor.helmFor(inHand);
      if (!inHand || !helm?.turn)
        return "Slide Turn either way, or tap the floor where you want her to head.";
      const target = endOf(view.ships[1], { speed: 1, turn: 0, swerve: 0 }, view.rules);
      if (angleToKeel(endOf(inHand, helm, view.rules), target) < BROADSIDE)
        return "Turn further, until the outline lies across her path.";
      return "Good. A lower speed makes the same turn tighter. Now press Move.";
    },
    mark({ turns: [{ moved }] }) {
      const angle = angleToKeel(moved[PUPIL], moved[TARGET]);
      const passed = angle >= BROADSIDE;
      const words = [
        `Her fire would meet your keel at ${angle}°. From ${BROADSIDE}° it strikes the thick belt, and below that the deck.`,
        passed
          ? "In a battle every captain orders in secret, and all the ships move at once."
          : "Put the helm further over: she can turn 90° in a move.",
      ];
      return { passed, title: passed ? "Broadside on" : "Still end on", words };
    },
  },
  {
    name: "Guessing",
    teaching: [
      "There are no dice. You point a paper arrow, and write on it the range in inches. Nobody may measure until the guns have fired.",
      `Your own ship is your yardstick: ${PUPIL} is ${PUPILS_LENGTH} inches long. Count how many of her would fit between her bow and the target, and multiply.`,
      "Chart looks from above, which is best for counting. Eye and Stand show the floor as Pratt’s players saw it, and against a real opponent they may be all that you have.",
    ],
    phases: ["shooting"],
    exercise: { turns: 1, apart: [18, 34], headings: [20, 330], knots: [1, 1], interval: 0 },
    advise: (editor) =>
      isWritten(editor)
        ? "Press Fire, and the referee will measure."
        : `On the Chart, count her lengths to the target. Write ${PUPILS_LENGTH} inches for each as the Range.`,
    mark: markingTheShot((shot, truth, error) => {
      const passed = Math.abs(error) <= GOOD_GUESS * truth;
      const words = [
        `${theTruth(shot, truth)} Your guess was ${errorInWords(error)}.`,
        passed
          ? "A hull is not an inch wide, so even a good guess seldom hits. That is what ladders are for."
          : "Each band of the referee’s tape is one of your lengths. Picture them there next time.",
      ];
      return { passed, title: passed ? "A good eye" : error > 0 ? "Over" : "Short", words };
    }),
  },
  {
    name: "Ladders",
    teaching: [
      "Gunners spread their shells in a ladder. The first flies the range that you write, and each of the rest falls one interval shorter.",
      "So guess long. Eight shells an inch apart walk back 7 inches: add about 4 to your best guess, and the target should lie in the middle.",
      "A wider interval forgives a worse guess, but she may slip between the rungs.",
    ],
    phases: ["shooting"],
    exercise: { turns: 1, apart: [24, 42], headings: [340, 35], knots: [1, 1] },
    advise: (editor) =>
      isWritten(editor)
        ? "Is she inside the ladder? Widen the Interval if you are unsure. Then press Fire."
        : "On the Chart, count her lengths as before, add about 4 inches, and write that as the Range.",
    mark: markingTheShot((shot, truth, error) => {
      const [head, foot] = [shot.shells[0].range, shot.shells[shot.shells.length - 1].range];
      const hits = hitsOf(shot).length;
      const passed = hits > 0 || (foot <= truth && truth <= head);
      const miss = error > 0 ? "All over" : "All short";
      const words = [
        `${theTruth(shot, truth)} The ladder walked back from ${figure(head)} to ${figure(foot)}.`,
        passed
          ? "Once you have the range, close up the interval and more of the shells will hit."
          : "Make the middle of the ladder your guess, or widen the interval.",
      ];
      return { passed, title: hits ? counted(hits, "hit") : passed ? "A straddle" : miss, words };
    }),
  },
  {
    name: "Correcting",
    teaching: [
      "Now both ships are under way, and as in a battle nobody will tell you the true range. Each turn you move, and then shoot.",
      "Last turn’s tees stay on the floor, labelled with the range that you wrote. Over: come down. Short: go longer. Then allow for how the gap has opened or closed.",
      "Four hits wreck her, and you have six turns.",
    ],
    phases: ["moving", "shooting"],
    exercise: {
      ...{ turns: 6, apart: [28, 36], headings: [0, 25], knots: [14, 14] },
      helm: [0, 0, -40, -20, 0, 30],
    },
    advise({ view }) {
      if (view.phase === "moving")
        return "Keep your side to her. To hold your course, just press Move.";
      if (!view.log.length) return undefined;
      return "See where she is now beside your tees. Correct the range, and press Fire.";
    },
    mark({ turns }) {
      const passed = turns.some(({ ships }) => ships[TARGET].status === "wrecked");
      const hits = turns.flatMap(({ arrows }) => arrows.flatMap(hitsOf)).length;
      const words = passed
        ? `You wrecked her in ${counted(turns.length, "turn")}. The next ship will shoot back.`
        : `You scored ${counted(hits, "hit")}. Move the whole ladder by what the tees tell you.`;
      const title = passed ? "Wrecked" : "She got away";
      return { passed, title, words: [words], charted: true };
    },
  },
  {
    name: "Chasing splashes",
    teaching: [
      `Now ${TARGET} shoots back, and she has your range. After a plain turn your heading tells her exactly where you went.`,
      "An S-turn swings out and back. It shifts you nearly 3 inches sideways and leaves your heading as it was, so her shells fall where you would have been.",
      "She then corrects towards you. So steer for her last splashes: it is the one place that she will not fire at again. Get through four salvos, and be hit by no more than one.",
    ],
    phases: ["moving"],
    exercise: { turns: 4, apart: [24, 28], headings: [0, 0], knots: [30, 30], shootsBack: true },
    advise(editor) {
      const { inHand, view, open } = editor;
      if (!inHand || !open || view.phase !== "moving") return undefined;
      const { swerve } = editor.helmFor(inHand);
      const abeam = view.tees.reduce((sum, tee) => sum + relativeTo(inHand, tee).starboard, 0);
      const splashed = view.tees.length > 0 && !view.tees.some(({ hit }) => hit);
      if (splashed && swerve * abeam <= 0) {
        const side = abeam > 0 ? "starboard" : "port";
        return `Her splashes fell to ${side}. Chase them: press the S-turn button on that side.`;
      }
      return swerve
        ? "Now press Move, and watch where her shells fall."
        : "Press the button at either end of the S-turn slider.";
    },
    mark({ turns }) {
      const struck = turns.filter(({ arrows }) => arrows.some((shot) => hitsOf(shot).length));
      const passed = struck.length <= 1;
      const words = [
        `${struck.length} of her ${counted(turns.length, "salvo")} hit you.`,
        passed
          ? "A good gunner soon learns any pattern, even this one. Against the commander and the admiral, mix your S-turns, and expect them to do the same."
          : "Each move, make a full S-turn towards the white tees.",
      ];
      return { passed, title: passed ? "Passed for sea" : "She had your range", words };
    },
  },
];

/** At which the fire from a point would meet her keel, in whole degrees. @type {(ship: Pose, from: Point) => number} */
function angleToKeel(ship, from) {
  const off = Math.abs(turnBetween(ship.heading, bearingTo(ship, from)));
  return Math.floor(Math.min(off, 180 - off));
}

/** @param {OrderEditor} editor */
const isWritten = ({ arrow }) => arrow !== undefined && isLaid(arrow.arrow);

/** @type {(shot: Shot, truth: number) => string} */
const theTruth = ({ range }, truth) =>
  `You wrote ${figure(range)}. She lay at ${tenths(truth)}, which is ${tenths(truth / PUPILS_LENGTH)} of your lengths.`;

/**
 * Marks the first arrow, if it was fired and pointed at the target.
 * @type {(mark: (shot: Shot, truth: number, error: number) => Mark) => Lesson["mark"]}
 */
function markingTheShot(mark) {
  return ({ turns }) => {
    const shot = turns[0].arrows.find(({ shells }) => shells.length);
    if (!shot) {
      const words = ["A gun fires only when its arrow has a range that clears your own ship."];
      return { passed: false, title: "Not a shot fired", words };
    }
    const { shells, true_range, error } = shot;
    if (true_range === null || error === null || shells.every(({ hit, fall }) => !hit && !fall)) {
      const words = [
        "The arrow was not pointing at her. Tap her to aim, and the line will cross her hull.",
      ];
      return { passed: false, title: "Wide", words };
    }
    return mark(shot, true_range, error);
  };
}
