// The floor in perspective, as Pratt's players saw it: from behind a ship, or from the edge.

import { crouching, following, magnified, standing, turnedTo } from "../draw/cameras.js";
import { eyeLens, floorUnder, inLineWith } from "../draw/lens.js";
import { bearingTo, clamp, degrees, distance, least, relativeTo } from "../geometry.js";
import { roomRound } from "./chart.js";
import { SceneCanvas } from "./canvas.js";
import { watchGestures, watchKeys } from "./gestures.js";

/** @import { Point } from "../geometry.js" */
/** @import { Eye, Size } from "../draw/lens.js" */
/** @import { Scene, SceneShip } from "../scene.js" */
/** @import { Ship } from "../view.js" */
/** @typedef {"eye" | "stand"} Stance */
/**
 * @typedef {object} Sight
 * @property {SceneShip} ship
 * @property {number} bearing
 * @property {Ship[]} watched she and the enemy whom she faces, as they lie when all have moved
 * @property {Point} [fall] where her shells are coming down, during a measuring
 * @property {number} [flown] from 0 to 1, how far the eye has followed them there
 */

const FINGERTIP = 24;
const STRONGEST_GLASSES = 6;
const FAR_OFF = 1e6;
/** Degrees. A captain keeps to their own end of the room: from the side, a range is too easily read. */
const WALK = { first: -25, farthest: 35, aPixel: 0.15 };

export class EyeView {
  /** @type {{scene: Scene, sight: Sight, stance: Stance} | undefined} */
  #shown;
  #zoom = 1;
  #walked = WALK.first;
  #aim;

  /** @param {(bearing: number, ship?: SceneShip) => void} aim */
  constructor(aim) {
    this.#aim = aim;
    this.canvas = new SceneCanvas("", (size) => {
      const eye = this.#eye(size);
      if (!this.#shown || !eye) return undefined;
      const { scene, sight } = this.#shown;
      const sought = sight.fall ? undefined : sight.watched[1]?.name;
      return { scene: { ...scene, sought }, lens: eyeLens(size, eye) };
    });
    this.element = this.canvas.element;
    const moves = { zoom: this.zoom.bind(this), drag: this.#drag.bind(this) };
    watchKeys(this.element, moves, 12);
    watchGestures(this.element, { ...moves, tap: (pixel) => this.#tap(pixel) });
  }

  /** @param {Scene} scene @param {Sight} sight @param {Stance} stance */
  show(scene, sight, stance) {
    if (stance !== this.#shown?.stance) this.#zoom = 1;
    this.#shown = { scene, sight, stance };
    this.element.ariaLabel =
      stance === "eye"
        ? "The floor from behind your ship. Left and right arrow keys aim; plus and minus zoom."
        : "The floor from its edge. Left and right arrow keys walk along it; plus and minus zoom.";
    this.canvas.redraw();
  }

  /** @param {number} factor */
  zoom(factor) {
    this.#zoom = clamp(this.#zoom * factor, 0.3, STRONGEST_GLASSES);
    this.canvas.redraw();
  }

  frame() {
    this.#walked = WALK.first;
    this.zoom(1 / this.#zoom);
  }

  destroy() {
    this.canvas.destroy();
  }

  /** @type {(size: Size) => Eye | undefined} */
  #eye(size) {
    if (!this.#shown) return undefined;
    const { scene, sight, stance } = this.#shown;
    const { ship, bearing, watched, fall, flown = 0 } = sight;
    const farthest = watched[watched.length - 1];
    if (stance === "stand") {
      const starts = watched.flatMap((each) => roomRound({ ...each, ...each.before }));
      const points = [watched[0], ...starts, ...watched.flatMap(roomRound), farthest];
      const eye = standing(size, scene.floor, points, this.#walked);
      return magnified(size, turnedTo(eye, this.#zoom, farthest), this.#zoom, farthest);
    }
    const eye = crouching(size, ship, watched[0], bearing);
    return fall ? following(size, eye, fall, flown) : magnified(size, eye, this.#zoom, farthest);
  }

  /** @param {number} across */
  #drag(across) {
    const eye = this.#eye(this.canvas.size);
    if (!eye || !across) return;
    if (this.#shown?.stance === "eye") return this.#aim(eye.heading - degrees(across / eye.focal));
    this.#walked = clamp(this.#walked + across * WALK.aPixel, -WALK.farthest, WALK.farthest);
    this.canvas.redraw();
  }

  /** @param {Point} pixel */
  #tap(pixel) {
    const { size } = this.canvas;
    const eye = this.#eye(size);
    if (!this.#shown || !eye) return;
    const { scene, sight, stance } = this.#shown;
    const lens = eyeLens(size, eye);
    /** @param {SceneShip} ship */
    const gap = (ship) => {
      const centre = lens.project({ ...ship, z: ship.length * 0.06 });
      return centre ? distance(centre, pixel) - centre.scale * ship.length * 0.3 : Infinity;
    };
    const enemies = scene.ships.filter((ship) => ship.side !== sight.ship.side && !ship.sunk);
    const nearest = least(enemies, gap);
    const tapped = nearest && gap(nearest) < FINGERTIP ? nearest : undefined;
    // From behind, a stray tap near the ship must not swing the whole picture round.
    const spot =
      stance === "stand"
        ? floorUnder(size, eye, pixel)
        : inLineWith(size, eye, pixel, tapped ? relativeTo(eye, tapped).ahead : FAR_OFF);
    this.#aim(bearingTo(sight.ship, spot), tapped);
  }
}
