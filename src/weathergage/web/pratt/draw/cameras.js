// Where a captain's eye is: crouched behind a ship, or standing at the edge of the floor.

import { clamp } from "../../common/numbers.js";
import { along, bearingTo, compass, distance, mix, radians, turnBetween } from "../geometry.js";
import { eyeLens } from "./lens.js";
import { noise } from "./noise.js";

/** @import { Point } from "../geometry.js" */
/** @import { Card } from "../view.js" */
/** @import { Eye, Size } from "./lens.js" */
/** @typedef {Point & {length: number, card: Card}} Model */

/** Pixels at the top of the picture that buttons and a ship's label may cover. */
const HEADROOM = 64;
/** Inches. */
const STANDING = { height: 62, offTheFloor: 6 };

/** @param {Model} ship */
const reachOf = ({ card, length }) =>
  Math.max(6 * length, ...card.batteries.map(({ range }) => range));

/**
 * Nobody crouches twice alike. If they did, height in the picture would be a rangefinder. The
 * posture comes from where her own ship lies, so it outlasts a reload and tells nothing.
 */
const posture = noise;

/** How far behind a ship her captain crouches: also the range at which her twin looks half her size. @type {(ship: Model, lies: Point) => number} */
export const crouchingDistance = (ship, lies) =>
  Math.round(reachOf(ship) * posture(lies, 0, 0.55, 0.85));

/**
 * Sighting along a bearing. The floor from the ship out to her guns' reach is in the picture,
 * wherever the enemy may be.
 * @type {(size: Size, ship: Model, lies: Point, bearing: number) => Eye} `lies` is where her move ends
 */
export function crouching({ width, height }, ship, lies, bearing) {
  const back = crouchingDistance(ship, lies);
  const pixels = Math.min(width * 0.38, height * 0.6) * posture(lies, 1, 0.85, 1.15);
  const focal = (pixels * back) / ship.length;
  const foot = height * posture(lies, 2, 0.8, 0.9);
  const top = clamp(HEADROOM, height * 0.12, height * 0.3) + height * posture(lies, 3, 0, 0.14);
  const drop = (foot - top) * (1 + back / reachOf(ship));
  const z = (drop * back) / focal;
  return { ...along(ship, bearing, -back), z, heading: bearing, focal, horizon: foot - drop };
}

/** Following her shells part of the way to their fall. @type {(size: Size, from: Eye, fall: Point, share: number) => Eye} */
export function following({ width, height }, from, fall, share) {
  const heading = from.heading + 24 * share;
  const back = mix(distance(from, fall), (from.focal / width) * 15, share);
  const pivot = along(from, from.heading, distance(from, fall));
  const z = mix(from.z, (0.36 * height * back) / from.focal, share);
  const horizon = mix(from.horizon, height * 0.24, share);
  return { ...from, ...along(pivot, heading, -back), z, heading, horizon };
}

/**
 * At the edge of the floor, on the side of the first of some points and facing the last, with all
 * of them in the picture.
 * @param {Size} size
 * @param {number[]} floor
 * @param {Point[]} points
 * @param {number} walked degrees to one side of the line between them
 * @returns {Eye}
 */
export function standing(size, floor, points, walked) {
  const [first, last] = [points[0], points[points.length - 1]];
  const middle = { x: mix(first.x, last.x, 0.5), y: mix(first.y, last.y, 0.5) };
  const heading = compass(bearingTo(first, last) + walked);
  const toTheEdge = reachToEdge(middle, heading + 180, floor) + STANDING.offTheFloor;
  const spread = Math.max(...points.map((point) => distance(middle, point)));
  const back = Math.max(toTheEdge, 2 * spread);
  // Any steeper, and it would be a view from above.
  const z = Math.min(STANDING.height, back / 2);
  return fitted(size, { ...along(middle, heading, -back), z, heading }, points);
}

/** Through glasses, which draw a spot towards the middle. @type {(size: Size, eye: Eye, zoom: number, spot: Point) => Eye} */
export function magnified(size, eye, zoom, spot) {
  const level = eyeLens(size, eye).project(spot)?.y ?? size.height / 2;
  const kept = mix(level, size.height * 0.55, Math.max(0, 1 - 1 / zoom));
  return { ...eye, focal: eye.focal * zoom, horizon: kept - (level - eye.horizon) * zoom };
}

/** The stronger the glasses, the more squarely the head turns to a spot. @type {(eye: Eye, zoom: number, spot: Point) => Eye} */
export function turnedTo(eye, zoom, spot) {
  const turn = turnBetween(eye.heading, bearingTo(eye, spot));
  return { ...eye, heading: eye.heading + turn * Math.max(0, 1 - 1 / zoom ** 2) };
}

/** @type {(size: Size, place: Omit<Eye, "focal" | "horizon">, points: Point[]) => Eye} */
function fitted({ width, height }, place, points) {
  const seen = eyeLens({ width: 0, height: 0 }, { ...place, focal: 1, horizon: 0 });
  const pixels = points.flatMap((point) => seen.project(point) ?? []);
  const levels = pixels.map(({ y }) => y);
  const [high, low] = [Math.min(...levels), Math.max(...levels)];
  const wide = Math.max(...pixels.map(({ x }) => Math.abs(x)));
  const focal = Math.min((width * 0.47) / wide, (height * 0.74) / (low - high));
  return { ...place, focal, horizon: height * 0.58 - (focal * (high + low)) / 2 };
}

/** @type {(from: Point, bearing: number, floor: number[]) => number} */
function reachToEdge({ x, y }, bearing, [width, height]) {
  const [east, north] = [Math.sin(radians(bearing)), Math.cos(radians(bearing))];
  const across = (east > 0 ? width - x : x) / Math.abs(east);
  const up = (north > 0 ? height - y : y) / Math.abs(north);
  return Math.max(0, Math.min(...[across, up].filter(Number.isFinite)));
}
