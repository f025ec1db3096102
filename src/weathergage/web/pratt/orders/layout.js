// A desk's orders as they lie on the floor, and what a touch on the floor does to them.

import { knobAt } from "../draw/orders.js";
import { bearingTo, distance, least, turnBetween } from "../geometry.js";
import { CROWD, sceneOf } from "../scene.js";
import { roomRound, shipAt } from "../stage/chart.js";
import { afloat, enemiesOf, isByEye, nearestEnemy, shipsOf } from "../view.js";
import { figure, tenths } from "../words.js";
import { isLaid, written } from "./arrows.js";
import { bestSteering, endOf, moveOf } from "./moves.js";
import { friendsInPath, isAmiss } from "./warnings.js";

/** @import { Point } from "../geometry.js" */
/** @import { Course, Pointer, Scene, SceneShip } from "../scene.js" */
/** @import { OwnShip, View } from "../view.js" */
/** @import { Desk } from "./desk.js" */

/** In a crowd, the chart frames the ships in hand and this many of the nearest enemies. */
const ENEMIES_FRAMED = 4;

/** @type {(desk: Desk, nameOf: (seat: string) => string) => Scene} */
export function sceneWithOrders(desk, nameOf) {
  const { view, inHand, selected, steered, envelope } = desk;
  const scene = sceneOf(view, inHand?.name);
  const models = new Map(scene.ships.map((model) => [model.name, model]));
  for (const { name, side, captain } of view.ships) {
    const model = models.get(name);
    if (model && side === envelope.side && captain !== envelope.seat) model.note = nameOf(captain);
  }
  scene.tape = lastRange(view, envelope.seat);
  scene.courses = [];
  scene.pointers = [];
  for (const ship of desk.ships) {
    const model = /** @type {SceneShip} */ (models.get(ship.name));
    model.selected = selected.includes(ship);
    if (desk.command.isHandedOver(ship) && desk.open) continue;
    if (view.phase === "moving") {
      scene.courses.push({ ...courseOf(desk, model, ship), following: !steered.includes(ship) });
      scene.pointers.push(...torpedoPointers(desk, model, ship));
    } else {
      const arrows = desk.arrowsFor(ship);
      model.yardstick = ship === inHand;
      if (model.yardstick) model.note = `${tenths(ship.length)}″ long`;
      model.trained = ship.guns.map((_, n) => arrows.find(({ battery }) => battery === n)?.bearing);
      scene.pointers.push(...arrowPointers(desk, model, ship));
    }
  }
  return scene;
}

/** Only when the battle is over may a seat see its last shot measured. @type {(view: View, seat: string | null) => Scene["tape"]} */
function lastRange(view, seat) {
  if (view.phase !== "over" || view.tees_turn !== view.turn) return undefined;
  const ship = shipsOf(view, seat).find(({ name }) => view.tees.some(({ by }) => by === name));
  const to = ship && nearestEnemy(view, ship);
  return to && { ship, to };
}

/** @type {(desk: Desk, model: SceneShip, ship: OwnShip) => Course} */
const courseOf = (desk, model, ship) => ({
  ...moveOf(desk.helmFor(ship)),
  ship: model,
  knot: desk.view.rules.scale.knot,
  active: model.selected,
  offFloor: isAmiss(desk, ship),
});

/** @type {(desk: Desk, model: SceneShip, ship: OwnShip) => Pointer[]} */
const torpedoPointers = (desk, model, ship) =>
  desk.helmFor(ship).torpedoes.map((bearing, index) => ({
    ship: model,
    bearing,
    torpedo: {
      ...desk.view.rules.torpedoes,
      endangers: friendsInPath(desk, ship, bearing).length > 0,
    },
    byHand: isByEye(desk.view),
    active: desk.torpedo?.ship === ship && desk.torpedo.index === index,
  }));

/** @type {(desk: Desk, model: SceneShip, ship: OwnShip) => Pointer[]} */
function arrowPointers(desk, model, ship) {
  const inHand = desk.arrow;
  return desk.arrowsFor(ship).flatMap((arrow, index) => {
    const active = inHand?.ship === ship && inHand.index === index;
    const writing = arrow.range === null ? "?" : figure(arrow.range);
    return active || isLaid(arrow)
      ? [{ ship: model, bearing: arrow.bearing, active, writing, byHand: isByEye(desk.view) }]
      : [];
  });
}

/** What the chart should keep in its frame. It holds still while a course is set. @type {(desk: Desk) => Point[]} */
export function actionOf({ view, selected, inHand }) {
  const all = view.ships.filter((ship) => ship.status !== "sailed");
  const near = inHand
    ? enemiesOf(view, inHand).sort((one, other) => distance(inHand, one) - distance(inHand, other))
    : [];
  const framed =
    inHand && all.length > CROWD
      ? [...selected, ...near.slice(0, ENEMIES_FRAMED)]
      : all.filter(
          (ship) => !inHand || afloat(ship) || view.tees.some(({ hit }) => hit === ship.name),
        );
  const fallOfShot = view.tees.filter(({ by }) => !inHand || by === inHand.name);
  return [
    ...framed.flatMap(roomRound),
    ...selected.flatMap((ship) => seaRoom(view, ship)),
    ...fallOfShot,
  ];
}

/** The corners of all the floor that her next move could reach. @type {(view: View, ship: OwnShip) => Point[]} */
const seaRoom = (view, ship) =>
  roomRound({ ...ship, length: ship.length + ship.top_speed * view.rules.scale.knot });

/**
 * A tap on a ship of one's own takes her division in hand, and another her alone. Any other tap
 * aims at the spot, or steers for it.
 * @type {(desk: Desk, point: Point, reach: number, adding: boolean) => void}
 */
export function tap(desk, point, reach, adding) {
  const { inHand, view } = desk;
  const tapped = shipAt(view.ships.filter(afloat), point, reach);
  if (!inHand) return;
  const own = desk.ships.find((ship) => ship === tapped);
  if (own) {
    const division = desk.command.divisionOf(own);
    const ships = division && division !== desk.command.divisionOf(inHand) ? division.ships : [own];
    return adding ? desk.toggle(ships) : desk.select(ships);
  }
  const bearing = bearingTo(inHand, tapped && tapped.side !== inHand.side ? tapped : point);
  if (view.phase === "shooting" || desk.torpedo) desk.aim(written(bearing));
  else desk.steer(() => ({ turn: Math.round(turnBetween(inHand.heading, bearing)) }));
}

/**
 * The knob of a measuring stick can be dragged, to set speed and turn at once.
 * @type {(desk: Desk, point: Point, reach: number) => ((to: Point) => void) | undefined}
 */
export function grab(desk, point, reach) {
  if (desk.view.phase !== "moving" || !desk.open) return undefined;
  const { rules } = desk.view;
  /** @param {OwnShip} ship */
  const gap = (ship) => distance(point, knobAt(endOf(ship, desk.helmFor(ship), rules), ship));
  const ship = least(desk.steered, gap);
  if (!ship || gap(ship) > reach) return undefined;
  return (to) => {
    const was = desk.helmFor(ship);
    const { speed, turn } = bestSteering(ship, rules, was, ["turn", "speed"], (end) =>
      distance(to, knobAt(end, ship)),
    );
    // Each keeps her own speed, and gains or loses as many knots as this one.
    const gained = Math.min(speed, desk.command.bestSpeed(ship)) - was.speed;
    desk.steer((helm) => ({ speed: helm.speed + gained, turn }));
  };
}
