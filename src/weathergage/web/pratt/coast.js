// Land as shapes: what lies on it, and where a track first touches it (P19). Its edge counts as land.

import { clamp, sum } from "../common/numbers.js";
import { distance } from "./geometry.js";

/** @import { Point } from "./geometry.js" */
/** @typedef {number[][]} Polygon its corners, each as [x, y] */
/** @typedef {[west: number, south: number, east: number, north: number]} Bounds */
/** @typedef {{corners: Point[], edges: [Point, Point][], bounds: Bounds}} Shore anticlockwise */

const HAIR = 1e-9;

/** @type {(points: number[][]) => Point[]} */
export const pointsOf = (points) => points.map(([x, y]) => ({ x, y }));

/** @type {(corners: Point[]) => [Point, Point][]} */
export const edgesOf = (corners) =>
  corners.map((corner, index) => [corner, corners[(index + 1) % corners.length]]);

/** @type {(points: Point[]) => Bounds} */
export function boundsOf(points) {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  return [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)];
}

/** @type {WeakMap<Polygon, Shore>} */
const surveyed = new WeakMap();

/** It is worked out once, so a polygon must not be changed in place. @type {(polygon: Polygon) => Shore} */
export function shoreOf(polygon) {
  let shore = surveyed.get(polygon);
  if (!shore) {
    const corners = pointsOf(polygon);
    const area = sum(edgesOf(corners), ([from, to]) => cross(from, to));
    if (area < 0) corners.reverse();
    shore = { corners, edges: edgesOf(corners), bounds: boundsOf(corners) };
    surveyed.set(polygon, shore);
  }
  return shore;
}

/** @type {(point: Point, edge: [Point, Point]) => number} */
export function distanceToEdge(point, [from, to]) {
  const [edge, offset] = [minus(to, from), minus(point, from)];
  const share = clamp(dot(offset, edge) / (dot(edge, edge) || 1), 0, 1);
  return distance(offset, { x: edge.x * share, y: edge.y * share });
}

/** Of a point on an edge, it may say either. @type {(point: Point, edges: [Point, Point][]) => boolean} */
export function isInside({ x, y }, edges) {
  const toTheEast = edges.filter(
    ([from, to]) =>
      from.y > y !== to.y > y && x < from.x + ((y - from.y) * (to.x - from.x)) / (to.y - from.y),
  );
  return toTheEast.length % 2 === 1;
}

/** How far along a track it first touches land, if it does. @type {(track: Point[], land?: Polygon[]) => number | undefined} */
export function firstTouch(track, land = []) {
  const bounds = boundsOf(track);
  const shores = land.map(shoreOf).filter((shore) => overlap(shore.bounds, bounds));
  if (shores.some(({ edges }) => isInside(track[0], edges))) return 0;
  const near = shores.flatMap(({ edges }) => edges.filter((each) => mayMeet(each, bounds)));
  let run = 0;
  for (const [index, to] of track.slice(1).entries()) {
    const from = track[index];
    const share = near.reduce((first, edge) => Math.min(first, meeting(from, to, edge)), Infinity);
    if (share < Infinity) return run + share * distance(from, to);
    run += distance(from, to);
  }
  return undefined;
}

/** The share of the way from one point to another at which it meets an edge, or Infinity. @type {(from: Point, to: Point, edge: [Point, Point]) => number} */
export function meeting(from, to, [start, end]) {
  const [way, edge, offset] = [minus(to, from), minus(end, start), minus(start, from)];
  const slant = cross(way, edge);
  if (Math.abs(slant) > HAIR) {
    const [share, ofTheEdge] = [cross(offset, edge) / slant, cross(offset, way) / slant];
    return isAShare(share) && isAShare(ofTheEdge) ? clamp(share, 0, 1) : Infinity;
  }
  if (Math.abs(cross(offset, way)) > HAIR) return Infinity;
  const ends = [start, end].map((point) => dot(minus(point, from), way) / dot(way, way));
  return Math.min(...ends) <= 1 && Math.max(...ends) >= 0
    ? Math.max(0, Math.min(...ends))
    : Infinity;
}

/** @param {number} share */
const isAShare = (share) => share >= -HAIR && share <= 1 + HAIR;

/** @type {(one: Bounds, other: Bounds) => boolean} */
const overlap = ([west, south, east, north], other) =>
  Math.min(east - other[0], north - other[1], other[2] - west, other[3] - south) >= -HAIR;

/** @type {(edge: [Point, Point], bounds: Bounds) => boolean} */
const mayMeet = ([from, to], bounds) =>
  overlap(
    [
      Math.min(from.x, to.x),
      Math.min(from.y, to.y),
      Math.max(from.x, to.x),
      Math.max(from.y, to.y),
    ],
    bounds,
  );

/** @type {(one: Point, other: Point) => Point} */
const minus = (one, other) => ({ x: one.x - other.x, y: one.y - other.y });

/** @type {(one: Point, other: Point) => number} */
const dot = (one, other) => one.x * other.x + one.y * other.y;

/** @type {(one: Point, other: Point) => number} */
const cross = (one, other) => one.x * other.y - one.y * other.x;
