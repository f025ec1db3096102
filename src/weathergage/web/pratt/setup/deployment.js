/** Setting two fleets on the floor: facing lines ahead, the heavy ships nearest the enemy. */

import { clamp } from "../../common/numbers.js";
import { boundsOf } from "../coast.js";
import { distance, least, onFloor } from "../geometry.js";
import { fleetOf, SIDES } from "../ships/picks.js";
import { TO_THE_INCH } from "../tape.js";
import { inchesOf, STANDARD_FLOOR } from "./draft.js";
import { broughtOn, isAshore } from "./land/islands.js";
import { modelInches } from "./rules.js";

/** @import { Point, Pose } from "../geometry.js" */
/** @import { Unit } from "../tape.js" */
/** @import { Berth, Draft } from "./draft.js" */
/** @import { Book } from "./rules.js" */

const LONGEST_LINE = 12;
/** In lengths of the longest ship. */
const STATION = 1.5;
/** Each line edges towards the other, so that a fleet with no orders still comes to action. */
const CONVERGENCE = 15;
/** A line starts in the south, with this share of the floor astern and more of it ahead. */
const [ASTERN, AHEAD] = [0.1, 0.45];
/** Open water is looked for at so many places along each side of the floor. */
const SOUNDINGS = 60;
/** Inches by which rounding may stretch a formation. */
const SLACK = 0.2;

/** Every ship is moved, and the floor grows if they need it to, unless it is in a room. @type {(draft: Draft, book: Book) => void} */
export function deploy(draft, book) {
  const { terms } = draft;
  const needed = planFor(draft.ships, book).floor;
  if (!terms.room) terms.floor = terms.floor.map((side, axis) => Math.max(side, needed[axis]));
  const plan = planWithin(draft, book);
  for (const side of SIDES) {
    const fleet = fleetOf(draft.ships, side).sort(
      (one, other) => other.card.points - one.card.points,
    );
    const stations = stationsOf(side, fleet.length, plan, draft.terms.floor);
    fleet.forEach((ship, rank) => Object.assign(ship, stations[rank]));
  }
  refloat(draft.ships, draft, book);
  draft.byHand = false;
}

/** Ships with no place yet take free stations, and the rest stay. @type {(draft: Draft, book: Book) => void} */
export function berthNewcomers(draft, book) {
  if (!draft.byHand) return deploy(draft, book);
  const plan = planWithin(draft, book);
  const placed = draft.ships.filter(({ x }) => x !== undefined);
  /** @param {Point} station */
  const free = (station) => placed.every((ship) => distance(ship, station) >= plan.interval / 2);
  const newcomers = draft.ships.filter(({ x }) => x === undefined);
  for (const ship of newcomers) {
    const stations = stationsOf(ship.side, 2 * draft.ships.length, plan, draft.terms.floor);
    placed.push(Object.assign(ship, stations.find(free) ?? stations[0]));
  }
  refloat(newcomers, draft, book);
}

/** What lies beyond the floor comes to its edge, and no ship on top of another. @type {(draft: Draft, book: Book) => void} */
export function bringOntoFloor(draft, book) {
  const { terms } = draft;
  const strays = draft.ships.filter((ship) => !onFloor(ship, terms.floor));
  terms.land &&= terms.land.map((island) => broughtOn(island, terms.floor));
  for (const ship of strays) Object.assign(ship, keptOn(ship, terms.floor));
  const covered = draft.ships.filter((ship) => isAshore(terms.land ?? [], ship));
  refloat([...new Set([...strays, ...covered])], draft, book);
}

/**
 * Those of some ships that are too near land or another ship go to the nearest open water that is free.
 * @type {(ships: Berth[], draft: Draft, book: Book) => void}
 */
function refloat(ships, draft, book) {
  const { land = [], floor } = draft.terms;
  const room = planFor(draft.ships, book).interval / 2;
  const isCramped = (/** @type {Berth} */ ship) =>
    isAshore(land, ship, room) ||
    draft.ships.some((other) => other !== ship && distance(other, ship) < room);
  const stranded = ships.filter(isCramped);
  if (stranded.length === 0) return;
  const water = soundingsOf(floor).filter((spot) => !isAshore(land, spot));
  const open = new Set(water.filter((spot) => !isAshore(land, spot, room)));
  let free = water;
  const occupy = (/** @type {Point} */ ship) =>
    (free = free.filter((spot) => distance(ship, spot) >= 1.5 * room));
  for (const ship of draft.ships) if (!stranded.includes(ship)) occupy(ship);
  for (const ship of stranded) {
    const nearest = (/** @type {Point[]} */ spots) => least(spots, (spot) => distance(spot, ship));
    const lastResort = isAshore(land, ship) && nearest(water);
    Object.assign(
      ship,
      nearest(free.filter((spot) => open.has(spot))) ?? nearest(free) ?? lastResort,
    );
    occupy(ship);
  }
}

/** @param {number[]} floor */
function soundingsOf(floor) {
  const [easts, norths] = floor.map((side) =>
    Array.from({ length: SOUNDINGS }, (_, step) => (side * (step + 0.5)) / SOUNDINGS),
  );
  return easts.flatMap((x) => norths.map((y) => keptOn({ x, y }, floor)));
}

/** The nearest point on the floor, to a tenth of the tape's unit. @type {(point: Point, floor: number[], unit?: Unit) => Point} */
export function keptOn({ x, y }, [width, height], unit = "in") {
  const marks = 10 * TO_THE_INCH[unit];
  const marked = (/** @type {number} */ inches) => inchesOf(Math.round(inches * marks) / marks);
  return { x: clamp(marked(x), 0, width), y: clamp(marked(y), 0, height) };
}

/**
 * A formation stops at the edge, or its ships would pile up there. Undefined if it cannot fit.
 * @type {(points: Point[], floor: number[], unit: Unit) => Point[] | undefined}
 */
export function keptOnTogether(points, floor, unit) {
  const [west, south, east, north] = boundsOf(points);
  if (east - west > floor[0] + SLACK || north - south > floor[1] + SLACK) return undefined;
  const across = Math.max(-west, Math.min(0, floor[0] - east));
  const up = Math.max(-south, Math.min(0, floor[1] - north));
  return points.map(({ x, y }) => keptOn({ x: x + across, y: y + up }, floor, unit));
}

/**
 * The lines start as far apart as the longest gun can reach.
 * @param {Berth[]} ships
 * @param {Book} book
 */
function planFor(ships, book) {
  const cards = ships.map(({ card }) => card);
  const interval = STATION * Math.max(1, ...cards.map(({ length }) => modelInches(length, book)));
  const ranges = cards.flatMap(({ batteries }) => batteries.map(({ range }) => range));
  const gap = Math.max(3 * interval, ...ranges);
  const most = Math.max(1, ...SIDES.map((side) => fleetOf(ships, side).length));
  const perLine = Math.min(most, Math.max(LONGEST_LINE, Math.ceil(Math.sqrt(2 * most))));
  const needed = [
    2 * gap + 2 * interval * Math.ceil(most / perLine),
    ((perLine - 1) * interval) / (1 - ASTERN - AHEAD),
  ];
  const floor = STANDARD_FLOOR.map((side, axis) =>
    Math.round(Math.max(side * book.scale.range_factor, 20 * Math.ceil(needed[axis] / 20))),
  );
  return { interval, gap, perLine, floor };
}

/** Shorter lines, and closer together, where the floor is too small. @type {(draft: Draft, book: Book) => ReturnType<typeof planFor>} */
function planWithin({ ships, terms: { floor } }, book) {
  const plan = planFor(ships, book);
  const { interval } = plan;
  const most = Math.max(1, ...SIDES.map((side) => fleetOf(ships, side).length));
  const perLine = Math.min(plan.perLine, Math.floor((floor[1] * (1 - ASTERN)) / interval) + 1);
  const widest = floor[0] - 2 * interval * Math.ceil(most / perLine);
  return { ...plan, perLine, gap: Math.min(plan.gap, Math.max(interval, widest)) };
}

/** @type {(side: string, count: number, plan: ReturnType<typeof planFor>, floor: number[]) => Pose[]} */
function stationsOf(side, count, { interval, gap, perLine }, floor) {
  const outwards = side === SIDES[0] ? -1 : 1;
  const van = Math.max(floor[1] * ASTERN + (perLine - 1) * interval, floor[1] / 3);
  return Array.from({ length: count }, (_, rank) => {
    const x = floor[0] / 2 + outwards * (gap / 2 + Math.floor(rank / perLine) * interval);
    const y = van - (rank % perLine) * interval;
    return { ...keptOn({ x, y }, floor), heading: (360 - outwards * CONVERGENCE) % 360 };
  });
}
