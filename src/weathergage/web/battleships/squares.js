/** Squares by name ("C7") and by place, and the runs of them that ships lie on. */

/** @typedef {{x: number, y: number}} Point A1 is 0, 0. */
/** @typedef {Point & {length: number, down: boolean}} Run From its top or left end. */

export const LETTERS = "ABCDEFGHIJKLMNO";

/** @param {Point} point */
export function squareAt({ x, y }) {
  return `${LETTERS[x]}${y + 1}`;
}

/**
 * @param {string} square
 * @returns {Point}
 */
export function pointOf(square) {
  return { x: LETTERS.indexOf(square[0]), y: Number(square.slice(1)) - 1 };
}

/**
 * @param {string} text Such as "J10-J7", or "A1" for one square.
 * @returns {Run}
 */
export function readRun(text) {
  const [from, to = from] = text.split("-").map(pointOf);
  const length = Math.abs(to.x - from.x) + Math.abs(to.y - from.y) + 1;
  return { x: Math.min(from.x, to.x), y: Math.min(from.y, to.y), length, down: from.y !== to.y };
}

/** @param {Run} run */
export function writeRun(run) {
  const squares = squaresOf(run);
  return `${squares[0]}-${squares.at(-1)}`;
}

/** @param {Run} run */
export function pointsOf({ x, y, length, down }) {
  return Array.from({ length }, (_, along) => (down ? { x, y: y + along } : { x: x + along, y }));
}

/** @param {Run} run */
export function squaresOf(run) {
  return pointsOf(run).map(squareAt);
}

/**
 * @param {Point} point
 * @param {number} size
 */
export function isOnGrid({ x, y }, size) {
  return Math.min(x, y) >= 0 && Math.max(x, y) < size;
}

/**
 * The squares that touch a run, even at a corner.
 * @param {Run} run
 * @param {number} size
 */
export function squaresAround(run, size) {
  const own = squaresOf(run);
  const near = pointsOf(run).flatMap(({ x, y }) =>
    [-1, 0, 1].flatMap((across) => [-1, 0, 1].map((down) => ({ x: x + across, y: y + down }))),
  );
  const squares = near.filter((point) => isOnGrid(point, size)).map(squareAt);
  return [...new Set(squares)].filter((square) => !own.includes(square));
}

/** @type {Record<string, Point | undefined>} */
export const ARROWS = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
