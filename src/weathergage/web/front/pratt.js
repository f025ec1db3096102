/** The options of Pratt's wargame: a scenario, and how the captains see and aim. */

import { api } from "../common/api.js";
import { selectField } from "../common/choices.js";
import { t } from "../common/messages.js";
import { h } from "../common/render.js";
import { aimingField, aimingName, sightingField, usualAiming } from "../pratt/aiming.js";
import { Fetched } from "./fetched.js";

/** @import { Choices, Choose, Options } from "./launcher.js" */

/**
 * @typedef {object} Scenario
 * @property {string} name
 * @property {string} title
 * @property {string} briefing
 * @property {{ships: {side: string, captain: string}[]}} battle
 */

/** @implements {Options} */
export class PrattOptions {
  /** @type {Fetched<Scenario[]>} */
  offers = new Fetched(() => api("/pratt/scenarios"));

  /**
   * @param {Choices} chosen
   * @param {Choose} choose
   */
  fields(chosen, choose) {
    const titles = this.#scenarios.map(({ name, title }) => [name, title]);
    const sentences = [
      this.#scenario(chosen).briefing,
      t("You take Blue."),
      chosen.sighting === "lookouts" && t("Lookouts only estimate where the enemy is."),
    ];
    return [
      selectField(t("Scenario"), titles, chosen.scenario, (scenario) => choose({ scenario })),
      h(
        "p.note",
        sentences.map((sentence) => sentence && [sentence, " "]),
        h("a", { href: "/battle" }, t("Choose fleets and teams")),
      ),
      sightingField(chosen.sighting, (sighting) => choose({ sighting })),
      aimingField(chosen.aiming, (aiming) => choose({ aiming })),
    ];
  }

  /** @param {Choices} chosen */
  summary(chosen) {
    return [
      this.#scenario(chosen).title,
      chosen.sighting === "lookouts" && t("Lookouts"),
      chosen.aiming && aimingName(chosen.aiming),
    ];
  }

  /**
   * @param {Choices} chosen
   * @param {string} opponent
   */
  async settings(chosen, opponent) {
    await this.offers.get();
    const { name, battle } = this.#scenario(chosen);
    return {
      scenario: name,
      sighting: chosen.sighting ?? "plain",
      aiming: chosen.aiming || usualAiming(battle.ships, "blue", opponent),
    };
  }

  get #scenarios() {
    return this.offers.value ?? [];
  }

  /** @param {Choices} chosen */
  #scenario({ scenario }) {
    return this.#scenarios.find(({ name }) => name === scenario) ?? this.#scenarios[0];
  }
}
