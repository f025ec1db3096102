import assert from "node:assert/strict";
import { test } from "node:test";

import { draw } from "../../../src/weathergage/web/battleships/dealing.js";
import { FleetEditor } from "../../../src/weathergage/web/battleships/fleet-editor.js";
import { createPage } from "../../../src/weathergage/web/battleships/page.js";
import { findAll } from "../support.js";
import { RULES, seatContext } from "./support.js";

const FLEET = { Cruiser: "A1-C1", Destroyer: "A3-B3" };

test("a dragged ship shows what is wrong, and goes back if she is dropped there", () => {
  const editor = new FleetEditor(RULES, FLEET);
  editor.drag("Destroyer", { x: 0, y: -2 });
  assert.equal(editor.fault, "The Destroyer overlaps the Cruiser.");
  editor.drop();
  assert.deepEqual([editor.fleet, editor.fault], [FLEET, undefined]);
});

test("a ship stops at the edge, and a drag that is broken off moves nothing", () => {
  const editor = new FleetEditor(RULES, FLEET);
  editor.drag("Destroyer", { x: 9, y: 9 });
  editor.drop();
  editor.drag("Cruiser", { x: 1, y: 0 });
  editor.putBack();
  assert.deepEqual(editor.fleet, { ...FLEET, Destroyer: "E6-F6" });
});

test("the keyboard may leave a ship in a wrong place, and she is the one blamed", () => {
  const editor = new FleetEditor({ ...RULES, touching: false }, FLEET);
  editor.step("Destroyer", { x: 0, y: -1 });
  assert.equal(editor.fault, "The Destroyer touches the Cruiser.");
});

test("a ship that is turned slides to clear water", () => {
  const editor = new FleetEditor(RULES, FLEET);
  editor.turn("Cruiser", 1);
  assert.equal(editor.fleet.Cruiser, "C1-C3");
});

test("every lawful placing is dealt equally often, and no other", () => {
  const rules = { ...RULES, size: 3, lengths: { Cruiser: 3, Boat: 1 }, touching: false };
  const dealt = new Map();
  // Each of the six throws in a deal is stepped evenly through its range.
  for (let throws = 0; throws < 6 ** 6; throws++) {
    const dice = [...throws.toString(6).padStart(6, "0")];
    const fleet = draw(rules, () => (Number(dice.pop()) + 0.5) / 6);
    if (fleet) dealt.set(JSON.stringify(fleet), (dealt.get(JSON.stringify(fleet)) ?? 0) + 1);
  }
  // The Cruiser lies along one of four sides, and the Boat on a square of the far side.
  assert.equal(dealt.size, 4 * 3);
  assert.equal(new Set(dealt.values()).size, 1);
});

test("a fleet that waits in the outbox is shown, whatever the draft says", () => {
  const context = seatContext({ phase: "placing", fleet: null });
  context.remember("fleet", FLEET);
  const page = createPage(context);
  context.send({ type: "place", ships: { ...FLEET, Destroyer: "F5-F6" } });
  assert.deepEqual(
    findAll(page.view(), ".ship").map(({ attributes }) => attributes["aria-label"]),
    ["Cruiser, A1 to C1", "Destroyer, F5 to F6"],
  );
});
