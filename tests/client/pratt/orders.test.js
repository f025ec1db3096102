import assert from "node:assert/strict";
import { describe, test } from "node:test";

import { actionFor, asLastTurn } from "../../../src/weathergage/web/pratt/orders/actions.js";
import { Alarm } from "../../../src/weathergage/web/pratt/orders/alarm.js";
import { Dispatcher } from "../../../src/weathergage/web/pratt/orders/dispatcher.js";
import * as organising from "../../../src/weathergage/web/pratt/orders/organising.js";
import { warningFor } from "../../../src/weathergage/web/pratt/orders/warnings.js";
import { freshStorage } from "../support.js";
import { battleOf, own, seatAt, SPEE } from "./seat.js";

freshStorage();

const PAIR = [own("Ajax", 50), own("Achilles", 38), SPEE];
const VAN = [own("Ajax", 50, { division: "Van" }), own("Achilles", 38, { division: "Van" }), SPEE];
const SHOOTING = { phase: "shooting", step: 1 };
const selected = (editor) => editor.selection.ships.map(({ name }) => name);
const ordered = (editor) => actionFor(editor).ships;

describe("drafts", () => {
  test("outlast the page, but not the phase", () => {
    const { editor, stored } = seatAt(battleOf(PAIR));
    editor.steer(() => ({ turn: 20 }));
    assert.deepEqual(ordered(seatAt(battleOf(PAIR), stored).editor).Ajax.turns, [20]);
    assert.deepEqual(ordered(seatAt(battleOf(PAIR, { step: 2 }), stored).editor).Ajax.turns, []);
  });

  test("of format 1 open, with their selection", () => {
    const opened = (envelope, draft) => {
      const desk = { step: envelope.step, drafts: [["Achilles", draft]], selected: ["Achilles"] };
      const kept = JSON.stringify({ ...desk, silent: [], unaltered: 1 });
      const { editor } = seatAt(envelope, new Map([["desk", kept]]));
      assert.deepEqual(selected(editor), ["Achilles"]);
      return ordered(editor).Achilles;
    };
    const helm = { speed: 24, turn: 60, back: 20, torpedoes: [90] };
    const arrows = [{ battery: 0, bearing: 80, range: 41, shells: 6, interval: 1 }];
    assert.deepEqual(opened(battleOf(PAIR), helm), {
      speed: 24,
      turns: [60, -20],
      torpedoes: [90],
    });
    assert.deepEqual(opened(battleOf(PAIR, SHOOTING), arrows), arrows);
  });

  test("cannot be changed while they are in the outbox", () => {
    const { editor, context } = seatAt(battleOf(PAIR));
    context.send(actionFor(editor));
    editor.steer(() => ({ turn: 20 }));
    assert.deepEqual(ordered(editor).Ajax.turns, []);
  });

  test("are not spoilt by a tab that is still watching the last phase", () => {
    const behind = seatAt(battleOf(PAIR));
    const next = (behind.context.envelope = battleOf(PAIR, SHOOTING));
    seatAt(next, behind.stored).editor.amend({ range: 41 });
    behind.editor.select(behind.named("Achilles"));
    behind.receive(next);
    assert.equal(ordered(behind.editor).Ajax[0].range, 41);
  });
});

describe("the selection", () => {
  test("stays when ships are inherited, even into the division in hand", () => {
    const theirs = own("Exeter", 62, { division: "Van", captain: "ally" });
    const { editor, receive } = seatAt(battleOf([theirs, ...VAN]));
    receive(battleOf([{ ...theirs, captain: "blue" }, ...VAN]));
    assert.deepEqual(selected(editor), ["Ajax", "Achilles"]);
    assert.equal(editor.command.leaderOf(editor.inHand).name, "Ajax");
  });

  test("and the line stay when the ships are listed in another order", () => {
    const { stored } = seatAt(battleOf(VAN));
    const { editor } = seatAt(battleOf(VAN.toReversed(), { step: 2 }), stored);
    assert.deepEqual(selected(editor), ["Ajax", "Achilles"]);
  });

  test("passes on when the ship in hand is gone", () => {
    const { editor, receive } = seatAt(battleOf(PAIR));
    receive(battleOf(PAIR.slice(1), { step: 2 }));
    assert.deepEqual(selected(editor), ["Achilles"]);
  });

  test("goes round the units both ways", () => {
    const { editor } = seatAt(battleOf([own("Exeter", 62), ...PAIR]));
    assert.equal(editor.selection.neighbour(1)[0].name, "Ajax");
    assert.equal(editor.selection.neighbour(-1)[0].name, "Achilles");
  });
});

describe("a division", () => {
  test("takes back a ship with orders of her own, but leaves her torpedoes", () => {
    const { editor, named } = seatAt(battleOf(VAN));
    editor.select(named("Achilles"));
    editor.steer(() => ({ turn: 40 }));
    editor.launch(editor.inHand, [90]);
    organising.rejoin(editor);
    assert.deepEqual(ordered(editor).Achilles, { speed: 30, turns: [], torpedoes: [90] });
  });

  test("is formed, named and broken up", () => {
    const { editor, named } = seatAt(battleOf(PAIR));
    editor.select(named("Achilles", "Ajax"));
    organising.formDivision(editor);
    assert.equal(editor.selection.division.name, "Ajax’s division");
    organising.detach(editor);
    assert.deepEqual(editor.command.divisions, []);
  });

  test("goes with the order to fire again, its director first", () => {
    const { editor } = seatAt(battleOf([{ ...VAN[0], guns: [0] }, ...VAN.slice(1)]));
    organising.setStandingOrders(editor, { firing: "one" });
    const { then, divisions } = actionFor(editor, "fire-again");
    assert.equal(then, "fire-again");
    assert.deepEqual(divisions, [{ ships: ["Achilles", "Ajax"], firing: "one", deputy: null }]);
    assert.deepEqual(Object.keys(actionFor(editor)), ["type", "step", "ships"]);
  });

  test("keeps the range that was guessed with no enemy in sight", () => {
    const { editor } = seatAt(battleOf(VAN.slice(0, 2), SHOOTING));
    editor.amend({ range: 41 });
    assert.equal(ordered(editor).Achilles[0].range, 41);
  });
});

test("to do as last turn is to fire only if something was fired then", () => {
  assert.equal(asLastTurn({ turn: 3, log: [{ turn: 2 }] }), "fire-again");
  assert.equal(asLastTurn({ turn: 3, log: [{ turn: 1 }] }), "hold-fire");
});

describe("a warning", () => {
  const warned = (envelope) => warningFor(seatAt(envelope).editor)?.text;

  test("names those who will leave the floor", () => {
    assert.equal(warned(battleOf(PAIR)), undefined);
    assert.equal(
      warned(battleOf([own("Ajax", 99), own("Achilles", 95), SPEE])),
      "Ajax and Achilles will sail off the floor and out of the battle.",
    );
  });

  test("is of a side's own torpedoes, and not of one whose ship is unseen", () => {
    const running = (by) => battleOf(PAIR, { torpedoes: [{ by, x: 15, y: 57.5, bearing: 90 }] });
    assert.equal(warned(running("Achilles")), "Your own side’s torpedoes may hit Ajax.");
    for (const by of [null, "Unseen"]) assert.equal(warned(running(by)), undefined);
  });

  test("of silent guns is asked only once", () => {
    const { editor, receive } = seatAt(battleOf(VAN, SHOOTING));
    assert.equal(warningFor(editor).text, "No gun is laid in Van.");
    assert.equal(warningFor(editor).isNew, true);
    editor.noteSent();
    receive(battleOf(VAN, { ...SHOOTING, step: 3 }));
    assert.equal(warningFor(editor).isNew, false);
  });

  test("by eye counts the arrows that have a range and no aim", () => {
    const { editor, named } = seatAt(battleOf(PAIR, { ...SHOOTING, aiming: "by-eye" }));
    editor.amend({ range: 41 });
    assert.equal(warningFor(editor).text, "The arrow of Ajax is not aimed yet.");
    editor.select(named("Achilles"));
    editor.amend({ range: 41 });
    assert.equal(warningFor(editor).text, "The arrows of Ajax and Achilles are not aimed yet.");
  });
});

describe("a second tab", () => {
  const turnOf = ({ editor, named }) => editor.orders.helmFor(named("Ajax")[0]).turn;

  test("does not rub out the first's orders by taking a ship in hand", () => {
    const first = seatAt(battleOf(VAN));
    const second = seatAt(battleOf(VAN), first.stored);
    first.editor.select(first.named("Ajax"));
    first.editor.steer(() => ({ turn: 12 }));
    second.editor.select(second.named("Achilles"));
    first.receive(battleOf(VAN));
    assert.deepEqual([turnOf(first), turnOf(second)], [12, 12]);
  });

  test("that has fallen behind leaves the next phase's orders alone", () => {
    const behind = seatAt(battleOf(VAN));
    const ahead = seatAt(battleOf(VAN, { step: 2 }), behind.stored);
    ahead.editor.select(ahead.named("Ajax"));
    ahead.editor.steer(() => ({ turn: 12 }));
    behind.editor.select(behind.named("Achilles"));
    assert.equal(turnOf(seatAt(battleOf(VAN, { step: 2 }), ahead.stored)), 12);
  });
});

describe("the clock", () => {
  test("has orders to send once any are written or changed, in any tab", () => {
    for (const [write, unsent] of [
      [(editor) => editor.select(editor.command.ships.slice(1)), false],
      [(editor) => editor.steer(() => ({ turn: 5 })), true],
      [(editor) => organising.setStandingOrders(editor, { turning: "together" }), true],
    ]) {
      const { editor, context, stored } = seatAt(battleOf(VAN));
      write(seatAt(battleOf(VAN), stored).editor);
      assert.equal(new Dispatcher(editor, context).hasUnsentOrders, unsent);
    }
  });

  for (const [limit, lead] of [
    [5, 1],
    [60, 3],
    [30 * 86_400, 3],
  ]) {
    test(`of ${limit} seconds rings with ${lead} left`, ({ mock }) => {
      mock.timers.enable({ apis: ["setTimeout", "Date"] });
      const ring = mock.fn();
      new Alarm(ring).set({ deadline: limit, time_limit: limit });
      for (let left = limit - lead - 0.5; left > 0; left -= 86_400)
        mock.timers.tick(1000 * Math.min(left, 86_400));
      assert.equal(ring.mock.callCount(), 0);
      mock.timers.tick(500);
      assert.equal(ring.mock.callCount(), 1);
    });
  }

  test("waits for the server, which may give the time back", ({ mock }) => {
    mock.timers.enable({ apis: ["setTimeout", "Date"] });
    let online = false;
    const [late, spared] = [mock.fn(), mock.fn()];
    const alarms = [late, spared].map((ring) => new Alarm(ring, () => online));
    for (const alarm of alarms) alarm.set({ deadline: 60, time_limit: 60 });
    mock.timers.tick(58_000);
    assert.equal(late.mock.callCount(), 0);
    online = true;
    alarms[1].set({ deadline: 100, time_limit: 60 });
    mock.timers.tick(500);
    assert.deepEqual([late.mock.callCount(), spared.mock.callCount()], [1, 0]);
  });
});
