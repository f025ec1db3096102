// The ships steam, and then the torpedoes run.

import { along, bearingTo, distance, mix, turnBetween, underWay } from "../geometry.js";
import { newly } from "../report.js";
import { sceneShip, sightFrom, trackOf } from "../scene.js";
import { roomRound } from "../stage/chart.js";
import { afloat, isByEye, shipNamed } from "../view.js";
import { burst, eased, progress, SINKING } from "./film.js";

/** @import { SceneShip } from "../scene.js" */
/** @import { Sight } from "../stage/eye.js" */
/** @import { Earlier } from "../report.js" */
/** @import { View } from "../view.js" */
/** @import { Cue, Film } from "./film.js" */

/** Seconds. By eye the move is all that there is to go by, and so takes longer. */
const STEAMING = { assisted: 1.3, byEye: 2.6 };
const RUNNING = 0.9;

/** @typedef {{name: string, bearing: number}} Gaze from a ship, as it is when the move has ended */

/** @type {(view: View, earlier: Earlier, gaze?: Gaze) => Film} */
export function movingFilm(view, earlier, gaze) {
  const steaming = isByEye(view) ? STEAMING.byEye : STEAMING.assisted;
  const wrecks = newly(view, earlier, "wrecked");
  const leaving = newly(view, earlier, "sailed");
  const ships = view.ships.filter((ship) => ship.status !== "sailed" || leaving.includes(ship));
  const struck = view.torpedo_hits.flatMap(({ hit }) => shipNamed(view, hit) ?? []);
  const { run } = view.rules.torpedoes;
  const runs = [
    ...view.torpedoes.map((to) => ({ to, from: along(to, to.bearing, -run), spent: false })),
    // One that was on its last run, or that found a hull, is no longer in the view.
    ...(earlier?.torpedoes ?? [])
      .filter(
        (from) =>
          !view.torpedoes.some(
            (to) =>
              to.by === from.by &&
              to.bearing === from.bearing &&
              to.moves_left === from.moves_left - 1,
          ),
      )
      .map((from) => {
        const inches = Math.min(run, ...struck.map((ship) => distance(from, ship)));
        return { from, to: { ...from, ...along(from, from.bearing, inches) }, spent: true };
      }),
  ];
  const impact = steaming + (runs.length || struck.length ? RUNNING : 0);
  /** @type {Cue[]} */
  const cues = struck.length ? [[impact, wrecks.length ? "sunk" : "hit"]] : [];
  return {
    seconds: impact + (wrecks.length ? SINKING : struck.length ? 0.8 : 0.2),
    cues,
    action: ships.flatMap(roomRound),
    at(time) {
      const steamed = eased(progress(time, 0, steaming));
      const ran = progress(time, steaming, RUNNING);
      const scene = {
        floor: view.floor,
        ships: ships.map((ship) => ({
          ...sceneShip(view, ship),
          ...underWay(ship.before ?? ship, ship, steamed),
          ...(wrecks.includes(ship) && { sunk: progress(time, impact, SINKING) }),
        })),
        torpedoes: runs
          .filter(({ spent }) => !spent || ran < 1)
          .map(({ from, to }) => ({ ...to, x: mix(from.x, to.x, ran), y: mix(from.y, to.y, ran) })),
        // They go when the ships stop: left on the floor, they would be a ruler.
        wakes:
          isByEye(view) && steamed < 1
            ? ships
                .filter(afloat)
                .map((ship) => ({ side: ship.side, points: trackOf(ship, steamed) }))
            : [],
        bursts: struck.flatMap((ship) => burst("blast", ship, time, impact)),
      };
      return { scene, sight: gaze && tracking(view, scene.ships, gaze) };
    },
  };
}

/** The eye keeps the enemy where she will be in the picture at the end. @type {(view: View, models: SceneShip[], gaze: Gaze) => Sight | undefined} */
function tracking(view, models, { name, bearing }) {
  const model = models.find((each) => each.name === name);
  if (!model) return undefined;
  const sight = sightFrom(view, model, bearing);
  const [ship, enemy] = sight.watched;
  const hers = models.find((each) => each.name === enemy?.name);
  const toCome = hers ? turnBetween(bearingTo(model, hers), bearingTo(ship, enemy)) : 0;
  return { ...sight, bearing: bearing - toCome };
}
