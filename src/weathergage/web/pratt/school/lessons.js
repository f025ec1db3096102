// The lessons. Each is a very short real battle.

import { t, tc, tn } from "../../common/messages.js";
import { sum } from "../../common/numbers.js";
import { relativeTo } from "../geometry.js";
import { isLaid } from "../orders/arrows.js";
import { endOf } from "../orders/moves.js";
import { shipNamed } from "../view.js";
import { PUPIL, PUPILS_LENGTH, TARGET } from "./exercise.js";
import * as marks from "./marks.js";

/** @import { OrderEditor } from "../orders/order-editor.js" */
/** @import { Exercise } from "./exercise.js" */
/**
 * @typedef {object} Lesson
 * @property {string} name
 * @property {string[]} teaching
 * @property {("moving" | "shooting")[]} phases those in which the pupil gives orders
 * @property {Exercise} exercise
 * @property {(editor: OrderEditor) => string | undefined} advise what to do next, if not the usual
 * @property {marks.Marker} mark
 */

const CAST = { pupil: PUPIL, target: TARGET, length: PUPILS_LENGTH };

/** @type {Lesson} */
const MOVING = {
  name: tc("lesson", "Moving"),
  teaching: [
    t(
      "This is a ballroom floor, and the ships are models. You command {pupil}, in blue. {target} is a target, and will not shoot back.",
      CAST,
    ),
    t(
      "A ship moves along one smooth arc, laid out on a stick marked in knots. The pale outline is where she will end.",
    ),
    t(
      "You are steaming straight at the enemy. End on, you would catch shell after shell along your length, and on your thin deck. Turn your side to her.",
    ),
  ],
  phases: ["moving"],
  exercise: { turns: 1, apart: [28, 30], headings: [90, 0], knots: [30, 1] },
  advise(editor) {
    const { inHand, view } = editor;
    const [helm, target] = [inHand && editor.orders.helmFor(inHand), shipNamed(view, TARGET)];
    if (!inHand || !target || !helm?.turn)
      return t("Slide Turn either way, or tap the floor where you want her to head.");
    const hers = endOf(target, { speed: 1, turn: 0, swerve: 0 }, view.rules);
    return marks.angleToKeel(endOf(inHand, helm, view.rules), hers) < marks.BROADSIDE
      ? t("Turn further, until the outline lies across her path.")
      : t("Good. A lower speed makes the same turn tighter. Now press Move.");
  },
  mark: marks.markMoving,
};

/** @type {Lesson} */
const GUESSING = {
  name: tc("lesson", "Guessing"),
  teaching: [
    t(
      "There are no dice. You point a paper arrow, and write on it the range in inches. Nobody may measure until the guns have fired.",
    ),
    tn(
      "Your own ship is your yardstick: {pupil} is {count} inch long. Count how many of her would fit between her bow and the target, and multiply.",
      "Your own ship is your yardstick: {pupil} is {count} inches long. Count how many of her would fit between her bow and the target, and multiply.",
      CAST.length,
      CAST,
    ),
    t(
      "Chart looks from above, which is best for counting. Eye and Stand show the floor as Pratt’s players saw it, and against a real opponent they may be all that you have.",
    ),
  ],
  phases: ["shooting"],
  exercise: { turns: 1, apart: [18, 34], headings: [20, 330], knots: [1, 1], interval: 0 },
  advise: (editor) =>
    isWritten(editor)
      ? t("Press Fire, and the referee will measure.")
      : tn(
          "On the Chart, count her lengths to the target. Write {count} inch for each as the Range.",
          "On the Chart, count her lengths to the target. Write {count} inches for each as the Range.",
          CAST.length,
          CAST,
        ),
  mark: marks.markGuessing,
};

/** @type {Lesson} */
const LADDERS = {
  name: tc("lesson", "Ladders"),
  teaching: [
    t(
      "Gunners spread their shells in a ladder. The first flies the range that you write, and each of the rest falls one interval shorter.",
    ),
    t(
      "So guess long. Eight shells an inch apart walk back 7 inches: add about 4 to your best guess, and the target should lie in the middle.",
    ),
    t("A wider interval forgives a worse guess, but she may slip between the rungs."),
  ],
  phases: ["shooting"],
  exercise: { turns: 1, apart: [24, 42], headings: [340, 35], knots: [1, 1] },
  advise: (editor) =>
    isWritten(editor)
      ? t("Is she inside the ladder? Widen the Interval if you are unsure. Then press Fire.")
      : t(
          "On the Chart, count her lengths as before, add about 4 inches, and write that as the Range.",
        ),
  mark: marks.markLadders,
};

/** @type {Lesson} */
const CORRECTING = {
  name: tc("lesson", "Correcting"),
  teaching: [
    t(
      "Now both ships are under way, and as in a battle nobody will tell you the true range. Each turn you move, and then shoot.",
    ),
    t(
      "Last turn’s tees stay on the floor, labelled with the range that you wrote. Over: come down. Short: go longer. Then allow for how the gap has opened or closed.",
    ),
    t("Four hits wreck her, and you have six turns."),
  ],
  phases: ["moving", "shooting"],
  exercise: {
    ...{ turns: 6, apart: [28, 36], headings: [0, 25], knots: [14, 14] },
    helm: [0, 0, -40, -20, 0, 30],
  },
  advise({ view }) {
    if (view.phase === "moving")
      return t("Keep your side to her. To hold your course, just press Move.");
    if (!view.log.length) return undefined;
    return t("See where she is now beside your tees. Correct the range, and press Fire.");
  },
  mark: marks.markCorrecting,
};

/** @type {Lesson} */
const CHASING = {
  name: tc("lesson", "Chasing splashes"),
  teaching: [
    t(
      "Now {target} shoots back, and she has your range. After a plain turn your heading tells her exactly where you went.",
      CAST,
    ),
    t(
      "An S-turn swings out and back. It shifts you nearly 3 inches sideways and leaves your heading as it was, so her shells fall where you would have been.",
    ),
    t(
      "She then corrects towards you. So steer for her last splashes: it is the one place that she will not fire at again. Get through four salvos, and be hit by no more than one.",
    ),
  ],
  phases: ["moving"],
  exercise: { turns: 4, apart: [24, 28], headings: [0, 0], knots: [30, 30], shootsBack: true },
  advise(editor) {
    const { inHand, view, open } = editor;
    if (!inHand || !open || view.phase !== "moving") return undefined;
    const { swerve } = editor.orders.helmFor(inHand);
    const abeam = sum(view.tees, (tee) => relativeTo(inHand, tee).starboard);
    const splashed = view.tees.length > 0 && !view.tees.some(({ hit }) => hit);
    if (splashed && swerve * abeam <= 0) {
      return abeam > 0
        ? t("Her splashes fell to starboard. Chase them: press the S-turn button on that side.")
        : t("Her splashes fell to port. Chase them: press the S-turn button on that side.");
    }
    return swerve
      ? t("Now press Move, and watch where her shells fall.")
      : t("Press the button at either end of the S-turn slider.");
  },
  mark: marks.markChasing,
};

export const LESSONS = [MOVING, GUESSING, LADDERS, CORRECTING, CHASING];

/** @param {OrderEditor} editor */
const isWritten = ({ arrow }) => arrow !== undefined && isLaid(arrow.arrow);
