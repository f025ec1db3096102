import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { only } from "../../../src/weathergage/web/pratt/happenings.js";
import { happeningsIn } from "../../../src/weathergage/web/pratt/recorded.js";

const file = new URL("../../release/formats/1/record-pratt-finished.json", import.meta.url);
const { history } = JSON.parse(readFileSync(file));

test("a record of the first format tells every move, and all the damage that each ship took", () => {
  const told = history.turns.flatMap(({ turn }) => [
    ...happeningsIn(history, turn, "moving"),
    ...happeningsIn(history, turn, "shooting"),
  ]);
  assert.equal(only(told, "moved").length, history.turns.length);
  assert.ok(only(told, "damaged").length > 0);
  for (const [name, { damage, status }] of Object.entries(history.turns.at(-1).ships)) {
    const hers = told.filter(({ ship }) => ship === name);
    const taken = only(hers, "damaged").reduce((sum, blow) => sum + blow.damage, 0);
    const fates = only(hers, "wrecked", "sailed").map(({ what }) => what);
    assert.deepEqual([taken, fates], [damage, status === "afloat" ? [] : [status]]);
  }
});

test("resignations and time-outs come before the phase in which they fell", () => {
  const resignations = [{ turn: 1, seat: "ally", heir: "blue" }];
  const time_outs = [{ turn: 1, phase: "shooting", seat: "red" }];
  const [moving, shooting] = ["moving", "shooting"].map((phase) =>
    happeningsIn({ ...history, resignations, time_outs }, 1, phase).map(({ what }) => what),
  );
  assert.deepEqual(moving.slice(0, 2), ["resigned", "moved"]);
  assert.equal(shooting[0], "timed-out");
});
