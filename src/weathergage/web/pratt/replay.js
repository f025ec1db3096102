// A finished battle, phase by phase, with nothing hidden.

import { h, prefersStill } from "../common/dom.js";
import { nameOf } from "../common/names.js";
import { hurried, project } from "./film/film.js";
import { measuringFilm } from "./film/measuring.js";
import { movingFilm } from "./film/moving.js";
import { firstBearing } from "./orders/arrows.js";
import { captionOf } from "./review/disclosure.js";
import { momentsOf } from "./review/history.js";
import { replayPapers } from "./review/papers.js";
import { CROWD, sceneOf, sightFrom, trackOf } from "./scene.js";
import { roomRound, shipAt } from "./stage/chart.js";
import { Stage } from "./stage/stage.js";
import { afloat, shipNamed } from "./view.js";
import { figure } from "./words.js";

/** @import { Point } from "./geometry.js" */
/** @import { Moment } from "./review/history.js" */
/** @import { Scene, Track } from "./scene.js" */
/** @import { View } from "./view.js" */

const PACE_SECONDS = 2.4;
const FILM_SECONDS = 2;

/** @type {import("../common/types.js").MountReplay} */
export function mount(root, { history, seats }) {
  const moments = momentsOf(history);
  const viewBefore = (/** @type {number} */ step) => moments[Math.max(0, step - 1)].view;
  const captions = moments.map((moment, step) => captionOf(moment, viewBefore(step)));
  let step = 0;
  let followed = moments[0].view.ships[0].name;
  let stopFilm = () => {};

  const papers = replayPapers(history, (seat) => nameOf(seats, seat), follow);
  const stage = new Stage({
    tap: (point, reach) => follow(shipAt(moments[step].view.ships, point, reach)?.name),
    aim(bearing, ship) {
      if (ship) follow(ship.name);
      else drawFloor(bearing);
    },
  });
  root.append(h("div.battle.replayed", stage.element, papers.element));

  /** @param {string} [name] */
  function follow(name = followed) {
    followed = name;
    draw();
  }

  function draw() {
    papers.draw(moments[step], viewBefore(step), followed);
    drawFloor();
  }

  /** @param {number} [gaze] where the eye has been turned by hand */
  function drawFloor(gaze) {
    stopFilm();
    const { view } = moments[step];
    const scene = { ...disclosed(moments[step], followed), tracks: tracksTo(moments, step) };
    const [ship, model] = [shipNamed(view, followed), scene.ships.find((s) => s.selected)];
    const laid = scene.pointers?.find(({ active }) => active)?.bearing;
    const sight = ship && model && sightFrom(view, model, gaze ?? laid ?? firstBearing(view, ship));
    stage.show({ scene, action: actionIn(moments[step], viewBefore(step)), sight });
  }

  async function playOut() {
    const { view, happened } = moments[step];
    const ship = shipNamed(view, followed);
    const gaze = ship && { name: followed, bearing: firstBearing(view, ship) };
    const film =
      happened === "moved"
        ? movingFilm(view, viewBefore(step), gaze)
        : measuringFilm(view, viewBefore(step), followed);
    const [tracks, framed] = [
      tracksTo(moments, step - 1),
      actionIn(moments[step], viewBefore(step)),
    ];
    const { stop, ended } = project(hurried(film, FILM_SECONDS), ({ scene, sight }) =>
      stage.show({ scene: { ...scene, tracks }, action: framed, sight }),
    );
    stopFilm = stop;
    if (await ended) drawFloor();
  }

  return {
    last: moments.length - 1,
    pace: PACE_SECONDS * 1000,
    show(wanted) {
      const onwards = wanted === step + 1;
      step = wanted;
      draw();
      if (onwards && !prefersStill()) playOut();
      return captions[step];
    },
    destroy() {
      stopFilm();
      stage.destroy();
    },
  };
}

/** A move and its measuring share one frame. @type {(moment: Moment, earlier: View) => Point[]} */
function actionIn({ view, turn }, earlier) {
  const ships = view.ships.filter((_, index) => afloat(earlier.ships[index]));
  return [
    ...ships.flatMap((ship) => [ship, { ...ship, ...ship.before }]).flatMap(roomRound),
    ...(turn?.arrows.flatMap(({ shells }) => shells) ?? []),
  ];
}

/** The floor with everybody's arrows on it. @type {(moment: Moment, followed: string) => Scene} */
function disclosed({ view, turn, happened }, followed) {
  const scene = sceneOf(view, followed);
  const arrows = turn && happened === "measured" ? turn.arrows : [];
  const [ship, to] = [followed, arrows.find(({ by }) => by === followed)?.target ?? null].map(
    (name) => shipNamed(view, name),
  );
  scene.tape = ship && to && { ship, to };
  scene.pointers = scene.ships.flatMap((ship) => {
    const own = arrows.filter(({ by }) => by === ship.name);
    ship.selected = ship.name === followed;
    ship.trained = ship.card.batteries.map((_, n) => own.find((a) => a.battery === n)?.bearing);
    if (!ship.selected && view.ships.length > CROWD) return [];
    return own.map(({ bearing, range }, index) => ({
      ...{ ship, bearing, writing: figure(range) },
      active: ship.selected && index === 0,
    }));
  });
  return scene;
}

/** @type {(moments: Moment[], step: number) => Track[]} */
function tracksTo(moments, step) {
  const moves = moments.slice(0, step + 1).filter(({ happened }) => happened === "moved");
  return moments[0].view.ships.map(({ side }, index) => ({
    side,
    points: moves.flatMap(({ view }) => trackOf(view.ships[index])),
  }));
}
