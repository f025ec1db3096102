import assert from "node:assert/strict";
import { test } from "node:test";

import { Viewer } from "../../../src/weathergage/web/common/replay/viewer.js";
import { findAll, textOf } from "../support.js";

const SEATS = ["blue", "red"].map((side) => ({ seat: side, side, name: "twin" }));

/** A game of three steps, whose envelopes say at which they belong. */
const GAME = {
  last: 2,
  view: (step, sight, notes) => notes,
  caption: (step) => `Step ${step}.`,
  locate: ({ turn, envelope }) => ({ step: envelope.view.at, title: `Turn ${turn}` }),
};

const exchange = (side, turn, at, more) => ({
  ...{ side, seat: side, turn, answer: null, log: `${side} ${turn}`, ...more },
  envelope: { step: turn, view: { at } },
});

const viewerOf = (exchanges, file) => new Viewer(GAME, { seats: SEATS, exchanges }, file);
const places = ({ last }) => [...Array(last + 1).keys()];
const logsOf = (viewer) =>
  places(viewer).map((place) => findAll(viewer.view(place), "pre").map(textOf).join(", "));

test("turns that share a step, or come after the last, each have a place", () => {
  const fault = { reason: "timeout", detail: "Too slow." };
  const viewer = viewerOf([
    ...[exchange("blue", 0, 0), exchange("red", 0, 0), exchange("red", 1, 0)],
    ...[exchange("blue", 2, 3), exchange("red", 2, 3, { fault })],
  ]);
  assert.deepEqual(
    places(viewer).map((place) => viewer.caption(place)),
    ["Step 0.", "Turn 1.", "Step 1.", "Step 2.", "Turn 2."],
  );
  assert.deepEqual(logsOf(viewer), ["blue 0, red 0", "red 1", "red 1", "red 1", "red 2, blue 2"]);
});

test("a bot's picture has its own turns alone, and nothing before the first", () => {
  const viewer = viewerOf([exchange("blue", 0, 0), exchange("red", 1, 1), exchange("blue", 2, 2)]);
  findAll(viewer.view(0), "button")[2].attributes.onclick();
  assert.deepEqual(logsOf(viewer), ["", "red 1", "red 1"]);
  assert.match(textOf(viewer.view(0)), /has not been sent anything/);
});

test("a command to copy takes nothing from a file that a shell would heed", () => {
  const viewer = viewerOf([exchange("red", 4, 0)], "$(date).json");
  assert.match(textOf(viewer.view(0)), /weathergage rerun RECORD --side red --turn 4 --bot/);
  for (const part of ["side", "turn"]) {
    assert.throws(() => viewerOf([{ ...exchange("red", 4, 0), [part]: "; date" }]), {
      message: `“exchanges.0.${part}” is missing or wrong.`,
    });
  }
});
