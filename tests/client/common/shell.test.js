import assert from "node:assert/strict";
import { test } from "node:test";

import { timeLeft } from "../../../src/weathergage/web/common/shell/clock.js";
import { Session } from "../../../src/weathergage/web/common/shell/session.js";
import { Unseen } from "../../../src/weathergage/web/common/shell/unseen.js";
import { commonReason } from "../../../src/weathergage/web/common/status.js";

const seats = [
  { seat: "blue", side: "blue", name: "Ann", kind: "person", level: null },
  { seat: "red", side: "red", name: "Admiral", kind: "computer", level: "admiral" },
];

function at(version) {
  const happenings = [1, 2, 2, 3, 5].filter((each) => each <= version);
  return { version, view: { happenings: happenings.map((version) => ({ version })) } };
}

const versions = (happenings) => happenings.map(({ version }) => version);

test("on a first visit nothing is news, and after that each happening is, once", () => {
  const unseen = new Unseen();
  assert.deepEqual(unseen.take(at(1)), []);
  assert.deepEqual(versions(unseen.take(at(4))), [2, 2, 3]);
  assert.equal(unseen.take(at(4)), undefined);
});

test("a later visit is shown what it missed", () => {
  let kept;
  new Unseen(null, (seen) => (kept = seen)).take(at(2));
  assert.deepEqual(versions(new Unseen(kept).take(at(5))), [3, 5]);
});

test("a shared device starts covered, whoever is awaited, until the game is over", () => {
  const handOverTo = (to_act, outcome = null, tokens = { blue: "b", red: "r" }) =>
    new Session(tokens, { id: "game", seat: "blue", seats, to_act, on_the_clock: to_act, outcome })
      .handOverTo;
  assert.equal(handOverTo(["red", "blue"]), "blue");
  assert.equal(handOverTo(["red"]), "red");
  assert.equal(handOverTo(["somebody else"]), "blue");
  assert.equal(handOverTo([], { winner: "red", reason: "sunk" }), undefined);
  assert.equal(handOverTo(["red"], null, { blue: "b" }), undefined);
});

test("it goes to the seat that the clock is running against", () => {
  const envelope = {
    id: "game",
    seat: "blue",
    seats,
    to_act: ["blue", "red"],
    on_the_clock: ["red"],
  };
  assert.equal(new Session({ blue: "b", red: "r" }, envelope).handOverTo, "red");
});

test("an ending is told from each point of view", () => {
  const reason = (winner, reason, side) =>
    commonReason({ seats, outcome: { winner, reason } }, side);
  assert.equal(reason("red", "resigned", "blue"), "You resigned.");
  assert.equal(reason("red", "timeout", null), "Ann ran out of time.");
  assert.equal(reason(null, "timeout", "red"), "Both sides ran out of time.");
  assert.equal(reason("red", "sunk", "red"), undefined);
});

test("the clock shows its two largest units", () => {
  assert.deepEqual([9, 600, 3660, 90000].map(timeLeft), ["0:09", "10:00", "1 h 1 m", "1 d 1 h"]);
});
