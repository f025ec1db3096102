import assert from "node:assert/strict";
import { mock, test } from "node:test";

import { warnings } from "../../../src/weathergage/web/tally/ending.js";
import { Log } from "../../../src/weathergage/web/tally/log.js";
import { ReadOut } from "../../../src/weathergage/web/tally/read-out.js";
import { findAll } from "../support.js";
import { seatAt } from "./support.js";

mock.timers.enable({ apis: ["setTimeout"] });

const report = (ship) => ({ ship, number: 1, period: 2, correction: false, told: false });

test("a report waits a moment for a phone that is connected, and then stays until it is told", () => {
  const context = seatAt({}, { connected: ["Ajax", "Lion"] });
  const { view } = context.envelope;
  const readOut = new ReadOut(context);
  const listed = () => (readOut.receive(), readOut.untold.map(({ ship }) => ship));
  listed();
  view.reports = ["Ajax", "Lion", "Leopard"].map(report);
  assert.deepEqual(listed(), ["Leopard"]);
  view.reports[0].told = true;
  view.period = 20;
  mock.timers.tick(60_000);
  assert.deepEqual(listed(), ["Lion", "Leopard"]);
  context.send({ type: "told", ships: { Lion: 1 } });
  assert.deepEqual(listed(), ["Leopard"]);
});

test("no undo is taken just after another, or just after the rows have moved", () => {
  const entry = (number) => ({ entry: number, type: "aground", target: "Ajax", status: "pending" });
  const context = seatAt({ entries: [entry(1), entry(2)] });
  context.envelope.seats = [];
  const log = new Log(context);
  const undo = (row) => findAll(log.view(), "button")[row].attributes.onclick();
  undo(0);
  undo(1);
  mock.timers.tick(60_000);
  context.envelope.view.entries.push(entry(3));
  undo(0);
  mock.timers.tick(60_000);
  undo(3);
  assert.deepEqual(
    context.waiting.map((action) => action.entry),
    [2, 1],
  );
});

test("the end warns of writers who are away, and of what this device has yet to send", () => {
  const context = seatAt({}, { connected: ["Here"] });
  const kinds = {
    referee: "person",
    Here: "person",
    Away: "person",
    Open: "open",
    Reader: "person",
  };
  context.envelope.seats = Object.entries(kinds).map(([seat, kind]) => ({ seat, kind }));
  context.envelope.to_act = ["referee", "Here", "Away", "Open"];
  assert.match(warnings(context).join(" "), /^Away is away, [^.]*\.$/);
  const offline = { ...context, online: false, waiting: [{}, {}] };
  assert.match(warnings(offline).join(" "), /offline.* Here and Away .* 2 actions unsent/);
});
