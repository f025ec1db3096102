/** A side's ships in a row, afloat and lost. */

import { t, tc, tn } from "../common/messages.js";
import { h } from "../common/render.js";
import { silhouette } from "./silhouettes.js";

/** @import { Shot } from "./types.js" */

/** Squares of room between two ships in the row. */
const GAP = 0.5;

/**
 * @param {Record<string, number>} lengths
 * @param {Shot[]} [shots] Those fired at this fleet.
 */
export function fleetList(lengths, shots = []) {
  const ships = Object.entries(lengths);
  const span = ships.reduce((sum, [, length]) => sum + length + GAP, 0);
  // Only some variants say which ship a hit was on.
  const hitsOn = (/** @type {string} */ name) => shots.filter(({ ship }) => ship === name);
  return h(
    "ul.fleet",
    { "data-many": ships.length > 6, style: { "--span": span } },
    ships.map(([name, length]) => entry(name, length, hitsOn(name))),
  );
}

/**
 * @param {string} name
 * @param {number} length
 * @param {Shot[]} hits
 */
function entry(name, length, hits) {
  const lost = hits.some(({ result }) => result === "sunk");
  return h(
    "li",
    {
      key: name,
      class: { lost },
      title: t("{name} ({length})", { name, length }),
      style: { "--length": length, "--hits": lost ? 0 : hits.length },
    },
    h("span.waterline", silhouette(name, length)),
    h("span.squares", { role: "img", "aria-label": t("Length {length}", { length }) }),
    h("span.name", name),
    h("span.visually-hidden", ", ", lost ? tc("ship", "sunk") : afloat(hits.length)),
  );
}

/** @param {number} hits */
function afloat(hits) {
  return hits ? tn("afloat, {count} hit", "afloat, {count} hits", hits) : tc("ship", "afloat");
}
