/** A side's ships in a row, afloat and lost. */

import { t, tc, tn } from "../common/messages.js";
import { sum } from "../common/numbers.js";
import { h } from "../common/render.js";
import { shipName } from "./names.js";
import { silhouette } from "./silhouettes.js";

/** @import { Rules, Shot } from "./types.js" */

/** Squares of room between two ships in the row. */
const GAP = 0.5;

/**
 * @param {Rules} rules
 * @param {Shot[]} [shots] Those fired at this fleet.
 */
export function fleetList(rules, shots = []) {
  const ships = Object.entries(rules.lengths);
  const span = sum(ships, ([, length]) => length + GAP);
  // Only some variants say which ship a hit was on.
  const hitsOn = (/** @type {string} */ name) => shots.filter(({ ship }) => ship === name);
  return h(
    "ul.fleet",
    { "data-many": ships.length > 6, style: { "--span": span } },
    ships.map(([ship]) => entry(rules, ship, hitsOn(ship))),
  );
}

/**
 * @param {Rules} rules
 * @param {string} ship
 * @param {Shot[]} hits
 */
function entry(rules, ship, hits) {
  const [name, length] = [shipName(rules, ship), rules.lengths[ship]];
  const lost = hits.some(({ result }) => result === "sunk");
  return h(
    "li",
    {
      key: ship,
      class: { lost },
      title: t("{name} ({length})", { name, length }),
      style: { "--length": length, "--hits": lost ? 0 : hits.length },
    },
    h("span.waterline", silhouette(ship, length)),
    h("span.squares", { role: "img", "aria-label": t("Length {length}", { length }) }),
    h("span.name", name),
    h("span.visually-hidden", ", ", lost ? tc("ship", "sunk") : afloat(hits.length)),
  );
}

/** @param {number} hits */
function afloat(hits) {
  return hits ? tn("afloat, {count} hit", "afloat, {count} hits", hits) : tc("ship", "afloat");
}
