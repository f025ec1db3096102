import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";

import { recall } from "../../../src/weathergage/web/common/storage.js";
import { captainsOf, mostCaptains } from "../../../src/weathergage/web/pratt/setup/captains.js";
import { faultsOf } from "../../../src/weathergage/web/pratt/setup/faults.js";
import { ShipMover } from "../../../src/weathergage/web/pratt/setup/ship-mover.js";
import { freshStorage } from "../support.js";
import { add, HALL, HOUSE, opened, ownRaid, places, serveCards } from "./support.js";

beforeEach(() => {
  freshStorage();
  serveCards();
});

test("a scenario is started by its name, and leaves the player's own battle alone", async () => {
  const setup = await opened("raid");
  setup.shareOut("blue", 2);
  const captains = { Leander: "blue", Ajax: "blue 2", König: "red" };
  assert.deepEqual(setup.settings, { scenario: "raid", captains, rules: undefined });
  assert.equal(setup.hasOwn, false);
  assert.deepEqual((await opened("raid")).settings.captains, captains);
});

test("a scenario made the player's own loses its briefing, and outlasts the page", async () => {
  const setup = await ownRaid();
  const later = await opened("own");
  assert.deepEqual(later.ships, setup.ships);
  assert.equal(later.draft.terms.briefing, undefined);
});

test("distances grow with a book's ranges, and shrink back", async () => {
  const setup = await opened("raid");
  const before = places(setup);
  await setup.adopt(HALL);
  assert.deepEqual(
    [places(setup)[0], setup.draft.terms.floor],
    [
      [150, 150],
      [720, 540],
    ],
  );
  await setup.adopt(HOUSE);
  assert.deepEqual(places(setup), before);
});

test("a battle that fails to open changes nothing", async () => {
  add(await ownRaid(), "blue", "Hood");
  const setup = await opened("raid");
  serveCards(() => Promise.reject(new Error()));
  await assert.rejects(setup.open("own"), /cannot be reached/);
  await assert.rejects(setup.adopt(HALL), /cannot be reached/);
  assert.deepEqual([setup.name, setup.chosen, setup.rules], ["raid", "raid", HOUSE]);
});

test("a slow opening is shown as chosen, and cannot undo a later one", async () => {
  add(await ownRaid(), "blue", "Hood");
  const setup = await opened("raid");
  let answer;
  serveCards(() => new Promise((resolve) => (answer = resolve)));
  const slow = setup.open("own");
  assert.deepEqual([setup.name, setup.chosen], ["raid", "own"]);
  await setup.open("raid");
  await new Promise(setImmediate);
  answer();
  await slow;
  assert.deepEqual([setup.name, setup.chosen], ["raid", "raid"]);
});

test("fleets are deployed in facing lines, a gun's range apart, the heaviest in the van", async () => {
  const setup = await opened("own");
  add(setup, "blue", "Leander", "Hood");
  add(setup, "red", "König");
  assert.deepEqual(places(setup), [
    [100, 51],
    [100, 60],
    [140, 60],
  ]);
  assert.deepEqual(
    setup.ships.map(({ heading }) => heading),
    [15, 15, 345],
  );
});

test("a newcomer joins her side's first captain, and moves no ship that was placed", async () => {
  const setup = await ownRaid();
  const before = places(setup);
  setup.setCaptain(setup.ships[0], "Harwood");
  add(setup, "blue", "Hood");
  assert.deepEqual(places(setup), [...before, [100, 60]]);
  assert.equal(setup.ships[3].captain, "Harwood");
});

test("neighbours share a captain, and a side leaves the other its seats", async () => {
  const setup = await opened("own");
  add(setup, "blue", ...Array(4).fill("Hood"));
  setup.shareOut("blue", 2);
  assert.deepEqual(
    setup.ships.map(({ captain }) => captain),
    ["blue", "blue", "blue 2", "blue 2"],
  );
  add(setup, "red", ...Array(30).fill("König"));
  setup.shareOut("red", mostCaptains(setup.ships, "red"));
  assert.equal(captainsOf(setup.ships).length, 24);
});

test("a smaller floor moves nothing until it is asked to, and then piles no ships up", async () => {
  const setup = await ownRaid();
  const before = places(setup);
  setup.amend({ floor: [24, 180] });
  assert.deepEqual(places(setup), before);
  assert.deepEqual(faultsOf(setup.draft), ["Leander, Ajax and König are off the floor."]);
  setup.bringOntoFloor();
  assert.deepEqual([new Set(places(setup).map(String)).size, faultsOf(setup.draft)], [3, []]);
  await setup.retrace("undo");
  setup.amend({ floor: [100, 45] });
  setup.bringOntoFloor();
  assert.deepEqual(places(setup), [
    [50, 45],
    [50, 40],
    [100, 45],
  ]);
});

test("a floor that is measured before any ship is added stays that size", async () => {
  const setup = await ownRaid();
  setup.clear();
  setup.amend({ floor: [120, 96] });
  add(setup, "blue", "Hood");
  assert.deepEqual(setup.draft.terms.floor, [120, 96]);
});

test("a fleet is moved and turned in its formation, and remembered there", async () => {
  const setup = await ownRaid();
  const mover = new ShipMover(setup);
  mover.take("Leander");
  mover.withHerFleet = true;
  mover.move({ x: 70 });
  mover.turn(90);
  assert.deepEqual(places(recall("battle").own), [
    [70, 50],
    [60, 50],
    [150, 50],
  ]);
  assert.deepEqual(
    setup.ships.map(({ heading }) => heading),
    [90, 90, 0],
  );
});

test("a fleet stops at the edge in its formation, and leaves a later wave where it is", async () => {
  const setup = await ownRaid();
  add(setup, "blue", "Hood");
  setup.setArrival([setup.ships[3]], 5);
  const mover = new ShipMover(setup);
  mover.take("Leander");
  mover.withHerFleet = true;
  mover.move({ y: 0 });
  assert.deepEqual(places(setup), [
    [50, 10],
    [50, 0],
    [150, 50],
    [100, 60],
  ]);
});

test("a fleet is not turned where its formation cannot fit", async () => {
  const setup = await ownRaid();
  setup.ships[1].y = 170;
  setup.amend({ floor: [100, 180] });
  const [mover, before] = [new ShipMover(setup), places(setup)];
  mover.take("Leander");
  mover.withHerFleet = true;
  mover.turn(90);
  assert.deepEqual(places(setup), before);
});

test("fleets are deployed within a room, however small", async () => {
  const setup = await opened("own");
  setup.amend({ floor: [60, 40], room: [60, 40] });
  for (const side of ["blue", "red"]) add(setup, side, ...Array(8).fill("Hood"));
  setup.redeploy();
  assert.deepEqual([setup.file.floor, faultsOf(setup.draft)], [[60, 40], []]);
  assert.equal(new Set(places(setup).map(String)).size, 16);
});

test("a ship stays in hand when she is renamed, but not when she is removed", async () => {
  const setup = await ownRaid();
  const mover = new ShipMover(setup);
  mover.take("Leander");
  setup.ships[0].name = "Hero";
  assert.equal(mover.inHand.name, "Hero");
  setup.setShips(setup.ships.slice(1));
  assert.equal(mover.inHand, undefined);
});
