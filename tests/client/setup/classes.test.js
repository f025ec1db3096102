import assert from "node:assert/strict";
import { test } from "node:test";

import { matchCount } from "../../../src/weathergage/web/pratt/ships/classes.js";
import { ClassFilter } from "../../../src/weathergage/web/pratt/ships/filter.js";
import { freeName, withAdded } from "../../../src/weathergage/web/pratt/ships/picks.js";
import {
  classAside,
  classCaption,
  inBrief,
  describeStrength,
} from "../../../src/weathergage/web/pratt/ships/words.js";
import { cardOf, CLASSES } from "./support.js";

function found(wanted) {
  return Object.assign(new ClassFilter(CLASSES), wanted).matches.map(({ name }) => name);
}

test("a class is found by every word typed, with or without accents", () => {
  assert.deepEqual(found({ search: "KONIG" }), ["König"]);
  assert.deepEqual(found({ search: "ajax" }), ["Leander"]);
  assert.deepEqual(found({ search: " britain  cruiser 1920" }), ["Hood"]);
  assert.deepEqual(found({ search: "hood germany" }), []);
});

test("filters narrow each other, and sorting leaves the server's order to come back to", () => {
  assert.deepEqual(found({ era: "First World War", navy: "Britain" }), ["Hood"]);
  assert.deepEqual(found({ order: "year" }), ["König", "Hood", "Leander"]);
  assert.deepEqual(found({ order: "navy" }), ["Leander", "Hood", "König"]);
});

test("ships of one class take their sisters' names, and then numbers", () => {
  const offers = Array(3).fill({ ship: "Leander", card: cardOf("Leander") });
  const names = withAdded([], offers, CLASSES, "blue").map(({ name }) => name);
  assert.deepEqual(names, ["Leander", "Ajax", "Leander 2"]);
});

test("the longest name makes room for its number", () => {
  const name = "x".repeat(60);
  assert.equal(freeName([name], new Set([name])), `${"x".repeat(58)} 2`);
});

test("one of anything is singular", () => {
  const card = { batteries: [], tubes: 1, top_speed: 1, points: 1 };
  assert.equal(inBrief(card), "1\u00a0tube · 1\u00a0knot");
  assert.equal(describeStrength([{ card }]), "1 ship · 1 point");
  assert.equal(matchCount(1, 1), "1 class");
});

test("a class and a fleet in a few words", () => {
  const card = cardOf("Leander");
  assert.equal(inBrief(card), "8\u00a0×\u00a06″ · 32.5\u00a0knots");
  assert.equal(describeStrength([{ card }, { card }]), "2 ships · 2,000 points");
  assert.equal(classCaption(card), "Light cruiser · Britain · 1933");
  assert.equal(classAside(card), "Britain, light cruiser, 1933");
  assert.equal(matchCount(1, 60), "1 of 60 classes");
});
