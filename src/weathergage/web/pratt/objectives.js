// What a side has come to do, and how it stands (P23).

import { t, tn } from "../common/messages.js";

/** @import { Point } from "./geometry.js" */
/** @import { View } from "./view.js" */
/** @import { Objective } from "./views.js" */
/** @typedef {NonNullable<Objective["edge"]>} Edge */

/** @type {Edge[]} */
export const EDGES = ["north", "east", "south", "west"];

/** @type {Record<Edge | "sink" | "any", (ship: string) => string>} */
const OF_ONE = {
  sink: (ship) => t("Sink {ship}", { ship }),
  any: (ship) => t("Get {ship} off the floor", { ship }),
  north: (ship) => t("Get {ship} off the north edge", { ship }),
  east: (ship) => t("Get {ship} off the east edge", { ship }),
  south: (ship) => t("Get {ship} off the south edge", { ship }),
  west: (ship) => t("Get {ship} off the west edge", { ship }),
};

/** @type {Record<keyof typeof OF_ONE, (all: number, values: {needed: number}) => string>} */
const OF_SEVERAL = {
  sink: (all, values) =>
    tn("Sink {needed} of {count} ship", "Sink {needed} of {count} ships", all, values),
  any: (all, values) =>
    tn(
      "Get {needed} of {count} ship off the floor",
      "Get {needed} of {count} ships off the floor",
      all,
      values,
    ),
  north: (all, values) =>
    tn(
      "Get {needed} of {count} ship off the north edge",
      "Get {needed} of {count} ships off the north edge",
      all,
      values,
    ),
  east: (all, values) =>
    tn(
      "Get {needed} of {count} ship off the east edge",
      "Get {needed} of {count} ships off the east edge",
      all,
      values,
    ),
  south: (all, values) =>
    tn(
      "Get {needed} of {count} ship off the south edge",
      "Get {needed} of {count} ships off the south edge",
      all,
      values,
    ),
  west: (all, values) =>
    tn(
      "Get {needed} of {count} ship off the west edge",
      "Get {needed} of {count} ships off the west edge",
      all,
      values,
    ),
};

/**
 * "Sink Bismarck", or "Get 2 of 3 ships off the east edge".
 * @param {Omit<Objective, "done" | "lost">} objective
 */
export function goalOf({ goal, edge, ships, count }) {
  const kind = goal === "sink" ? goal : (edge ?? "any");
  return ships.length > 1
    ? OF_SEVERAL[kind](ships.length, { needed: count })
    : OF_ONE[kind](ships[0]);
}

/** @param {Objective} objective */
export const isMet = ({ done, count }) => done.length >= count;

/** Too many of its ships have gone in some other way. @param {Objective} objective */
const isHopeless = ({ ships, lost, count }) => ships.length - lost.length < count;

/** @param {Objective} objective */
export const toneOf = (objective) =>
  isMet(objective) ? "good" : isHopeless(objective) ? "bad" : null;

/** "1 escaped, 2 lost". @param {Objective} objective */
export function standingOf(objective) {
  const [done, lost] = [objective.done.length, objective.lost.length];
  if (isMet(objective)) return t("achieved");
  if (isHopeless(objective)) return t("failed");
  const parts =
    objective.goal === "sink"
      ? [
          tn("{count} sunk", "{count} sunk", done),
          lost && tn("{count} got away", "{count} got away", lost),
        ]
      : [
          tn("{count} escaped", "{count} escaped", done),
          lost && tn("{count} lost", "{count} lost", lost),
        ];
  return parts.filter(Boolean).join(", ");
}

/** Whether a ship whose move ends at a point has escaped, as an objective asks. @type {(view: View, name: string, point: Point) => boolean} */
export function escapesAt({ objectives, floor: [width, height] }, name, { x, y }) {
  const beyond = { north: y > height, east: x > width, south: y < 0, west: x < 0 };
  return objectives.some(
    (objective) =>
      objective.ships.includes(name) && exitsOf(objective).some((edge) => beyond[edge]),
  );
}

/** The edges by which it is met. @type {(objective: Objective) => Edge[]} */
export function exitsOf({ goal, edge }) {
  if (goal === "sink") return [];
  return edge ? [edge] : EDGES;
}

/** Of a ship that has sailed away. @type {(view: View, name: string) => boolean} */
export const hasEscaped = ({ objectives }, name) =>
  objectives.some(({ goal, done }) => goal === "escape" && done.includes(name));
