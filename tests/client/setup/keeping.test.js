import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";

import { recall, remember } from "../../../src/weathergage/web/common/storage.js";
import { importOldDrafts } from "../../../src/weathergage/web/pratt/setup/keeping/old-drafts.js";
import { ruleBooks } from "../../../src/weathergage/web/pratt/setup/rules.js";
import { ShipMover } from "../../../src/weathergage/web/pratt/setup/ship-mover.js";
import { freshStorage } from "../support.js";
import { add, HALL, HOUSE, opened, ownRaid, places, RAID, serveCards, start } from "./support.js";

beforeEach(() => {
  freshStorage();
  serveCards();
});

const offline = () => serveCards(() => Promise.reject(new Error()));
const names = ({ ships, reserve }) => [...ships, ...reserve].map(({ name }) => name);
const BOOK = { ...HOUSE.book, guns: { 20: { damage: 21000 } } };
const CLUB = { choice: BOOK, book: BOOK };
const TERMS = { title: "Ours", floor: [720, 540], last_turn: 12, scatter: 9 };
const RELEASED = {
  terms: TERMS,
  ships: [start("Mighty", "Hood", "blue", 300, 90)],
  rangeFactor: 3,
  byHand: true,
};

test("every change is undone and redone in turn, through a reload and with no server", async () => {
  let setup = await opened("raid");
  const changes = [
    () => setup.setCaptain(setup.ships[0], "Tom"),
    () => setup.makeOwn(),
    () => setup.setSide([setup.ships[1]]),
    () => setup.setDamage(setup.ships[0], 70),
    () => setup.redeploy(),
    () => setup.adopt(HALL),
    () => setup.load({ ...RAID, battle: { ...RAID.battle, title: "Loaded" } }),
    () => setup.takeDeal(RAID),
    () => setup.replace({ ...RAID, battle: { ...RAID.battle, room: [300, 200] } }, "fitting"),
    () => setup.clear(),
    () => setup.open("raid"),
  ];
  const shown = () => JSON.stringify([setup.name, setup.file]);
  const states = [shown()];
  for (const change of changes) {
    await change();
    states.push(shown());
  }
  setup = await opened("raid");
  for (const state of states.toReversed().slice(1)) {
    await setup.retrace("undo");
    assert.equal(shown(), state);
  }
  assert.equal(await setup.retrace("undo"), undefined);
  offline();
  for (const state of states.slice(1)) {
    await setup.retrace("redo");
    assert.equal(shown(), state);
  }
});

test("a drag and a run of typing are a step each, and a new change ends the redoing", async () => {
  const setup = await ownRaid();
  const [mover, before, drag] = [new ShipMover(setup), places(setup), {}];
  mover.take("Ajax");
  for (const x of [60, 70, 80]) mover.move({ x }, drag);
  for (const words of ["R", "Ru", "Run"]) setup.brief(words);
  assert.equal(await setup.retrace("undo"), "writing a briefing");
  assert.equal(await setup.retrace("undo"), "moving Ajax");
  assert.deepEqual([places(setup), setup.file.briefing], [before, undefined]);
  mover.turn(15);
  assert.equal(setup.history.next("redo"), undefined);
});

test("a step that was named in another language is undone without its name", async () => {
  const first = await ownRaid();
  first.brief("Run");
  const steps = recall("battle-steps", "sessionStorage");
  remember("battle-steps", { ...steps, language: "ru" }, "sessionStorage");
  const setup = await opened("own");
  assert.equal(await setup.retrace("undo"), "");
  assert.equal(setup.file.briefing, undefined);
});

test("an undoing whose cards do not come is still there to be tried again", async () => {
  const first = await ownRaid();
  add(first, "red", "Hood");
  first.clear();
  const setup = await opened("own");
  offline();
  await assert.rejects(setup.retrace("undo"), /cannot be reached/);
  serveCards();
  await setup.retrace("undo");
  assert.equal(setup.ships.length, 4);
});

test("a change made while another book's cards are on their way is not lost", async () => {
  const setup = await ownRaid();
  const adopting = setup.adopt(HALL);
  add(setup, "red", "Hood");
  await adopting;
  assert.deepEqual([setup.ships.length, setup.rules], [4, HALL]);
});

test("a tab that could not catch up sets the other's battle aside, and overwrites nothing", async () => {
  const [one, other] = [await ownRaid(), await opened("own")];
  add(one, "blue", "Hood");
  offline();
  await assert.rejects(other.catchUp());
  other.amend({ smoke: true });
  serveCards();
  await one.catchUp();
  assert.equal(one.file.smoke, true);
  await one.takeUp(one.kept.aside[0]);
  assert.deepEqual([names(one).at(-1), one.kept.aside[0].battle.terms.smoke], ["Hood", true]);
});

test("a tab that only has a scenario open leaves the other's battle alone", async () => {
  const scenario = await opened("raid");
  await ownRaid();
  scenario.setCaptain(scenario.ships[0], "Tom");
  const later = await opened("own");
  assert.deepEqual([later.ships.length, later.kept.aside], [3, []]);
});

test("a scenario that is reworked sets the player's own battle aside", async () => {
  add(await opened("own"), "blue", "Hood");
  const setup = await opened("raid");
  await setup.replace(RAID, "fitting");
  assert.deepEqual(names(setup.kept.aside[0].battle), ["Hood"]);
});

test("a browser with no room says so", async () => {
  const setup = await ownRaid();
  Object.getPrototypeOf(localStorage).setItem = assert.fail;
  setup.amend({ smoke: true });
  assert.equal(setup.isKept, false);
  freshStorage();
  setup.amend({ smoke: false });
  assert.equal(setup.isKept, true);
});

test("the first release's battle opens under the book of its scale, or else is scaled", async () => {
  remember("own-battle", RELEASED);
  importOldDrafts("battle", [HOUSE, HALL]);
  assert.deepEqual((await opened("own")).file, { ...TERMS, ships: RELEASED.ships, rules: "hall" });
  freshStorage();
  remember("own-battle", RELEASED);
  importOldDrafts("battle", [HOUSE]);
  assert.deepEqual((await opened("own")).settings.scenario, {
    ...TERMS,
    floor: [240, 180],
    scatter: 3,
    fleet_scatter: 0,
    ships: [start("Mighty", "Hood", "blue", 100, 30)],
  });
});

test("three earlier drafts that differ all open whole, once, and are never written", async () => {
  const old = {
    "own-battle": { ...RELEASED, rules: HALL },
    "kit-ships": [{ name: "Spare", ship: "Leander" }],
    "tally-ships": [
      { name: "Mighty", ship: "Hood", side: "blue", captain: "Tom" },
      { name: "Ajax", ship: "Leander", side: "blue", captain: "tom" },
      { name: "König", ship: "König", side: "red" },
    ],
    "club-rules": CLUB,
  };
  for (const [key, value] of Object.entries(old)) remember(key, value);
  for (const page of ["tally", "kit"]) importOldDrafts(page, [HOUSE, HALL]);
  const setup = await opened("own");
  assert.deepEqual(
    setup.ships.map(({ captain }) => captain),
    ["Tom", "Tom", "red"],
  );
  assert.deepEqual([new Set(places(setup).map(String)).size, setup.rules], [3, CLUB]);
  await setup.takeUp(setup.kept.aside[0]);
  assert.deepEqual([setup.file.ships, setup.file.rules], [RELEASED.ships, "hall"]);
  await setup.takeUp(setup.kept.aside[0]);
  assert.deepEqual([setup.file.reserve, setup.file.rules], [old["kit-ships"], BOOK]);
  assert.equal(setup.kept.aside.length, 2);
  for (const [key, value] of Object.entries(old)) assert.deepEqual(recall(key), value);

  remember("kit-ships", [{ name: "Later", ship: "Hood" }]);
  importOldDrafts("kit", [HOUSE, HALL]);
  assert.deepEqual(names((await opened("own")).kept.aside[2].battle), ["Later"]);
});

test("a club's book that was used last is still on offer, and a built-in one only once", async () => {
  globalThis.fetch = async (url) => Response.json((url.endsWith("hall") ? HALL : HOUSE).book);
  const offered = async (rules) => remember("club-rules", rules) && [...(await ruleBooks()).keys()];
  assert.deepEqual(await offered(HALL), ["Standard", "Hall: Pratt’s own scale"]);
  assert.equal((await offered(CLUB))[2], "Your club’s book");
});
