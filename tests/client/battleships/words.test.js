import assert from "node:assert/strict";
import { test } from "node:test";

import { fleetList } from "../../../src/weathergage/web/battleships/fleet-list.js";
import { createPage } from "../../../src/weathergage/web/battleships/page.js";
import { prompt } from "../../../src/weathergage/web/battleships/prompt.js";
import {
  answersInBrief,
  initials,
  report,
} from "../../../src/weathergage/web/battleships/words.js";
import { findAll, textOf } from "../support.js";
import { RULES, seatContext, shots } from "./support.js";

const fired = (side, written) => ({ what: "fired", side, shots: shots(written) });

test("a report tells every shot, to the firer or of the firer", () => {
  const salvo = shots("A1 hit Cruiser, B2 miss, C3 sunk Destroyer", 1);
  const rest = "B2: miss. C3: “You sank my Destroyer!”";
  assert.equal(report(RULES, null, salvo), `You fired at A1: hit, Cruiser. ${rest}`);
  assert.equal(report(RULES, "Bob", salvo.slice(1)), `Bob fired at ${rest}`);
});

test("a salvo is answered in brief", () => {
  const brief = (written) => answersInBrief(RULES, shots(written, 1));
  assert.equal(answersInBrief(RULES, []), "");
  assert.equal(brief("A1 hit"), "A1: hit.");
  assert.equal(brief("A1 miss, A2 miss"), "All 2 missed.");
  assert.equal(
    brief("A1 sunk Cruiser, A2 miss, A3 sunk Destroyer"),
    "“You sank my Cruiser and Destroyer!” 2 of 3 hit.",
  );
});

test("a peg has room for two letters and a sister's number", () => {
  assert.deepEqual(["Carrier", "Cruiser 2"].map(initials), ["Ca", "Cr2"]);
});

test("a fleet's list counts the hits that named a ship", () => {
  const states = (written) => findAll(fleetList(RULES, shots(written)), "li").map(textOf);
  assert.deepEqual(states("A1 hit Cruiser"), ["Cruiser, afloat, 1 hit", "Destroyer, afloat"]);
  assert.deepEqual(states("A1 hit Cruiser, A2 hit Cruiser, C1 sunk Destroyer"), [
    "Cruiser, afloat, 2 hits",
    "Destroyer, sunk",
  ]);
});

test("the prompt counts the squares that a salvo still wants", () => {
  const context = seatContext({ salvo: true, allowance: 3 });
  assert.deepEqual(
    [3, 2, 1, 0].map((wanting) => textOf(findAll(prompt(context, wanting), ".advice"))),
    ["Pick 3 squares.", "Pick 2 more squares.", "Pick 1 more square.", "The salvo is laid. Fire!"],
  );
});

test("the prompt says to fire again only to the side that fired last", () => {
  const headline = (...happenings) => textOf(findAll(prompt(seatContext({ happenings }), 1), "h2"));
  assert.equal(headline(), "Your turn");
  assert.equal(headline(fired("blue", "A1 hit")), "Fire again");
  assert.equal(headline(fired("blue", "A1 miss"), fired("red", "A1 miss")), "Your turn");
});

test("the hand-over's recap is the last turn's shots", () => {
  const happenings = [fired("red", "F6 miss"), fired("blue", "A1 hit")];
  const page = createPage({ ...seatContext({ happenings }), hotSeat: true });
  assert.equal(page.recap(), "Ann fired at A1: hit.");
});

test("a win is explained with the winner's shots, and a draw is left to the shell", () => {
  const view = { phase: "over", shots: shots("A1 sunk Boat"), incoming: shots("A1 hit, A2 hit") };
  const explain = (winner) => createPage(seatContext(view, { outcome: { winner } })).explain();
  assert.equal(explain("blue"), "You sank the whole fleet in 1 shot.");
  assert.equal(explain("red"), "Bob sank the whole fleet in 2 shots.");
  assert.equal(explain(null), undefined);
});

test("the outbox is told what each action is", () => {
  const { describe } = createPage(seatContext());
  assert.equal(describe({ type: "fire", squares: ["A1", "B2"] }), "Fire at A1 and B2");
  assert.equal(describe({ type: "place", ships: {} }), "Place the fleet");
});
