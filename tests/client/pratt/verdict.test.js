import assert from "node:assert/strict";
import { test } from "node:test";

import { explain } from "../../../src/weathergage/web/pratt/verdict.js";
import { percentDamaged } from "../../../src/weathergage/web/pratt/view.js";
import { envelopeOf, ship } from "./envelopes.js";

const ending = (winner, reason, ...ships) =>
  explain(envelopeOf([], { outcome: { winner, reason }, ships }));

test("a share of damage is 0 or 100 only when it is so exactly", () => {
  assert.deepEqual(
    [0, 1, 33_760, 99_999, 100_000].map((damage) => percentDamaged(damage, 100_000)),
    [0, 0.1, 33.8, 99.9, 100],
  );
});

test("a win on points gives both sides' shares, blue's first", () => {
  const ships = [ship("Spee", "red", 0, { damage: 3_376 }), ship("Ajax", "blue", 0, { damage: 0 })];
  assert.equal(
    ending("blue", "nightfall", ...ships),
    "Night fell. Damage: Blue 0%, Langsdorff 33.8%. The less damaged fleet wins.",
  );
});

test("a side that has left the floor is named", () => {
  const ships = [ship("Ajax", "blue", 0), ship("Spee", "red", 0, { status: "sailed" })];
  assert.match(ending(null, "broke-contact", ...ships), /^Langsdorff has no ship left.*10 in 100/);
});

test("a lone wreck is named, and a fleet of them is not", () => {
  const ships = [ship("Ajax", "blue", 0), ship("Spee", "red", 0), ship("Exeter", "blue", 0)];
  assert.equal(ending("blue", "disabled", ...ships), "Spee was wrecked.");
  assert.equal(ending("red", "disabled", ...ships), "Every one of Blue’s ships was wrecked.");
});
