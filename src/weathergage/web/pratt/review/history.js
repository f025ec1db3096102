// A finished battle's history, cut into the views that a seat with no secrets would have had.

import { only } from "../happenings.js";
import { happeningsIn } from "../recorded.js";
import { afloat, isExpected } from "../view.js";

/** @import { Happening, History, Ship, View } from "../view.js" */
/** @import { Objective, Shot, Turn } from "../views.js" */
/** @typedef {"moving" | "shooting"} PhaseName */
/**
 * @typedef {object} Moment
 * @property {View} view when the phase is over. Its happenings are that phase's alone.
 * @property {Set<string>} engaged the ships that were afloat as it began
 * @property {PhaseName} [phase] none at the start
 * @property {Turn} [played] the turn's record, if the phase was carried out
 */
/** @typedef {Pick<Shot, "by" | "battery" | "bearing" | "range"> & Partial<Pick<Shot, "target">>} Laid */
/** @typedef {Pick<Moment, "view" | "phase"> & {played?: {arrows: Laid[]}}} Glimpse as much of a moment as is drawn */

/** @type {PhaseName[]} */
const PHASES = ["moving", "shooting"];

/** The start, and then each phase in which anything happened. @param {History} history */
export function momentsOf(history) {
  const { turns, resignations, time_outs = [] } = history;
  // A battle may be resigned in a turn that was never played.
  const numbers = new Set([...turns, ...resignations, ...time_outs].map(({ turn }) => turn));
  let view = openingOf(history);
  /** @type {Moment[]} */
  const moments = [{ view, engaged: afloatIn(view) }];
  for (const turn of [...numbers].sort((one, other) => one - other)) {
    for (const phase of PHASES) {
      const happenings = happeningsIn(history, turn, phase);
      if (!happenings.length) continue;
      const carriedOut = only(happenings, "moved", "measured").length > 0;
      const played = carriedOut ? turns.find((each) => each.turn === turn) : undefined;
      const engaged = new Set([
        ...afloatIn(view),
        ...only(happenings, "arrived").map(({ ship }) => ship),
      ]);
      view = { ...view, turn, happenings, ships: handedOn(view.ships, happenings) };
      if (played) view = (phase === "moving" ? afterMoving : afterMeasuring)(view, played);
      if (played) view = inTheLightOf(history, view, phase);
      moments.push({ view, engaged, phase, played });
    }
  }
  return moments;
}

/** The shells that struck the ship they were meant for. @param {Shot} shot */
export const hitsOf = ({ shells, target }) => shells.filter(({ hit }) => hit && hit === target);

/** @param {View} view */
const afloatIn = ({ ships }) => new Set(ships.filter(afloat).map(({ name }) => name));

/** @type {(history: History) => View} */
function openingOf({ turns, resignations, time_outs, ships, objectives = [], pictures, ...terms }) {
  return {
    ...terms,
    ...{ contacts: [], clouds: [], objectives: objectives.map((each) => asItStands(each, [])) },
    ...{ phase: "over", turn: 0, ships: ships.map((ship) => ({ ...ship, before: null })) },
    ...{ torpedoes: [], torpedo_hits: [], tees: [], tees_turn: null, happenings: [] },
    ...{ orders: null, last_orders: { move: {}, shoot: {} }, log: [], resigned: [] },
  };
}

/** A record has an objective as it ended. @type {(objective: Objective, gone: string[]) => Objective} */
const asItStands = (objective, gone) => ({
  ...objective,
  done: objective.done.filter((name) => gone.includes(name)),
  lost: objective.lost.filter((name) => gone.includes(name)),
});

/** With the smoke that stands, the flashes that show, and the objectives so far. @type {(history: History, view: View, phase: PhaseName) => View} */
function inTheLightOf({ turns, objectives = [], visibility }, view, phase) {
  const lastMeasured = phase === "moving" ? view.turn - 1 : view.turn;
  const arrows = turns.find(({ turn }) => turn === lastMeasured)?.arrows ?? [];
  const fired = new Set(
    arrows.filter(({ shells }) => visibility && shells.length).map(({ by }) => by),
  );
  const gone = view.ships
    .filter((ship) => !afloat(ship) && !isExpected(ship))
    .map(({ name }) => name);
  return {
    ...view,
    ships: view.ships.map((ship) => ({ ...ship, flashes: afloat(ship) && fired.has(ship.name) })),
    clouds: turns
      .flatMap(({ clouds = [] }) => clouds)
      .filter(({ turn, until }) => turn <= view.turn && view.turn <= until),
    objectives: objectives.map((objective) => asItStands(objective, gone)),
  };
}

/** @type {(ships: Ship[], happenings: Happening[]) => Ship[]} */
function handedOn(ships, happenings) {
  const resignations = only(happenings, "resigned");
  return ships.map((ship) => {
    const heir = resignations.findLast((each) => each.ships.includes(ship.name))?.heir;
    return heir ? { ...ship, captain: heir } : ship;
  });
}

/** @type {(view: View, played: Turn) => View} */
function afterMoving(view, { moved, torpedoes }) {
  return {
    ...view,
    ships: view.ships.map((ship) => {
      const { x, y, heading } = ship;
      return { ...ship, ...moved[ship.name], before: { x, y, heading } };
    }),
    torpedoes: torpedoes.filter(({ moves_left }) => moves_left),
    tees: [],
  };
}

/** @type {typeof afterMoving} */
function afterMeasuring(view, { ships, arrows }) {
  return {
    ...view,
    ships: view.ships.map((ship) => ({ ...ship, ...ships[ship.name] })),
    tees: arrows.flatMap(({ by, shells }, arrow) =>
      shells.map((shell) => ({ ...shell, by, arrow })),
    ),
  };
}
