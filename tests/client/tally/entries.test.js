import assert from "node:assert/strict";
import { mock, test } from "node:test";

import { torpedoesIn } from "../../../src/weathergage/web/tally/as-they-stood.js";
import { undoOf } from "../../../src/weathergage/web/tally/entries.js";
import { nextBeginningWith, rowsFor } from "../../../src/weathergage/web/tally/entry/choosers.js";
import { Keypad } from "../../../src/weathergage/web/tally/entry/keypad.js";
import { EntryPanel } from "../../../src/weathergage/web/tally/entry/entry-panel.js";
import { presentPeriod, sendFor } from "../../../src/weathergage/web/tally/periods.js";
import { findAll, textOf } from "../support.js";
import { seatAt } from "./support.js";

mock.timers.enable({ apis: ["setTimeout"] }); // Or a toast would keep Node waiting.
globalThis.document = { querySelector: () => null };

const end = (period) => ({ type: "end-phase", period });
const reopen = (period) => ({ type: "reopen-phase", period });
const hits = (target, more) => ({
  ...{ type: "hits", by: "Ajax", target, within: true, battery: 0, armour: "deck", period: 1 },
  ...more,
});
const WRECKED = { status: "wrecked", guns: [0], torpedoes: 0, until: 2 };

function referee(changes, more) {
  const context = seatAt(changes, more);
  const { view } = context.envelope;
  const panel = new EntryPanel(context);
  const all = (tag) => findAll(panel.view(), tag).map(({ attributes }) => attributes);
  const group = (name) => all("input").filter((input) => input.name === name);
  const button = (words) => findAll(panel.view(), "button").find((each) => textOf(each) === words);
  return {
    context,
    view,
    panel,
    tap: (name, value) =>
      group(name)
        .find((input) => input.value === value)
        .onchange(),
    chosen: (name) => group(name).find((input) => input.checked)?.value,
    offered: (name) => group(name).flatMap(({ disabled, value }) => (disabled ? [] : value)),
    press: (words) => button(words).attributes.onclick(),
    period: () => all("select")[0].value,
    date: (value) => all("select")[0].onchange({ target: { value } }),
    keys: () => all("button").filter((key) => key["aria-label"] && !key.disabled).length,
    sent: () => context.waiting.map(({ type, period }) => `${type} ${period}`),
    text: () => textOf(panel.view()),
    advance(period) {
      view.period = period;
      return panel.followPhase();
    },
  };
}

test("changes of phase that wait are counted, but not one that the server has already made", () => {
  const present = (period, ...waiting) => presentPeriod(seatAt({ period }, { waiting }));
  assert.equal(present(2, end(2), hits("Lion", { period: 3 }), end(3)), 4);
  assert.equal(present(3, end(2), end(3)), 4);
  assert.equal(present(2, end(2), reopen(3), reopen(2)), 1);
});

test("offline, shells show that the moving is over, and the server is brought along in order", () => {
  const { context, tap, press, sent, period } = referee({ period: 0 }, { online: false });
  tap("Kind of entry", "shells");
  tap("Shooter", "Lion");
  press("2");
  assert.deepEqual([presentPeriod(context), presentPeriod({ ...context, online: true })], [1, 0]);
  sendFor(context, { type: "end-phase" }, 1);
  assert.deepEqual(sent(), ["hits 1", "end-phase 0", "end-phase 1"]);
  assert.equal(period(), 3);
});

test("offline, next turn's shells can be entered though no end of a phase was heard", () => {
  const { tap, date, press, sent } = referee({}, { online: false });
  tap("Shooter", "Lion");
  date(3);
  press("1");
  assert.deepEqual(sent(), ["end-phase 1", "hits 3"]);
});

test("a launch in the shooting asks which move, each time", () => {
  const { tap, press, keys, sent } = referee();
  tap("Kind of entry", "launch");
  for (const answer of ["Turn 1, late", "Turn 2, next"]) {
    tap("Launched by", "Ajax");
    assert.equal(keys(), 0);
    press(answer);
    press("1");
  }
  assert.deepEqual(sent(), ["launch 0", "launch 2"]);
});

test("an earlier turn holds for one entry of one kind", () => {
  const { tap, press, date, period, sent } = referee({ period: 5 });
  date(1);
  tap("Shooter", "Lion");
  press("1");
  assert.deepEqual([sent(), period()], [["hits 1"], 5]);
  date(1);
  tap("Kind of entry", "adjust");
  assert.equal(period(), 5);
});

test("a shooter brings back her last target and plate, sent or not, but not what was undone", () => {
  const entries = [
    hits("Lion"),
    hits("Leopard"),
    hits("Lion", { entry: 3 }),
    { type: "undo", undoes: 3 },
  ];
  const { context, tap, chosen } = referee({ entries });
  tap("Shooter", "Ajax");
  assert.deepEqual([chosen("Target"), chosen("Armour")], ["Leopard", "deck"]);
  context.send(hits("Lion", { armour: "belt" }));
  tap("Shooter", "Ajax");
  assert.deepEqual([chosen("Target"), chosen("Armour")], ["Lion", "belt"]);
});

test("the range is asked only where it matters, and afresh for each entry and target", () => {
  const { context, view, tap, press, keys, text } = referee();
  tap("Shooter", "Ajax");
  tap("Target", "Lion");
  assert.equal(keys(), 0);
  tap("Within 29 inches?", "false");
  tap("Target", "Leopard");
  assert.equal(keys(), 0);
  tap("Within 29 inches?", "false");
  press("3");
  assert.equal(context.waiting[0].within, false);
  tap("Shooter", "Ajax");
  assert.equal(keys(), 0);
  view.rules.tape = { unit: "cm" };
  assert.match(text(), /Within 73.7 cm\?/);
  tap("Armour", "deck");
  assert.deepEqual([keys(), /Always penetrates/.test(text())], [4, true]);
  view.classes.Heavy.deck = 13;
  assert.deepEqual([keys(), /Never penetrates/.test(text())], [4, true]);
});

test("hits need a target, and go as high as her guns in action", () => {
  const { view, tap, keys } = referee();
  tap("Shooter", "Ajax");
  tap("Armour", "deck");
  assert.equal(keys(), 0);
  tap("Shooter", "Lion");
  for (const guns of [2, 16]) {
    view.ships[1].guns = [guns];
    assert.equal(keys(), guns);
  }
});

test("an entry that the end of its phase overtakes stays in it, until another is begun", () => {
  const { view, tap, chosen, period, keys, advance, text } = referee();
  tap("Shooter", "Lion");
  Object.assign(view.ships[1], WRECKED);
  assert.deepEqual([advance(2), advance(2)], [true, false]);
  assert.deepEqual([period(), chosen("Shooter"), keys()], [1, "Lion", 4]);
  assert.match(text(), /Turn 1, shooting \(late/);
  tap("Shooter", "Leopard");
  assert.equal(period(), 3);
});

test("so does an adjustment", () => {
  const { tap, period, advance } = referee();
  tap("Kind of entry", "adjust");
  tap("Ship", "Lion");
  advance(3);
  assert.equal(period(), 1);
});

test("a ship that a correction wrecks is no longer chosen", () => {
  const { view, tap, chosen } = referee({ period: 3 });
  tap("Shooter", "Lion");
  Object.assign(view.ships[1], WRECKED);
  assert.equal(chosen("Shooter"), undefined);
});

test("an old entry is corrected in its own turn, with the guns that a wreck had then", () => {
  const reports = [{ ship: "Ajax", period: 2, batteries: [{ calibre: 8, was: 4, now: 2 }] }];
  const { view, panel, keys, date, press, sent } = referee({ period: 6, reports });
  Object.assign(view.ships[0], WRECKED, { until: 4 });
  panel.correct(hits("Lion"));
  const guns = [keys(), ...[5, 3].map((period) => (date(period), keys()))];
  press("2");
  assert.deepEqual([guns, sent()], [[4, 0, 2], ["hits 3"]]);
});

test("a torpedo is offered for each move that it ran, the last too", () => {
  const entries = [{ type: "launch", entry: 1, by: "Ajax", count: 1, period: 2 }];
  const { tap, date, offered } = referee({ period: 10, entries });
  tap("Kind of entry", "torpedo");
  const ran = [0, 2, 8, 10].map((period) => (date(period), offered("Whose torpedo").includes("1")));
  assert.deepEqual(ran, [false, true, true, false]);
});

test("whose torpedo it was is not guessed between two of the enemy's", () => {
  const launch = (entry) => ({ type: "launch", entry, by: "Ajax", count: 1, period: 0 });
  const { view, tap, chosen } = referee({ period: 2, entries: [launch(1)] });
  tap("Kind of entry", "torpedo");
  tap("Ship struck", "Lion");
  assert.equal(chosen("Whose torpedo"), "1");
  view.entries.push(launch(2));
  assert.equal(chosen("Whose torpedo"), undefined);
});

test("a torpedo can be credited to a launch that is still unsent", () => {
  const { context, view, tap, press } = referee({ period: 0 });
  const [{ name: by }, { name: target }] = [view.ships[0], view.ships.at(-1)];
  context.waiting.push({ type: "launch", by, count: 1, period: 0, label: "spread" });
  tap("Kind of entry", "torpedo");
  tap("Ship struck", target);
  press("Enter torpedo hit");
  assert.equal(context.waiting.at(-1).launch, "spread");
});

test("the torpedoes left allow for what is unsent, undone, or heard of before its answer", () => {
  const launch = (count, more) => ({ type: "launch", by: "Ajax", count, period: 2, ...more });
  const context = seatAt({ period: 2, entries: [launch(1, { entry: 1, status: "counted" })] });
  const { entries, ships } = context.envelope.view;
  ships[0].torpedoes = 3;
  const left = [
    () => context.send(launch(2, { label: "a" })),
    () => entries.push(launch(2, { label: "a", entry: 2, status: "pending" })),
    () => context.send(undoOf({ label: "a" })),
    () => context.send(undoOf(entries[0])),
    () => context.send(undoOf({ label: context.waiting[1].label })),
  ].map((step) => (step(), torpedoesIn(context, ships[0], 2)));
  assert.deepEqual(left, [1, 1, 3, 4, 2]);
});

test("a refused entry is replaced only by the one that is made in its place", () => {
  const { panel, tap, press } = referee();
  const replaced = mock.fn();
  const refused = hits("Lion", { by: "Leopard" });
  for (const leave of [() => press("Cancel"), () => tap("Kind of entry", "shells")]) {
    panel.correct(refused, replaced);
    leave();
    tap("Shooter", "Lion");
    press("1");
  }
  assert.equal(replaced.mock.callCount(), 0);
  panel.correct(refused, replaced);
  press("1");
  assert.equal(replaced.mock.callCount(), 1);
});

test("with no referee, a captain sails away only his own ships", () => {
  const { context, tap, offered } = referee({ period: 0, refereed: false });
  context.envelope.seat = "Ajax";
  tap("Kind of entry", "other");
  const incidents = ["Ajax", "Lion"].map((ship) => (tap("Ship", ship), offered("What happened")));
  assert.deepEqual(incidents, [["sail", "aground"], ["aground"]]);
});

test("ships have buttons if the window has room for the keys too, and otherwise a list", () => {
  const rowsAt = (height) => ((globalThis.innerHeight = height), [8, 12, 14, 30].map(rowsFor));
  assert.deepEqual(rowsAt(640), [2, 1, 1, 1]);
  assert.deepEqual(rowsAt(844), [2, 3, 4, 1]);
});

test("a digit typed in a list enters nothing, since it may be spelling out Z29", () => {
  const entered = [];
  const keys = { label: String, most: 6, ready: true, enter: (count) => entered.push(count) };
  const { onkeydown } = new Keypad().view([], keys).attributes;
  for (const [tag, key] of Object.entries({ select: "2", input: "3" })) {
    onkeydown({ key, target: { matches: (asked) => asked === tag }, preventDefault() {} });
  }
  assert.deepEqual(entered, [3]);
});

test("with nothing begun, the panel turns to the new phase, even if its end is unsent", () => {
  const { context, panel, chosen } = referee({ period: 0 });
  assert.equal(chosen("Kind of entry"), "launch");
  context.send(end(0));
  panel.followPhase();
  assert.equal(chosen("Kind of entry"), "shells");
});

test("a letter goes round the names that begin with it and can be chosen", () => {
  const offers = ["Lion", "Ajax", "Lynx", "Leopard"].map((label) => ({
    label,
    value: label,
    disabled: label === "Lynx",
  }));
  const after = (chosen, key = "l") => nextBeginningWith(key, offers, chosen)?.value;
  assert.deepEqual([after(""), after("Lion"), after("Leopard")], ["Lion", "Leopard", "Lion"]);
  assert.equal(after("", "z"), undefined);
});
