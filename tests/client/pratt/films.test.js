import assert from "node:assert/strict";
import { test } from "node:test";

import { filmsOf } from "../../../src/weathergage/web/pratt/film/films.js";
import { at, damaged, envelopeOf, measured, moved, ship } from "./envelopes.js";

const north = (x) => ({ from: { x, y: 40, heading: 0 }, to: { x, y: 50, heading: 0 } });
const RUN = { by: null, bearing: 90, from: { x: 0, y: 0 }, to: { x: 8, y: 0 }, moves_left: 0 };
const MOVE = at(5, 2, moved({ Ajax: north(10), Spee: north(60), Ghost: north(90) }, [RUN]));
const MEASURING = at(5, 2, measured(), damaged("Ajax", 450, { mounts: [[1], []] }), {
  what: "wrecked",
  ship: "Spee",
});
const ships = [
  ship("Spee", "red", 60, { status: "wrecked" }),
  ship("Ajax", "blue", 10, { mounts: [[true, false], []] }),
];
const tees = [
  { x: 60, y: 50, by: "Ajax", hit: "Spee", range: 47, arrow: 0 },
  { x: 10, y: 50, by: null, hit: "Ajax" },
];

const films = (happenings, view) =>
  filmsOf(envelopeOf(happenings, { ships, tees, ...view }).view, happenings, {
    inHand: "Ajax",
    gaze: { name: "Ajax", bearing: 90 },
  });
const model = (film, time, name) => film.at(time).scene.ships.find((each) => each.name === name);
const kinds = (happenings, view) => films(happenings, view).map((film) => film.of);

test("only the latest move and what followed it are shown", () => {
  assert.deepEqual(kinds([...MOVE, ...MEASURING]), ["moved", "measured"]);
  assert.deepEqual(kinds([...MEASURING, ...MOVE]), ["moved"]);
  assert.deepEqual(kinds(MEASURING), ["measured"]);
  assert.deepEqual(kinds(at(6, 2, { what: "resigned", seat: "ally" })), []);
});

test("a measuring in which no shell was seen to fall has no film", () => {
  assert.deepEqual(kinds(at(5, 2, measured()), { tees: [] }), []);
});

test("the move gives away nothing that the shooting then did", () => {
  const [move, measuring] = films([...MOVE, ...MEASURING]);
  assert.deepEqual([model(move, 0, "Spee").y, model(move, move.seconds, "Spee").y], [40, 50]);
  assert.equal(model(move, move.seconds, "Spee").sunk, 0);
  assert.deepEqual(model(move, move.seconds, "Ajax").mounts, [[true, true], []]);
  assert.deepEqual(model(measuring, 0, "Ajax").mounts, [[true, true], []]);
  assert.deepEqual(model(measuring, measuring.seconds, "Ajax").mounts, [[true, false], []]);
  assert.equal(model(measuring, measuring.seconds, "Spee").sunk, 1);
});

test("a spent torpedo makes its last run, and is then gone", () => {
  const [move] = films(MOVE);
  assert.deepEqual(move.at(0).scene.torpedoes, [{ x: 0, y: 0, bearing: 90 }]);
  assert.deepEqual(move.at(move.seconds).scene.torpedoes, []);
});

test("a shell from a ship that is not listed leaves its tee, but is not seen in the air", () => {
  const [measuring] = films(MEASURING);
  assert.equal(measuring.at(1).scene.shells.length, 1);
  assert.deepEqual(
    measuring.at(measuring.seconds).scene.tees.map(({ risen }) => risen),
    [1, 1],
  );
});

test("with no enemy listed, the eye still looks along its bearing", () => {
  const [move] = films(MOVE, { ships: ships.slice(1) });
  assert.equal(move.at(1).sight.bearing, 90);
});
