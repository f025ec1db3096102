import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";

import { briefingOf } from "../../../src/weathergage/web/pratt/setup/briefing.js";
import { faultsOf } from "../../../src/weathergage/web/pratt/setup/faults.js";
import { ruleBooks } from "../../../src/weathergage/web/pratt/setup/rules.js";
import { freshStorage, textOf } from "../support.js";
import { HALL, HOUSE, opened, ownRaid, places, RAID, serveCards } from "./support.js";

beforeEach(() => {
  freshStorage();
  serveCards();
});

const ESCAPE = { side: "blue", goal: "escape", ships: ["Leander", "Ajax"], count: 1, edge: "east" };
const SINK = { side: "red", goal: "sink", ships: ["Ajax"] };
const ORDERS = { objectives: [ESCAPE, SINK], briefings: { blue: "Run.", red: "Hunt." } };

async function raidWithOrders() {
  const setup = await ownRaid();
  setup.amend(ORDERS);
  return setup;
}

test("options that are switched on and off again leave no key behind", async () => {
  const setup = await ownRaid();
  const plain = setup.settings;
  setup.amend({ visibility: undefined, smoke: false, collisions: false, objectives: [] });
  setup.setLand([]);
  setup.brief(" ", "red");
  setup.setArrival(setup.ships, 1);
  assert.deepEqual([setup.settings, setup.file], [plain, plain.scenario]);
});

test("objectives follow a ship that is renamed", async () => {
  const setup = await raidWithOrders();
  setup.ships[1].name = "Orion";
  setup.setShips(setup.ships);
  assert.deepEqual(setup.file.objectives, [
    { ...ESCAPE, ships: ["Leander", "Orion"] },
    { ...SINK, ships: ["Orion"] },
  ]);
});

test("a ship that goes or changes sides leaves them, and one with no ship left goes too", async () => {
  const removing = (setup) => setup.setShips(setup.ships.toSpliced(1, 1));
  const turning = (setup) => setup.setSide([setup.ships[1]], "red");
  for (const change of [removing, turning]) {
    const setup = await raidWithOrders();
    change(setup);
    const { count: _, ...whole } = ESCAPE;
    assert.deepEqual(setup.file.objectives, [{ ...whole, ships: ["Leander"] }]);
    assert.equal(setup.ships[1].captain, "red");
  }
});

test("a side is shown its own orders alone", async () => {
  const { terms } = (await raidWithOrders()).draft;
  const [blue, red] = ["blue", "red"].map((side) => textOf(briefingOf(terms, side)));
  assert.match(blue, /Run\.Escape with 1 of Leander and Ajax\. The way out is by the east edge\./);
  assert.match(red, /Hunt\.Sink Ajax\./);
  assert.doesNotMatch(blue, /Hunt|Sink/);
  assert.doesNotMatch(red, /Run|Escape/);
});

test("an arrival after the end, and an objective with no ships, are faults", async () => {
  const setup = await ownRaid();
  setup.setArrival([setup.ships[1]], 20);
  setup.amend({ last_turn: 19, objectives: [{ ...SINK, ships: [] }] });
  assert.deepEqual(faultsOf(setup.draft), [
    "Ajax arrives after the last turn.",
    "Red has an objective with no ships.",
  ]);
});

test("a scenario keeps its orders when it is made the player's own", async () => {
  const setup = await opened("raid");
  setup.scenarios = [{ ...RAID, battle: { ...RAID.battle, ...ORDERS, visibility: 0 } }];
  await setup.open("raid");
  await setup.makeOwn();
  const { objectives, briefings, visibility } = (await opened("own")).file;
  assert.deepEqual([{ objectives, briefings }, visibility], [ORDERS, 0]);
});

test("a file's own book is adopted without scaling, outlasts the page, and is saved", async () => {
  const battle = { ...RAID.battle, rules: "hall" };
  await (await opened("raid")).load({ ...RAID, battle, book: HALL.book });
  const setup = await opened("own");
  assert.deepEqual([setup.settings.rules, setup.file.rules], ["hall", "hall"]);
  await setup.adopt(HALL);
  assert.deepEqual(places(setup), places(battle));
  await setup.adopt(HOUSE);
  assert.equal(JSON.stringify([setup.settings, setup.file]).includes("rules"), false);
});

test("a file that names no book is under the server's, unless it was meant for another", async () => {
  const setup = await opened("raid");
  await setup.load(RAID, HALL);
  assert.deepEqual([setup.rules, places(setup)], [HALL, places(RAID.battle)]);
  await setup.load(RAID);
  assert.deepEqual([setup.rules, places(setup)], [HOUSE, places(RAID.battle)]);
});

test("a server's own book is written into a file, unless it is the standard one", async () => {
  const club = { scale: { range_factor: 2 } };
  const cases = [
    [HOUSE.book, undefined],
    [HALL.book, "hall"],
    [club, club],
  ];
  for (const [house, written] of cases) {
    const books = { house, standard: HOUSE.book, hall: HALL.book };
    globalThis.fetch = async (url) => Response.json(books[url.split("=")[1]]);
    const setup = await opened("raid");
    [setup.rules] = (await ruleBooks()).values();
    assert.deepEqual([setup.file.rules, setup.settings.rules], [written, undefined]);
  }
});

test("a dealt battle is scaled to the book in use", async () => {
  const setup = await opened("raid");
  await setup.adopt(HALL);
  await setup.takeDeal(RAID);
  assert.deepEqual([setup.name, places(setup)[0]], ["own", [150, 150]]);
});

test("a page catches up with another tab's changes, and is not disturbed if there are none", async () => {
  const setup = await ownRaid();
  const { draft } = setup;
  await setup.catchUp();
  assert.equal(setup.draft, draft);
  (await opened("own")).amend({ smoke: true });
  await setup.catchUp();
  assert.equal(setup.file.smoke, true);
});
