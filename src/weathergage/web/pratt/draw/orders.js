// Orders as they lie on the floor: measuring sticks, the yardstick and the tape.

import { clamp } from "../../common/numbers.js";
import { along, bearingTo, beside, distance, onCourse, turnBetween } from "../geometry.js";
import { figure } from "../words.js";
import { SANS } from "./fonts.js";
import { hullOutline } from "./model.js";
import { laidAt } from "./ships.js";

/** @import { Point, Pose } from "../geometry.js" */
/** @import { Course, SceneShip, Tape } from "../scene.js" */
/** @import { Brush } from "./brush.js" */

/** Where the move would end on an open floor. @param {Course} course */
const endOf = ({ ship, speed, knot, turns }) => onCourse(ship, speed * knot, turns);

/** Where she will stop. @param {Course} course */
const stopOf = ({ ship, speed, knot, turns, aground }) =>
  onCourse(ship, speed * knot, turns, aground === undefined ? 1 : aground / (speed * knot));

/** The knob ahead of a course, by which it is dragged. @type {(end: Pose, ship: {length: number}) => Point} */
export const knobAt = (end, ship) => beside(end, 0, ship.length / 2);

/** @type {(brush: Brush, ship: Pose) => number} */
const scaleAt = (brush, ship) => brush.lens.project(ship)?.scale ?? 1;

/** A wash of her side's colour, to find a small ship by. @type {(brush: Brush, ship: SceneShip) => void} */
export function paintHalo(brush, ship) {
  if (ship.sunk || !brush.mayShow(ship, ship.length)) return;
  const keel = [beside(ship, 0, ship.length * 0.44), beside(ship, 0, ship.length * -0.44)];
  const scale = scaleAt(brush, ship);
  const pixels = ship.beam * scale + (ship.selected ? 15 : 8);
  const strength = (ship.selected ? 0.5 : 0.32) * clamp(2 - (ship.length * scale) / 130, 0.3, 1);
  brush.faded(strength * (ship.presence ?? 1), () =>
    brush.lines([keel], brush.palette.chalk(ship.side), pixels),
  );
}

/** Her ghost at the end of the move. @type {(brush: Brush, course: Course) => void} */
export function paintDestination(brush, course) {
  const { ship, active, fate } = course;
  const { hit, exit, paper, sight } = brush.palette;
  if (!brush.mayShow(ship, ship.length + course.speed * course.knot)) return;
  const ghost = laidAt(stopOf(course), hullOutline(ship));
  const colour = fate ? { amiss: hit, escapes: exit }[fate] : paper;
  brush.faded(fate ? 0.75 : active ? 0.55 : 0.3, () => brush.fill(ghost, colour));
  brush.faded(active ? 0.9 : 0.4, () => brush.lines([[...ghost, ghost[0]]], sight));
}

/** A stick marked in knots, bent to her arc. @type {(brush: Brush, course: Course) => void} */
export function paintStick(brush, course) {
  const { ship, speed, knot, turns, active } = course;
  if (!speed || !brush.mayShow(ship, ship.length + speed * knot)) return;
  const { palette } = brush;
  const scale = scaleAt(brush, ship);
  const marks = Array.from({ length: speed + 1 }, (_, mark) =>
    onCourse(ship, speed * knot, turns, mark / speed),
  );
  if (!active) return brush.faded(0.6, () => brush.lines([marks], palette.sight));
  const half = clamp(scale * 0.13, 1.5, 7) / scale;
  const edge = (/** @type {number} */ side) => marks.map((mark) => beside(mark, side * half, 0));
  brush.fill([...edge(1), ...edge(-1).reverse()], palette.stick, palette.ink);
  const ticks = marks.flatMap((mark, knots) => {
    if (knots % 5 && knot * scale < 3.5) return [];
    return [[beside(mark, -half, 0), beside(mark, knots % 5 ? 0 : half, 0)]];
  });
  brush.lines(ticks, palette.ink, 0.8);
  if (course.following) return;
  const knob = brush.lens.project(knobAt(endOf(course), ship));
  if (!knob) return;
  brush.dot(knob, 7, palette.stick, palette.ink);
  brush.dot(knob, 2, palette.ink);
}

/** Her own length, bracketed beside her. @type {(brush: Brush, ship: SceneShip) => void} */
export function paintYardstick(brush, ship) {
  const scale = scaleAt(brush, ship);
  const [near, far] = [9, 14].map((pixels) => ship.beam / 2 + pixels / scale);
  const laidToStarboard = turnBetween(ship.heading, ship.trained?.[0] ?? 0) > 0;
  const side = laidToStarboard ? -1 : 1;
  const bracket = [
    { x: side * near, y: ship.length / 2 },
    { x: side * far, y: ship.length / 2 },
    { x: side * far, y: -ship.length / 2 },
    { x: side * near, y: -ship.length / 2 },
  ];
  brush.lines([laidAt(ship, bracket)], brush.palette.sight, 1.5);
}

/** The referee's tape, from her bow to her target, in bands as long as she is. @type {(brush: Brush, tape: Tape) => void} */
export function paintTape(brush, { ship, to }) {
  const { context, lens, palette } = brush;
  const bow = beside(ship, 0, ship.length / 2);
  const [bearing, inches] = [bearingTo(bow, to), distance(bow, to)];
  const roomForFigures = ship.length * scaleAt(brush, ship) > 26;
  context.font = `600 11px ${SANS}`;
  for (let band = 0; band * ship.length < inches; band++) {
    const reach = Math.min(inches, (band + 1) * ship.length);
    const ends = [band * ship.length, reach].map((far) => along(bow, bearing, far));
    brush.lines([ends], band % 2 ? palette.miss : palette.chalk(ship.side), 3);
    const mark = lens.project(ends[1]);
    if (!mark || !roomForFigures || inches - reach < ship.length / 2) continue;
    context.fillStyle = palette.sight;
    context.fillText(figure(Math.round(reach)), mark.x + 2, mark.y - 11);
  }
}
