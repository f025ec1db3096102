// Land, as a club would make it: green baize on a slab of cork, with hills set on top.

import { clamp } from "../../common/numbers.js";
import { distanceToEdge, edgesOf, isInside, shoreOf } from "../coast.js";
import { along, bearingTo, distance, mix, radians } from "../geometry.js";
import { noise } from "./noise.js";
import { LIGHT } from "./palette.js";

/** @import { Polygon, Shore } from "../coast.js" */
/** @import { Point } from "../geometry.js" */
/** @import { Brush } from "./brush.js" */
/** @import { Eye, Spot } from "./lens.js" */
/** @typedef {{outline: Spot[], lit: number}} Face `lit` runs from 0, in shadow, to 1 */
/** @typedef {Point & {radius: number, faces: Face[]}} Hill */

/** Inches. It is all kept low, since a ship is painted over any land that stands before her. */
const HEIGHT = { cliff: 0.8, highest: 4.5 };
const HILLS = { tried: 140, most: 14, slopes: 7, narrowest: 1.2, widest: 14 };

/** @type {(brush: Brush, land: Polygon[]) => void} */
export function paintLand(brush, land) {
  const { lens, palette } = brush;
  const shores = land
    .filter(({ length }) => length > 2)
    .map(shoreOf)
    .filter(({ bounds }) => lens.mayShow(...bounds));
  if (!shores.length) return;
  const coasts = shores.map(({ corners }) => corners);
  const hills = shores.flatMap(hillsOn).filter((hill) => brush.mayShow(hill, hill.radius));
  const { eye } = lens;
  if (eye) {
    paintFaces(
      brush,
      shores.flatMap((shore) => cliffsFacing(eye, shore)),
      palette.land.cliff,
    );
    hills.sort((one, other) => distance(eye, other) - distance(eye, one));
  } else {
    // Each line is half covered by the baize, so that pieces which overlap have one coast.
    const rings = coasts.map((corners) => [...corners, corners[0]]);
    brush.lines(rings, palette.land.shallows, 13);
    brush.lines(rings, palette.land.cliff[0], 5);
    brush.lines(rings, palette.land.beach, 3);
  }
  const tops = coasts.map((corners) => corners.map((each) => ({ ...each, z: HEIGHT.cliff })));
  brush.fillAll(tops, palette.land.baize);
  if (!eye) {
    const slopes = hills.flatMap(({ faces }) => faces);
    return paintFaces(brush, slopes, palette.land.slope);
  }
  for (const { faces } of hills) paintFaces(brush, slopesFacing(eye, faces), palette.land.slope);
}

/** One path for each shade. @type {(brush: Brush, faces: Face[], shades: string[]) => void} */
function paintFaces(brush, faces, shades) {
  /** @param {Face} face */
  const shadeOf = ({ lit }) => shades[Math.round(lit * (shades.length - 1))];
  for (const shade of shades) {
    const outlines = faces.filter((face) => shadeOf(face) === shade).map(({ outline }) => outline);
    if (outlines.length) brush.fillAll(outlines, shade);
  }
}

/** Of a face that rises from an anticlockwise edge. @type {(from: Point, to: Point) => number} */
const lightOn = (from, to) => (1 + Math.cos(radians(bearingTo(from, to) + 90 - LIGHT))) / 2;

/** @type {(eye: Eye, shore: Shore) => Face[]} */
const cliffsFacing = (eye, { edges }) =>
  edges
    .filter(([from, to]) => (to.y - from.y) * (eye.x - from.x) > (to.x - from.x) * (eye.y - from.y))
    .map(([from, to]) => ({
      outline: [from, to, { ...to, z: HEIGHT.cliff }, { ...from, z: HEIGHT.cliff }],
      lit: lightOn(from, to),
    }));

/** @type {(eye: Eye, faces: Face[]) => Face[]} */
const slopesFacing = (eye, faces) =>
  faces.filter(({ outline: [from, to, peak] }) => {
    const [u, v, w] = [to, peak, eye].map(({ x, y, z = 0 }) => ({
      x: x - from.x,
      y: y - from.y,
      z: z - HEIGHT.cliff,
    }));
    return (u.y * w.x - u.x * w.y) * v.z + (u.x * v.y - u.y * v.x) * w.z > 0;
  });

/** @type {WeakMap<Shore, Hill[]>} */
const raised = new WeakMap();

/** The widest that will fit, and then others in the room that is left. @type {(shore: Shore) => Hill[]} */
function hillsOn(shore) {
  let hills = raised.get(shore);
  if (hills) return hills;
  raised.set(shore, (hills = []));
  for (const site of sitesOn(shore).sort((one, other) => other.room - one.room)) {
    const gaps = hills.map((hill) => distance(hill, site) - hill.radius * 0.55);
    const radius = Math.min(site.room * 0.95, HILLS.widest, ...gaps);
    const isWorthIt = radius > Math.max(HILLS.narrowest, (hills.at(0)?.radius ?? 0) / 4);
    if (isWorthIt && hills.length < HILLS.most) hills.push(hillAt(site, radius));
  }
  return hills;
}

/** @type {(shore: Shore) => (Point & {room: number})[]} */
function sitesOn({ corners: [seed], edges, bounds: [west, south, east, north] }) {
  return Array.from({ length: HILLS.tried }, (_, n) => ({
    x: noise(seed, 2 * n, west, east),
    y: noise(seed, 2 * n + 1, south, north),
  }))
    .filter((site) => isInside(site, edges))
    .map((site) => ({
      ...site,
      room: edges.reduce((room, edge) => Math.min(room, distanceToEdge(site, edge)), Infinity),
    }));
}

/** @type {(site: Point, radius: number) => Hill} */
function hillAt({ x, y }, radius) {
  const site = { x, y };
  const foot = Array.from({ length: HILLS.slopes }, (_, n) => {
    const bearing = (-360 * (n + noise(site, n, 0, 0.6))) / HILLS.slopes;
    return { ...along(site, bearing, radius * noise(site, n + 0.5, 0.75, 1)), z: HEIGHT.cliff };
  });
  const height = clamp(radius * 0.45, 0, HEIGHT.highest) * noise(site, -1, 0.7, 1);
  const peak = { ...along(site, noise(site, -2, 0, 360), radius * 0.2), z: HEIGHT.cliff + height };
  const faces = edgesOf(foot).map(([from, to]) => ({
    outline: [from, to, peak],
    lit: mix(lightOn(from, to), noise(from, 0), 0.15),
  }));
  return { x, y, radius, faces };
}
