// Each file of tests has a process of its own, so this one's modules can all be loaded in Russian.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";

const CATALOGUE = {
  Blue: "Синие",
  "Blue {number}": "Синие {number}",
  Germany: "Германия",
  Britain: "Британия",
  "navy\u0004Germany": "Германия",
  "navy\u0004Britain": "Британия",
  "stored\u0004Battle": "Бой",
  "{blue} – {red}, {year}": "{blue} — {red}, {year}",
  "German, Kriegsmarine, SMS, KMS, DKM": "немецкий, SMS",
  "word endings\u0004s": "ий, ый, ие, ые, ы, и, а",
  Battleships: "Морской бой",
  "division\u0004Battleships": "Линкоры",
  "{ship}’s division": "Отряд {ship}",
  "Fleet manoeuvres, {year}": "Манёвры флота, {year}",
};
globalThis.$language = { tag: "ru", messages: new Map(Object.entries(CATALOGUE)) };
const load = (path) => import(`../../../src/weathergage/web/${path}.js`);
const { shortcutOf } = await load("common/keyboard");
const { typedBattery, readBattery } = await load("design/batteries");
const { spellingOf } = await load("pratt/setup/captains");
const { readWall, writeWall } = await load("pratt/setup/room/typing");
const { ClassFilter } = await load("pratt/ships/filter");
const { search } = await load("pratt/ships/search");
const { battleTitle, captainName, divisionName } = await load("pratt/stored-text");
const { readNumber, writeNumber } = await load("pratt/typed-numbers");

const CLASSES = [
  ["Emden", "Германия", "лёгкий крейсер"],
  ["Bismarck", "Германия", "линкор"],
  ["Leander", "Британия", "лёгкий крейсер"],
].map(([name, navy, type]) => ({ name, navy, type, sisters: [], year: 1940 }));
const namesOf = (listings) => listings.map(({ name }) => name);

test("a number is written with a comma, and read with either mark", () => {
  assert.deepEqual([52.5, 1200.125, -15].map(writeNumber), ["52,5", "1200,125", "-15"]);
  const typed = ["52,5", "52.5", "52,", "12,125", "1 200", "1\u00a0200,5", "−15"];
  const read = typed.map((each) => readNumber(each).value);
  assert.deepEqual(read, [52.5, 52.5, 52, 12.125, 1200, 1200.5, -15]);
});

test("a number that is in doubt is asked about, unless it is whole and has no decimal mark", () => {
  assert.match(readNumber("1.200").problem, /could be 1200 or 1,2\./);
  assert.equal(readNumber("1.200", true).value, 1200);
  assert.match(readNumber("1,200", true).problem, /could be 1200 or 1,2\./);
  for (const typed of ["52ю5", "5 2", "1,2,3", "-", ""]) {
    assert.equal(readNumber(typed).problem, `“${typed}” is not a number.`);
  }
});

test("a wall and a battery are typed as a Russian would", () => {
  for (const typed of ["3,81 м", "3 метра 81 см", "12 футов 6 дюймов", "12 фт 6 дюйм.", "12ft6"]) {
    assert.equal(readWall(typed, "cm").value, 150, typed);
  }
  assert.equal(writeWall(150, "cm"), "3,81 м");
  const battery = { calibre: 5.25, mounts: [2, 2, 2] };
  assert.equal(typedBattery(battery).calibre, "5,25");
  assert.deepEqual(readBattery({ calibre: "5,25", guns: "", mounts: "3х2" }, 18).battery, battery);
});

test("a shortcut goes by its letter, or in another alphabet by its place", () => {
  const pressed = [
    ["т", "KeyN"],
    ["Ю", "Period"],
    ["A", "KeyQ"],
    ["é", "Digit2"],
    ["Enter", "Enter"],
  ];
  const shortcuts = pressed.map(([key, code]) => shortcutOf({ key, code }));
  assert.deepEqual(shortcuts, ["n", ".", "a", "é", "Enter"]);
});

test("ships are found by navy and type in any of their forms, and listed by navy", () => {
  for (const typed of ["немецкий крейсер", "Немецкие легкие крейсеры", "германия крейсера"]) {
    assert.deepEqual(namesOf(search(CLASSES, typed)), ["Emden"], typed);
  }
  assert.deepEqual(namesOf(new ClassFilter(CLASSES).listings), ["Leander", "Emden", "Bismarck"]);
});

test("what the game named is worded for the reader, and what a player typed is not", () => {
  assert.deepEqual(["blue 2", "bluebeard"].map(captainName), ["Синие 2", "bluebeard"]);
  assert.equal(spellingOf("синие 2", [{ captain: "blue 2" }]), "blue 2");
  assert.equal(spellingOf("Синие", [{ captain: "blue" }]), "Синие");
  assert.equal(battleTitle("Battle"), "Бой");
  for (const own of ["Battleships", "Germany", "Britain – Tom, 1916"])
    assert.equal(battleTitle(own), own);
  assert.deepEqual(["Battleships", "Hood"].map(divisionName), ["Линкоры", "Hood"]);
  assert.equal(divisionName("Hood’s division 2"), "Отряд Hood 2");
  assert.deepEqual(
    ["Britain – Germany, 1916", "Fleet manoeuvres, 1935", "Ours, 1935"].map(battleTitle),
    ["Британия — Германия, 1916", "Манёвры флота, 1935", "Ours, 1935"],
  );
});

test("every division of the built-in scenarios is a message", () => {
  const root = new URL("../../../src/weathergage/", import.meta.url);
  const read = (path) => readFileSync(new URL(path, root), "utf8");
  const scenarios = readdirSync(new URL("pratt/data/scenarios/", root));
  const data = scenarios.map((name) => read(`pratt/data/scenarios/${name}`)).join("");
  const found = (text, pattern) => new Set([...text.matchAll(pattern)].map(([, name]) => name));
  const divisions = found(data, /division = "(.+?)"/g);
  assert.ok(divisions.has("Battleships"));
  assert.deepEqual(found(read("web/pratt/stored-text.js"), /tc\("division", "(.+?)"/g), divisions);
});
