// The page on which a battle is chosen or made, shared among captains, and started.

import { api, serverInfo } from "../../common/api.js";
import { confirmDialog } from "../../common/dialogs.js";
import { fill, find, h } from "../../common/dom.js";
import { addSiteHeader } from "../../common/header.js";
import { icon } from "../../common/icons.js";
import { attempt, toast, wordsOf } from "../../common/notices.js";
import { exportButtons } from "../../lists/lists.js";
import { fleetPicker } from "../catalogue/picker.js";
import { named } from "../catalogue/picks.js";
import { captainCountField, captainField } from "./captains.js";
import { BattleSetup } from "./battle-setup.js";
import { battleOf, SIDES } from "./draft.js";
import { loadBattle, saveBattle } from "./file.js";
import { placing } from "./placing.js";
import { ruleBookField, ruleBooks } from "./rules.js";
import { sailingOrders } from "./sailing.js";
import { briefingOf, OWN, scenarioChooser } from "./scenarios.js";
import { termsFields } from "./terms.js";

/** @import { IconName } from "../../common/icons.js" */
/** @import { Scenario } from "./scenarios.js" */

addSiteHeader();
mount().catch((error) => fill(find("#waiting"), wordsOf(error)));

async function mount() {
  /** @type {[Scenario[], Awaited<ReturnType<typeof ruleBooks>>, {levels: Record<string, string[]>}]} */
  const [scenarios, books, { levels }] = await Promise.all([
    api("/pratt/scenarios"),
    ruleBooks(),
    serverInfo(),
  ]);
  const setup = new BattleSetup(scenarios, [...books.values()][0]);

  /** Do something to the setup, and show how it then stands. @param {() => unknown} work */
  const change = async (work) => {
    await attempt(async () => work());
    draw();
  };
  /** @type {(picture: IconName, label: string, work: () => unknown) => HTMLElement} */
  const button = (picture, label, work) =>
    h("button", { onclick: () => change(work) }, icon(picture), label);
  const recaptained = () => change(() => setup.keep());

  const chooser = scenarioChooser(scenarios, (name) => change(() => setup.open(name)));
  const floor = placing(() => setup.keep());
  const terms = termsFields((amendment) => change(() => setup.amend(amendment)));
  const ruleBook = ruleBookField(books, (rules) => setup.adopt(rules).then(draw));
  const orders = sailingOrders(levels.pratt, ruleBook, () => setup.settings());
  const picker = await fleetPicker({
    sides: SIDES,
    rules: () => setup.rules.choice,
    onChange(ships) {
      setup.muster(ships);
      drawBattle();
    },
    detail: (ship) => captainField(setup.draft.ships, ship, recaptained),
    tools: (side) => captainCountField(setup.draft.ships, side, recaptained),
  });

  function drawBattle() {
    const { name, draft, rules, isOwn } = setup;
    history.replaceState(null, "", `?scenario=${name}`);
    chooser.show(name);
    fill(find("#briefing"), briefingOf(draft.terms));
    for (const part of document.querySelectorAll("[data-own]"))
      part.toggleAttribute("hidden", !isOwn);
    find("#adapting").hidden = isOwn;
    find("#floor").hidden = draft.ships.length === 0;
    floor.show(draft, rules.book, !isOwn);
    terms.show(draft.terms);
    orders.show(draft.ships);
  }

  function draw() {
    drawBattle();
    picker.show(setup.draft.ships, { fixed: !setup.isOwn });
  }

  const mayReplaceOwn = async () =>
    !setup.hasOwn ||
    confirmDialog(
      "Replace your own fleets?",
      "They are lost unless you have saved them.",
      "Replace them",
    );

  async function load() {
    const checked = await loadBattle();
    if (!checked || !(await mayReplaceOwn())) return;
    await setup.load(checked);
    toast("The battle is loaded.");
  }

  const exported = () => named(setup.draft.ships);
  const adapt = async () => (await mayReplaceOwn()) && setup.makeOwn();
  const clear = async () => (await mayReplaceOwn()) && setup.clear();
  fill(find("#chooser"), chooser.element);
  fill(find("#chart"), floor.chart);
  fill(find("#placing"), floor.controls);
  fill(
    find("#deploying"),
    button("shuffle", "Deploy automatically", () => setup.redeploy()),
  );
  fill(find("#terms"), terms.element);
  fill(find("#orders"), orders.element);
  fill(find("#picker"), picker.element);
  fill(find("#adapting"), button("copy", "Change these fleets", adapt));
  fill(find("#clearing"), button("close", "Start afresh", clear));
  fill(find("#exporting"), exportButtons(exported));

  const asked = new URLSearchParams(location.search).get("scenario");
  const known = [...scenarios.map(({ name }) => name), OWN];
  await change(() => setup.open(known.find((name) => name === asked) ?? known[0]));
  fill(find("#files"), [
    button("upload", "Load a battle", load),
    button("download", "Save the battle", () => saveBattle(battleOf(setup.draft))),
  ]);
  find("#waiting").remove();
  find("#setup").hidden = false;
}
