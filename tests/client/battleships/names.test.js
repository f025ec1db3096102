// Each file of tests has a process of its own, so this one's modules can have a made-up catalogue.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

/** Russian's columns, and each ship as "context/name". */
function translate(key) {
  if (key.startsWith("columns")) return "АБВГДЕЖЗИКЛМНОП";
  return key.includes("{") ? undefined : key.replace("\u0004", "/");
}

globalThis.$language = { tag: "ru", messages: { get: translate } };
const { shipName, squareName } = await import("../../../src/weathergage/web/battleships/names.js");

test("ships are named as the server names them", () => {
  const cases = new URL("../../battleships/ship_names.json", import.meta.url);
  for (const { said, ...rules } of JSON.parse(readFileSync(cases))) {
    const names = Object.keys(rules.lengths).map((ship) => shipName(rules, ship));
    assert.deepEqual(names, said);
  }
});

test("squares and runs are in the reader's letters", () => {
  assert.deepEqual(["C7", "I1-J1", "O15"].map(squareName), ["В7", "И1-К1", "П15"]);
});
