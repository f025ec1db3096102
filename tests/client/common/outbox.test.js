import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { setImmediate as settled } from "node:timers/promises";

import { ApiError } from "../../../src/weathergage/web/common/api.js";
import { forget } from "../../../src/weathergage/web/common/keyring.js";
import { Outbox } from "../../../src/weathergage/web/common/shell/outbox.js";
import { freshStorage } from "../support.js";

beforeEach(freshStorage);

/** A tab whose deliveries wait to be answered by hand. */
function openTab(seats = ["blue"], id = "game") {
  const sent = [];
  const deliver = (item) => new Promise((accept, refuse) => sent.push({ ...item, accept, refuse }));
  const outbox = new Outbox(id, seats, deliver, () => {});
  outbox.resume();
  return { outbox, sent };
}

const types = (items) => items.map(({ action }) => action.type);

test("actions go one at a time, in order, even within a millisecond", async () => {
  const { outbox, sent } = openTab();
  const made = [..."abcdefgh"];
  for (const type of made) outbox.add("blue", { type });
  for (const [index] of made.entries()) {
    assert.equal(sent.length, index + 1);
    sent[index].accept();
    await settled();
  }
  assert.deepEqual(types(sent), made);
  assert.deepEqual(Object.keys(localStorage), []);
});

test("after a reload an action goes again with the same key", () => {
  const before = openTab();
  before.outbox.add("blue", { type: "fire" });
  assert.equal(openTab().sent[0].key, before.sent[0].key);
});

test("a step is answered once by each seat, whichever tab answers it", () => {
  const [one, other] = [openTab(["blue", "red"]), openTab()];
  one.outbox.add("blue", { type: "first", step: 0 });
  other.outbox.add("blue", { type: "again", step: 0 });
  one.outbox.add("red", { type: "hers", step: 0 });
  one.outbox.add("blue", { type: "next", step: 1 });
  assert.deepEqual(types(one.outbox.waiting("blue")), ["first", "next"]);
  assert.deepEqual(types(one.outbox.waiting("red")), ["hers"]);
});

test("an action for a step that has passed holds up nothing, and may yet be refused", async () => {
  const { outbox, sent } = openTab();
  outbox.add("blue", { type: "first", step: 0 });
  outbox.resume(1);
  outbox.add("blue", { type: "second", step: 1 });
  assert.deepEqual([types(sent), types(outbox.waiting("blue"))], [["first", "second"], ["second"]]);
  sent[0].refuse(new ApiError(409, { detail: "Too late." }));
  await settled();
  assert.deepEqual([sent.length, types(outbox.refused("blue"))], [2, ["first"]]);
});

test("a refusal holds up nothing, and is kept until it is dismissed", async () => {
  const { outbox, sent } = openTab();
  outbox.add("blue", { type: "fire", step: 3 });
  outbox.add("blue", { type: "resign" });
  sent[0].refuse(new ApiError(409, { detail: "Too late." }));
  await settled();
  assert.deepEqual(types(sent), ["fire", "resign"]);
  assert.equal(outbox.answers("blue", 3), false);

  const reloaded = openTab();
  const [refused] = reloaded.outbox.refused("blue");
  assert.equal(refused.refusal, "Too late.");
  assert.deepEqual(types(reloaded.sent), ["resign"]);
  reloaded.outbox.dismiss(refused);
  assert.deepEqual(openTab().outbox.refused("blue"), []);
});

test("a slower tab does not bring back a refusal that was dismissed", async () => {
  const one = openTab();
  one.outbox.add("blue", { type: "fire" });
  const other = openTab();
  one.sent[0].refuse(new ApiError(422, { detail: "No." }));
  await settled();
  one.outbox.dismiss(one.outbox.refused("blue")[0]);
  other.sent[0].refuse(new ApiError(422, { detail: "No." }));
  await settled();
  assert.deepEqual(other.outbox.refused("blue"), []);
});

test("a tab leaves other seats and games alone, and a forgotten game leaves nothing", () => {
  openTab().outbox.add("blue", { type: "fire" });
  assert.deepEqual([...openTab(["red"]).sent, ...openTab(["blue"], "game2").sent], []);
  forget("game");
  assert.deepEqual(Object.keys(localStorage), []);
});

test("with storage full, actions still go", async () => {
  Object.getPrototypeOf(localStorage).setItem = () => assert.fail("Full");
  const { outbox, sent } = openTab();
  outbox.add("blue", { type: "fire" });
  outbox.add("blue", { type: "resign" });
  for (const index of [0, 1]) {
    sent[index].accept();
    await settled();
  }
  assert.deepEqual([types(sent), outbox.waiting("blue")], [["fire", "resign"], []]);
});

test("a tab that is cut off refuses nothing, and leaves alone what another tab sends", async () => {
  const { outbox, sent } = openTab();
  outbox.add("blue", { type: "first" });
  sent[0].refuse(new ApiError(401, { code: "cut-off" }));
  await settled();
  const rejoined = openTab().outbox;
  rejoined.add("blue", { type: "second" });
  outbox.resume();
  assert.deepEqual([sent.length, types(rejoined.waiting("blue"))], [1, ["first", "second"]]);
});
