/** A fleet while its ships can still be moved. */

import { faultOf, moved, turned } from "./placement.js";
import { readRun, squaresAround, writeRun } from "./squares.js";

/** @import { Point, Run } from "./squares.js" */
/** @import { Fleet, Rules } from "./types.js" */

export class FleetEditor {
  /** @type {import("./placement.js").Berths} */
  #berths;
  /** Picked up, and not yet dropped. @type {[ship: string, run: Run] | undefined} */
  #lifted;
  /** @type {string | undefined} */
  #lastMoved;
  #onMoored;

  /**
   * @param {Rules} rules
   * @param {Fleet} fleet
   * @param {(ship: string, run: Run) => void} [onMoored]
   */
  constructor(rules, fleet, onMoored = () => {}) {
    this.rules = rules;
    this.#berths = new Map(Object.entries(fleet).map(([ship, run]) => [ship, readRun(run)]));
    this.#onMoored = onMoored;
  }

  /** @returns {Fleet} */
  get fleet() {
    return Object.fromEntries([...this.#berths].map(([ship, run]) => [ship, writeRun(run)]));
  }

  /** Where each ship is seen, the one in the hand too. */
  get shown() {
    return new Map(this.#lifted ? [...this.#berths, this.#lifted] : this.#berths);
  }

  get lifted() {
    return this.#lifted?.[0];
  }

  /** What is wrong with the fleet as it is shown, if anything. The ship last moved is blamed first. */
  get fault() {
    const ships = [this.#lastMoved ?? [], [...this.#berths.keys()]].flat();
    return ships.map((ship) => this.faultOf(ship)).find(Boolean);
  }

  /** The squares that no ship may be moved to, where ships may not touch. */
  get keptClear() {
    const { touching, size } = this.rules;
    const moored = [...this.#berths].filter(([ship]) => ship !== this.lifted);
    return touching ? [] : moored.flatMap(([, run]) => squaresAround(run, size));
  }

  /** @param {string} ship */
  faultOf(ship) {
    const run = this.shown.get(ship);
    return run && faultOf(this.shown, ship, run, this.rules);
  }

  /**
   * @param {string} ship
   * @param {Point} by In squares, from where she was picked up.
   */
  drag(ship, by) {
    this.#lifted = [ship, moved(this.#berthOf(ship), by, this.rules.size)];
    this.#lastMoved = ship;
  }

  /** A ship that is dropped in a wrong place goes back. */
  drop() {
    if (this.#lifted && !this.faultOf(this.#lifted[0])) this.#moor(...this.#lifted);
    else this.putBack();
  }

  putBack() {
    if (this.lifted) this.#moor(this.lifted, this.#berthOf(this.lifted));
  }

  /**
   * @param {string} ship
   * @param {Point} by
   */
  step(ship, by) {
    this.#moor(ship, moved(this.#berthOf(ship), by, this.rules.size));
  }

  /**
   * @param {string} ship
   * @param {number} pivot Counted from her top or left end.
   */
  turn(ship, pivot) {
    this.#moor(ship, turned(this.#berths, ship, this.#berthOf(ship), pivot, this.rules));
  }

  /** @param {string} ship */
  #berthOf(ship) {
    return /** @type {Run} */ (this.#berths.get(ship));
  }

  /**
   * @param {string} ship
   * @param {Run} run
   */
  #moor(ship, run) {
    this.#berths.set(ship, run);
    this.#lifted = undefined;
    this.#lastMoved = ship;
    this.#onMoored(ship, run);
  }
}
