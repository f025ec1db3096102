/** All that a plain battle can do without, folded away under the floor. */

import { t } from "../../common/messages.js";
import { h } from "../../common/render.js";
import { ArrivalsForm } from "./arrivals-form.js";
import { conditionsFields } from "./conditions.js";
import { Folds } from "./folds.js";
import { OrdersForm } from "./orders-form.js";
import { termsFields } from "./terms.js";

export class BattleOptions {
  #folds = new Folds();
  #setup;
  #arrivals;
  #orders;

  /** @param {import("./battle-setup.js").BattleSetup} setup */
  constructor(setup) {
    this.#setup = setup;
    this.#arrivals = new ArrivalsForm(setup);
    this.#orders = new OrdersForm(setup);
  }

  /** @param {string} side The one that the player takes. */
  view(side) {
    return h(
      "div.folds",
      this.#folds.view(t("Title, floor and nightfall"), () => termsFields(this.#setup)),
      this.#folds.view(t("Night, smoke and collisions"), () => conditionsFields(this.#setup)),
      this.#folds.view(t("Reinforcements"), () => this.#arrivals.view()),
      this.#folds.view(t("Objectives and briefings"), () => this.#orders.view(side)),
    );
  }
}
