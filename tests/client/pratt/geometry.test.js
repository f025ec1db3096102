import assert from "node:assert/strict";
import { test } from "node:test";

import {
  chartLens,
  eyeLens,
  floorUnder,
  framingOf,
  underPixel,
} from "../../../src/weathergage/web/pratt/draw/lens.js";
import * as geometry from "../../../src/weathergage/web/pratt/geometry.js";
import { Chart, shipAt } from "../../../src/weathergage/web/pratt/stage/chart.js";
import { isEqual } from "../../../src/weathergage/web/common/equal.js";
import { Stage } from "../../../src/weathergage/web/pratt/stage/stage.js";

const SIZE = { width: 360, height: 300 };
const ORIGIN = { x: 0, y: 0 };

function assertNear(found, expected) {
  for (const [key, figure] of Object.entries(expected)) {
    assert.ok(Math.abs(found[key] - figure) < 1e-9, `${key} is ${found[key]}, not ${figure}`);
  }
}

test("bearings run clockwise from north, and a turn goes the shorter way", () => {
  assert.equal(geometry.bearingTo(ORIGIN, { x: -1, y: 0 }), 270);
  assert.equal(geometry.compass(-10), 350);
  assert.equal(geometry.turnBetween(350, 10), 20);
  assert.equal(geometry.turnBetween(10, 350), -20);
});

test("a point beside a ship is found again from her", () => {
  const pose = { x: 5, y: 7, heading: 200 };
  assertNear(geometry.relativeTo(pose, geometry.beside(pose, -2, 3)), { starboard: -2, ahead: 3 });
});

test("halfway through an even S-turn she has swung right out", () => {
  assertNear(geometry.onCourse({ ...ORIGIN, heading: 0 }, 5, [30, -30], 0.5), { heading: 30 });
});

test("a wake joins two poses, even of a ship that has not moved", () => {
  const from = { ...ORIGIN, heading: 10 };
  const to = { x: 3, y: 3, heading: 80 };
  assertNear(geometry.underWay(from, to, 0), from);
  assertNear(geometry.underWay(from, to, 1), to);
  assert.deepEqual(geometry.underWay(from, from, 0.5), from);
});

test("a tap finds the spot of floor that was drawn there", () => {
  const spot = { x: 42, y: 61 };
  const framing = { x: 50, y: 50, scale: 4 };
  assertNear(underPixel(SIZE, framing, chartLens(SIZE, framing).project(spot)), spot);
  const eye = { x: 30, y: 10, z: 12, heading: 15, focal: 900, horizon: 20 };
  assertNear(floorUnder(SIZE, eye, eyeLens(SIZE, eye).project(spot)), spot);
  assert.equal(eyeLens(SIZE, eye).project(ORIGIN), null);
});

test("a framing shows all its points", () => {
  const points = [ORIGIN, { x: 200, y: 30 }, { x: 80, y: 170 }];
  const lens = chartLens(SIZE, framingOf(SIZE, points));
  assert.ok(points.every(({ x, y }) => lens.mayShow(x, y, x, y)));
});

test("a finger takes the nearest keel within its reach", () => {
  const ships = [0, 3].map((x) => ({ x, y: 0, heading: 0, length: 8, beam: 1 }));
  assert.equal(shipAt(ships, { x: 2, y: 3 }, 2), ships[1]);
  assert.equal(shipAt(ships, { x: 7, y: 0 }, 2), undefined);
});

test("the chart stays where it was dragged, and never leaves the floor", () => {
  const canvas = { size: SIZE, repaint() {}, show: (subject) => (canvas.subject = subject) };
  const chart = new Chart({});
  chart.show(canvas, { floor: [100, 100], ships: [] });
  canvas.subject.lensFor(SIZE);
  canvas.subject.gestures.drag(1e5, 1e5);
  chart.show(canvas, { floor: [100, 100], ships: [] });
  assertNear(canvas.subject.lensFor(SIZE).project({ x: 0, y: 100 }), { x: 180, y: 150 });
});

test("by eye the chart is put away, and with no ship to look from there is nothing else", () => {
  const stage = new Stage({ aim() {} });
  assert.equal(stage.viewpointFor({ sight: {} }), "chart");
  assert.equal(stage.viewpointFor({ sight: {}, from: "chart", byEye: true }), "eye");
  assert.equal(stage.viewpointFor({ sight: {}, from: "stand", byEye: true }), "stand");
  assert.equal(stage.viewpointFor({ from: "eye", byEye: true }), "chart");
});

test("scenes are the same only if all their parts are", () => {
  assert.ok(
    isEqual({ ships: [{ x: 1, note: undefined }] }, { ships: [{ x: 1, note: undefined }] }),
  );
  assert.ok(!isEqual({ ships: [{ x: 1 }] }, { ships: [{ x: 2 }] }));
  assert.ok(!isEqual({ tees: [] }, { tees: [{}] }));
  assert.ok(!isEqual({ tape: undefined }, { sought: "Ajax" }));
  assert.ok(!isEqual({ tape: null }, { tape: {} }));
});
