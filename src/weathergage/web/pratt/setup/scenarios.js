/** Choosing a scenario. */

import { t, tn } from "../../common/messages.js";
import { h } from "../../common/render.js";
import { fleetOf, SIDES } from "../ships/picks.js";
import { knownTo } from "./draft.js";
import { OWN } from "./keeping/open-battle.js";

/** @import { Scenario } from "./draft.js" */

export const OWN_TITLE = t("Your own fleets");

/**
 * @param {Scenario[]} scenarios
 * @param {string} chosen
 * @param {(name: string) => unknown} choose
 * @param {string} [side] The one that the player takes. An organiser has none.
 */
export function scenarioChooser(scenarios, chosen, choose, side) {
  const choices = [
    [OWN, OWN_TITLE, t("Pick and place them")],
    ...scenarios.map((scenario) => [scenario.name, scenario.title, sizeOf(scenario, side)]),
  ];
  const labels = choices.map(([value, title, size]) => {
    const checked = value === chosen;
    const radio = { type: "radio", name: "scenario", value, checked };
    const onchange = () => choose(value);
    // Its key makes the title anew when it is chosen, which brings it into view.
    const heading = h("b", checked ? { key: "chosen", attach: slideTo } : {}, title);
    return h("label", h("input", { ...radio, onchange }), heading, h("span", size));
  });
  return h("div.scenarios", { role: "radiogroup", "aria-label": t("Scenario") }, labels);
}

/** On a phone the scenarios slide sideways. The page itself must not scroll. @param {HTMLElement} title */
function slideTo(title) {
  const [label, strip] = [title.closest("label"), title.closest(".scenarios")];
  if (!label || !strip) return;
  const { offsetLeft, offsetWidth } = label;
  const [least, most] = [offsetLeft + offsetWidth - strip.clientWidth, offsetLeft];
  if (strip.scrollLeft < least || strip.scrollLeft > most) strip.scrollLeft = most;
}

/** @type {(scenario: Scenario, side?: string) => string} */
function sizeOf({ battle }, side) {
  const ships = knownTo(battle.ships, side);
  const [count, enemies] = SIDES.map((each) => fleetOf(ships, each).length);
  return tn("{count} ship against {enemies}", "{count} ships against {enemies}", count, {
    enemies,
  });
}
