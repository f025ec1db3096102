import assert from "node:assert/strict";
import { test } from "node:test";

import { describeAction } from "../../../src/weathergage/web/pratt/orders/actions.js";
import { footer } from "../../../src/weathergage/web/pratt/panel/footer.js";
import { ladderInWords } from "../../../src/weathergage/web/pratt/panel/guidance.js";
import { log } from "../../../src/weathergage/web/pratt/panel/log.js";
import { RangeEntry } from "../../../src/weathergage/web/pratt/panel/range-entry.js";
import { report } from "../../../src/weathergage/web/pratt/panel/report.js";
import { squadron } from "../../../src/weathergage/web/pratt/panel/squadron.js";
import { adviceFor } from "../../../src/weathergage/web/pratt/prompt.js";
import { consequenceOfResigning } from "../../../src/weathergage/web/pratt/resigning.js";
import { findAll, textOf } from "../support.js";
import { at } from "./envelopes.js";
import { battleOf, own, seatAt, SPEE } from "./seat.js";

const PAIR = [own("Ajax", 50), own("Achilles", 38), SPEE];
const SHOOTING = { phase: "shooting", step: 1 };
const SALVO = { by: "Ajax", battery: 0, range: 30, interval: 1, shells: 2, hits: {}, over: 0 };
const texts = (description, wanted) => findAll(description, wanted).map(textOf);

test("the log has torpedoes before salvos, the latest turn first, whoever is still listed", () => {
  const envelope = battleOf(PAIR, {
    happenings: at(5, 2, { what: "torpedo-hit", by: null, ship: "Ajax" }),
    log: [
      { ...SALVO, turn: 1, short: 2, by: "Exeter" },
      { ...SALVO, turn: 2, short: 1, over: 1 },
    ],
  });
  assert.deepEqual(texts(log(envelope), "h3"), ["Turn 2", "Turn 1"]);
  assert.deepEqual(texts(log(envelope), "li"), [
    "A torpedo hit Ajax.",
    "Ajax 8″ 30 down to 29: 1 shell over, 1 shell short",
    "Exeter 30 down to 29: 2 shells short",
  ]);
});

test("a ladder is read back with its plurals", () => {
  const read = (range, shells, interval = 1) =>
    ladderInWords(battleOf(PAIR).view, PAIR[0], { battery: 0, range, shells, interval });
  assert.equal(read(30, 3, 0), "Every shell flies 30. The guns reach 51, from the bow.");
  assert.equal(read(4, 2), "One shell flies 4. 1 shell would be too short to fire.");
  assert.equal(
    read(5, 4),
    "The ladder walks back from 5 to 4. 2 shells would be too short to fire.",
  );
});

test("a long report is folded under its gravest line", () => {
  const lines = [{ text: "One." }, { text: "Two.", grave: true }, { text: "Three." }];
  assert.deepEqual(texts(report(lines, false), "summary"), ["Two. Show all 3"]);
  assert.deepEqual(texts(report(lines, false), "p"), ["One.", "Three."]);
  assert.deepEqual(texts(report(lines.slice(1), false), "summary"), []);
});

test("with nothing grave, it is folded under the first bad news", () => {
  const lines = [{ text: "One.", tone: "good" }, { text: "Two.", tone: "bad" }, { text: "Three." }];
  assert.deepEqual(texts(report(lines, false), "summary"), ["Two. Show all 3"]);
});

test("the list of ships gives each one's orders in brief", () => {
  const van = [own("Lion", 70, { division: "Van" }), own("Tiger", 82, { division: "Van" })];
  const { editor } = seatAt(battleOf([...van, ...PAIR], SHOOTING));
  editor.amend({ range: 45 });
  assert.deepEqual(texts(squadron(editor), ".name"), [
    "Van 2at 45 · 2 of 2 fire",
    "Ajaxno gun laid",
    "Achillesno gun laid",
  ]);
});

test("Enter goes once round the ships, from whichever was in hand", () => {
  const { editor, named } = seatAt(battleOf(PAIR, SHOOTING));
  editor.select(named("Achilles"));
  const entry = new RangeEntry(editor);
  assert.deepEqual([entry.advance(), editor.inHand.name, entry.advance()], [true, "Ajax", false]);
});

test("a whole turn is offered only when it can be given in one press", () => {
  const buttons = (view, moment = {}) =>
    texts(footer(seatAt(battleOf(PAIR, view)).editor, moment), "button");
  assert.deepEqual(buttons({}), ["Move"]);
  assert.deepEqual(buttons({ turn: 2 }), ["Move and hold fire", "Move"]);
  assert.deepEqual(buttons({ turn: 2, log: [{ turn: 1 }] }), ["Move and fire again", "Move"]);
  assert.deepEqual(buttons({ turn: 2, aiming: "by-eye" }), ["Move"]);
  assert.deepEqual(buttons({ turn: 2 }, { locked: true, sending: true }), ["Sending…"]);
});

test("the advice follows the orders from the helm to the server", () => {
  const { editor, context, named, receive } = seatAt(battleOf(PAIR));
  const advice = () => adviceFor(editor, context, false);
  assert.match(advice(), /^Set a speed and turn for Ajax,/);
  editor.toggle(named("Achilles"));
  assert.match(advice(), /^Set a speed and turn for these 2 ships,/);
  context.send({ type: "move", step: 0 });
  assert.equal(advice(), "Your orders are on their way.");
  receive({ ...battleOf(PAIR), to_act: ["ally", "red"] });
  assert.equal(advice(), "Orders given. Waiting for ally and red.");
});

test("an action in the outbox is named", () => {
  assert.equal(describeAction({ type: "shoot" }), "Orders to fire");
  assert.equal(describeAction({ type: "move", then: "hold-fire" }), "Orders to move and hold fire");
});

test("resigning passes the ships to another person, or loses", () => {
  const envelope = battleOf(PAIR);
  const [own, ally, enemy] = envelope.seats;
  const told = (seats, view) => consequenceOfResigning({ ...battleOf(PAIR, view), seats });
  assert.equal(told([own, ally, enemy]), "Your ships pass to Bell, and your side fights on.");
  assert.equal(told([own, ally, enemy], { ships: [SPEE] }), "Your side fights on without you.");
  assert.match(told([own, { ...ally, kind: "computer" }, enemy]), /your side loses/);
  assert.match(told([own, ally, enemy], { resigned: ["ally"] }), /your side loses/);
  assert.equal(told([own, enemy]), "You lose this game.");
  assert.equal(told([own, ally, enemy], { resigned: ["blue"] }), null);
});
