/** One side's waters: its grid, its ships afloat and lost, and the answer to the last shot. */

import { t } from "../common/messages.js";
import { h } from "../common/render.js";
import { fleetList } from "./fleet-list.js";
import { grid } from "./grid.js";
import { certainWrecks, mustBeEmpty } from "./inference.js";
import { lastVolley } from "./shots.js";
import { answersInBrief } from "./words.js";

/** @import { Fleet, Rules, Shot } from "./types.js" */

/**
 * @typedef {object} Sight
 * @property {string} title
 * @property {string} side Whose waters they are.
 * @property {Shot[]} shots
 * @property {Fleet | null} [fleet] If it may be seen.
 * @property {boolean} underFire Whether the next shot falls here.
 */

/**
 * @param {"ocean" | "target"} place
 * @param {Rules} rules
 * @param {Sight & import("./grid.js").Scene} sight
 */
export function waters(place, rules, { title, side, fleet, underFire, ...scene }) {
  const { shots } = scene;
  const latest = lastVolley(shots);
  const best = ["sunk", "hit"].find((is) => latest.some(({ result }) => result === is));
  const label =
    place === "ocean" ? t("{title}: ocean grid", { title }) : t("{title}: target grid", { title });
  const ships = fleet ?? certainWrecks(shots, rules);
  return h(
    `section.waters.${place}`,
    { class: { "under-fire": underFire }, "data-side": side },
    h(
      "header",
      h("h3", h("bdi", title)),
      h("p.call", { "data-result": best }, h("span", answersInBrief(rules, latest))),
    ),
    h("div.chart", grid(rules, label, { ...scene, ships, empty: mustBeEmpty(shots, rules) })),
    fleetList(rules, shots),
  );
}
