// Choosing a scenario, and reading its briefing.

import { h } from "../../common/dom.js";
import { capitalised, counted } from "../../common/names.js";
import { figure } from "../words.js";
import { fleetOf, SIDES } from "./draft.js";

/** @import { Checked, Terms } from "./draft.js" */
/** @typedef {Checked & {name: string, title: string}} Scenario */

/** What stands for the player's own battle, among the scenarios' names. */
export const OWN = "own";
const OWN_TITLE = "Your own fleets";

/** @param {Scenario[]} scenarios @param {(name: string) => void} choose */
export function scenarioChooser(scenarios, choose) {
  /** @type {(value: string, title: string, size: string) => HTMLElement} */
  const choice = (value, title, size) =>
    h(
      "label",
      h("input", { type: "radio", name: "scenario", value, onchange: () => choose(value) }),
      h("b", title),
      h("span", size),
    );
  const famous = scenarios.map(({ name, title, battle }) => {
    const sizes = SIDES.map((side) => fleetOf(battle.ships, side).length);
    return choice(name, title, `${counted(sizes[0], "ship")} against ${sizes[1]}`);
  });
  const element = h(
    "div.scenarios",
    { role: "radiogroup", "aria-label": "Scenario" },
    famous,
    choice(OWN, OWN_TITLE, "Pick and place them"),
  );
  /** @param {string} name */
  function show(name) {
    for (const input of element.querySelectorAll("input")) input.checked = input.value === name;
  }
  return { element, show };
}

/** @param {Terms} terms */
export function briefingOf({ title, briefing, favoured, floor, last_turn }) {
  const details = [
    `Floor ${floor.map(figure).join(" × ")} inches`,
    `Nightfall on turn ${last_turn}`,
  ];
  return [
    h(
      "div.row",
      h("h2", title ?? OWN_TITLE),
      favoured && h("p.favoured", { "data-side": favoured }, `${capitalised(favoured)} favoured`),
    ),
    briefing ? h("p.words", briefing) : null,
    h("p.eyebrow", details.join(" · ")),
  ];
}
