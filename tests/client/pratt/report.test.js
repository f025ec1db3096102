import assert from "node:assert/strict";
import { test } from "node:test";

import {
  announcementOf,
  fallOf,
  reportOf,
  torpedoLog,
} from "../../../src/weathergage/web/pratt/report.js";
import { at, damaged, envelopeOf, measured, moved, SHIPS } from "./envelopes.js";

const read = (happenings, view) => reportOf(envelopeOf(happenings, view)).map(({ text }) => text);

const TORPEDOED = at(
  5,
  2,
  moved(),
  { what: "torpedo-hit", by: "Spee", ship: "Ajax" },
  damaged("Ajax", 4_541, { knots: 14, guns: [2, 1], tubes: 1 }),
);
const TORPEDO_LINES = [
  "Ajax is torpedoed.",
  "Ajax takes 4,541 damage, and loses 14 knots, 2 of her 8″ guns, 1 of her 4.7″ guns and 1 torpedo tube.",
];
const SALVO = { turn: 2, by: "Ajax", range: 50, interval: 1, shells: 4, over: 0, short: 0 };
const log = [{ ...SALVO, hits: { Spee: 1 }, hit_at: [49], over: 1, short: 2 }];
const SHOOTING_LINES = [
  "You wrote 50: 1 hit on Spee at 49, 1 shell over, 2 shells short.",
  "Ajax takes 450 damage.",
];
const shelled = (version, asked) => at(version, 2, measured(asked), damaged("Ajax", 450));

test("before anything has happened there is no report", () => {
  assert.deepEqual(read([{ version: 2, what: "joined", seat: "red" }]), []);
});

test("a move's report tells of torpedoes and of all that they cost", () => {
  assert.deepEqual(
    read([...at(3, 1, measured(), damaged("Ajax", 9)), ...TORPEDOED]),
    TORPEDO_LINES,
  );
});

test("the shooting's report replaces it for a seat that had time to read it", () => {
  assert.deepEqual(read([...TORPEDOED, ...shelled(7, true)], { log }), SHOOTING_LINES);
});

test("a seat that was not asked to shoot is told of both", () => {
  assert.deepEqual(read([...TORPEDOED, ...shelled(5, false)], { log }), [
    ...TORPEDO_LINES,
    ...SHOOTING_LINES,
  ]);
});

test("so is one whose time ran out", () => {
  const late = at(7, 2, { what: "timed-out", seat: "blue", phase: "shooting" });
  assert.deepEqual(read([...TORPEDOED, ...late, ...shelled(7, true)], { log }).slice(1), [
    ...TORPEDO_LINES,
    ...SHOOTING_LINES,
  ]);
});

test("only what is fresh is announced", () => {
  const fresh = shelled(7, false);
  const envelope = envelopeOf([...TORPEDOED, ...fresh], { log });
  assert.equal(announcementOf(envelope, fresh), SHOOTING_LINES.join(" "));
  assert.equal(announcementOf(envelope, []), "");
});

test("torpedo hits of earlier turns are in the log, and not in the report", () => {
  const old = at(1, 1, { what: "torpedo-hit", by: null, ship: "Spee" });
  const envelope = envelopeOf([...old, ...TORPEDOED]);
  assert.equal(reportOf(envelope).length, 2);
  assert.deepEqual(
    torpedoLog(envelope).map(({ turn, text, tone }) => [turn, text, tone]),
    [
      [1, "A torpedo hit Spee.", "good"],
      [2, "A torpedo from Spee hit Ajax.", "bad"],
    ],
  );
});

test("a friend's loss is grave, whatever the order of the ships and whichever are listed", () => {
  const losses = at(
    5,
    2,
    moved(),
    { what: "wrecked", ship: "Spee" },
    { what: "sailed", ship: "Exeter" },
  );
  for (const ships of [SHIPS, SHIPS.toReversed(), SHIPS.slice(0, 2)]) {
    assert.deepEqual(reportOf(envelopeOf(losses, { ships })), [
      { text: "Spee is wrecked.", tone: "good", grave: false, version: 5 },
      { text: "Exeter has sailed away.", tone: "bad", grave: true, version: 5 },
    ]);
  }
});

test("a wreck's last damage is told, but not what it cost her", () => {
  const sunk = at(5, 2, moved(), damaged("Ajax", 900, { knots: 3 }), {
    what: "wrecked",
    ship: "Ajax",
  });
  assert.deepEqual(read(sunk), ["Ajax is wrecked.", "Ajax takes 900 damage."]);
});

test("each seat is told of a resignation in its own words", () => {
  const resigned = at(4, 1, { what: "resigned", seat: "ally", heir: "blue", ships: ["Exeter"] });
  assert.deepEqual(
    ["blue", "ally", "red"].flatMap((seat) => read(resigned, { seat })),
    [
      "Bell has resigned. You now command Exeter.",
      "You have resigned. Harwood now commands Exeter.",
      "Bell has resigned. Harwood now commands Exeter.",
    ],
  );
});

test("a time-out is told with the phase that it ended, and then dropped", () => {
  const late = at(3, 1, { what: "timed-out", seat: "blue", phase: "moving" }, moved());
  assert.deepEqual(read(late), [
    "Your time ran out before your orders were sent, so you held course and speed.",
  ]);
  assert.deepEqual(read(late, { seat: "red" }), [
    "Harwood ran out of time, and held course and speed.",
  ]);
  assert.deepEqual(read([...late, ...at(5, 1, measured())]), []);
});

test("several salvos are summed up, and a hit on a friend is bad news", () => {
  const salvos = [
    { ...SALVO, hits: { Spee: 2 } },
    { ...SALVO, hits: { Exeter: 1 } },
  ];
  assert.deepEqual(reportOf(envelopeOf(at(7, 2, measured()), { log: salvos })), [
    { text: "Your salvos made 3 hits on Spee and Exeter.", tone: "bad", version: 7 },
  ]);
});

test("shells that were neither over nor short went wide", () => {
  assert.equal(fallOf({ ...SALVO, hits: {} }), "4 shells wide, or the enemy is out of range");
  assert.equal(fallOf({ ...SALVO, hits: {}, shells: 0 }), "too close to fire");
});
