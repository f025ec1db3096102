// The form that starts the battle: who plays, and how.

import { nameField, opponentField, selectField, timeLimitField } from "../../common/choices.js";
import { fill, h } from "../../common/dom.js";
import { capitalised } from "../../common/names.js";
import { wordsOf } from "../../common/notices.js";
import { startGame } from "../../common/start.js";
import { aimingField } from "../aiming.js";
import { someOf } from "../words.js";
import { captainsOf } from "./captains.js";
import { fleetOf, SIDES } from "./draft.js";

/** @import { Berth } from "./draft.js" */

const SIGHTINGS = [
  ["plain", "Plain: true positions"],
  ["lookouts", "Lookouts: as reported"],
];

/**
 * @param {string[]} levels
 * @param {HTMLElement} ruleBook its field
 * @param {() => object} battle the settings that say which battle, and under what rules
 */
export function sailingOrders(levels, ruleBook, battle) {
  /** @type {Berth[]} */
  let ships = [];
  const seat = h("select");
  const opponent = opponentField(levels);
  const sighting = selectField("Sighting", SIGHTINGS);
  const aiming = aimingField();
  const timeLimit = timeLimitField();
  const company = h("p.soft.hint");
  const problem = h("p.problem", { role: "alert" });
  const start = h("button.primary", "Start the battle");

  /** @param {SubmitEvent} event */
  async function sail(event) {
    event.preventDefault();
    const empty = SIDES.find((side) => !fleetOf(ships, side).length);
    if (empty) return fill(problem, `${capitalised(empty)} has no ships yet.`);
    const side = ships.find(({ captain }) => captain === seat.value)?.side ?? SIDES[0];
    start.disabled = true;
    try {
      await startGame({
        game: "pratt",
        opponent: opponent.value(),
        time_limit: timeLimit.value(),
        settings: {
          ...battle(),
          seat: seat.value,
          sighting: sighting.value(),
          aiming: aiming.setting(ships, side, opponent.value()),
        },
      });
    } catch (error) {
      fill(problem, wordsOf(error));
    }
    start.disabled = false;
  }

  function explain() {
    const teams = captainsOf(ships).length > SIDES.length;
    company.hidden = !teams;
    fill(company, whoElse(opponent.value()));
    fill(problem);
  }

  const element = h(
    "form.card.stack.sailing",
    { "aria-label": "Start the battle", onsubmit: sail, onchange: explain },
    h("h2", "Put to sea"),
    h(
      "div.choices",
      h("label.field", h("span", "You command"), seat),
      opponent.element,
      sighting.element,
      aiming.element,
      ruleBook,
      timeLimit.element,
      nameField().element,
    ),
    company,
    problem,
    start,
  );

  /** @param {Berth[]} berths */
  function show(berths) {
    ships = berths;
    const chosen = seat.value;
    const captains = SIDES.flatMap((side) => captainsOf(fleetOf(ships, side)));
    const options = captains.map((captain) => {
      const names = ships.filter((ship) => ship.captain === captain).map(({ name }) => name);
      const label = `${capitalised(captain)}: ${someOf(names)}`;
      return h("option", { value: captain, selected: captain === chosen }, label);
    });
    fill(seat, options.length ? options : new Option("No ships yet", ""));
    explain();
  }

  return { element, show };
}

/** @param {string} opponent */
function whoElse(opponent) {
  if (opponent === "hot-seat") return "Every captain takes a turn at this device.";
  const guests = opponent === "friend" ? "other captain" : "captain on your side";
  return `You get an invite for each ${guests}, and can give the computer any seat that nobody takes.`;
}
