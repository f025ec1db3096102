// Keeping station: the ordinary move by which each ship of a division stays with her leader.

import { clamp } from "../../common/numbers.js";
import { along, distance, least, onCourse, turnBetween } from "../geometry.js";
import { bestSteering, endOf, turnsOf } from "./moves.js";

/** @import { Pose } from "../geometry.js" */
/** @import { OwnShip, Rules } from "../view.js" */
/** @import { Division } from "./divisions.js" */
/** @import { Steering } from "./moves.js" */
/** @typedef {{from: Pose, speed: number, turns: number[], knots: number}} Leg the first `knots` of a leader's move */

const LEGS_KEPT = 40;
/** However far out of station, a ship slows to no less than this share of the leader's speed. */
const SLOWEST = 0.5;
/** How finely a follower is placed on the wake. */
const PLACES_TRIED = 400;

/**
 * A division's wake as far as its leader, who may have just taken the lead, and on through the
 * move that she is about to make. A wake that she is not on is forgotten.
 * @type {(wake: Leg[], leader: OwnShip, steering: Steering, rules: Rules) => Leg[]}
 */
export function extendWake(wake, leader, steering, rules) {
  const marks = wake.flatMap((leg, index) =>
    marksOf(leg, rules).map((mark, less) => ({
      index,
      knots: less + 1,
      off: offThe(mark, leader),
    })),
  );
  const at = least(marks, ({ off }) => off);
  const astern =
    at && at.off < leader.length / 2
      ? [...wake.slice(0, at.index), { ...wake[at.index], knots: at.knots }]
      : [];
  const { speed } = steering;
  const from = { x: leader.x, y: leader.y, heading: leader.heading };
  return [...astern, { from, speed, turns: turnsOf(steering), knots: speed }].slice(-LEGS_KEPT);
}

/** One for each knot. @type {(leg: Leg, rules: Rules) => Pose[]} */
const marksOf = ({ from, speed, turns, knots }, rules) =>
  Array.from({ length: knots }, (_, less) =>
    onCourse(from, speed * rules.scale.knot, turns, (less + 1) / speed),
  );

/** Where a wake doubles back, she is on the stretch that runs her way. @type {(mark: Pose, ship: OwnShip) => number} */
const offThe = (mark, ship) =>
  distance(mark, ship) + (ship.length * Math.abs(turnBetween(mark.heading, ship.heading))) / 180;

/**
 * The steering of each ship behind the leader.
 * @param {Division} division
 * @param {Steering} led the leader's
 * @param {Leg[]} wake hers, up to the end of this move
 * @param {Rules} rules
 * @returns {Steering[]}
 */
export function keepStations({ ships, turning }, led, wake, rules) {
  const stations =
    turning === "together" ? abreastOf(ships, led, rules) : asternOf(ships, led, wake, rules);
  return stations.map((station, index) => steerFor(ships[index + 1], station, led, rules));
}

/** Together, each keeps her bearing and distance from the leader. @type {(ships: OwnShip[], led: Steering, rules: Rules) => Pose[]} */
const abreastOf = ([leader, ...rest], led, rules) =>
  rest.map(({ x, y }) => endOf({ x, y, heading: leader.heading }, led, rules));

/**
 * In succession, each follows the leader's wake, a ship's length clear of the next ahead.
 * Places on the wake are counted in knots back from its end.
 * @type {(ships: OwnShip[], led: Steering, wake: Leg[], rules: Rules) => Pose[]}
 */
function asternOf(ships, led, wake, rules) {
  const { knot } = rules.scale;
  const marks = [wake[0].from, ...wake.flatMap((leg) => marksOf(leg, rules))].reverse();
  /** Beyond either end the wake runs straight on. @param {number} place */
  const markAt = (place) => {
    const index = clamp(place, 0, marks.length - 1);
    const mark = marks[index];
    return { ...along(mark, mark.heading, (index - place) * knot), heading: mark.heading };
  };
  let inches = 0;
  return ships.slice(1).map((ship, index) => {
    inches += ships[index].length + ship.length;
    const station = Math.round(inches / knot);
    const farthest = 2 * station + led.speed + distance(ship, ships[0]) / knot;
    const places = Array.from({ length: PLACES_TRIED }, (_, n) =>
      Math.round((n * farthest) / PLACES_TRIED),
    );
    const now = least(places, (place) => offThe(markAt(place), ship)) ?? station;
    return markAt(now - clamp(now - station, slowest(ship, led), ship.top_speed));
  });
}

/** @type {(ship: OwnShip, led: Steering) => number} */
const slowest = (ship, led) => Math.min(Math.round(SLOWEST * led.speed), ship.top_speed);

/** To be there, and pointing the right way for the next move. @type {(ship: OwnShip, station: Pose, led: Steering, rules: Rules) => Steering} */
function steerFor(ship, station, led, rules) {
  const lookAhead = Math.max(ship.length, ship.top_speed * rules.scale.knot);
  const beyond = (/** @type {Pose} */ pose) => along(pose, pose.heading, lookAhead);
  const turn = Math.round(turnBetween(ship.heading, station.heading));
  const start = { speed: led.speed, swerve: led.swerve, turn };
  return bestSteering(ship, rules, start, ["swerve", "speed", "turn"], (end, { speed }) =>
    speed < slowest(ship, led)
      ? Infinity
      : distance(end, station) ** 2 + distance(beyond(end), beyond(station)) ** 2,
  );
}
