import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { arrowsOf, carriedOver, isLaid } from "../../../src/weathergage/web/pratt/orders/arrows.js";
import { followFire } from "../../../src/weathergage/web/pratt/orders/division-fire.js";

const previews = JSON.parse(readFileSync(new URL("../../previews.json", import.meta.url)));
const shared = previews["fire-again"];

for (const { name, fired, firing = "one", log = [], arrows, ...rest } of shared.cases) {
  test(name, () => {
    const ships = rest.ships.map((ship) => ({ ...shared.ship, ...ship }));
    const view = { ...shared.view, ships, log, last_orders: { shoot: { A: fired } } };
    const own = ships.filter(({ side }) => side === "blue");
    const leads = arrowsOf(view, own[0], carriedOver(view, own[0]));
    const all = [leads, ...followFire(view, firing, own, leads)];
    const laid = own.map((ship, index) => [ship.name, all[index].filter(isLaid)]);
    assert.deepEqual(Object.fromEntries(laid), arrows ?? { A: [] });
  });
}
