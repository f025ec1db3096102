import assert from "node:assert/strict";
import { test } from "node:test";

import {
  oddsInWords,
  strengthOf,
} from "../../../src/weathergage/web/pratt/setup/numbers/balance.js";
import { namesIn } from "../../../src/weathergage/web/pratt/setup/numbers/players-form.js";
import { ServerEdit } from "../../../src/weathergage/web/pratt/setup/server-edit.js";
import { textOf } from "../support.js";
import {
  readScale,
  readWall,
  writeWall,
} from "../../../src/weathergage/web/pratt/setup/room/typing.js";

test("a wall is read as people type it", () => {
  const feet = `12.5|12,5|12½|12 1/2|12'6"|12’ 6”|12' 6|12'-6''|12 6|12-6|12ft6|12 Feet 6 in.|150"|3.81 m`;
  for (const typed of feet.split("|")) assert.equal(readWall(typed, "in").value, 150, typed);
  const metres = `3.81| 3,81 |3m81|3 m 81 cm|381cm|3810 mm|3,81 Meter|12'6"`;
  for (const typed of metres.split("|")) assert.equal(readWall(typed, "cm").value, 150, typed);
  assert.deepEqual([writeWall(150, "in"), writeWall(150, "cm")], [`12' 6"`, "3.81 m"]);
});

test("a wall that is in doubt is asked about", () => {
  const doubts = [
    [/two ways/, ["6,500", "cm"], ["12.10", "in"], ["6m5", "cm"]],
    [/its unit/, ["240", "in"], ["650", "cm"]],
    [/one length/, ["", "in"], ["20x15", "in"], ["-5", "in"], [`12'14"`, "in"]],
    [/100 metres/, ["0", "in"], ["200 m", "in"]],
  ];
  for (const [said, ...cases] of doubts) {
    for (const [typed, unit] of cases) assert.match(readWall(typed, unit).problem, said, typed);
  }
});

test("a scale is any from 1:600 to 1:6000", () => {
  for (const typed of ["2000", "1:2000", "1 / 2,000", "1/2000th"]) {
    assert.equal(readScale(typed).value, 2000);
  }
  for (const typed of ["", "1:350", "6001", "2:1200"]) assert.ok(readScale(typed).problem);
});

test("names are typed in a row or pasted as a list", () => {
  assert.deepEqual(namesIn("Ann, Bo;Cy,"), ["Ann", "Bo", "Cy"]);
  assert.deepEqual(namesIn("1. Ann Lee\r\n- Bo,\n\nCy\n"), ["Ann Lee", "Bo", "Cy"]);
  assert.deepEqual(namesIn("Ann, Bo, Cy\nDi, Ed"), ["Ann", "Bo", "Cy", "Di", "Ed"]);
});

test("a side's strength allows for damage, and tells merchants and latecomers apart", () => {
  const rows = [
    { damage: 500, battery: 0 },
    { damage: 500, tube: true },
  ];
  const card = { points: 1000, batteries: [{ mounts: [2, 2], damage: 10 }], tubes: 2, rows };
  const fleet = [
    { card, captain: "Ann", damage: 600 },
    { card, captain: "Bo", arrives: 3 },
    { card, captain: "Bo", damage: 1000 },
    { card: { ...card, batteries: [], tubes: 0, merchant: true }, captain: "Ann" },
  ];
  assert.deepEqual(strengthOf(fleet), {
    ...{ points: 1400, laterPoints: 1000, merchantPoints: 1000, damage: 600 },
    ...{ warships: 2, later: 1, merchants: 1, captains: 2, broadside: 60, torpedoes: 3 },
  });
  assert.match(oddsInWords(100, 104), /about even/);
  assert.match(oddsInWords(100, 125), /^Red has 25% more/);
  assert.match(oddsInWords(250, 100), /^Blue has 2.5 times/);
});

test("an answer is taken once, and never over a change made meanwhile", async () => {
  const taken = [];
  const setup = { file: { ships: [] }, replace: ({ battle }) => taken.push((setup.file = battle)) };
  globalThis.fetch = async () => Response.json({ battle: { room: [9, 9] }, notes: ["Crowded."] });
  const edit = new ServerEdit("/room", "fitting", setup);

  const overtaken = edit.ask(setup.file, {});
  assert.equal(textOf(edit.view()), "Working it out…");
  setup.file = { ships: ["Hood"] };
  assert.equal(await overtaken, false);
  assert.match(edit.problem, /changed meanwhile/);

  await Promise.all([edit.ask(setup.file, {}), edit.ask(setup.file, {})]);
  assert.equal(taken.length, 1);
  assert.deepEqual(edit.lastAnswer.from, { ships: ["Hood"] });
  setup.file = { ships: [] };
  assert.equal(edit.lastAnswer, undefined);
});
