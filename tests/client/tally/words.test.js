import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { createReplay } from "../../../src/weathergage/web/tally/replay.js";
import { reportHeading, reportLine } from "../../../src/weathergage/web/tally/report-words.js";
import * as words from "../../../src/weathergage/web/tally/words.js";
import { textOf } from "../support.js";
import { seatAt } from "./support.js";

const read = (path) => JSON.parse(readFileSync(new URL(path, import.meta.url)));
const CASES = read("../../pratt/tally/wording.json");

for (const { figures, unit = "in", words: expected } of CASES.entries) {
  test(`an entry is worded as by the server: ${expected.what}`, () => {
    assert.equal(words.entryTitle(figures), expected.what);
    assert.equal(words.working(figures, unit), expected.working);
    assert.equal(words.caution(figures), expected.caution);
  });
}

for (const { figures, words: expected } of CASES.reports) {
  test(`a report is worded as by the server: ${expected.line}`, () => {
    assert.equal(reportHeading(figures), expected.heading);
    assert.equal(reportLine(figures), expected.line);
  });
}

test("an unsent action is described well enough to be made again", () => {
  const actions = [
    { type: "hits", by: "Raider", target: "Anson", count: 2, range: 40.5, armour: "deck" },
    { type: "adjust", target: "Anson", damage: -1500 },
    { type: "undo", entry: 1200 },
    { type: "end-phase", period: 3 },
    { type: "hits", by: "Raider", target: "Anson", count: 1, within: false, armour: "belt" },
    { type: "enlist", ship: "Exeter", name: "York", side: "blue", captain: "Tom" },
    { type: "undo", entry: "a" },
    { type: "undo", entry: "gone" },
  ];
  const context = seatAt({}, { waiting: [{ type: "launch", by: "Ajax", count: 2, label: "a" }] });
  assert.deepEqual(
    actions.map((action) => words.describeAction(action, context)),
    [
      "Raider on Anson: 2 hits (deck, 40.5 in)",
      "Anson: damage taken off (1,500)",
      "Undo entry 1200",
      "End shooting",
      "Raider on Anson: 1 hit (belt, too far to penetrate)",
      "York joins, under Tom",
      "Undo “Ajax launches 2 torpedoes”",
      "Undo an entry that was refused",
    ],
  );
});

test("a record of format 1, whose reports are in English, is replayed", () => {
  const replay = createReplay(read("../../release/formats/1/record-tally-finished.json"));
  assert.equal(replay.caption(1), "Turn 1, moving: ended.");
  assert.match(textOf(replay.view(1)), /Bismarck: Hit by 1 torpedo\. Damage up 24,296/);
});

test("a replay has a ship only from when she is enlisted until she is withdrawn", () => {
  const record = read("../../release/formats/1/record-tally-finished.json");
  const change = { type: "entered", turn: 1, phase: "moving", ships: {}, reports: [] };
  const York = { ...record.history.ships[0], name: "York" };
  record.history.changes = [
    { ...change, ships: { York } },
    { ...change, withdrawn: ["York"] },
  ];
  const replay = createReplay(record);
  const hasHer = (step) => (replay.stepped(0, step), /York/.test(textOf(replay.view(step))));
  assert.deepEqual([0, 1, 2].map(hasHer), [false, true, false]);
});
