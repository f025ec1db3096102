import assert from "node:assert/strict";
import { test } from "node:test";

import { Cursor } from "../../../src/weathergage/web/battleships/cursor.js";
import { Gunner } from "../../../src/weathergage/web/battleships/gunner.js";
import { certainWrecks, mustBeEmpty } from "../../../src/weathergage/web/battleships/inference.js";
import { RULES, seatContext, shots } from "./support.js";

function gunnerWith(view, envelope) {
  const context = seatContext(view, envelope);
  return [new Gunner(context, () => {}), context];
}

test("a shot that waits in the outbox is aimed until the view answers it", () => {
  const [gunner, context] = gunnerWith();
  gunner.pick("C3");
  assert.deepEqual(context.waiting, [{ type: "fire", squares: ["C3"] }]);
  assert.deepEqual(gunner.aimed, ["C3"]);
  context.envelope.view.shots = shots("C3 miss");
  assert.deepEqual(gunner.aimed, []);
});

test("a single shot is not fired out of turn", () => {
  const [gunner, context] = gunnerWith({}, { to_act: ["red"] });
  gunner.pick("C3");
  assert.deepEqual([context.waiting, gunner.aimed], [[], []]);
});

test("a square is taken out of a salvo by picking it again, or by one too many", () => {
  const [gunner] = gunnerWith({ salvo: true, allowance: 2 }, { to_act: ["red"] });
  for (const square of ["A1", "B2", "C3"]) gunner.pick(square);
  assert.deepEqual([gunner.aimed, gunner.wanting], [["B2", "C3"], 0]);
  gunner.pick("B2");
  assert.deepEqual([gunner.aimed, gunner.wanting], [["C3"], 1]);
});

test("a salvo shrinks when a ship is lost, is fired only when full, and then stays as sent", () => {
  const [gunner, context] = gunnerWith({ salvo: true, allowance: 3 });
  const fire = () => gunner.button().attributes.onclick();
  for (const square of ["A1", "B2"]) gunner.pick(square);
  fire();
  assert.deepEqual(context.waiting, []);
  context.envelope.view.allowance = 1;
  fire();
  gunner.pick("F6");
  assert.deepEqual([context.waiting, gunner.aimed], [[{ type: "fire", squares: ["A1"] }], ["A1"]]);
});

test("the cursor goes by the arrows or by a square's name, and stays on the grid", () => {
  const after = (keys, size = 12) => {
    const cursor = new Cursor();
    for (const key of keys.split(" ")) cursor.press(key, size);
    return cursor.squareOn(size);
  };
  assert.equal(after("ArrowLeft ArrowUp ArrowDown"), "A2");
  assert.equal(after("End PageDown ArrowRight"), "L12");
  assert.deepEqual(
    ["c 1 2", "c 1 3", "c 0", "z 1"].map((keys) => after(keys)),
    ["C12", "C3", "C10", "A1"],
  );
});

test("the space in a square's name does not fire, though one after it does", () => {
  const cursor = new Cursor();
  const firing = [..."c 7 7d e4 "].filter((key) => !cursor.press(key, 10));
  assert.deepEqual([firing, cursor.squareOn(10)], [[" ", " ", " "], "E4"]);
});

test("a mark in place of a column stops the shot, and one after a column does not", () => {
  const firedAt = (typed) => {
    const cursor = new Cursor();
    const firing = [...typed, "Enter"].filter((key) => !cursor.press(key, 10));
    return firing.length > 0 ? `${firing} ${cursor.squareOn(10)}` : "nothing";
  };
  for (const typed of [",7", ";10", "< 7", ",-7", "c7;2"]) assert.equal(firedAt(typed), "nothing");
  for (const typed of ["C,7", "C 7", "c, 7", "c-7", ",7c7", "dc 7", "d4c 7"])
    assert.equal(firedAt(typed), "Enter C7");
});

test("a wreck is drawn only where she can lie in one place", () => {
  assert.deepEqual(certainWrecks(shots("B1 hit, A2 hit, A1 sunk Destroyer"), RULES), {});
  assert.deepEqual(
    certainWrecks(shots("B1 hit, A2 hit, A1 sunk Destroyer, A3 hit, A4 sunk Cruiser"), RULES),
    { Cruiser: "A2-A4", Destroyer: "A1-B1" },
  );
});

test("squares must be empty only where ships may not touch", () => {
  const sinking = shots("A1 hit, B1 sunk Destroyer");
  const empty = new Set(mustBeEmpty(sinking, { ...RULES, touching: false }));
  assert.deepEqual(empty, new Set(["C1", "A2", "B2", "C2"]));
  assert.deepEqual(mustBeEmpty(sinking, RULES), []);
});
