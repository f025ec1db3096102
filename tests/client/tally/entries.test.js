import assert from "node:assert/strict";
import { mock, test } from "node:test";

import { nextBeginningWith } from "../../../src/weathergage/web/tally/entry/choosers.js";
import { EntryPanel } from "../../../src/weathergage/web/tally/entry/entry-panel.js";
import { expectedPeriod } from "../../../src/weathergage/web/tally/view.js";
import { findAll, textOf } from "../support.js";

mock.timers.enable({ apis: ["setTimeout"] }); // Or a toast would keep Node waiting.

const GUNS = { batteries: [{ calibre: 8, mounts: [2, 2], range: 50 }] };
const ship = (name, side, more) => ({
  ...{ name, side, class: "Cruiser", status: "afloat", damage: 0, guns: [4], torpedoes: 0 },
  ...more,
});
const end = (period) => ({ type: "end-phase", period });
const reopen = (period) => ({ type: "reopen-phase", period });
const hits = (target, range, more) => ({
  ...{ type: "hits", by: "Ajax", target, range, battery: 0, armour: "deck" },
  ...more,
});

function referee(view, waiting = []) {
  const ships = [
    ship("Ajax", "blue", { torpedoes: 4 }),
    ship("Lion", "red"),
    ship("Leopard", "red"),
  ];
  view = { period: 1, ships, classes: { Cruiser: GUNS }, torpedoes: [], entries: [], ...view };
  const context = { envelope: { view }, waiting };
  const panel = new EntryPanel(context);
  const inputs = () => findAll(panel.view(), "input").map(({ attributes }) => attributes);
  return {
    view,
    panel,
    tap: (name, value) =>
      inputs()
        .find((input) => input.name === name && input.value === value)
        .onchange(),
    chosen: (name) => inputs().find((input) => input.name === name && input.checked)?.value,
    range: () => inputs().find(({ type }) => type === "number").value,
    late: () => inputs().find(({ type }) => type === "checkbox").checked,
    keys: () => findAll(panel.view(), "button").filter((key) => !key.attributes.disabled).length,
  };
}

test("changes of phase that wait are counted, but not one that the server has already made", () => {
  const expected = (period, ...waiting) =>
    expectedPeriod({ envelope: { view: { period } }, waiting });
  assert.equal(expected(2, end(2), hits("Lion", 9, { period: 3 }), end(3)), 4);
  assert.equal(expected(3, end(2), end(3)), 4);
  assert.equal(expected(2, end(2), reopen(3), reopen(2)), 1);
});

test("a shooter brings back her last target and range, passing over what was undone", () => {
  const entries = [hits("Lion", 30), hits("Leopard", 40), hits("Lion", 45, { status: "undone" })];
  const { tap, chosen, range } = referee({ entries });
  tap("Shooter", "Ajax");
  assert.deepEqual([chosen("Target"), range(), chosen("Armour")], ["Leopard", "40", "deck"]);
  tap("Target", "Lion");
  assert.equal(range(), "30");
});

test("an entry that is still unsent is remembered too", () => {
  const { tap, chosen, range } = referee({ entries: [hits("Leopard", 40)] }, [hits("Lion", 25)]);
  tap("Shooter", "Ajax");
  assert.deepEqual([chosen("Target"), range()], ["Lion", "25"]);
});

test("hits need a target, and are no more than her guns in action", () => {
  const { view, tap, keys } = referee();
  view.ships[0].guns = [2];
  tap("Shooter", "Ajax");
  assert.equal(keys(), 0);
  tap("Target", "Lion");
  assert.equal(keys(), 2);
});

test("an entry that the end of its phase overtakes turns late, and keeps a shooter just wrecked", () => {
  const { view, panel, tap, chosen, late, keys } = referee();
  tap("Shooter", "Lion");
  Object.assign(view.ships[1], { status: "wrecked", guns: [0] });
  view.period = 2;
  assert.equal(panel.followPhase(), true);
  assert.deepEqual([late(), chosen("Shooter"), keys()], [true, "Lion", 4]);
  assert.equal(panel.followPhase(), false);
});

test("a ship that a correction wrecks is no longer chosen", () => {
  const { view, panel, tap, chosen } = referee();
  tap("Shooter", "Lion");
  view.ships[1].status = "wrecked";
  panel.followPhase();
  assert.equal(chosen("Shooter"), undefined);
});

test("with nothing begun, the panel turns to the new phase, even if its end is unsent", () => {
  const waiting = [];
  const { panel, chosen } = referee({ period: 0 }, waiting);
  assert.equal(chosen("Kind of entry"), "launch");
  waiting.push(end(0));
  panel.followPhase();
  assert.equal(chosen("Kind of entry"), "shells");
  assert.doesNotMatch(textOf(panel.view()), /still moving/);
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
