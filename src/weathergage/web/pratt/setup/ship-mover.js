/** Moving ships about the floor by hand: one at a time, or a whole wave in its formation. */

import { t } from "../../common/messages.js";
import { complain } from "../../common/notices.js";
import { along, bearingTo, compass, distance, turnBetween } from "../geometry.js";
import { fleetOf } from "../ships/picks.js";
import { keptOnTogether } from "./deployment.js";
import { arrivalOf } from "./draft.js";
import { modelInches } from "./rules.js";

/** @import { Pose } from "../geometry.js" */
/** @import { BattleSetup } from "./battle-setup.js" */
/** @import { Berth } from "./draft.js" */

/** How plainly a ship is drawn who comes later. */
const FAINT = 0.65;

export class ShipMover {
  withHerFleet = false;
  /** @type {Berth | undefined} */
  #taken;
  #setup;

  /** @param {BattleSetup} setup */
  constructor(setup) {
    this.#setup = setup;
  }

  /** She is let go when she is removed. Undoing puts a copy of her in her place. */
  get inHand() {
    const { ships } = this.#setup;
    const taken = this.#taken;
    return ships.find((ship) => ship === taken) ?? ships.find(({ name }) => name === taken?.name);
  }

  /** Every ship, as a chart draws her. */
  get models() {
    const { ships, rules } = this.#setup;
    const carried = new Set(this.#carried());
    return ships.map((ship) => ({
      ...ship,
      length: modelInches(ship.card.length, rules.book),
      beam: modelInches(ship.card.beam, rules.book),
      fullBeam: rules.book.hull.full_beam,
      selected: carried.has(ship),
      ...(arrivalOf(ship) > 1 && {
        presence: FAINT,
        note: t("due in turn {turn}", { turn: arrivalOf(ship) }),
      }),
    }));
  }

  /** With no such ship, the hand is emptied. @param {string} [name] */
  take(name) {
    this.#taken = this.#setup.ships.find((ship) => ship.name === name);
  }

  /**
   * Those carried with the ship in hand keep their stations on her.
   * @param {Partial<Pose>} change
   * @param {unknown} [stroke] Moves that share one are undone together.
   */
  move(change, stroke) {
    const { inHand } = this;
    if (!inHand) return;
    const { draft } = this.#setup;
    const [from, to] = [{ ...inHand }, { ...inHand, ...change }];
    const turn = turnBetween(from.heading, to.heading);
    const carried = this.#carried();
    const stations = carried.map((ship) =>
      along(to, bearingTo(from, ship) + turn, distance(from, ship)),
    );
    const places = keptOnTogether(stations, draft.terms.floor, this.#setup.unit);
    if (!places) return complain(t("The fleet would not fit on the floor in that formation."));
    for (const [rank, ship] of carried.entries()) {
      Object.assign(ship, places[rank], { heading: compass(Math.round(ship.heading + turn)) });
    }
    draft.byHand = true;
    this.#setup.keep(t("moving {ship}", { ship: inHand.name }), stroke);
  }

  /** @param {number} degrees To starboard. */
  turn(degrees) {
    if (this.inHand) this.move({ heading: this.inHand.heading + degrees });
  }

  #carried() {
    const { inHand } = this;
    if (!inHand) return [];
    if (!this.withHerFleet) return [inHand];
    const fleet = fleetOf(this.#setup.ships, inHand.side);
    return fleet.filter((ship) => arrivalOf(ship) === arrivalOf(inHand));
  }
}
