// Two ways of looking at the floor. Everything is painted through one or the other.

import { clamp } from "../../common/numbers.js";
import { beside, radians } from "../geometry.js";

/** @import { Point, Pose } from "../geometry.js" */
/** @typedef {Point & {z?: number}} Spot a point on the floor, or z inches above it */
/** @typedef {Point & {scale: number}} Pixel a point on the screen, and pixels to the inch there */
/** @typedef {{width: number, height: number}} Size */
/** @typedef {Point & {scale: number}} Framing the middle of the chart, and its pixels to the inch */
/**
 * @typedef {Pose & {z: number, focal: number, horizon: number}} Eye
 * `focal` is in pixels, and `horizon` in pixels from the top.
 */
/**
 * @typedef {object} Lens
 * @property {Size} size
 * @property {Eye} [eye] where the viewer lies, if the floor is seen in perspective
 * @property {(spot: Spot) => Pixel | null} project null for what is behind the viewer
 * @property {(pixel: Point) => Point} under the spot of floor that a pixel shows
 * @property {(outline: Spot[]) => Point[]} outline as much of a polygon or line as can be seen
 * @property {(west: number, south: number, east: number, north: number) => boolean} mayShow
 */

const NEAREST = 0.5;
/** Pixels at the top of a chart that its buttons may cover. */
export const UNDER_THE_BUTTONS = 46;

/** @type {(size: Size, framing: Framing) => Lens} */
export function chartLens(size, { x, y, scale }) {
  /** @param {Spot} spot */
  const project = (spot) => ({
    x: size.width / 2 + (spot.x - x) * scale,
    y: size.height / 2 - (spot.y - y) * scale,
    scale,
  });
  const across = size.width / 2 / scale;
  const up = size.height / 2 / scale;
  return {
    size,
    project,
    under: (pixel) => underPixel(size, { x, y, scale }, pixel),
    outline: (spots) => spots.map(project),
    mayShow: (west, south, east, north) =>
      east > x - across && west < x + across && north > y - up && south < y + up,
  };
}

/** @type {(size: Size, framing: Framing, pixel: Point) => Point} */
export const underPixel = (size, { x, y, scale }, pixel) => ({
  x: x + (pixel.x - size.width / 2) / scale,
  y: y - (pixel.y - size.height / 2) / scale,
});

/**
 * The framing that shows all of some points, with room round them for their labels.
 * @type {(size: Size, points: Point[]) => Framing}
 */
export function framingOf(size, points) {
  const xs = points.map((point) => point.x);
  const ys = points.map((point) => point.y);
  const [west, east] = [Math.min(...xs), Math.max(...xs)];
  const [south, north] = [Math.min(...ys), Math.max(...ys)];
  const [across, down] = [clamp(size.width * 0.06, 8, 70), clamp(size.height * 0.15, 8, 70)];
  const [above, below] = [Math.max(down, UNDER_THE_BUTTONS), down * 0.7];
  const fitting = Math.min(
    (size.width - 2 * across) / Math.max(east - west, 12),
    (size.height - above - below) / Math.max(north - south, 12),
  );
  const scale = Math.max(fitting, 0.01);
  return { x: (west + east) / 2, y: (south + north + (above - below) / scale) / 2, scale };
}

/**
 * The eye looks level and its picture is shifted, as an architect's camera does, so that masts and
 * tees stay upright.
 * @type {(size: Size, eye: Eye) => Lens}
 */
export function eyeLens(size, eye) {
  const sin = Math.sin(radians(eye.heading));
  const cos = Math.cos(radians(eye.heading));
  /** @typedef {{right: number, ahead: number, down: number}} Seen */
  /** @type {(spot: Spot) => Seen} */
  const seen = ({ x, y, z = 0 }) => ({
    right: (x - eye.x) * cos - (y - eye.y) * sin,
    ahead: (x - eye.x) * sin + (y - eye.y) * cos,
    down: eye.z - z,
  });
  /** @param {Seen} point */
  const pixel = ({ right, ahead, down }) => {
    const scale = eye.focal / ahead;
    return { x: size.width / 2 + right * scale, y: eye.horizon + down * scale, scale };
  };
  /** @type {(from: Seen, to: Seen) => Seen} */
  const cut = (from, to) => {
    const share = (NEAREST - from.ahead) / (to.ahead - from.ahead);
    return {
      right: from.right + (to.right - from.right) * share,
      ahead: NEAREST,
      down: from.down + (to.down - from.down) * share,
    };
  };
  const spread = size.width / 2 / eye.focal;
  return {
    size,
    eye,
    under: (pixel) => floorUnder(size, eye, pixel),
    project(spot) {
      const point = seen(spot);
      return point.ahead < NEAREST ? null : pixel(point);
    },
    outline(spots) {
      const points = spots.map(seen);
      return points.flatMap((point, index) => {
        const next = points[(index + 1) % points.length];
        const kept = point.ahead < NEAREST ? [] : [pixel(point)];
        const crosses = point.ahead < NEAREST !== next.ahead < NEAREST;
        return crosses ? [...kept, pixel(cut(point, next))] : kept;
      });
    },
    mayShow(west, south, east, north) {
      const { right, ahead } = seen({ x: (west + east) / 2, y: (south + north) / 2 });
      const radius = Math.hypot(east - west, north - south) / 2;
      return ahead > -radius && Math.abs(right) - radius < (ahead + radius) * spread;
    },
  };
}

/** The spot that is so far ahead, and above or below a pixel. @type {(size: Size, eye: Eye, pixel: Point, ahead: number) => Point} */
export const inLineWith = (size, eye, pixel, ahead) =>
  beside(eye, ((pixel.x - size.width / 2) * ahead) / eye.focal, ahead);

/** The spot of floor under a pixel or, above the horizon, one far off. @type {(size: Size, eye: Eye, pixel: Point) => Point} */
export const floorUnder = (size, eye, pixel) =>
  inLineWith(size, eye, pixel, (eye.z * eye.focal) / Math.max(pixel.y - eye.horizon, 1));
