/** The marks that are painted over land while it is being drawn. */

/** @import { Point } from "../../geometry.js" */
/** @import { Brush } from "../../draw/brush.js" */
/**
 * @typedef {object} Handles
 * @property {Point[]} [corners] of the island in hand
 * @property {boolean} [isOpen] whether its last corner is yet to be joined to its first
 * @property {Point} [held]
 * @property {Point} [cursor]
 * @property {Point[][]} [tangles] stretches of coast that cross
 * @property {Point[]} [stranded] ships that are on land
 */

const HANDLE = 5;
const RING = 13;

/** @type {(brush: Brush, handles: Handles) => void} */
export function paintHandles(brush, handles) {
  const { corners = [], isOpen, held, cursor, tangles = [], stranded = [] } = handles;
  const { ink, paper, stick, hit } = brush.palette;
  /** @type {(lines: Point[][], colour: string) => void} */
  const edged = (lines, colour) => {
    brush.lines(lines, paper, 5);
    brush.lines(lines, colour, 2.5);
  };
  /** @type {(point: Point, radius: number, colour: string, edge: string) => void} */
  const mark = (point, radius, colour, edge) => {
    const pixel = brush.lens.project(point);
    if (pixel) brush.dot(pixel, radius, colour, edge);
  };

  edged([isOpen ? corners : [...corners, ...corners.slice(0, 1)]], ink);
  edged(tangles, hit);
  for (const ship of stranded) brush.faded(0.55, () => mark(ship, RING, hit, paper));
  for (const corner of corners) mark(corner, HANDLE, paper, ink);
  if (isOpen && corners.length) mark(corners[0], HANDLE + 3, paper, ink);
  if (held) mark(held, HANDLE + 2, stick, ink);
  if (cursor) edged(crossAt(cursor, RING / (brush.lens.project(cursor)?.scale ?? 1)), ink);
}

/** @type {(point: Point, arm: number) => Point[][]} */
function crossAt({ x, y }, arm) {
  const ways = [-arm, arm];
  return [ways.map((way) => ({ x: x + way, y })), ways.map((way) => ({ x, y: y + way }))];
}
