// The floor from above. It shows any scene, and stays framed on the action until it is moved by hand.

import { isEqual } from "../../common/equal.js";
import { clamp } from "../../common/numbers.js";
import { redraw } from "../../common/render.js";
import { prefersStill } from "../../common/theme.js";
import { chartLens, framingOf, underPixel } from "../draw/lens.js";
import { beside, distance, mix } from "../geometry.js";
import { sceneCanvas } from "./canvas.js";

/** @import { Point, Pose } from "../geometry.js" */
/** @import { Framing, Size } from "../draw/lens.js" */
/** @import { Scene } from "../scene.js" */
/** @import { Overlay, SceneCanvas } from "./canvas.js" */
/** @import { Gestures } from "./gestures.js" */
/**
 * @typedef {object} Handling in inches of floor; `reach` is how wide a fingertip is at this zoom
 * @property {(point: Point, reach: number, adding: boolean) => void} [tap]
 * @property {(point: Point, reach: number) => ((point: Point) => void) | undefined} [grab]
 */

const FINGERTIP = 20;
const CLOSEST = 110;
const GLIDE_MS = 450;

/** The corners of the space that a ship can swing in. @type {(ship: Point & {length: number}) => Point[]} */
export const roomRound = ({ x, y, length }) =>
  [-0.7, 0.7].map((way) => ({ x: x + way * length, y: y + way * length }));

/** Of some ships, the one whose keel is nearest a point, if it is within reach.
 * @template {Pose & {length: number, beam: number}} Found
 * @param {Found[]} ships
 * @param {Point} point
 * @param {number} reach
 */
export function shipAt(ships, point, reach) {
  /** @param {Found} ship */
  const gap = (ship) => {
    const keel = [-0.4, -0.2, 0, 0.2, 0.4].map((share) => beside(ship, 0, share * ship.length));
    return Math.min(...keel.map((part) => distance(part, point))) - ship.beam;
  };
  return ships
    .filter((ship) => gap(ship) <= reach)
    .sort((one, other) => gap(one) - gap(other))
    .at(0);
}

export class Chart {
  /** @type {SceneCanvas | undefined} */
  #canvas;
  #floor = [1, 1];
  /** @type {Point[]} */
  #action = [];
  /** @type {Framing | undefined} where the player has put the chart */
  #byHand;
  /** @type {Framing | undefined} as last painted */
  #framing;
  /** @type {{from: Framing, since: number} | undefined} */
  #glide;
  /** @type {Gestures} */
  #gestures = {
    stride: 60,
    drag: (across, down) => this.#pan(across, down),
    zoom: (factor, about) => this.zoom(factor, about),
    tap: (pixel, adding) => this.#tap(pixel, adding),
    grab: (pixel) => this.#grab(pixel),
  };
  #handling;

  /** The page is redrawn after each of these. @param {Handling} handling */
  constructor(handling) {
    this.#handling = handling;
  }

  /**
   * On a canvas of its own.
   * @param {string} label
   * @param {Scene} scene
   * @param {Point[]} [action]
   * @param {Overlay} [overlay]
   */
  view(label, scene, action, overlay) {
    return sceneCanvas(label, (canvas) => this.show(canvas, scene, action, overlay), {
      handled: true,
    });
  }

  /**
   * @param {SceneCanvas} canvas
   * @param {Scene} scene
   * @param {Point[]} [action] what to keep in the frame; by default, every ship
   * @param {Overlay} [overlay]
   */
  show(canvas, scene, action = scene.ships.flatMap(roomRound), overlay) {
    const [x, y] = scene.floor;
    const wholeFloor = [
      { x: 0, y: 0 },
      { x, y },
    ];
    const outlook = action.length ? action : wholeFloor;
    if (!isEqual(outlook, this.#action)) this.#beginGlide();
    this.#canvas = canvas;
    this.#floor = scene.floor;
    this.#action = outlook;
    const gestures = this.#gestures;
    canvas.show({ scene, outlook, overlay, gestures, lensFor: (size) => this.#lens(size) });
  }

  /** Go back to following the action. */
  frame() {
    this.#glideTo(undefined);
  }

  /** Bring a point into the picture, if it has been panned out of it. @param {Point} point */
  reveal({ x, y }) {
    if (!this.#byHand || chartLens(this.#size, this.#byHand).mayShow(x, y, x, y)) return;
    this.#glideTo({ ...this.#byHand, x, y });
  }

  /** @param {number} factor @param {Point} [about] a pixel that stays put */
  zoom(factor, about) {
    const size = this.#size;
    const shown = this.#shown;
    const widest = Math.min(size.width, size.height) / Math.max(...this.#floor) / 1.5;
    const scale = clamp(shown.scale * factor, Math.min(widest, shown.scale), CLOSEST);
    const pivot = about ? underPixel(size, shown, about) : shown;
    const share = shown.scale / scale;
    this.#place({ x: mix(pivot.x, shown.x, share), y: mix(pivot.y, shown.y, share), scale });
  }

  /** Zoom towards a point, if it is in the picture, and draw it nearer the middle. @param {number} factor @param {Point} [point] */
  closeIn(factor, point) {
    const from = this.#shown;
    const seen = point && chartLens(this.#size, from).mayShow(point.x, point.y, point.x, point.y);
    this.zoom(factor);
    if (!seen || factor < 1) return;
    const share = 1 - 1 / factor ** 2;
    this.#place({
      ...this.#shown,
      x: mix(from.x, point.x, share),
      y: mix(from.y, point.y, share),
    });
  }

  get #size() {
    return this.#canvas?.size ?? { width: 0, height: 0 };
  }

  get #shown() {
    return this.#framing ?? { x: 0, y: 0, scale: 1 };
  }

  /** @type {(pixel: Point) => [point: Point, reach: number]} */
  #under(pixel) {
    return [underPixel(this.#size, this.#shown, pixel), FINGERTIP / this.#shown.scale];
  }

  /** @param {Point} pixel @param {boolean} adding */
  #tap(pixel, adding) {
    this.#handling.tap?.(...this.#under(pixel), adding);
    redraw();
  }

  /** @param {Point} pixel */
  #grab(pixel) {
    const carry = this.#handling.grab?.(...this.#under(pixel));
    if (!carry) return undefined;
    return (/** @type {Point} */ to) => {
      carry(this.#under(to)[0]);
      redraw();
    };
  }

  /** @param {number} across @param {number} down */
  #pan(across, down) {
    const { x, y, scale } = this.#shown;
    this.#place({ x: x - across / scale, y: y + down / scale, scale });
  }

  /** @param {Framing} framing */
  #place({ x, y, scale }) {
    const [width, height] = this.#floor;
    this.#byHand = this.#framing = { x: clamp(x, 0, width), y: clamp(y, 0, height), scale };
    this.#glide = undefined;
    this.#canvas?.repaint();
  }

  /** @param {Framing | undefined} byHand */
  #glideTo(byHand) {
    this.#beginGlide();
    this.#byHand = byHand;
    this.#canvas?.repaint();
  }

  #beginGlide() {
    if (this.#framing && !prefersStill()) {
      this.#glide = { from: this.#framing, since: performance.now() };
    }
  }

  /** @param {Size} size */
  #lens(size) {
    const goal = this.#byHand ?? framingOf(size, this.#action);
    const { from, since } = this.#glide ?? { from: goal, since: -Infinity };
    const left = Math.max(0, 1 - (performance.now() - since) / GLIDE_MS) ** 3;
    if (left) this.#canvas?.repaint();
    this.#framing = {
      x: mix(goal.x, from.x, left),
      y: mix(goal.y, from.y, left),
      scale: 1 / mix(1 / goal.scale, 1 / from.scale, left),
    };
    return chartLens(size, this.#framing);
  }
}
