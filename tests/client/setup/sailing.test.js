import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";

import { SailingForm } from "../../../src/weathergage/web/pratt/setup/purposes/sailing.js";
import { scenarioChooser } from "../../../src/weathergage/web/pratt/setup/scenarios.js";
import { findAll, freshStorage, textOf } from "../support.js";
import { opened, ownRaid, RAID } from "./support.js";

beforeEach(freshStorage);

function formFor(setup) {
  const form = new SailingForm(setup, ["cadet", "admiral"]);
  setup.onChange = () => form.update();
  form.update();
  return form;
}

test("left alone, the form asks for what it shows first", async () => {
  const { opponent, time_limit, settings } = formFor(await opened("raid")).request();
  assert.deepEqual(
    [opponent, time_limit, settings.seat, settings.sighting, settings.aiming],
    ["computer:cadet", undefined, "blue", "plain", "assisted"],
  );
});

test("the chosen seat is kept for as long as it has a ship", async () => {
  const setup = await ownRaid();
  const form = formFor(setup);
  setup.shareOut("blue", 2);
  form.seat = "blue 2";
  setup.redeploy();
  assert.equal(form.request().settings.seat, "blue 2");
  setup.shareOut("blue", 1);
  assert.equal(form.request().settings.seat, "blue");
});

test("a side with no ships is named", async () => {
  const setup = await ownRaid();
  setup.setShips(setup.ships.slice(0, 2));
  assert.throws(() => formFor(setup).request(), { message: "Red has no ships yet." });
});

test("a scenario's size is told in the singular too", () => {
  const duel = { ...RAID, battle: { ships: RAID.battle.ships.slice(1) } };
  assert.deepEqual(findAll(scenarioChooser([RAID, duel], "raid"), "span").map(textOf), [
    "Pick and place them",
    "2 ships against 1",
    "1 ship against 1",
  ]);
});
