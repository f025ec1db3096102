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
/** @import { History, View } from "../view.js" */
/** @import { Moment } from "./history.js" */

const SHEETS = {
  errors: t("Range errors"),
  orders: t("Orders"),
  fleets: t("Fleets"),
  cards: t("Cards"),
};

export class ReplayPapers {
  #sheet = "errors";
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

  /** @param {Moment} moment @param {string} followed */
  view(moment, followed) {
    const [sheet, { view }] = [this.#sheet, moment];
    const ship = shipNamed(view, followed);
    return h(
      "section.panel",
      { "aria-label": t("Disclosures") },
      tabs(SHEETS, sheet, (chosen) => (this.#sheet = chosen)),
      pages(
        sheet,
        sheet === "errors" && h("div.reading", this.#charts(view.turn), errorsKey()),
        sheet === "orders" && h("div.reading", ordersOf(moment, this.#seats)),
        sheet === "fleets" && h("div.reading", this.#fleets(view)),
        sheet === "cards" && ship && cardSheet(view, ship, this.#follow),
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
