// The floor in perspective, as Pratt's players saw it: from behind a ship, or from the edge.

import { clamp } from "../../common/numbers.js";
import { redraw } from "../../common/render.js";
import { crouching, following, magnified, standing, turnedTo } from "../draw/cameras.js";
import { eyeLens, floorUnder, inLineWith } from "../draw/lens.js";
import { along, bearingTo, degrees, distance, least, relativeTo } from "../geometry.js";
import { roomRound } from "./chart.js";

/** @import { Point } from "../geometry.js" */
/** @import { Eye } from "../draw/lens.js" */
/** @import { Mark, Scene, SceneShip } from "../scene.js" */
/** @import { Contact, Ship } from "../view.js" */
/** @import { SceneCanvas } from "./canvas.js" */
/** @typedef {"eye" | "stand"} Stance */
/** @typedef {{canvas: SceneCanvas, scene: Scene, sight: Sight, stance: Stance}} Shown */
/**
 * @typedef {object} Sight
 * @property {SceneShip} ship
 * @property {number} bearing
 * @property {(Ship | Contact | SceneShip)[]} watched she and any enemy whom she faces, as they lie when all have moved
 * @property {Point} [fall] where her shells are coming down, during a measuring
 * @property {number} [flown] from 0 to 1, how far the eye has followed them there
 */

const FINGERTIP = 24;
const STRONGEST_GLASSES = 6;
const FAR_OFF = 1e6;
/** Degrees. A captain keeps to their own end of the room: from the side, a range is too easily read. */
const WALK = { first: -25, farthest: 35, aPixel: 0.15 };
/** With no enemy to watch: her own lengths, and the degrees by which the head turns at a time. */
const SEARCHING = { lengths: 8, step: 60 };

/** An empty spot of floor, more or less where she is looking. @param {Sight} sight */
function searched({ watched: [ship], bearing }) {
  const roughly = Math.round(bearing / SEARCHING.step) * SEARCHING.step;
  return { ...along(ship, roughly, SEARCHING.lengths * ship.length), length: ship.length };
}

export class EyeView {
  /** @type {Shown | undefined} */
  #shown;
  #zoom = 1;
  #walked = WALK.first;
  #aim;

  /** @param {(bearing: number, ship?: SceneShip | Mark) => void} aim */
  constructor(aim) {
    this.#aim = aim;
  }

  /** @type {(canvas: SceneCanvas, scene: Scene, sight: Sight, stance: Stance) => void} */
  show(canvas, scene, sight, stance) {
    if (stance !== this.#shown?.stance) this.#zoom = 1;
    const shown = (this.#shown = { canvas, scene, sight, stance });
    canvas.show({
      scene: { ...scene, sought: sight.fall ? undefined : sight.watched[1]?.name },
      outlook: { sight, stance },
      lensFor: (size) => eyeLens(size, this.#eye(shown)),
      gestures: {
        stride: 12,
        zoom: (factor) => this.zoom(factor),
        drag: (across) => this.#drag(shown, across),
        tap: (pixel) => this.#tap(shown, pixel),
      },
    });
  }

  /** @param {number} factor */
  zoom(factor) {
    this.#zoom = clamp(this.#zoom * factor, 0.3, STRONGEST_GLASSES);
    this.#shown?.canvas.repaint();
  }

  frame() {
    this.#walked = WALK.first;
    this.#zoom = 1;
    this.#shown?.canvas.repaint();
  }

  /** @type {(shown: Shown) => Eye} */
  #eye({ canvas: { size }, scene, sight, stance }) {
    const { ship, bearing, watched, fall, flown = 0 } = sight;
    const farthest = watched.at(1) ?? searched(sight);
    if (stance === "stand") {
      const starts = watched.flatMap((each) =>
        roomRound({ ...each, ...("before" in each && each.before) }),
      );
      const points = [
        watched[0],
        ...starts,
        ...[watched[0], farthest].flatMap(roomRound),
        farthest,
      ];
      const eye = standing(size, scene.floor, points, this.#walked);
      return magnified(size, turnedTo(eye, this.#zoom, farthest), this.#zoom, farthest);
    }
    const eye = crouching(size, ship, watched[0], bearing);
    return fall ? following(size, eye, fall, flown) : magnified(size, eye, this.#zoom, farthest);
  }

  /** @param {Shown} shown @param {number} across */
  #drag(shown, across) {
    if (!across) return;
    if (shown.stance === "eye") {
      const { heading, focal } = this.#eye(shown);
      this.#aim(heading - degrees(across / focal));
      redraw();
    } else {
      this.#walked = clamp(this.#walked + across * WALK.aPixel, -WALK.farthest, WALK.farthest);
      shown.canvas.repaint();
    }
  }

  /** @param {Shown} shown @param {Point} pixel */
  #tap(shown, pixel) {
    const { scene, sight, stance } = shown;
    const [{ size }, eye] = [shown.canvas, this.#eye(shown)];
    const lens = eyeLens(size, eye);
    /** @param {SceneShip | Mark} ship */
    const gap = (ship) => {
      const centre = lens.project({ ...ship, z: ship.length * 0.06 });
      return centre ? distance(centre, pixel) - centre.scale * ship.length * 0.3 : Infinity;
    };
    const enemies = [...scene.ships.filter(({ sunk }) => !sunk), ...(scene.marks ?? [])].filter(
      ({ side }) => side !== sight.ship.side,
    );
    const nearest = least(enemies, gap);
    const tapped = nearest && gap(nearest) < FINGERTIP ? nearest : undefined;
    // From behind, a stray tap near the ship must not swing the whole picture round.
    const spot =
      stance === "stand"
        ? floorUnder(size, eye, pixel)
        : inLineWith(size, eye, pixel, tapped ? relativeTo(eye, tapped).ahead : FAR_OFF);
    this.#aim(bearingTo(sight.ship, spot), tapped);
    redraw();
  }
}
