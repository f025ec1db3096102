// A ship's move while it is being drafted. The limits here only keep the controls honest:
// the server judges.

import { clamp } from "../../common/numbers.js";
import { least, onCourse } from "../geometry.js";

/** @import { Pose } from "../geometry.js" */
/** @import { Move, OwnShip, Rules } from "../view.js" */
/**
 * @typedef {object} Steering Positive is to starboard.
 * @property {number} speed
 * @property {number} turn by how much her heading changes
 * @property {number} swerve in an S-turn, how far she swings out, only to swing back
 */
/** @typedef {Steering & {torpedoes: number[], smoke?: boolean}} Helm with her torpedoes' bearings */

/** With nothing new she holds her course and speed. @type {(ship: OwnShip, given?: Partial<Move>) => Helm} */
export function helmOf(ship, { speed = ship.speed, turns = [], torpedoes = [], smoke } = {}) {
  return { speed, ...anglesOf(turns), torpedoes, ...(smoke && { smoke }) };
}

/** @param {number[]} turns */
export const anglesOf = ([first = 0, second = 0]) => ({
  turn: first + second,
  swerve: Math.sign(first) * Math.min(Math.abs(first), Math.abs(second)),
});

/** @type {(steering: Steering) => number[]} */
export function turnsOf({ turn, swerve }) {
  if (!swerve) return turn ? [turn] : [];
  return turn * swerve > 0 ? [swerve + turn, -swerve] : [swerve, turn - swerve];
}

/** @type {(helm: Helm) => Move} */
export const moveOf = (helm) => ({
  speed: helm.speed,
  turns: turnsOf(helm),
  torpedoes: helm.torpedoes,
  ...(helm.smoke && { smoke: true }),
});

/** All that a ship is ordered besides her steering, which she keeps when she follows her leader. @type {(draft: Partial<Helm>) => Partial<Helm>} */
export const besidesSteering = ({ speed, turn, swerve, ...rest }) => rest;

/** @type {(ship: OwnShip, rules: Rules) => number} */
export const leastSpeed = (ship, rules) => Math.min(rules.moving.least_speed, ship.top_speed);

/** The two angles of an S-turn must come to less than the greatest turn. @type {(turn: number, rules: Rules) => number} */
export const widestSwerve = (turn, rules) =>
  Math.max(0, Math.ceil((rules.moving.greatest_turn - Math.abs(turn)) / 2) - 1);

/** @type {<Given extends Steering>(steering: Given, ship: OwnShip, rules: Rules) => Given} */
export function withinLimits(steering, ship, rules) {
  const { greatest_turn } = rules.moving;
  const turn = clamp(steering.turn, -greatest_turn, greatest_turn);
  const widest = widestSwerve(turn, rules);
  const speed = clamp(steering.speed, leastSpeed(ship, rules), ship.top_speed);
  return { ...steering, speed, turn, swerve: clamp(steering.swerve, -widest, widest) };
}

/** Where her move ends. @type {(ship: Pose, steering: Steering, rules: Rules) => Pose} */
export const endOf = (ship, steering, rules) =>
  onCourse(ship, steering.speed * rules.scale.knot, turnsOf(steering));

/**
 * The lawful steering, in whole knots and degrees, that ends her move with the least misfit.
 * It is found by ever smaller changes to the figures that are `free`.
 * @param {OwnShip} ship
 * @param {Rules} rules
 * @param {Steering} start which stands, unless another does better
 * @param {(keyof Steering)[]} free
 * @param {(end: Pose, steering: Steering) => number} misfit
 */
export function bestSteering(ship, rules, start, free, misfit) {
  let best = withinLimits(start, ship, rules);
  for (const step of [27, 9, 3, 1]) {
    for (let was; was !== best;) {
      was = best;
      const near = free.flatMap((key) =>
        [-step, step].map((change) =>
          withinLimits({ ...best, [key]: best[key] + change }, ship, rules),
        ),
      );
      best = least([best, ...near], (each) => misfit(endOf(ship, each, rules), each)) ?? best;
    }
  }
  return best;
}
