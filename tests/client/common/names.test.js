import assert from "node:assert/strict";
import { test } from "node:test";

// The catalogue is read when the modules load.
const FRENCH = {
  Blue: "Bleu",
  "Blue {number}": "Bleu {number}",
  "Red {number}": "Rouge {number}",
  "Referee {number}": "Arbitre {number}",
  Admiral: "Amiral",
};
globalThis.$language = { tag: "fr", messages: new Map(Object.entries(FRENCH)) };
const { nameOf, seatName } = await import("../../../src/weathergage/web/common/names.js");

test("the names that the server gives to seats are read in the page's language", () => {
  const seats = ["blue", "blue 1", "red 12", "referee-2"];
  assert.deepEqual(seats.map(seatName), ["Bleu", "Bleu 1", "Rouge 12", "Arbitre 2"]);
});

test("so is a computer's, but not one that somebody typed", () => {
  const seats = [
    { seat: "blue", kind: "person", name: "Admiral", level: null },
    { seat: "red", kind: "computer", name: "Admiral", level: "admiral" },
    { seat: "blue 1st", kind: "open", name: "", level: null },
  ];
  assert.deepEqual(
    seats.map(({ seat }) => nameOf(seats, seat)),
    ["Admiral", "Amiral", "Blue 1st"],
  );
});
