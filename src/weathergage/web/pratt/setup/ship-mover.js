/** Moving ships about the floor by hand: one at a time, or a whole fleet in its formation. */

import { fleetOf } from "../ships/picks.js";
import { along, bearingTo, compass, distance, turnBetween } from "../geometry.js";
import { keptOn } from "./deployment.js";
import { onTheFloor } from "./rules.js";

/** @import { Pose } from "../geometry.js" */
/** @import { BattleSetup } from "./battle-setup.js" */
/** @import { Berth } from "./draft.js" */

export class ShipMover {
  withHerFleet = false;
  /** @type {Berth | undefined} */
  #taken;
  #setup;

  /** @param {BattleSetup} setup */
  constructor(setup) {
    this.#setup = setup;
  }

  /** She is let go when she is removed, or another battle is opened. */
  get inHand() {
    return this.#setup.ships.find((ship) => ship === this.#taken);
  }

  /** Every ship, as a chart draws her. */
  get models() {
    const { ships, rules } = this.#setup;
    const carried = new Set(this.#carried());
    return ships.map((ship) => ({
      ...ship,
      length: onTheFloor(ship.card.length, rules.book),
      beam: onTheFloor(ship.card.beam, rules.book),
      fullBeam: rules.book.hull.full_beam,
      selected: carried.has(ship),
    }));
  }

  /** With no such ship, the hand is emptied. @param {string} [name] */
  take(name) {
    this.#taken = this.#setup.ships.find((ship) => ship.name === name);
  }

  /** Those carried with the ship in hand keep their stations on her. @param {Partial<Pose>} change */
  move(change) {
    const { inHand } = this;
    if (!inHand) return;
    const { draft } = this.#setup;
    const [from, to] = [{ ...inHand }, { ...inHand, ...change }];
    const turn = turnBetween(from.heading, to.heading);
    for (const ship of this.#carried()) {
      const station = along(to, bearingTo(from, ship) + turn, distance(from, ship));
      const heading = compass(Math.round(ship.heading + turn));
      Object.assign(ship, keptOn(station, draft.terms.floor), { heading });
    }
    draft.byHand = true;
    this.#setup.keep();
  }

  /** @param {number} degrees To starboard. */
  turn(degrees) {
    if (this.inHand) this.move({ heading: this.inHand.heading + degrees });
  }

  #carried() {
    const { inHand } = this;
    if (!inHand) return [];
    return this.withHerFleet ? fleetOf(this.#setup.ships, inHand.side) : [inHand];
  }
}
