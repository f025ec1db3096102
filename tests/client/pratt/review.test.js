import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { createReplay } from "../../../src/weathergage/web/pratt/replay.js";
import { ordersOf } from "../../../src/weathergage/web/pratt/review/disclosure.js";
import { momentsOf } from "../../../src/weathergage/web/pratt/review/history.js";
import { findAll, textOf } from "../support.js";

const FIRST_FORMAT = new URL("../../release/formats/1/record-pratt-finished.json", import.meta.url);
const saved = () => JSON.parse(readFileSync(FIRST_FORMAT));

const SEATS = [
  { seat: "blue", side: "blue", name: "Harwood" },
  { seat: "ally", side: "blue", name: "Bell" },
  { seat: "red", side: "red", name: "Langsdorff" },
];
const CARD = { name: "Cruiser", tons: 1, top_speed: 20, points: 9, batteries: [], rows: [] };
const CAPTAINS = { Ajax: "blue", constructor: "ally", Spee: "red" };

const states = (changes = {}) =>
  Object.fromEntries(
    Object.entries(CAPTAINS).map(([name, captain], x) => {
      const state = { x, y: 0, heading: 0, damage: 0, speed: 20, guns: [], mounts: [] };
      return [name, { ...state, captain, status: "afloat", ...changes[name] }];
    }),
  );

const turnOf = (turn, more) => ({
  ...{ turn, move: {}, moved: states(), ships: states() },
  ...{ torpedoes: [], torpedo_hits: [], arrows: [], ...more },
});

const shot = (by, error, ...shells) => ({
  ...{ by, captain: CAPTAINS[by], battery: 0, calibre: 6, bearing: 90, range: 30 },
  ...{ target: "Spee", true_range: 28, error },
  shells: shells.map((shell) => ({ x: 2, y: 0, range: 30, hit: null, ...shell })),
});

function recordOf(turns, more) {
  const ships = Object.entries(states()).map(([name, state]) => ({
    ...{ name, class: "Cruiser", length: 6, beam: 1, ...state },
    side: state.captain === "red" ? "red" : "blue",
  }));
  const terms = { title: "Plate", floor: [99, 99], rules: { hull: { full_beam: 0.5 } } };
  const history = { ...terms, classes: { Cruiser: CARD }, ships, turns, resignations: [], ...more };
  return { seats: SEATS, history };
}

function captionsOf(record) {
  const replay = createReplay(record);
  return Array.from({ length: replay.last + 1 }, (_, step) => replay.caption(step));
}

/** Each sheet at each step, as somebody who pressed every button would see it. */
function readThrough(record) {
  const replay = createReplay(record);
  for (const tab of findAll(findAll(replay.view(0), ".tabs"), "button")) {
    tab.attributes.onclick();
    for (let step = 0; step <= replay.last; step++) {
      assert.doesNotMatch(textOf(replay.view(step)) + replay.caption(step), /undefined|NaN|[{}]/);
    }
  }
  return replay;
}

test("a resignation and a time-out are told at their turn", () => {
  const record = recordOf([turnOf(1), turnOf(2)], {
    resignations: [
      { turn: 1, phase: "shooting", seat: "ally", heir: "blue", ships: ["constructor"] },
    ],
    time_outs: [{ turn: 2, phase: "moving", seat: "red" }],
  });
  assert.deepEqual(captionsOf(record), [
    "Plate: the start.",
    "Turn 1: the ships move.",
    "Turn 1: Bell has resigned. Harwood now commands constructor.",
    "Turn 2: the ships move. Langsdorff ran out of time, and held course and speed.",
  ]);
  const captains = momentsOf(record.history).map(({ view }) => view.ships[1].captain);
  assert.deepEqual(captains.slice(1, 3), ["ally", "blue"]);
});

test("a battle resigned before a move has a step for it, which leaves the result to be told once", () => {
  const resignations = [{ turn: 1, phase: "moving", seat: "red", heir: null, ships: [] }];
  const record = recordOf([], { resignations });
  assert.deepEqual(captionsOf(record), ["Plate: the start.", "Turn 1: "]);
  assert.match(textOf(ordersOf(momentsOf(record.history)[1], SEATS)), /Langsdorff has resigned/);
});

test("hits, torpedoes and wrecks are told with their plurals", () => {
  const [belt, deck] = ["belt", "deck"].map((armour) => ({ hit: "Spee", armour, damage: 600 }));
  const sunk = { status: "wrecked", damage: 9 };
  const turn = turnOf(1, {
    torpedo_hits: ["Ajax", "constructor", "Ajax"].map((hit) => ({ by: "Spee", hit, damage: 1 })),
    arrows: [shot("Ajax", 0.04, belt, belt, { ...deck, penetrated: true }), shot("Spee", -2, {})],
    ships: states({ Spee: sunk }),
  });
  const record = recordOf([turn]);
  assert.deepEqual(captionsOf(record).slice(1), [
    "Turn 1: the ships move. Ajax and constructor are torpedoed.",
    "Turn 1: Spee takes 3 hits. Spee is wrecked.",
  ]);
  assert.deepEqual(findAll(ordersOf(momentsOf(record.history)[2], SEATS), "p").map(textOf), [
    "3 × 6″ at 30. Spee lay at 28.0, so the ladder’s middle was exact. " +
      "2 hits on Spee’s belt, not penetrating: 1,200 damage. " +
      "1 hit on Spee’s deck, penetrating: 600 damage.",
    "1 × 6″ at 30. Spee lay at 28.0, so the ladder’s middle was 2.0 short. No hits.",
  ]);
});

test("a record of format 1 can be read from end to end", () => {
  const record = saved();
  assert.ok(readThrough(record).last >= record.history.turns.length);
});

for (const [part, damage] of Object.entries({
  "history.floor": (history) => (history.floor = [240]),
  "history.ships.0": (history) => (history.ships = []),
  "history.ships.0.class": (history) => (history.classes = {}),
  "history.ships.1.x": (history) => (history.ships[1].x = "east"),
  "history.turns": (history) => (history.turns = null),
  "history.turns.0.move": (history) => delete history.turns[0].move,
  "history.turns.0.arrows.0.shells": (history) => delete history.turns[0].arrows[0].shells,
  "history.turns.0.moved.Spee": (history) => delete history.turns[0].moved.Spee,
})) {
  test(`a record with a bad ${part} is refused, and the part named`, () => {
    const record = recordOf([turnOf(1, { arrows: [shot("Ajax", 1, {})] })]);
    damage(record.history);
    assert.throws(() => createReplay(record), { message: `“${part}” is missing or wrong.` });
  });
}
