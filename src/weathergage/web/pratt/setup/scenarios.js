/** Choosing a scenario, and reading its briefing. */

import { t, tn, translated } from "../../common/messages.js";
import { sideName } from "../../common/names.js";
import { h } from "../../common/render.js";
import { fleetOf, SIDES } from "../ships/picks.js";
import { figure } from "../words.js";
import { OWN } from "./battle-setup.js";

/** @import { Scenario, Terms } from "./draft.js" */

const OWN_TITLE = t("Your own fleets");

/**
 * @param {Scenario[]} scenarios
 * @param {string} chosen
 * @param {(name: string) => unknown} choose
 */
export function scenarioChooser(scenarios, chosen, choose) {
  const choices = [
    ...scenarios.map((scenario) => [scenario.name, scenario.title, sizeOf(scenario)]),
    [OWN, OWN_TITLE, t("Pick and place them")],
  ];
  const labels = choices.map(([value, title, size]) => {
    const radio = { type: "radio", name: "scenario", value, checked: value === chosen };
    const onchange = () => choose(value);
    return h("label", h("input", { ...radio, onchange }), h("b", title), h("span", size));
  });
  return h("div.scenarios", { role: "radiogroup", "aria-label": t("Scenario") }, labels);
}

/** @param {Terms} terms */
export function briefingOf({ title, briefing, favoured, floor, last_turn }) {
  const [width, depth] = floor;
  const details = [
    tn("Floor {width} × {count} inch", "Floor {width} × {count} inches", depth, {
      width: figure(width),
    }),
    t("Nightfall on turn {turn}", { turn: String(last_turn) }),
  ];
  const favour = favoured && t("{side} favoured", { side: sideName(favoured) });
  return h(
    "div.stack",
    { id: "briefing" },
    h(
      "div.row",
      h("h2", title ? translated(title) : OWN_TITLE),
      favour && h("p.favoured", { "data-side": favoured }, favour),
    ),
    briefing && h("p.words", translated(briefing)),
    h("p.eyebrow", details.join(" · ")),
  );
}

/** @param {Scenario} scenario */
function sizeOf({ battle }) {
  const [count, enemies] = SIDES.map((side) => fleetOf(battle.ships, side).length);
  return tn("{count} ship against {enemies}", "{count} ships against {enemies}", count, {
    enemies,
  });
}
