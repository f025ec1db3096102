import assert from "node:assert/strict";
import { test } from "node:test";

const MODULE = "../../../src/weathergage/web/common/messages.js";
const english = await import(MODULE);

const catalogue = {
  "{count} shot": { one: "{count} выстрел", few: "{count} выстрела", many: "{count} выстрелов" },
  "helm\u0004Turn": "Поворот",
  "Press {key} to fire.": "{key}: огонь.",
};
globalThis.$language = { tag: "ru", messages: new Map(Object.entries(catalogue)) };
const russian = await import(`${MODULE}?ru`);

const shots = ({ tn }, counts) => counts.map((count) => tn("{count} shot", "{count} shots", count));

test("plurals and numbers follow the language", () => {
  assert.deepEqual(shots(english, [0, 1, 4991]), ["0 shots", "1 shot", "4,991 shots"]);
  assert.deepEqual(shots(russian, [21, 3, 11]), ["21 выстрел", "3 выстрела", "11 выстрелов"]);
});

test("a context keeps two meanings apart, and what is not translated stays English", () => {
  assert.deepEqual([russian.tc("helm", "Turn"), russian.t("Turn")], ["Поворот", "Turn"]);
});

test("a name stays as it was typed", () => {
  const values = { by: "{ship} $& $1", ship: "Ajax" };
  assert.equal(english.t("{by} hits {ship}.", values), "{ship} $& $1 hits Ajax.");
});

test("an element goes wherever the language puts it", () => {
  const key = { selector: "kbd" };
  assert.deepEqual(russian.rich("Press {key} to fire.", { key }), ["", key, ": огонь."]);
  const shots = russian.richn("{count} shot", "{count} shots", 3, { count: key });
  assert.deepEqual(shots, ["", key, " выстрела"]);
});
