// The room. Its boards and panels are all of different sizes, since anything regular would be a ruler.

import { mix } from "../geometry.js";

/** @import { Point } from "../geometry.js" */
/** @import { Scene } from "../scene.js" */
/** @import { Brush } from "./brush.js" */
/** @import { Eye } from "./lens.js" */
/**
 * @typedef {object} Board
 * @property {[number, number, number, number]} edges west, south, east, north
 * @property {number} tone from 0 up to 1
 * @property {Point[][]} grain
 */
/** @typedef {{from: Point, to: Point, curtain: boolean}} Bay a stretch of wall */
/** @typedef {{boards: Board[], sheet: Board, bays: Bay[]}} Room the sheet is the whole floor in one piece */

/** Inches of bare floor between the edge and the walls. */
const SURROUND = 48;
const WALL = { skirting: 5, rail: 27, top: 400 };

/** @type {(west: number, south: number, east: number, north: number) => Point[]} */
const rectangle = (west, south, east, north) => [
  { x: west, y: south },
  { x: east, y: south },
  { x: east, y: north },
  { x: west, y: north },
];

/** @type {(from: Point, to: Point, share: number) => Point} */
const between = (from, to, share) => ({ x: mix(from.x, to.x, share), y: mix(from.y, to.y, share) });

/** The same room on every visit, from a Lehmer generator. */
function chance() {
  let seed = 1940;
  /** @type {(least: number, most: number) => number} */
  return (least, most) => mix(least, most, (seed = (seed * 48271) % 2147483647) / 2147483647);
}

/** @type {(from: number, to: number, size: () => number) => [number, number][]} */
function cutUp(from, to, size) {
  /** @type {[number, number][]} */
  const pieces = [];
  while (from < to) pieces.push([from, (from = Math.min(to, from + size()))]);
  return pieces;
}

/** @type {(floor: number[]) => Room} */
function build([width, height]) {
  const random = chance();
  // A vast floor gets vast boards, so that there are never too many to paint.
  const grown = Math.max(1, Math.max(width, height) / 480);
  const [east, north] = [width + SURROUND, height + SURROUND];
  const boards = cutUp(-SURROUND, north, () => grown * random(2.4, 9.5)).flatMap(([y0, y1]) =>
    cutUp(-SURROUND, east, () => grown * random(28, 150)).map(([x0, x1]) => {
      const streak = () => {
        const [start, y] = [random(0, 0.6), random(0.12, 0.88)];
        const end = start + random(0.2, 0.4);
        return [0, 0.3, 0.7, 1].map((share) => ({
          x: mix(x0, x1, mix(start, end, share)),
          y: mix(y0, y1, y + random(-0.035, 0.035)),
        }));
      };
      /** @type {Board} */
      const board = {
        edges: [x0, y0, x1, y1],
        tone: random(0, 1),
        grain: Array.from({ length: 7 }, streak),
      };
      return board;
    }),
  );
  const corners = rectangle(-SURROUND, -SURROUND, east, north);
  const bays = corners.flatMap((from, index) => {
    const to = corners[(index + 1) % 4];
    const length = Math.hypot(to.x - from.x, to.y - from.y);
    return cutUp(0, 1, () => (grown * random(15, 42)) / length).map(([start, end], bay) => ({
      from: between(from, to, start),
      to: between(from, to, end),
      curtain: bay % 3 === 1,
    }));
  });
  return {
    boards,
    sheet: { edges: [-SURROUND, -SURROUND, east, north], tone: 0, grain: [] },
    bays,
  };
}

/** @type {{floor: string, room: Room} | undefined} */
let latest;

/** @param {number[]} floor */
function roomFor(floor) {
  if (latest?.floor !== String(floor)) latest = { floor: String(floor), room: build(floor) };
  return latest.room;
}

/** @type {(brush: Brush, scene: Scene) => void} */
export function paintBallroom(brush, { floor, plainChart }) {
  const { context, lens, palette } = brush;
  const room = roomFor(floor);
  context.fillStyle = lens.eye ? palette.boards[0] : palette.beyond;
  context.fillRect(0, 0, lens.size.width, lens.size.height);
  paintBoards(brush, plainChart && !lens.eye ? [room.sheet] : room.boards);
  if (lens.eye) paintSheen(brush, lens.eye);
  paintEdge(brush, floor);
  if (lens.eye) for (const bay of room.bays) paintBay(brush, lens.eye, bay);
}

/** @type {(brush: Brush, boards: Board[]) => void} */
function paintBoards(brush, boards) {
  const { context, lens, palette } = brush;
  const shown = boards.filter((board) => lens.mayShow(...board.edges));
  for (const { edges, tone } of shown) {
    const colour = palette.boards[Math.floor(tone * palette.boards.length)];
    if (lens.eye) {
      brush.fill(rectangle(...edges), colour, palette.seam);
      continue;
    }
    // Whole pixels keep the chart's boards on the canvas's fastest path.
    const [corner, , opposite] = lens.outline(rectangle(...edges));
    const [left, top] = [Math.round(corner.x), Math.round(opposite.y)];
    const [across, down] = [Math.round(opposite.x) - left, Math.round(corner.y) - top];
    context.fillStyle = colour;
    context.fillRect(left, top, across, down);
    context.fillStyle = palette.seam;
    context.fillRect(left, top, across, 1);
    context.fillRect(left, top, 1, down);
  }
  const near = shown.filter(({ edges: [west, south, east] }) =>
    [west, east].some((x) => (lens.project({ x, y: south })?.scale ?? 0) > 6),
  );
  for (const board of near) brush.lines(board.grain, palette.grain);
}

/** The wax catches the light towards the far wall. @type {(brush: Brush, eye: Eye) => void} */
function paintSheen({ context, lens, palette }, eye) {
  const depth = lens.size.height * 0.7 - Math.min(0, eye.horizon);
  const sheen = context.createLinearGradient(0, eye.horizon, 0, eye.horizon + depth);
  sheen.addColorStop(0, `rgb(${palette.sheen} / 0.6)`);
  sheen.addColorStop(0.35, `rgb(${palette.sheen} / 0.22)`);
  sheen.addColorStop(1, `rgb(${palette.sheen} / 0)`);
  context.fillStyle = sheen;
  context.fillRect(0, eye.horizon, lens.size.width, depth);
}

/** The edge of the floor: a ship that crosses it has sailed away. @type {(brush: Brush, floor: number[]) => void} */
function paintEdge(brush, [width, height]) {
  const inner = rectangle(0, 0, width, height);
  /** @type {(inches: number, colour: string) => void} */
  const band = (inches, colour) => {
    const outer = rectangle(-inches, -inches, width + inches, height + inches);
    for (const [side, corner] of inner.entries()) {
      const next = (side + 1) % 4;
      brush.fill([corner, inner[next], outer[next], outer[side]], colour);
    }
  };
  band(SURROUND, brush.palette.offFloor);
  band(0.8, brush.palette.paper);
}

/** @type {(brush: Brush, eye: Eye, bay: Bay) => void} */
function paintBay(brush, eye, { from, to, curtain }) {
  if (!brush.mayShow(between(from, to, 0.5), Math.hypot(to.x - from.x, to.y - from.y))) return;
  // A captain who stands far back may be outside the room, and must see into it.
  if ((to.x - from.x) * (eye.y - from.y) < (to.y - from.y) * (eye.x - from.x)) return;
  const { wall } = brush.palette;
  /** @type {(start: number, end: number, low: number, high: number, colour: string, edge?: string) => void} */
  const patch = (start, end, low, high, colour, edge = colour) => {
    const [left, right] = [between(from, to, start), between(from, to, end)];
    const outline = [
      { ...left, z: low },
      { ...right, z: low },
      { ...right, z: high },
      { ...left, z: high },
    ];
    brush.fill(outline, colour, edge);
  };
  patch(0, 1, 0, WALL.top, wall.plaster);
  patch(0, 1, 0, WALL.skirting, wall.skirting);
  patch(0, 1, WALL.skirting - 0.7, WALL.skirting, wall.gilt);
  patch(0, 1, WALL.rail, WALL.rail + 1.4, wall.gilt);
  if (!curtain) {
    patch(0.12, 0.88, WALL.skirting + 3, WALL.rail - 3, wall.panel, wall.gilt);
    patch(0.12, 0.88, WALL.rail + 5, 110, wall.panel, wall.gilt);
    return;
  }
  const folds = 13;
  for (let fold = 0; fold < folds; fold++) {
    const colour = wall.velvet[(fold * fold + fold) % wall.velvet.length];
    patch(fold / folds, (fold + 1) / folds, 0.5 + (fold % 2) * 0.3, WALL.top, colour);
  }
}
