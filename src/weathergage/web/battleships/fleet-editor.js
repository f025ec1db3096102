/** The ocean grid while its ships can still be moved. */

import { fill, h } from "../common/dom.js";
import { announce } from "../common/notices.js";
import { play } from "../common/sound.js";
import { faultOf, moved, turned } from "./placement.js";
import { berth, Grid } from "./grid.js";
import { shipHandle } from "./ship-handle.js";
import { readRun, squaresAround, writeRun } from "./squares.js";

/** @typedef {import("./squares.js").Run} Run */
/** @typedef {import("./types.js").Fleet} Fleet */

export class FleetEditor {
  /** @type {import("./placement.js").Berths} */
  #berths = new Map();
  /** @type {Map<string, HTMLElement>} */
  #handles = new Map();
  /** @type {[ship: string, run: Run] | undefined} Picked up, and not yet dropped. */
  #lifted;
  /** @type {string | undefined} */
  #lastMoved;
  #layer = h("div.handles", { role: "group", "aria-label": "Your ships" });

  /**
   * @param {import("./types.js").Rules} rules
   * @param {() => void} onChange
   */
  constructor(rules, onChange) {
    this.rules = rules;
    this.onChange = onChange;
    this.grid = new Grid(rules.size, "Ocean grid");
    this.grid.cells.inert = true;
    this.grid.sea.append(this.#layer);
  }

  /** @returns {Fleet} */
  get fleet() {
    return Object.fromEntries([...this.#berths].map(([ship, run]) => [ship, writeRun(run)]));
  }

  set fleet(fleet) {
    this.#berths = new Map(Object.entries(fleet).map(([ship, run]) => [ship, readRun(run)]));
    this.#lifted = undefined;
    if (this.#handles.size === 0) {
      for (const [ship, { length }] of this.#berths)
        this.#handles.set(ship, this.#handle(ship, length));
      fill(this.#layer, [...this.#handles.values()]);
    }
    this.#draw();
  }

  /** What is wrong with the fleet as it is shown, if anything. */
  get fault() {
    const ships = [this.#lastMoved ?? [], [...this.#berths.keys()]].flat();
    return ships.map((ship) => this.#faultOf(ship)).find(Boolean);
  }

  get #shown() {
    return new Map(this.#lifted ? [...this.#berths, this.#lifted] : this.#berths);
  }

  /** @param {string} ship */
  #faultOf(ship) {
    const run = this.#shown.get(ship);
    return run && faultOf(this.#shown, ship, run, this.rules);
  }

  /**
   * @param {string} ship
   * @param {number} length
   */
  #handle(ship, length) {
    const lying = () => /** @type {Run} */ (this.#berths.get(ship));
    return shipHandle(ship, length, {
      drag: (by) => {
        this.#lifted = [ship, moved(lying(), by, this.rules.size)];
        this.#lastMoved = ship;
        this.#draw();
      },
      drop: (kept) =>
        this.#moor(ship, kept && this.#lifted && !this.#faultOf(ship) ? this.#lifted[1] : lying()),
      step: (by) => this.#moor(ship, moved(lying(), by, this.rules.size)),
      turn: (pivot) => this.#moor(ship, turned(this.#berths, ship, lying(), pivot, this.rules)),
    });
  }

  /**
   * @param {string} ship
   * @param {Run} run
   */
  #moor(ship, run) {
    this.#berths.set(ship, run);
    this.#lifted = undefined;
    this.#lastMoved = ship;
    this.#draw();
    announce(`${spoken(ship, run)}. ${this.#faultOf(ship) ?? ""}`);
    play("place");
  }

  #draw() {
    for (const [ship, run] of this.#shown) {
      const handle = /** @type {HTMLElement} */ (this.#handles.get(ship));
      const blamed = !this.#lifted || this.#lifted[0] === ship;
      berth(handle, run);
      handle.ariaLabel = spoken(ship, run);
      handle.classList.toggle("wrong", blamed && Boolean(this.#faultOf(ship)));
    }
    const moored = [...this.#berths].filter(([ship]) => ship !== this.#lifted?.[0]);
    const keptClear = moored.flatMap(([, run]) => squaresAround(run, this.rules.size));
    this.grid.draw({ empty: this.rules.touching ? [] : keptClear });
    this.onChange();
  }
}

/**
 * @param {string} ship
 * @param {Run} run
 */
function spoken(ship, run) {
  return `${ship}, ${[...new Set(writeRun(run).split("-"))].join(" to ")}`;
}
