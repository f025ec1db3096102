import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";

import { floorSeats } from "../../../src/weathergage/web/pratt/setup/captains.js";
import { TallyForm } from "../../../src/weathergage/web/pratt/setup/purposes/tallying.js";
import { unlisted } from "../../../src/weathergage/web/pratt/setup/enrolment.js";
import { faultsOf } from "../../../src/weathergage/web/pratt/setup/faults.js";
import { roomWarning } from "../../../src/weathergage/web/pratt/setup/terms.js";
import { freshStorage, textOf } from "../support.js";
import { add, cardOf, HALL, HOUSE, opened, ownRaid, places, RAID, serveCards } from "./support.js";

beforeEach(() => {
  freshStorage();
  serveCards();
});

const row = (name, side, captain, tons = 1) => {
  return { name, side, captain, ship: { name, tons }, card: cardOf("Leander") };
};
const posts = (ships) =>
  ships.map(({ name, side, captain }) => [name, side, captain].join(" ").trim());
const LIST = [
  row("Exeter", "blue", "Tom"),
  row("York", "blue", "tom"),
  row("Spee", "red"),
  row("Kent"),
];

test("a list's sides and captains are used, and the rest are the reserve", async () => {
  const setup = await opened("own");
  assert.equal(setup.takeList(LIST), 0);
  assert.deepEqual(posts(setup.file.ships), ["Exeter blue Tom", "York blue Tom", "Spee red red"]);
  assert.deepEqual(setup.file.reserve, [{ name: "Kent", ship: { name: "Kent", tons: 1 } }]);
});

test("a reserve ship's old station follows the book, and is dropped when a list posts her", async () => {
  const setup = await opened("own");
  setup.takeList([{ ...row("Kent"), ship: "Leander" }]);
  setup.reserve[0].station = { x: 10, y: 20, heading: 0 };
  await setup.adopt(HALL);
  assert.equal(setup.file.reserve[0].station.y, 20 * HALL.book.scale.range_factor);
  setup.takeList([row("Kent", "red")]);
  assert.equal("station" in setup.file.ships.at(-1), false);
});

test("a corrected list keeps what was done here, but for what it has itself changed", async () => {
  const setup = await opened("own");
  setup.takeList(LIST);
  setup.setCaptain(setup.ships[0], "Ann");
  setup.ships[2].name = "Deutschland";
  const before = places(setup);
  const corrected = [
    row("EXETER", "blue", "Tom", 2),
    row("York", "blue", "Bob"),
    row("Spee", "red", "Hans"),
    row("Ajax", "red"),
  ];
  assert.equal(setup.takeList(corrected), 3);
  assert.deepEqual(posts(setup.ships), [
    "Exeter blue Ann",
    "York blue Bob",
    "Deutschland red Hans",
    "Ajax red red",
  ]);
  assert.deepEqual([places(setup).slice(0, 3), setup.ships[0].ship.tons], [before, 2]);
  const missing = unlisted(
    setup.draft,
    corrected.map(({ name }) => name),
  );
  assert.deepEqual(posts(missing), ["Kent"]);
});

test("a ship goes to the reserve and back with her captain and her damage", async () => {
  const setup = await ownRaid();
  setup.setCaptain(setup.ships[1], "Tom");
  setup.setDamage(setup.ships[1], 70);
  setup.setSide([setup.ships[1]]);
  const spare = { name: "Ajax", ship: "Leander", side: "blue", captain: "Tom", damage: 70 };
  assert.deepEqual(JSON.parse(JSON.stringify(setup.file.reserve)), [spare]);
  setup.setSide(setup.reserve, "blue");
  assert.deepEqual([posts(setup.ships)[2], setup.ships[2].damage], ["Ajax blue Tom", 70]);
  assert.equal(setup.file.reserve, undefined);
});

test("the reserve stays when a famous action becomes the player's own", async () => {
  const setup = await ownRaid();
  setup.setSide([setup.ships[1]]);
  await setup.open("raid");
  await setup.makeOwn();
  setup.setSide(setup.reserve, "red");
  assert.deepEqual(posts(setup.ships).slice(2), ["König red red", "Ajax 2 red red"]);
});

test("a room is given once, and goes with its book to any battle that is chosen", async () => {
  const setup = await opened("own");
  const battle = { ...RAID.battle, rules: "hall", room: [300, 200] };
  await setup.replace({ ...RAID, battle, book: HALL.book }, "fitting");
  for (const choose of [() => setup.takeDeal(RAID), () => setup.open("raid")]) {
    await choose();
    assert.deepEqual(setup.file.room, [300, 200]);
    assert.match(textOf(roomWarning(setup)), /larger than your room/);
  }
  await setup.adopt(HOUSE);
  await setup.open("raid");
  assert.equal(setup.file.room, undefined);
});

test("a book that cannot rate the ships is not adopted", async () => {
  const setup = await ownRaid();
  globalThis.fetch = async () => Response.json({ detail: "No such gun." }, { status: 422 });
  await assert.rejects(setup.adopt(HALL), { message: "No such gun." });
  assert.deepEqual([setup.rules, setup.ships.length], [HOUSE, 3]);
  assert.equal(setup.kept.own.rules.choice, undefined);
});

test("Tom and tom are one captain, a blank is none, and nobody is on both sides", async () => {
  const setup = await ownRaid();
  for (const [at, typed] of ["Tom ", " tom", "TOM"].entries())
    setup.setCaptain(setup.ships[at], typed);
  assert.deepEqual(faultsOf(setup.draft), ["Tom cannot command ships on both sides."]);
  setup.setCaptain(setup.ships[2], " ");
  assert.deepEqual(posts(setup.ships), ["Leander blue Tom", "Ajax blue Tom", "König red red"]);
});

test("on a floor a ship is her own, unless she comes late or there are too many", async () => {
  const setup = await ownRaid();
  const seats = () => [...new Set(floorSeats(setup.ships).values())];
  assert.deepEqual(seats(), ["Leander", "Ajax", "König"]);
  setup.setArrival([setup.ships[1]], 4);
  const { scenario } = new TallyForm(setup).request().settings;
  assert.deepEqual(posts(scenario.ships), [
    "Leander blue Leander",
    "Ajax blue Leander",
    "König red",
  ]);
  add(setup, "red", ...Array(30).fill("Hood"));
  assert.equal(seats().length, 1 + 8);
  setup.shareOut("red", 2, true);
  assert.deepEqual(seats(), ["Leander", "red 1", "red 2"]);
});
