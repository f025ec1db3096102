// The ships steam, and then the torpedoes run.

import { bearingTo, mix, turnBetween, underWay } from "../geometry.js";
import { shipsThat } from "../happenings.js";
import { sceneShip, sightFrom, trackOf } from "../scene.js";
import { roomRound } from "../stage/chart.js";
import { afloat, isByEye, orderFor } from "../view.js";
import { burst, eased, progress, SINKING } from "./film.js";

/** @import { SceneShip } from "../scene.js" */
/** @import { Sight } from "../stage/eye.js" */
/** @import { Phase } from "../happenings.js" */
/** @import { View } from "../view.js" */
/** @import { Cue, Film } from "./film.js" */

/** Seconds. By eye the move is all that there is to go by, and so takes longer. */
const STEAMING = { assisted: 1.3, byEye: 2.6 };
const RUNNING = 0.9;

/** @typedef {{name: string, bearing: number}} Gaze from a ship, as it is when the move has ended */

/** @type {(before: View, moved: Extract<Phase, {what: "moved"}>, gaze?: Gaze) => Film} */
export function movingFilm(before, { ships: moves, torpedoes: runs, results }, gaze) {
  const steaming = isByEye(before) ? STEAMING.byEye : STEAMING.assisted;
  const ships = before.ships
    .filter(({ status }) => status !== "sailed")
    .map((ship) => {
      const move = orderFor(moves, ship);
      return { ...ship, ...move?.to, before: move?.from ?? null };
    });
  const view = { ...before, ships };
  const [torpedoed, wrecks] = [shipsThat(results, "torpedo-hit"), shipsThat(results, "wrecked")];
  const struck = ships.filter(({ name }) => torpedoed.has(name));
  const impact = steaming + (runs.length || struck.length ? RUNNING : 0);
  /** @type {Cue[]} */
  const cues = struck.length ? [[impact, wrecks.size ? "sunk" : "hit"]] : [];
  return {
    of: "moved",
    seconds: impact + (wrecks.size ? SINKING : struck.length ? 0.8 : 0.2),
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
          ...(wrecks.has(ship.name) && { sunk: progress(time, impact, SINKING) }),
        })),
        torpedoes: runs
          .filter(({ moves_left }) => moves_left || ran < 1)
          .map(({ from, to, bearing }) => ({
            bearing,
            x: mix(from.x, to.x, ran),
            y: mix(from.y, to.y, ran),
          })),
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
