// The panel beside a replay: how well each captain guessed, what was ordered, and every card.

import { t } from "../../common/messages.js";
import { nameOf } from "../../common/names.js";
import { h } from "../../common/render.js";
import { cardSheet } from "../panel/cards.js";
import { pages, tabs } from "../panel/controls.js";
import { fleets } from "../panel/fleets.js";
import { shipNamed } from "../view.js";
import { ordersOf } from "./disclosure.js";
import { errorChart, errorsKey } from "./errors.js";
import { extentOf, guessesOf } from "./guesses.js";

/** @import { Occupant } from "../../common/envelope.js" */
/** @import { Child } from "../../common/render.js" */
/** @import { History, View } from "../view.js" */
/** @import { Moment } from "./history.js" */

export class ReplayPapers {
  /** @type {string | undefined} */
  #sheet;
  #captains;
  #extent;
  #seats;
  #follow;

  /**
   * @param {History} history
   * @param {Occupant[]} seats
   * @param {(name: string) => void} follow called with a ship that is chosen here
   */
  constructor(history, seats, follow) {
    const sides = new Map(history.ships.map(({ captain, side }) => [captain, side]));
    this.#captains = [...sides].map(([seat, side]) => ({
      name: nameOf(seats, seat),
      side,
      guesses: guessesOf(history, seat),
    }));
    const everyGuess = this.#captains.flatMap(({ guesses }) => guesses);
    this.#extent = extentOf(history, everyGuess);
    this.#seats = seats;
    this.#follow = follow;
  }

  /**
   * @param {Moment} moment
   * @param {string} followed
   * @param {Child} notes of the bots, if they played
   * @param {View} [sent] to a bot. The sheets then tell no more than it does.
   */
  view(moment, followed, notes, sent) {
    const view = sent ?? moment.view;
    const ship = shipNamed(view, followed) ?? view.ships[0];
    /** @type {Record<string, string | false>} */
    const sheets = {
      notes: Boolean(notes) && t("Log"),
      errors: !sent && t("Range errors"),
      orders: !sent && t("Orders"),
      fleets: t("Fleets"),
      cards: t("Cards"),
    };
    const offered = Object.keys(sheets).filter((each) => sheets[each]);
    const sheet = offered.find((each) => each === this.#sheet) ?? offered[0];
    return h(
      "section.panel",
      { "aria-label": t("Disclosures") },
      tabs(sheets, sheet, (chosen) => (this.#sheet = chosen)),
      pages(
        sheet,
        sheet === "notes" && notes,
        sheet === "errors" && h("div.reading", this.#charts(view.turn), errorsKey()),
        sheet === "orders" && h("div.reading", ordersOf(moment, this.#seats)),
        sheet === "fleets" && h("div.reading", this.#fleets(view)),
        sheet === "cards" && cardSheet(view, ship, this.#follow),
      ),
    );
  }

  /** @param {number} turn */
  #charts(turn) {
    return this.#captains.map((captain) =>
      errorChart(captain.guesses, this.#extent, captain, turn),
    );
  }

  /** @param {View} view */
  #fleets(view) {
    /** @param {string} name */
    const inspect = (name) => {
      this.#follow(name);
      this.#sheet = "cards";
    };
    return fleets(view, (seat) => nameOf(this.#seats, seat), inspect);
  }
}
