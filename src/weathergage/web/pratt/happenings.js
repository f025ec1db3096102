// A view's happenings, sorted into the phases that were carried out.

/** @import { Happening, Ship, View } from "./view.js" */
/**
 * @template {Happening["what"]} What
 * @typedef {Extract<Happening, {what: What}>} Only
 */
/** @typedef {Only<"torpedo-hit" | "hit" | "damaged" | "wrecked" | "sailed">} Result */
/** @typedef {Only<"moved" | "measured"> & {results: Result[]}} Phase a move or a measuring, with all that came of it */

/**
 * @template {Happening["what"]} What
 * @param {Happening[]} happenings
 * @param {What[]} kinds
 */
export const only = (happenings, ...kinds) =>
  /** @type {Only<What>[]} */ (
    happenings.filter(({ what }) => kinds.some((kind) => kind === what))
  );

/** The latest move and, if it has been made, the measuring after it. @type {(happenings: Happening[]) => Phase[]} */
export function latestPhases(happenings) {
  const lastMove = happenings.findLastIndex(({ what }) => what === "moved");
  const since = happenings.slice(Math.max(0, lastMove));
  return only(since, "moved", "measured").map((phase, index, phases) => {
    const end = index + 1 < phases.length ? since.indexOf(phases[index + 1]) : undefined;
    const after = since.slice(since.indexOf(phase), end);
    return { ...phase, results: only(after, "torpedo-hit", "hit", "damaged", "wrecked", "sailed") };
  });
}

/** The ships that met one fate, by name. @type {(results: Result[], fate: "torpedo-hit" | "wrecked" | "sailed") => Set<string>} */
export const shipsThat = (results, fate) => new Set(only(results, fate).map(({ ship }) => ship));

/** The ships as they looked before some results: still afloat, and with their mounts. @type {(view: View, results: Result[]) => Ship[]} */
export function shipsBefore(view, results) {
  const gone = new Set(only(results, "wrecked", "sailed").map(({ ship }) => ship));
  const blows = only(results, "damaged");
  return view.ships.map((ship) => {
    const own = blows.filter((blow) => blow.ship === ship.name);
    const mounts = ship.mounts?.map((standing, battery) =>
      standing.map((stands, mount) => stands || own.some((b) => b.mounts[battery].includes(mount))),
    );
    return { ...ship, mounts, status: gone.has(ship.name) ? "afloat" : ship.status };
  });
}
