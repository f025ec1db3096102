// Paper arrows, and the lines on which shells and torpedoes will run.

import { clamp } from "../../common/numbers.js";
import { along, beside, extentOn, radians, relativeTo } from "../geometry.js";
import { SERIF } from "./fonts.js";
import { laidAt } from "./ships.js";

/** @import { Pose } from "../geometry.js" */
/** @import { Pointer, SceneShip } from "../scene.js" */
/** @import { Brush } from "./brush.js" */
/** @typedef {Pointer & {pose: Pose, length: number, width: number}} PaperArrow */

/** Farther than any floor is long, so that a line of fire has no end to measure to. */
const FOR_EVER = 20000;
/** Cut down to less than this share of its length, an arrow is not worth laying. */
const STUB = 0.35;

/** By hand, a line of fire is drawn only if there was no room for its arrow. @type {(brush: Brush, pointer: Pointer, hasArrow: boolean) => void} */
export function paintLineOfFire(brush, { ship, bearing, active, torpedo, byHand }, hasArrow) {
  const { palette } = brush;
  if (!torpedo) {
    const line = [ship, along(ship, bearing, FOR_EVER)];
    if (active && !(byHand && hasArrow))
      brush.faded(0.65, () => brush.lines([line], palette.sight));
    return;
  }
  // A bar ends each move's run. By hand they would make it a ruler, so only its end has one.
  const { run, moves, endangers, ashore = Infinity } = torpedo;
  const reach = Math.min(run * moves, ashore);
  const track = { x: ship.x, y: ship.y, heading: bearing };
  const bars = Array.from({ length: Math.min(moves, Math.ceil(ashore / run)) }, (_, less) => {
    const far = Math.min(reach, run * (less + 1));
    const half = run * (far === reach ? 0.12 : 0.05);
    return [-half, half].map((across) => beside(track, across, far));
  });
  const lines = [[ship, along(ship, bearing, reach)], ...bars.slice(byHand ? -1 : 0)];
  const colour = endangers ? palette.hit : palette.chalk(ship.side);
  brush.faded(active ? 0.9 : 0.55, () => brush.lines(lines, colour, endangers ? 2.5 : 1.5));
}

/**
 * A paper arrow is cut to suit the ship and the screen, and stops short of any hull in its way.
 * In perspective it is as long as she is, as a yardstick. The range is only written on it.
 * @type {(brush: Brush, pointer: Pointer, ships: SceneShip[]) => PaperArrow | undefined}
 */
export function cutOut(brush, pointer, ships) {
  const { ship, bearing, active, torpedo } = pointer;
  if (!brush.mayShow(ship, ship.length * 3)) return undefined;
  const { eye, project } = brush.lens;
  const fewestPixels = active ? 54 : 20;
  const whole = eye
    ? ship.length
    : Math.max(ship.length * 0.7, fewestPixels / (project(ship)?.scale ?? 1));
  const width = whole * (torpedo ? 0.5 : 1) * (eye ? 0.08 : 0.125);
  // Seen from behind, it must lie clear of her funnels.
  const clear = eye ? ship.length * 0.85 : ship.beam * 0.9;
  const pose = { ...along(ship, bearing, clear), heading: bearing };
  const others = ships.filter((other) => other !== ship && !other.sunk);
  const line = { x: ship.x, y: ship.y, heading: bearing };
  const length = Math.min(whole, ...others.map((other) => roomBefore(line, width, other) - clear));
  return length >= STUB * whole ? { ...pointer, pose, length, width } : undefined;
}

/** How far a line of some width runs before it comes to a ship. @type {(start: Pose, width: number, ship: SceneShip) => number} */
function roomBefore(start, width, ship) {
  const { starboard, ahead } = relativeTo(start, ship);
  const { wide, deep } = extentOn(ship, start.heading);
  const inTheWay = Math.abs(starboard) < wide + ship.beam + 2 * width && ahead > 0;
  return inTheWay ? ahead - deep - ship.beam : Infinity;
}

/** @type {(brush: Brush, arrow: PaperArrow) => void} */
export function paintArrow(brush, { ship, active, torpedo, pose, length, width }) {
  const { palette } = brush;
  const side = [
    { x: width, y: 0 },
    { x: width, y: length * 0.68 },
    { x: width * 2, y: length * 0.68 },
  ];
  const other = side.map(({ x, y }) => ({ x: -x, y })).reverse();
  const outline = [...side, { x: 0, y: length }, ...other];
  brush.faded(active ? 1 : 0.7, () => {
    const paper = torpedo ? palette.stick : palette.paper;
    brush.fill(laidAt(pose, outline), paper, palette.crease);
    const head = [side[2], { x: 0, y: length }, other[0]];
    if (active) brush.fill(laidAt(pose, head), palette.side(ship.side));
  });
}

/** The range on the arrow in hand. It goes on last, so that no mast hides it. @type {(brush: Brush, arrow: PaperArrow) => void} */
export function paintWriting(brush, { bearing, active, writing, pose, length, width }) {
  const { context, lens, palette } = brush;
  const middle = lens.project(beside(pose, 0, length * 0.36));
  if (!active || !writing || !middle) return;
  context.save();
  context.translate(middle.x, middle.y);
  if (!lens.eye) context.rotate(radians((bearing % 180) - 90));
  const pixels = clamp(width * middle.scale * (lens.eye ? 0.9 : 1.7), 11, 30);
  context.font = `italic 600 ${pixels}px ${SERIF}`;
  Object.assign(context, {
    fillStyle: palette.ink,
    strokeStyle: palette.paper,
    lineWidth: pixels / 5,
  });
  const room = Math.max((lens.eye ? width * 2 : length * 0.6) * middle.scale, pixels * 1.6);
  context.strokeText(writing, 0, 0, room);
  context.fillText(writing, 0, 0, room);
  context.restore();
}
