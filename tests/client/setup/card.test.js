import assert from "node:assert/strict";
import { test } from "node:test";

import { shipCard } from "../../../src/weathergage/web/pratt/card/card.js";

const battery = { calibre: 6, mounts: [2], damage: 244, range: 40 };
const CARD = { name: "Scout", tons: 5000, points: 9000, batteries: [battery], rows: [] };

function textOf(child) {
  if (Array.isArray(child)) return child.map(textOf).join(" ");
  return child?.children ? textOf(child.children) : child || "";
}

const read = (top_speed, options) => textOf(shipCard({ ...CARD, top_speed }, options));

test("a card has the speed that gives her points, where she starts at another", () => {
  assert.match(read(28.125), /28 knots\s+28\.125 knots for her points/);
  assert.doesNotMatch(read(28), /for her points/);
});

test("ranges follow the tape, and calibres do not", () => {
  assert.match(read(28, { unit: "cm" }), /6″ guns.*range 101\.6 cm/);
});
