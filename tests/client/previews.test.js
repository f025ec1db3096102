/** The pages' side of previews.json. The rules' side is test_previews.py. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe, test } from "node:test";

import { faultOf } from "../../src/weathergage/web/battleships/placement.js";
import { readRun } from "../../src/weathergage/web/battleships/squares.js";
import { particularsOf, readParticulars } from "../../src/weathergage/web/design/particulars.js";
import { reckonPoints } from "../../src/weathergage/web/design/points.js";
import { hullOutline } from "../../src/weathergage/web/pratt/draw/model.js";
import { onFloor } from "../../src/weathergage/web/pratt/geometry.js";
import * as arrows from "../../src/weathergage/web/pratt/orders/arrows.js";
import { followFire } from "../../src/weathergage/web/pratt/orders/division-fire.js";
import {
  endOf,
  helmOf,
  moveOf,
  withinLimits,
} from "../../src/weathergage/web/pratt/orders/moves.js";
import * as passage from "../../src/weathergage/web/pratt/orders/passage.js";
import { friendsInPath } from "../../src/weathergage/web/pratt/orders/torpedo-paths.js";
import { consequenceOfResigning } from "../../src/weathergage/web/pratt/resigning.js";
import { sceneShip } from "../../src/weathergage/web/pratt/scene.js";
import { modelInches } from "../../src/weathergage/web/pratt/setup/rules.js";
import { penetrationRange } from "../../src/weathergage/web/tally/penetration.js";

const previews = JSON.parse(readFileSync(new URL("../previews.json", import.meta.url)));

function assertNear(found, expected) {
  for (const [key, figure] of Object.entries(expected)) {
    assert.ok(Math.abs(found[key] - figure) < 1e-6, `${key} is ${found[key]}, not ${figure}`);
  }
}

/** One for each section. A case comes with whatever its section shares. */
const CHECKS = {
  moves({ from, order, to, sails = false, floor, rules }) {
    const end = endOf(from, helmOf(from, order), rules);
    assertNear(end, to);
    assert.equal(onFloor(end, floor), !sails);
  },

  helm({ top_speed, order, lawful, rules }) {
    const ship = { top_speed };
    const { speed, turns } = moveOf(withinLimits(helmOf(ship, order), ship, rules));
    (lawful ? assert.deepEqual : assert.notDeepEqual)({ speed, turns }, order);
  },

  ladders({ length, arrow, fired }) {
    assert.deepEqual(arrows.ladderOf({ length }, arrow), fired);
  },

  "fall-of-shot"({ ship, heading, bearing, range, falls }) {
    assertNear(arrows.fallAt({ ...ship, heading }, bearing, range), falls);
  },

  hulls({ ship, full_beam, corners }) {
    const model = sceneShip({ classes: {}, rules: { hull: { full_beam } } }, ship);
    const drawn = hullOutline(model).map(({ x, y }) => [x, y]);
    assert.deepEqual(drawn, corners);
  },

  models({ model, feet, inches }) {
    assertNear({ inches: modelInches(feet, { scale: { model } }) }, { inches });
  },

  penetration({ calibre, thickness, armour, range_factor = 1, limit }) {
    assert.equal(penetrationRange(calibre, thickness, { armour, scale: { range_factor } }), limit);
  },

  torpedoes({ ship, friend, bearing, warned, rules }) {
    const own = { ...ship, side: "blue", status: "afloat", class: "Any" };
    const ships = [
      { ...own, name: "A" },
      { ...own, name: "B", ...friend },
    ];
    const editor = {
      view: { ships, rules, classes: { Any: { top_speed: ship.speed } } },
      envelope: { side: "blue" },
      command: { orderable: ships },
      orders: { helmFor: helmOf },
    };
    const names = friendsInPath(editor, ships[0], bearing).map(({ name }) => name);
    assert.deepEqual(names, warned);
  },

  grounding({ from, order, aground, embayed = false, ...waters }) {
    const [ship, helm] = [{ ...from, top_speed: 20 }, helmOf(from, order)];
    const run = passage.runToShore(waters, ship, helm);
    if (aground !== null) return assert.ok(Math.abs(run - aground) < 1e-3, `She ran ${run}`);
    assert.equal(run, undefined);
    assert.equal(passage.isEmbayed(waters, ship, endOf(ship, helm, waters.rules)), embayed);
  },

  smoke({ from, order, ends, ...waters }) {
    const track = passage.smokeTrack(waters, from, helmOf(from, order));
    if (ends) assertNear(track.at(-1), ends);
    else assert.equal(track, undefined);
  },

  collisions({ ship, other, full_beam, touch }) {
    const hulls = [
      { ...ship, x: 0, y: 0, heading: 0 },
      { ...ship, ...other },
    ];
    for (const pair of [hulls, hulls.toReversed()])
      assert.equal(passage.hullsTouch(...pair, { hull: { full_beam } }), touch);
  },

  resigning({ allies, heir }) {
    const kinds = Object.entries({ blue: "person", ...allies });
    const seats = kinds.map(([seat, kind]) => ({
      ...{ seat, name: seat, side: "blue" },
      kind: kind === "computer" ? kind : "person",
    }));
    const resigned = Object.keys(allies).filter((seat) => allies[seat] === "resigned");
    const view = { resigned, ships: [{ captain: "blue", status: "afloat" }] };
    const warning = consequenceOfResigning({ seat: "blue", side: "blue", seats, view });
    assert.match(warning, heir ? new RegExp(`pass to ${heir},`) : /lose/);
  },

  placing({ size, touching, other, ship, fault }) {
    const berths = new Map([["cruiser", readRun(other)]]);
    const found = faultOf(berths, "destroyer", readRun(ship), { size, touching });
    assert.equal(found?.match(/overlap|touch/)[0] ?? null, fault);
  },

  "fire-again"({ fired, firing = "one", log = [], contacts = [], ...rest }) {
    const ships = rest.ships.map((ship) => ({ ...rest.ship, ...ship }));
    const view = { ...rest.view, ships, log, contacts, last_orders: { shoot: { A: fired } } };
    const own = ships.filter(({ side }) => side === "blue");
    const leads = arrows.arrowsOf(view, own[0], arrows.carriedOver(view, own[0]));
    const all = [leads, ...followFire(view, firing, own, leads)];
    const laid = own.map((ship, index) => [ship.name, all[index].filter(arrows.isLaid)]);
    assert.deepEqual(Object.fromEntries(laid), rest.arrows ?? { A: [] });
  },

  designs({ ship, rates, points, faulty }) {
    const typed = particularsOf({ batteries: [], ...ship }, "Alder");
    const read = readParticulars(
      { ...typed, points: `${ship.points ?? ""}` },
      { guns: { 18.1: {} } },
    );
    assert.deepEqual([...read.faults.keys()], faulty ? [faulty] : []);
    assert.equal(read.ship && reckonPoints(read.ship, rates).points, points);
  },
};

for (const [section, { cases, ...shared }] of Object.entries(previews)) {
  describe(section, () => {
    for (const each of cases) test(each.name, () => CHECKS[section]({ ...shared, ...each }));
  });
}
