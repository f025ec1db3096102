import assert from "node:assert/strict";
import { test } from "node:test";

import { estimateWords, percent } from "../../../src/weathergage/web/coach/advice.js";
import { Coach } from "../../../src/weathergage/web/coach/coach.js";
import { splitEntries, writeGame } from "../../../src/weathergage/web/coach/notation.js";
import { ShotByShot } from "../../../src/weathergage/web/coach/shot-by-shot.js";
import { RULES, seatContext, shots } from "../battleships/support.js";
import { findAll, textOf } from "../support.js";

test("only a certainty is 0% or 100%, and an estimate is marked", () => {
  const written = (exact) =>
    [0, 0.004, 0.256, 0.999, 1].map((A1) => percent({ exact, chances: { A1 } }, "A1"));
  assert.deepEqual(written(true), ["0%", "<1%", "26%", "99%", "100%"]);
  assert.deepEqual(written(false), ["<1%", "<1%", "~26%", "~99%", "~100%"]);
});

test("an estimate that may be out by more than two points says how much", () => {
  assert.match(estimateWords({ margin: 0.019 }), /not counted\.$/);
  assert.match(estimateWords({ margin: 0.021 }), /may be out by 3 points\.$/);
});

test("a comma separates shots, but not the halves of a square", () => {
  assert.deepEqual(splitEntries("A1 miss, e,6 hit;\n 7, C miss,,ж,3 мимо"), [
    "A1 miss",
    "e,6 hit",
    "7, C miss",
    "ж,3 мимо",
  ]);
});

test("ships go to the coach by number", () => {
  const game = writeGame(RULES, shots("A1 hit, A2 sunk Destroyer", 3));
  assert.deepEqual([game.shots, game.volleys], ["A1 hit,A2 sunk Ship 2", [3, 3]]);
});

test("a review's summary has its plurals", () => {
  const verdict = (square) => ({
    square,
    best: "A1",
    exact: true,
    margin: 0,
    chances: { A1: 0.2, B2: 0.1 },
  });
  const review = { shots: ["B2", "A1"].map(verdict), worst: [] };
  const text = textOf(new ShotByShot(RULES, shots("B2 miss, A1 hit"), review).view());
  assert.match(text, /2 shots, 1 hit, 0 slips\. The likeliest square was chosen 1 time\./);
});

test("a hint that comes after the next shot is not shown", async () => {
  const context = seatContext();
  context.envelope.seats[1].kind = "computer";
  const answers = [];
  context.request = () => new Promise((answer) => answers.push(answer));
  const coach = new Coach(context);
  const askForHint = () => findAll(coach.buttons(), "button")[1].attributes.onclick();
  async function answer(square) {
    answers.shift()({
      exact: true,
      chances: { [square]: 0.5 },
      hint: { square, reason: "Why not?" },
    });
    await new Promise(setImmediate);
  }

  askForHint();
  context.envelope.view.shots = shots("F6 miss");
  await answer("F6");
  assert.deepEqual([coach.note(), coach.overlay().highlight], [undefined, []]);
  askForHint();
  await answer("C3");
  assert.equal(textOf(coach.note()), "Try C3 (50%). Why not?");
});
