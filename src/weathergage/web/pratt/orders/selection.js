// The ships that a captain has in hand.

/** @import { OwnShip } from "../view.js" */
/** @import { Command } from "./command.js" */

export class Selection {
  #command;

  /** @param {Command} command @param {string[]} names with none of them left, the first unit is taken */
  constructor(command, names) {
    const named = names.flatMap((name) => command.ships.find((ship) => ship.name === name) ?? []);
    const unit = named.length ? command.unitOf(named[0]) : (command.units.at(0) ?? []);
    const whole = !named.length || unit.every((ship) => named.includes(ship));
    this.#command = command;
    /** The ship in hand first. Of a whole division, that is its leader. */
    this.ships = whole ? [...new Set([...unit, ...named])] : named;
    /** The division in hand, if the whole of one is. */
    this.division = whole && unit.length ? command.divisionOf(unit[0]) : undefined;
    /** Those that the helm steers. The rest follow one of them, or are handed over. */
    this.steered = this.ships.filter((ship) => {
      const leader = command.leaderOf(ship);
      return !command.isHandedOver(ship) && (ship === leader || !this.has(leader));
    });
  }

  /** @param {OwnShip} ship */
  has(ship) {
    return this.ships.includes(ship);
  }

  /** @param {OwnShip[]} ships */
  hasAll(ships) {
    return ships.every((ship) => this.has(ship));
  }

  /** With some ships added or, if all are in it already, taken out. @param {OwnShip[]} ships */
  toggling(ships) {
    if (this.hasAll(ships)) return this.ships.filter((ship) => !ships.includes(ship));
    return [...new Set([...this.ships, ...ships])];
  }

  /** The next unit, or the one before. @param {1 | -1} way */
  neighbour(way) {
    const { units } = this.#command;
    return units.at((this.#command.placeOf(this.ships[0]) + way) % units.length) ?? [];
  }
}
