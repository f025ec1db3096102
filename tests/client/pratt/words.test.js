import assert from "node:assert/strict";
import { test } from "node:test";

import { usualAiming } from "../../../src/weathergage/web/pratt/aiming.js";
import { damageGauge, shipCard } from "../../../src/weathergage/web/pratt/card/card.js";
import * as words from "../../../src/weathergage/web/pratt/words.js";
import { findAll, textOf } from "../support.js";

const CARD = {
  ...{ name: "Leander", tons: 7270, top_speed: 32.4, points: 30_000, tubes: 8 },
  ...{ belt: 3, deck: 1.25, turret: 0, planes: 1, mines: 0, aa: 4 },
  batteries: [{ calibre: 6, mounts: [3, 2, 3], damage: 1200, range: 38 }],
  rows: [
    { damage: 10_000, speed: 1 },
    { damage: 10_000, battery: 0 },
    { damage: 30_000, wrecked: true },
  ],
};

test("no figure has a program's decimals", () => {
  assert.equal(words.figure(140 / 3), "46.67");
  assert.equal(words.tenths(5), "5.0");
  assert.equal(words.helmOrder(-20.083041053999978), "20.1° port");
  assert.equal(words.helmOrder(0.04), "straight");
  assert.equal(words.sidestep(2.76), "2.8″ stbd");
});

test("ranges that are written alike are one", () => {
  assert.equal(words.fromTo([52.5, 48, 50]), "48 to 52.5");
  assert.equal(words.fromTo([52.5, 52.501]), "52.5");
});

test("three ships are named, and more are counted", () => {
  assert.equal(words.someOf([]), "");
  assert.equal(words.someOf(["A", "B", "C"]), "A, B and C");
  assert.equal(words.someOf(["A", "B", "C", "D"]), "A, B and 2 more");
});

test("a move in brief leaves out what was not ordered", () => {
  assert.equal(words.moveInBrief({ speed: 32, turns: [], torpedoes: [] }), "32 kn");
  const helm = { speed: 20, turn: 10, swerve: -30, torpedoes: [90, 95] };
  assert.equal(words.helmInBrief(helm), "20 kn · 10° stbd, S port · 2 torp");
});

test("the gauge tells a share as the ending does", () => {
  assert.equal(textOf(damageGauge(CARD, 10_140)), "10,140 damage (33.8%)");
  assert.equal(textOf(damageGauge(CARD, 29_999)), "29,999 damage (99.9%)");
  assert.equal(textOf(damageGauge(CARD, 0)), "Undamaged");
});

test("a card tells what is left, and marks the row that she has reached", () => {
  const condition = { damage: 10_000, top_speed: 1, guns: [5], torpedoes: 8 };
  const card = shipCard(CARD, { name: "Ajax", condition });
  assert.deepEqual(findAll(card, "dd").map(textOf), [
    "1 of 32 knots32.4 knots for her points",
    ["5 of 8", "323", "1,200 a hit, range 38"].join(""),
    "8",
    "belt 3″, deck 1.25″",
    "1 plane, 4 anti-aircraft guns",
  ]);
  const reached = findAll(card, "li").filter(({ attributes }) => attributes["aria-current"]);
  assert.equal(textOf(reached), ["10,000", "1 knot", "lose 3 or 2 × 6″"].join(""));
});

test("aiming is assisted against a cadet, and for a person with a fleet", () => {
  const fleet = (side, length) => Array.from({ length }, () => ({ side, captain: side }));
  const ships = [...fleet("blue", 4), ...fleet("red", 5)];
  assert.equal(usualAiming(ships, "blue", "computer:admiral"), "by-eye");
  assert.equal(usualAiming(ships, "blue", "computer:cadet"), "assisted");
  assert.equal(usualAiming(ships, "blue", "friend"), "assisted");
});
