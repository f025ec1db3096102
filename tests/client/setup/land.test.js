import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";

import { faultsOf, strandedIn } from "../../../src/weathergage/web/pratt/setup/faults.js";
import { tanglesIn } from "../../../src/weathergage/web/pratt/setup/land/islands.js";
import { LandEditor } from "../../../src/weathergage/web/pratt/setup/land/editor.js";
import { freshStorage } from "../support.js";
import { add, HALL, opened, ownRaid, places, serveCards } from "./support.js";

beforeEach(() => {
  freshStorage();
  serveCards();
});

const REACH = 3;

/** An island, from "x,y x,y x,y". */
const shape = (corners) => corners.split(" ").map((corner) => corner.split(",").map(Number));
const SQUARE = shape("10,100 40,100 40,130 10,130");

function tap(editor, corners) {
  for (const [x, y] of shape(corners)) editor.tap({ x, y }, REACH);
}

async function editing(...land) {
  const setup = await ownRaid();
  setup.setLand(land);
  return { setup, editor: new LandEditor(setup) };
}

test("a coast is tangled if it crosses, touches or retraces itself, but may repeat a corner", () => {
  const tangled = ["0,0 9,9 9,0 0,9", "0,0 8,0 8,8 4,0 0,8", "0,0 4,4 8,8", "0,0 9,0 5,0 5,5"];
  const sound = ["0,0 9,0 9,9 0,0", "0,0 4,0 4,0 9,0 9,9", "0,0 9,0 9,9 5,1 0,9"];
  for (const corners of tangled) assert.notDeepEqual(tanglesIn(shape(corners)), [], corners);
  for (const corners of sound) assert.deepEqual(tanglesIn(shape(corners)), [], corners);
});

test("an island is drawn corner by corner, a double tap counts once, and the first closes it", async () => {
  const { editor } = await editing();
  tap(editor, "10,100 10,100 40,100 40,130 40.5,130 10,130 11,101");
  assert.deepEqual([editor.land, editor.hand], [[SQUARE], {}]);
  assert.deepEqual((await opened("own")).file.land, [SQUARE]);
});

test("a tap beyond the floor puts a corner on its edge, and two corners are no island", async () => {
  const { setup, editor } = await editing();
  tap(editor, "250,190 200,190");
  assert.deepEqual(editor.land, [shape("240,180 200,180")]);
  assert.equal("land" in setup.file, false);
  editor.letGo();
  assert.deepEqual(editor.land, []);
});

test("every change can be undone, and a whole drag is one", async () => {
  const { setup, editor } = await editing(SQUARE);
  const drag = (x, y) => {
    const carry = editor.grab({ x, y }, REACH);
    for (const step of [1, 3, 5]) carry({ x: x + step, y });
  };
  tap(editor, "20,110");
  const steps = [
    [() => drag(20, 110), "15,100 45,100 45,130 15,130"],
    [() => drag(45, 100), "15,100 50,100 45,130 15,130"],
    [() => tap(editor, "30,131"), "15,100 50,100 45,130 30,131 15,130"],
    [() => editor.removeCorner(), "15,100 50,100 45,130 15,130"],
    [() => editor.removeCorner(), "15,100 50,100 15,130"],
    [() => editor.removeCorner()],
  ];
  const past = steps.map(([step, corners]) => {
    const before = editor.land;
    step();
    assert.deepEqual(editor.land, corners ? [shape(corners)] : []);
    return before;
  });
  for (const before of past.reverse()) {
    await setup.retrace("undo");
    assert.deepEqual(editor.land, before);
  }
  assert.deepEqual(editor.hand, { island: 0 });
  await setup.retrace("undo");
  assert.deepEqual(editor.land, []);
});

test("land and visibility grow with a book's ranges, and undoing brings back both together", async () => {
  const { setup, editor } = await editing();
  tap(editor, "10,100 40,100 40,130");
  setup.amend({ visibility: 30 });
  await setup.adopt(HALL);
  const shown = () => [setup.file.land, setup.file.visibility, setup.file.rules];
  assert.deepEqual(shown(), [[shape("30,300 120,300 120,390")], 90, "hall"]);
  await setup.retrace("undo");
  assert.deepEqual(shown(), [[shape("10,100 40,100 40,130")], 30, undefined]);
});

test("faults are named, but a coast that is still being drawn is not judged as a ring", async () => {
  const hook = shape("0,100 30,100 30,130 60,130 60,110");
  const { setup } = await editing(shape("50,0 90,0 90,90 50,90"), hook);
  const stranded = "Leander and Ajax start on land.";
  assert.deepEqual(faultsOf(setup.draft, hook), [stranded]);
  assert.deepEqual(faultsOf(setup.draft), ["The coast of island 2 crosses itself.", stranded]);
});

test("ships that are added or deployed are kept off the land, and off each other", async () => {
  const { setup } = await editing(shape("60,0 145,0 145,180 60,180"));
  const before = places(setup);
  add(setup, "blue", ...Array(9).fill("Hood"));
  assert.deepEqual([strandedIn(setup.draft), places(setup).slice(0, 3)], [[], before]);
  setup.redeploy();
  assert.deepEqual(strandedIn(setup.draft), []);
  assert.equal(new Set(places(setup).map(String)).size, 12);
});

test("a smaller floor keeps every island on it, whole, and no ship on an island", async () => {
  const astride = shape("90,100 130,100 130,130");
  const { setup } = await editing(shape("200,30 240,30 240,70 200,70"), astride);
  setup.amend({ floor: [100, 180] });
  setup.bringOntoFloor();
  assert.deepEqual(setup.file.land, [shape("60,30 100,30 100,70 60,70"), astride]);
  assert.deepEqual(faultsOf(setup.draft), []);
});
