// The floor at one moment of a finished battle, with everybody's arrows and tracks on it.

import { firstBearing } from "../orders/arrows.js";
import { CROWD, sceneOf, sightFrom, trackOf } from "../scene.js";
import { roomRound } from "../stage/chart.js";
import { isExpected, shipNamed } from "../view.js";
import { figure } from "../words.js";

/** @import { Point } from "../geometry.js" */
/** @import { Scene, Track } from "../scene.js" */
/** @import { Picture } from "../stage/stage.js" */
/** @import { Glimpse, Moment } from "./history.js" */

/**
 * @param {Glimpse[]} moments all so far
 * @param {string} followed
 * @param {number} [gaze] where the eye has been turned by hand
 * @returns {Picture}
 */
export function pictureAfter(moments, followed, gaze) {
  const now = moments[moments.length - 1];
  const { view } = now;
  const scene = { ...disclosed(now, followed), tracks: tracksTo(moments) };
  const [ship, model] = [shipNamed(view, followed), scene.ships.find(({ selected }) => selected)];
  const laid = scene.pointers?.find(({ active }) => active)?.bearing;
  const sight = ship && model && sightFrom(view, model, gaze ?? laid ?? firstBearing(view, ship));
  return { scene, sight };
}

/** A move and its measuring share one frame. @type {(moment: Moment) => Point[]} */
export function actionIn({ view, engaged, played }) {
  const ships = view.ships.filter(({ name }) => engaged.has(name));
  return [
    ...ships.flatMap((ship) => [ship, { ...ship, ...ship.before }]).flatMap(roomRound),
    ...(played?.arrows.flatMap(({ shells }) => shells) ?? []),
  ];
}

/** @type {(moments: Glimpse[]) => Track[]} */
export function tracksTo(moments) {
  /** @type {Track[]} */
  const tracks = [];
  /** Each ship's, for as long as she has been in sight. @type {Map<string, Track>} */
  let unbroken = new Map();
  for (const { view, phase, played } of moments) {
    if (!played || phase !== "moving") continue;
    const earlier = unbroken;
    unbroken = new Map();
    for (const ship of view.ships.filter((each) => each.before && !isExpected(each))) {
      const track = earlier.get(ship.name) ?? { side: ship.side, points: [] };
      if (!track.points.length) tracks.push(track);
      track.points.push(...trackOf(ship));
      unbroken.set(ship.name, track);
    }
  }
  return tracks;
}

/** @type {(moment: Glimpse, followed: string) => Scene} */
function disclosed({ view, phase, played }, followed) {
  const scene = sceneOf(view, followed);
  const arrows = played && phase === "shooting" ? played.arrows : [];
  /** @param {{name: string}} ship */
  const firedBy = ({ name }) => arrows.filter(({ by }) => by === name);
  const ships = scene.ships.map((ship) => ({
    ...ship,
    selected: ship.name === followed,
    trained: ship.card.batteries.map(
      (_, number) => firedBy(ship).find(({ battery }) => battery === number)?.bearing,
    ),
  }));
  const pointers = ships
    .filter(({ selected }) => selected || view.ships.length <= CROWD)
    .flatMap((ship) =>
      firedBy(ship).map(({ bearing, range }, index) => ({
        ...{ ship, bearing, writing: figure(range) },
        active: ship.selected && index === 0,
      })),
    );
  const ship = shipNamed(view, followed);
  const to = ship && shipNamed(view, firedBy(ship).at(0)?.target ?? null);
  return { ...scene, ships, pointers, tape: ship && to && { ship, to } };
}
