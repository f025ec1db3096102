/** What the answers alone prove about an enemy's waters, as a careful player would pencil it in. */

import {
  isOnGrid,
  pointOf,
  pointsOf,
  readRun,
  squareAt,
  squaresAround,
  squaresOf,
  writeRun,
} from "./squares.js";

/** @import { Run } from "./squares.js" */
/** @import { Rules, Shot } from "./types.js" */

/**
 * The sunk ships that can lie in only one place. A sinking does not disclose a ship's squares.
 * @param {Shot[]} shots
 * @param {Rules} rules
 * @returns {import("./types.js").Fleet}
 */
export function certainWrecks(shots, rules) {
  /** @type {[string, Run][]} */
  const certain = [];
  let doubtful = shots.flatMap(({ result, ship }, index) =>
    result === "sunk" && ship
      ? [{ ship, runs: graves(shots.slice(0, index + 1), ship, rules) }]
      : [],
  );
  for (let found; (found = doubtful.find(({ runs }) => runs.length === 1));) {
    const [settled, taken] = [found.ship, squaresOf(found.runs[0])];
    const isClear = (/** @type {Run} */ run) => !squaresOf(run).some((at) => taken.includes(at));
    certain.push([settled, found.runs[0]]);
    doubtful = doubtful
      .filter(({ ship }) => ship !== settled)
      .map(({ ship, runs }) => ({ ship, runs: runs.filter(isClear) }));
  }
  return Object.fromEntries(certain.map(([ship, run]) => [ship, writeRun(run)]));
}

/**
 * Where ships may not touch: the corners of every hit, and all round every wreck.
 * @param {Shot[]} shots
 * @param {Rules} rules
 */
export function mustBeEmpty(shots, rules) {
  if (rules.touching) return [];
  const hits = shots.filter(({ result }) => result !== "miss").map(({ square }) => pointOf(square));
  const corners = hits.flatMap(({ x, y }) =>
    [-1, 1].flatMap((across) => [-1, 1].map((down) => ({ x: x + across, y: y + down }))),
  );
  const wrecks = Object.values(certainWrecks(shots, rules)).map(readRun);
  return [
    ...corners.filter((point) => isOnGrid(point, rules.size)).map(squareAt),
    ...wrecks.flatMap((run) => squaresAround(run, rules.size)),
  ];
}

/**
 * Every run that a ship might lie on, given the shots up to the one that sank her.
 * @param {Shot[]} shots
 * @param {string} ship
 * @param {Rules} rules
 */
function graves(shots, ship, { lengths, size }) {
  const length = lengths[ship];
  const maybeHers = shots
    .filter((shot) => shot.result !== "miss" && (shot.ship ?? ship) === ship)
    .map(({ square }) => square);
  const { x, y } = pointOf(shots[shots.length - 1].square);
  const runs = Array.from({ length }, (_, back) => [
    { x: x - back, y, length, down: false },
    ...(length > 1 ? [{ x, y: y - back, length, down: true }] : []),
  ]);
  return runs
    .flat()
    .filter((run) =>
      pointsOf(run).every((at) => isOnGrid(at, size) && maybeHers.includes(squareAt(at))),
    );
}
