/** The page on which a referee picks the ships and opens a tally. */

import { api } from "../common/api.js";
import { nameField, selectField } from "../common/choices.js";
import { siteHeader } from "../common/header.js";
import { icon } from "../common/icons.js";
import { t } from "../common/messages.js";
import { attempt, complain, wordsOf } from "../common/notices.js";
import { startPage } from "../common/page.js";
import { h, redraw } from "../common/render.js";
import { startGame } from "../common/start.js";
import { ClubFleets } from "../kit/club-fleets.js";
import { savePdf } from "../paper/print.js";
import { FleetPicker } from "../pratt/ships/picker.js";
import { LONGEST_NAME, named, SIDES } from "../pratt/ships/picks.js";
import { shipClasses } from "../pratt/ships/register.js";
import { RuleBookField } from "../pratt/setup/rule-book-field.js";

/** @import { Pick } from "../pratt/ships/picks.js" */
/** @import { Scenario } from "../pratt/setup/draft.js" */
/** @typedef {{fleets: ClubFleets, picker: FleetPicker, ruleBook: RuleBookField}} Setup */

/** @type {{setup?: Setup, scenarios: Scenario[], scenario?: string, busy?: boolean, problem?: string}} */
const state = { scenarios: [] };
const NO_SHIPS = t("Add some ships first.");

startPage(view);
// The page can be used before the scenarios have come, and without them.
for (const loading of [loadFleets(), loadScenarios()]) loading.catch(showProblem).finally(redraw);

async function loadFleets() {
  const [fleets, classes] = await Promise.all([ClubFleets.open("tally-ships"), shipClasses()]);
  const picker = new FleetPicker(fleets, classes, SIDES);
  state.setup = { fleets, picker, ruleBook: new RuleBookField(fleets, fleets.books) };
}

async function loadScenarios() {
  state.scenarios = await api("/pratt/scenarios");
}

function view() {
  const { setup } = state;
  const problem =
    state.problem === NO_SHIPS && setup?.fleets.ships.length ? undefined : state.problem;
  return [
    siteHeader(),
    h(
      "main.sheet.wide.stack",
      h("header", h("p.eyebrow", t("Pratt’s wargame")), h("h1", t("Referee’s tally"))),
      h(
        "p.lead.soft",
        t(
          "For a battle with models on a real floor. You enter the hits; the tally does the arithmetic, and each captain’s phone shows their own cards.",
        ),
        " ",
        h("a", { href: "/manual/refereeing" }, t("How an evening goes")),
      ),
      setup && fields(setup),
      h("p.problem", { role: "alert" }, problem),
    ),
  ];
}

/** @param {Setup} setup */
function fields({ fleets, picker, ruleBook }) {
  /** @param {(fleets: ClubFleets) => Promise<void>} work */
  const doing = (work) => ({ disabled: state.busy, onclick: () => withShips(fleets, work) });
  return [
    h("div.row.settings", scenarioField(fleets), ruleBook.view()),
    picker.view({ detail: (ship) => captainBox(fleets, ship) }),
    h("p.soft", t("Each ship gets her own QR code. Ships with the same captain share one.")),
    h(
      "div.row.settings",
      nameField(),
      h("button", doing(printCards), icon("print"), t("Print their cards")),
      h("button.primary", doing(openTally), t("Open the tally")),
    ),
  ];
}

/** @param {ClubFleets} fleets */
function scenarioField(fleets) {
  const options = [["", t("Choose…")], ...state.scenarios.map(({ name, title }) => [name, title])];
  return selectField(t("Start from a famous action"), options, state.scenario, (name) =>
    attempt(() => takeScenario(fleets, name)),
  );
}

/**
 * @param {ClubFleets} fleets
 * @param {Pick} ship
 */
function captainBox(fleets, ship) {
  return h("input.captain", {
    value: ship.captain ?? "",
    maxlength: LONGEST_NAME,
    placeholder: t("Captain"),
    "aria-label": t("Captain of {ship}", { ship: ship.name }),
    oninput: ({ target }) => fleets.setCaptain(ship, target.value),
  });
}

/**
 * Its ships, without their captains or their places on the floor.
 * @param {ClubFleets} fleets
 * @param {string} chosen
 */
async function takeScenario(fleets, chosen) {
  state.scenario = chosen;
  const ships = state.scenarios.find(({ name }) => name === chosen)?.battle.ships;
  if (ships) await fleets.replace(ships.map(({ name, ship, side }) => ({ name, ship, side })));
}

/**
 * @param {ClubFleets} fleets
 * @param {(fleets: ClubFleets) => Promise<void>} work
 */
async function withShips(fleets, work) {
  state.problem = fleets.ships.length ? undefined : NO_SHIPS;
  if (state.problem) return;
  state.busy = true;
  await work(fleets).catch(showProblem);
  state.busy = false;
}

/** @param {ClubFleets} fleets */
function openTally({ entrants, rules }) {
  return startGame({ game: "pratt-tally", settings: { ships: entrants, rules: rules.choice } });
}

/** @param {ClubFleets} fleets */
async function printCards(fleets) {
  const job = { ships: named(fleets.ships), rules: fleets.rules.choice };
  for (const note of await savePdf("/pratt/print", job, "cards.pdf")) complain(note);
}

/** @param {unknown} error */
function showProblem(error) {
  state.problem = wordsOf(error);
}
