import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";

import { recall, remember } from "../../../src/weathergage/web/common/storage.js";
import { ClubFleets } from "../../../src/weathergage/web/kit/club-fleets.js";
import { ShipListField } from "../../../src/weathergage/web/lists/upload.js";
import { findAll, freshStorage, textOf } from "../support.js";
import { cardOf, HALL, HOUSE, serveCards } from "./support.js";

const MIGHTY = { name: "Mighty", ship: "Hood", side: "blue", captain: "Tom" };

beforeEach(() => {
  freshStorage();
  serveCards();
  const cards = fetch;
  globalThis.fetch = async (url, call) =>
    url.includes("/rules")
      ? Response.json((url.endsWith("hall") ? HALL : HOUSE).book)
      : cards(url, call);
});

test("the ships and the book that the first release remembered still open", async () => {
  const book = { ...HOUSE.book, guns: { 20: { damage: 21000 } } };
  remember("tally-ships", [MIGHTY]);
  remember("club-rules", { choice: book, book });
  const fleets = await ClubFleets.open("tally-ships");
  assert.deepEqual(fleets.ships, [{ ...MIGHTY, card: cardOf("Hood") }]);
  assert.deepEqual(fleets.rules.choice, book);
  assert.deepEqual(
    [...fleets.books.keys()],
    ["Your club’s book", "Standard", "Hall: Pratt’s own scale"],
  );
});

test("a book on offer that was used last comes first, and only once", async () => {
  await (await ClubFleets.open("kit-ships")).adopt(HALL);
  const { books } = await ClubFleets.open("tally-ships");
  assert.deepEqual([...books.keys()], ["Hall: Pratt’s own scale", "Standard"]);
});

test("a book that cannot rate the ships is not adopted", async () => {
  remember("kit-ships", [MIGHTY]);
  const fleets = await ClubFleets.open("kit-ships");
  globalThis.fetch = async () => Response.json({ detail: "No such gun." }, { status: 422 });
  await assert.rejects(fleets.adopt(HALL), { message: "No such gun." });
  assert.deepEqual([fleets.rules, fleets.ships.length, recall("club-rules")], [HOUSE, 1, null]);
});

test("a captain's name is trimmed where it is kept, but not in its box", async () => {
  remember("tally-ships", [MIGHTY]);
  const fleets = await ClubFleets.open("tally-ships");
  fleets.setCaptain(fleets.ships[0], "Ann ");
  assert.deepEqual([fleets.ships[0].captain, recall("tally-ships")[0].captain], ["Ann ", "Ann"]);
  fleets.setCaptain(fleets.ships[0], " ");
  assert.deepEqual(recall("tally-ships"), [{ name: "Mighty", ship: "Hood", side: "blue" }]);
});

function listField(take) {
  const field = new ShipListField(take, () => undefined);
  return { field, verdict: () => textOf(findAll(field.view(), ".verdict")) };
}

test("of two lists only the later counts, whichever is answered first", async () => {
  const answers = [];
  globalThis.fetch = () => new Promise((resolve) => answers.push(resolve));
  const taken = [];
  const { field, verdict } = listField((ships) => taken.push(...ships));
  const readings = ["old.csv", "new.csv"].map((name) => field.read(new File(["x"], name)));
  assert.equal(verdict(), "Reading new.csv…");
  for (const [index, ships] of [
    [1, ["Hood"]],
    [0, ["Ajax", "König"]],
  ]) {
    answers[index](Response.json({ ships, notes: [] }));
    await readings[index];
  }
  assert.deepEqual([taken, verdict()], [["Hood"], "1 ship read from new.csv."]);
});

test("a list that is too large is refused without being sent", async () => {
  globalThis.fetch = assert.fail;
  const { field, verdict } = listField(assert.fail);
  await field.read({ name: "all.xlsx", size: 6e6 });
  assert.equal(verdict(), "all.xlsx: It is larger than the limit of 5 MB.");
});
