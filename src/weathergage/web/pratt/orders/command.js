// The ships that a captain has afloat, and who among them leads whom.

import { divisionName } from "../stored-text.js";
import { afloat, shipsOf } from "../view.js";
import { divisionsOf } from "./divisions.js";

/** @import { Envelope, OwnShip } from "../view.js" */
/** @import { Organisation } from "./divisions.js" */

export class Command {
  #divisionOf;
  #shooting;

  /**
   * @param {Envelope} envelope
   * @param {Organisation} organisation
   * @param {string[]} roll the order to keep them in; any others come after
   */
  constructor({ view, seat, outcome }, organisation, roll) {
    /** @param {OwnShip} ship */
    const place = ({ name }) => (roll.includes(name) ? roll.indexOf(name) : roll.length);
    const atSea = outcome ? [] : shipsOf(view, seat).filter(afloat);
    /** The ships that can still be given orders. */
    this.ships = atSea.sort((one, other) => place(one) - place(other));
    this.divisions = divisionsOf(view, this.ships, organisation);
    this.#divisionOf = new Map(
      this.divisions.flatMap((division) => division.ships.map((ship) => [ship, division])),
    );
    this.#shooting = view.phase === "shooting";
  }

  /** What is ordered as one: each division, and each ship that is in none. */
  get units() {
    const firsts = new Set(this.ships.map((ship) => this.leaderOf(ship)));
    return [...firsts].map((ship) => this.unitOf(ship));
  }

  /** The ships that the captain orders: all but those that are handed over. */
  get orderable() {
    return this.ships.filter((ship) => !this.isHandedOver(ship));
  }

  /** @param {OwnShip} ship */
  divisionOf(ship) {
    return this.#divisionOf.get(ship);
  }

  /** Herself, if she is in no division. @param {OwnShip} ship */
  leaderOf(ship) {
    const division = this.divisionOf(ship);
    if (!division) return ship;
    return this.#shooting ? division.director : division.ships[0];
  }

  /** Her division with its leader first, or herself alone. @param {OwnShip} ship */
  unitOf(ship) {
    return [...new Set([this.leaderOf(ship), ...(this.divisionOf(ship)?.ships ?? [])])];
  }

  /** Which of the units she is in. @param {OwnShip | undefined} ship */
  placeOf(ship) {
    return this.units.findIndex((unit) => unit.some((each) => each === ship));
  }

  /** A leader stands for her division. @param {OwnShip} ship */
  nameOf(ship) {
    const led = this.leaderOf(ship) === ship && this.divisionOf(ship);
    return led ? divisionName(led.name) : ship.name;
  }

  /** @param {OwnShip} ship */
  isHandedOver(ship) {
    return Boolean(this.divisionOf(ship)?.deputy);
  }

  /** A leader goes no faster than her division can. @param {OwnShip} ship */
  bestSpeed(ship) {
    const division = this.divisionOf(ship);
    return division?.ships[0] === ship ? division.bestSpeed : ship.top_speed;
  }
}
