/** The options of Pratt's wargame: a scenario, and how the captains see and aim. */

import { api } from "../common/api.js";
import { selectField } from "../common/choices.js";
import { fill, h } from "../common/dom.js";
import { aimingField } from "../pratt/aiming.js";

const SIGHTINGS = [
  ["plain", "Plain sight"],
  ["lookouts", "Lookouts (harder)"],
];

/**
 * @param {Record<string, any>} last
 * @returns {Promise<import("./launcher.js").Options>}
 */
export async function prattOptions(last) {
  /** @type {{name: string, title: string, briefing: string, battle: {ships: import("../pratt/aiming.js").Posted[]}}[]} */
  const offers = await api("/pratt/scenarios");
  const titles = offers.map(({ name, title }) => [name, title]);
  const scenario = selectField("Scenario", titles, last.scenario);
  const sighting = selectField("Sighting", SIGHTINGS, last.sighting);
  const aiming = aimingField(last.aiming);
  const note = h("p.note");
  const chosen = () => ({
    scenario: scenario.value(),
    sighting: sighting.value(),
    aiming: aiming.value(),
  });
  const offer = () => offers.filter(({ name }) => name === scenario.value())[0];

  function draw() {
    fill(
      note,
      offer().briefing,
      " You take Blue. ",
      sighting.value() === "lookouts" && "Lookouts only estimate where the enemy is. ",
      h("a", { href: "/battle" }, "Choose fleets and teams"),
    );
  }
  for (const { element } of [scenario, sighting]) element.addEventListener("input", draw);
  draw();
  return {
    fields: [scenario.element, note, sighting.element, aiming.element],
    settings: (opponent = "friend") => ({
      ...chosen(),
      aiming: aiming.setting(offer().battle.ships, "blue", opponent),
    }),
    summary: () => [
      scenario.label(),
      sighting.value() === "lookouts" ? "Lookouts" : "",
      aiming.value() && aiming.label(),
    ],
    chosen,
  };
}
