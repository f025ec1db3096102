// Inches of floor, x east and y north; bearings are degrees clockwise from north.

import { sum } from "../common/numbers.js";

/** @typedef {{x: number, y: number}} Point */
/** @typedef {Point & {heading: number}} Pose */

const HAIR = 5e-10;

/** @param {number} angle in degrees */
export const radians = (angle) => (angle * Math.PI) / 180;

/** @param {number} angle in radians */
export const degrees = (angle) => (angle * 180) / Math.PI;

/** @type {(from: number, to: number, share: number) => number} */
export const mix = (from, to, share) => from + (to - from) * share;

/** The same direction, from 0 up to 360. @param {number} angle */
export const compass = (angle) => ((angle % 360) + 360) % 360;

/**
 * The shorter way round from one bearing to another; positive is to starboard.
 * @type {(from: number, to: number) => number}
 */
export const turnBetween = (from, to) => compass(to - from + 180) - 180;

/** @type {(from: Point, to: Point) => number} */
export const bearingTo = (from, to) => compass(degrees(Math.atan2(to.x - from.x, to.y - from.y)));

/** @type {(from: Point, to: Point) => number} */
export const distance = (from, to) => Math.hypot(to.x - from.x, to.y - from.y);

/** @type {(from: Point, bearing: number, inches: number) => Point} */
export const along = (from, bearing, inches) => ({
  x: from.x + inches * Math.sin(radians(bearing)),
  y: from.y + inches * Math.cos(radians(bearing)),
});

/**
 * The point so far to starboard of a pose, and so far ahead of it.
 * @type {(pose: Pose, starboard: number, ahead: number) => Point}
 */
export function beside(pose, starboard, ahead) {
  const sin = Math.sin(radians(pose.heading));
  const cos = Math.cos(radians(pose.heading));
  return { x: pose.x + starboard * cos + ahead * sin, y: pose.y - starboard * sin + ahead * cos };
}

/** The reverse of `beside`. @type {(pose: Pose, point: Point) => {starboard: number, ahead: number}} */
export function relativeTo(pose, point) {
  const [off, inches] = [radians(bearingTo(pose, point) - pose.heading), distance(pose, point)];
  return { starboard: inches * Math.sin(off), ahead: inches * Math.cos(off) };
}

/** Half of how wide and how deep her keel lies to one who looks along a bearing. @type {(ship: Pose & {length: number}, bearing: number) => {wide: number, deep: number}} */
export function extentOn({ heading, length }, bearing) {
  const slant = radians(heading - bearing);
  return {
    wide: (Math.abs(Math.sin(slant)) * length) / 2,
    deep: (Math.abs(Math.cos(slant)) * length) / 2,
  };
}

/** @type {(pose: Pose, inches: number, turn: number) => Pose} */
function afterArc(pose, inches, turn) {
  const half = radians(turn) / 2;
  const chord = half ? (inches * Math.sin(half)) / half : inches;
  return { ...along(pose, pose.heading + turn / 2, chord), heading: compass(pose.heading + turn) };
}

/**
 * Where a ship is after some share of her move. The arcs of an S-turn have one radius, so each
 * takes a part of the move in proportion to its angle.
 * @type {(start: Pose, inches: number, turns: number[], share?: number) => Pose}
 */
export function onCourse(start, inches, turns, share = 1) {
  const whole = sum(turns, (turn) => Math.abs(turn));
  if (!whole) return afterArc(start, inches * share, 0);
  let pose = start;
  let left = whole * share;
  for (const turn of turns) {
    const angle = Math.min(Math.abs(turn), left);
    pose = afterArc(pose, (inches * angle) / whole, Math.sign(turn) * angle);
    left -= angle;
  }
  return pose;
}

/**
 * Another captain's orders are secret, so her wake is drawn as the curve that joins her two poses.
 * @type {(from: Pose, to: Pose, share: number) => Pose}
 */
export function underWay(from, to, share) {
  const lead = distance(from, to) / 3;
  if (!lead) return to;
  /** @type {Point[]} */
  let points = [from, along(from, from.heading, lead), along(to, to.heading, -lead), to];
  /** @type {(one: Point, other: Point) => Point} */
  const between = (one, other) => ({
    x: mix(one.x, other.x, share),
    y: mix(one.y, other.y, share),
  });
  while (points.length > 2) points = points.slice(1).map((next, i) => between(points[i], next));
  return { ...between(points[0], points[1]), heading: bearingTo(points[0], points[1]) };
}

/** The edge counts as floor, whatever a sine's rounding says. @type {(point: Point, floor: number[]) => boolean} */
export const onFloor = ({ x, y }, [width, height]) => Math.min(x, y, width - x, height - y) > -HAIR;

/**
 * The item for which a measure is least.
 * @template T
 * @param {T[]} items
 * @param {(item: T) => number} measure
 * @returns {T | undefined}
 */
export function least(items, measure) {
  const measures = items.map((item) => measure(item));
  return items[measures.indexOf(Math.min(...measures))];
}
