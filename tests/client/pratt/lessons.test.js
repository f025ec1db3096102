import assert from "node:assert/strict";
import { test } from "node:test";

import { PUPIL, TARGET } from "../../../src/weathergage/web/pratt/school/exercise.js";
import { LESSONS } from "../../../src/weathergage/web/pratt/school/lessons.js";
import { PupilSeat } from "../../../src/weathergage/web/pratt/school/seat.js";
import { instructionFor, markOf } from "../../../src/weathergage/web/pratt/school/slate.js";

const [MOVING, GUESSING, LADDERS, CORRECTING, CHASING] = LESSONS;

/** A turn with one ladder, at a target 30 inches off. */
function fired(ranges, { hit = null, status = "afloat" } = {}) {
  const shells = ranges.map((range) => ({ range, hit, fall: range > 30 ? "over" : "short" }));
  const error = (ranges[0] + ranges.at(-1)) / 2 - 30;
  const shot = { captain: "blue", range: ranges[0], shells, target: TARGET, true_range: 30, error };
  return { turn: 1, arrows: [shot], ships: { [TARGET]: { status } } };
}

const markFor = (lesson, ...turns) => lesson.mark({ turns });

test("the teaching has no gap left in it", () => {
  for (const { teaching } of LESSONS) assert.doesNotMatch(teaching.join(), /[{}]/);
  assert.match(GUESSING.teaching[1], /Excellent is 5 inches long/);
});

test("broadside on begins at 45°, to either side", () => {
  const passes = (heading) => {
    const moved = { [PUPIL]: { x: 0, y: 0, heading }, [TARGET]: { x: 30, y: 0 } };
    return markFor(MOVING, { moved }).passed;
  };
  assert.deepEqual([45, 45.1, 135, 134.9, 270].map(passes), [true, false, true, false, false]);
});

test("a guess is told how far out it was", () => {
  assert.deepEqual(
    [33.5, 34, 26].map((range) => markFor(GUESSING, fired([range])).title),
    ["A good eye", "Over", "Short"],
  );
  assert.equal(
    markFor(GUESSING, fired([26])).words[0],
    "You wrote 26. She lay at 30.0, which is 6.0 of your lengths. Your guess was 4.0 short.",
  );
  assert.match(markFor(GUESSING, fired([30])).words[0], /Your guess was exact\.$/);
});

test("a ladder passes if it hits or straddles", () => {
  const turns = [fired([30], { hit: TARGET }), fired([32, 28]), fired([36, 31]), fired([29, 20])];
  assert.deepEqual(
    turns.map((turn) => markFor(LADDERS, turn).title),
    ["1 hit", "A straddle", "All over", "All short"],
  );
});

test("the mark advises going on after a pass, and otherwise trying again", () => {
  const wrecked = markOf(CORRECTING, { turns: [fired([30], { hit: TARGET, status: "wrecked" })] });
  assert.deepEqual(wrecked.words, ["You wrecked her in 1 turn. The next ship will shoot back."]);
  assert.equal(instructionFor(wrecked), "Read what the instructor says, then press Next lesson.");
  assert.equal(markOf(CORRECTING, { turns: [fired([20])] }).advised.href, "?lesson=4&again");
  const hit = fired([30], { hit: TARGET });
  assert.equal(markOf(CHASING, { turns: [hit, fired([20])] }).advised.label, "Fight a duel");
  assert.equal(markOf(CHASING, { turns: [hit, hit] }).advised.label, "Try again");
});

/** A seat in a lesson that ends with the first order, and whose page holds for a film. */
function seated({ speaking = false, refusal } = {}) {
  const log = [];
  const moved = { version: 3, what: "moved" };
  const drill = {
    order: async (action) => (refusal ? Promise.reject(refusal) : log.push(action)),
    catchUp: async () => ({ version: 4, step: 2, outcome: {}, view: { happenings: [moved] } }),
    request: async () => ({ history: "history" }),
  };
  const film = {};
  const createPage = (context) => ({
    receive: (fresh) => fresh.length && (film.end = context.hold()),
  });
  const note = (news) => log.push(news);
  const instructor = { isSpeaking: () => speaking, ended: note, failed: note };
  const first = { version: 1, step: 0, view: { happenings: [] } };
  return { seat: new PupilSeat(drill, first, createPage, instructor), log, film };
}

const settled = () => new Promise(setImmediate);

test("an order is sent once, and marked when its film has been seen", async () => {
  const { seat, log, film } = seated();
  seat.send({ type: "move" });
  seat.send({ type: "move" });
  assert.ok(seat.sent);
  await settled();
  assert.deepEqual(log, [{ type: "move", step: 0 }]);
  assert.ok(!seat.sent);
  film.end();
  await settled();
  assert.equal(log[1], "history");
});

test("no order is taken while the instructor speaks", async () => {
  const { seat, log } = seated({ speaking: true });
  seat.send({ type: "move" });
  await settled();
  assert.deepEqual(log, []);
});

test("the instructor hears of a refusal", async () => {
  const { seat, log } = seated({ refusal: "No such game." });
  seat.send({ type: "move" });
  await settled();
  assert.deepEqual(log, ["No such game."]);
});
